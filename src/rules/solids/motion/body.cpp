#include "rules/solids/motion/body.h"

namespace scree::detail::rigid {
namespace {

Vec from_pose(std::int64_t x, std::int64_t y) {
  return {from_units(x, kPoseUnit), from_units(y, kPoseUnit)};
}

}  // namespace

Body::Body(const Piece& piece, const Shape& own)
    : id(piece.id), shape(&own), turn(unit(from_pose(piece.cosine, piece.sine))) {
  place = from_pose(piece.x, piece.y) + turned(own.pivot, turn);
  spin = from_units(piece.spin, kPoseUnit);
  velocity = from_pose(piece.right, piece.down) + beside(turned(own.pivot, turn)) * spin;

  // A file may have its pose anywhere, but its cells are where they are.
  constexpr double kMostLag = 4;
  const Point middle = nearest(own.pivot);
  const Vec drawn = vec(Raster(piece.placement).to_grid(middle));
  if (length(turn - turn_of(piece.placement)) * own.radius > kMostLag)
    turn = turn_of(piece.placement);
  if (own.axle || length(place - drawn) > kMostLag) place = drawn;
  if (own.axle) velocity = {};
  keep_to_top_speed();
  start = place;
  start_velocity = {velocity, spin};
}

void Body::store(Piece& piece) const {
  const auto units = [](double value) {
    return to_units(value, kPoseUnit, kPoseUnit * 8 * record::kFarthest);
  };
  const Vec arm = turned(-shape->pivot, turn);
  piece.x = units(place.x + arm.x);
  piece.y = units(place.y + arm.y);
  piece.cosine = units(turn.x);
  piece.sine = units(turn.y);
  piece.right = units(velocity_at(arm).x);
  piece.down = units(velocity_at(arm).y);
  piece.spin = units(within(spin, kTopRimSpeed));
}

Rect Body::bounds() const {
  const Rect box = shape->box;
  const Vec half = vec({box.width, box.height}) * 0.5;
  const Vec middle = to_world(vec({box.x, box.y}) + half - Vec{0.5, 0.5});
  const double cosine = std::abs(turn.x);
  const double sine = std::abs(turn.y);
  const Vec reach{half.x * cosine + half.y * sine, half.x * sine + half.y * cosine};
  const Point low = nearest(Vec{most(middle.x - reach.x, place.x - shape->radius),
                                most(middle.y - reach.y, place.y - shape->radius)});
  const Point high = nearest(Vec{least(middle.x + reach.x, place.x + shape->radius),
                                 least(middle.y + reach.y, place.y + shape->radius)});
  return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

void Body::set_ballast(double times) {
  ballast = times;
  inverse_mass = shape->axle ? 0 : 1 / (shape->mass * times);
  // A speck would else take up any blow by spinning.
  inverse_inertia = 1 / (most(shape->inertia, shape->mass) * times);
}

void Body::keep_to_top_speed() {
  velocity = at_most(velocity, kTopSpeed);
  spin = within(spin, (kTopRimSpeed - length(velocity)) / shape->radius);
}

}  // namespace scree::detail::rigid
