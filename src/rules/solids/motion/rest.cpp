#include "rules/solids/motion/rest.h"

#include <algorithm>

#include "rules/solids/loads/seep.h"
#include "rules/solids/loads/surroundings.h"
#include "rules/solids/motion/partition.h"

namespace scree::detail::rigid {
namespace {

/// A piece is calm once it has stayed within so many cells for so many steps. A liquid's level is
/// known only to a cell, so what floats is given more of both.
struct Calm {
  double cells;
  int steps;
};
constexpr Calm kCalmWhenDry{0.12, 40};
constexpr Calm kCalmAfloat{0.7, 100};
/// Two that are tangled would push each other about for ever.
constexpr Calm kGoingNowhere{3, 300};

/// Whatever could change a piece's surroundings wakes a segment here.
bool is_near_motion(const Grid& grid, Rect area) {
  constexpr int kNear = 6;
  area = intersect({area.x - kNear, area.y - kNear - kDeepestColumn, area.width + 2 * kNear,
                    area.height + 2 * (kNear + kDeepestColumn)},
                   grid.bounds());
  const Activity& activity = grid.activity();
  for (int column = area.x / kSegmentWidth; column * kSegmentWidth < area.right(); ++column) {
    const int bottom = std::min(area.bottom() - 1, activity.rows(column).bottom);
    for (int y = std::max(area.y, activity.rows(column).top); y <= bottom; y += 8) {
      if (activity.any_of_eight_awake(activity.slot(column, y), kMotion)) return true;
    }
  }
  return false;
}

/// It bears any load, and stands until it is undermined by half or the water would move it.
bool topples(const Shape& shape, const Surroundings& now, int supports, int supports_before) {
  if (supports == 0 || shape.roots) return supports == 0;
  const double weight = shape.mass * kFall;
  return 2 * supports < supports_before || -now.pressure.y > weight ||
         2 * std::abs(now.pressure.x) > weight;
}

bool is_stirred(const Shape& shape, const Surroundings& now, const Repose& before) {
  if (now.supports < before.supports) return true;
  const double weight = shape.mass * kFall;
  const Twist& force = now.loads.force;
  const double was_down = from_units(before.down, kTouchUnit);
  if (now.is_immersed && !shape.axle) {
    // Deeper water adds nothing to the force, so its change would not tell.
    const double margin = weight / 50;
    const double excess = weight + force.linear.y;
    if (now.supports == 0 ? std::abs(excess) > margin
                          : excess < -margin && weight + was_down >= -margin)
      return true;
  }
  const double one_row = now.densest_liquid * kFall * now.afloat_on;
  const double tolerance =
      shape.axle ? weight / 30 : least(most(weight / 7, 1.3 * one_row), 0.6 * weight);
  const Vec change = force.linear - Vec{from_units(before.right, kTouchUnit), was_down};
  return (!shape.axle && length(change) > tolerance) ||
         std::abs(force.angular - from_units(before.moment, kTouchUnit)) >
             tolerance * shape.radius / 2;
}

/// Returns whether it should stop being a piece.
bool look_at(const Site& site, Owner id) {
  const Shape& shape = site.shape(id);
  if (shape.cells.empty()) return true;
  const Piece& piece = *site.pieces.find(id);
  const Surroundings now = surroundings_of(site, Body(piece, shape));
  const bool stands = piece.state == PieceState::kStanding;
  if (stands && now.touches_held) return true;
  if (!stands && now.wet_faces > 0 && now.supports > 0) seep(site, id);
  const int supports = now.supports + (stands ? now.afloat_on : 0);
  if (stands ? topples(shape, now, supports, piece.repose.supports)
             : is_stirred(shape, now, piece.repose)) {
    site.wake(id);
  } else if (supports > piece.repose.supports) {
    site.pieces.change(id).repose.supports = supports;
  }
  return false;
}

/// Returns whether it has kept its place for long enough.
bool keep_watch(const Body& body, const Calm& calm, Watch& watch) {
  const Vec drift = vec(watch.drift) * (1.0 / kTouchUnit) + body.place - body.start;
  const double of_rim =
      from_units(watch.drift_of_rim, kTouchUnit) + body.turned_by * body.shape->radius;
  if (length(drift) >= calm.cells || std::abs(of_rim) >= calm.cells) {
    watch = {};
  } else {
    watch = {std::min(watch.steps + 1, calm.steps), to_units(drift, kTouchUnit, record::kFarthest),
             static_cast<int>(to_units(of_rim, kTouchUnit, record::kFarthest))};
  }
  return watch.steps >= calm.steps;
}

Touch touch_of(const Contact& contact) {
  return {contact.other->id,
          contact.on_grains(),
          to_units(contact.point, kTouchUnit, record::kFarthest * kTouchUnit),
          to_units(contact.normal, kTouchUnit, kTouchUnit),
          to_units(contact.push, kTouchUnit, record::kMostForce),
          to_units(contact.rub, kTouchUnit, record::kMostForce)};
}

}  // namespace

void wake_disturbed(const Site& site, bool sleep) {
  std::vector<Owner> near;
  for (const Piece& piece : site.pieces.all()) {
    if (piece.state == PieceState::kAwake) continue;
    if (!sleep || is_near_motion(site.grid, piece.area)) near.push_back(piece.id);
  }
  // Building one in changes what the others would find, and so waits until all have looked.
  std::erase_if(near, [&](Owner id) { return !look_at(site, id); });
  for (const Owner id : near) site.build_in(id);
}

std::vector<Composure> take_stock(const Site& site, const Solver& solver) {
  constexpr double kJolt = 1.4 * kFall;
  Pieces& pieces = site.pieces;
  for (const Body* const body : solver.moving) pieces.change(body->id).touches.clear();
  Partition islands(pieces.all().size());
  for (const Pair& pair : solver.pairs) {
    if (pair.contacts.empty() || !pair.body->moves) continue;
    std::vector<Touch>& touches = pieces.change(pair.body->id).touches;
    for (const Contact& contact : pair.contacts) {
      if (contact.push > 0 && touches.size() < Piece::kMaxTouches)
        touches.push_back(touch_of(contact));
      if (contact.other->moves)
        islands.unite(pieces.place_of(pair.body->id), pieces.place_of(contact.other->id));
    }
  }

  const auto grips = site.grid.records().get<Grip>();
  std::vector<Composure> of_islands(pieces.all().size(), {true, true});
  for (const Body* const body : solver.moving) {
    Piece& piece = pieces.change(body->id);
    body->store(piece);
    const double jolt =
        length(body->velocity - body->start_velocity.linear) +
        std::abs(body->spin - body->start_velocity.angular) * body->shape->radius / 2;
    Composure& island = of_islands[islands.root(pieces.place_of(body->id))];
    island.steady = island.steady && jolt < kJolt;
    if (!grips.empty() && grips[0].owner == body->id) piece.watches = {};
    const bool is_still =
        keep_watch(*body, body->is_wet ? kCalmAfloat : kCalmWhenDry, piece.watches[0]);
    const bool is_stuck = keep_watch(*body, kGoingNowhere, piece.watches[1]);
    island.calm = island.calm && (is_still || is_stuck);
  }
  std::vector<Composure> found;
  found.reserve(solver.moving.size());
  for (const Body* const body : solver.moving)
    found.push_back(of_islands[islands.root(pieces.place_of(body->id))]);
  return found;
}

void put_to_sleep(const Site& site, Body& body) {
  Piece& piece = site.pieces.change(body.id);
  piece.state = PieceState::kAsleep;
  piece.right = piece.down = piece.spin = 0;
  const Surroundings now = surroundings_of(site, Body(piece, *body.shape));
  const auto units = [](double force) { return to_units(force, kTouchUnit, record::kMostForce); };
  const Twist& force = now.loads.force;
  piece.repose = {now.supports, units(body.shape->mass), units(force.linear.x),
                  units(force.linear.y), units(force.angular)};
}

}  // namespace scree::detail::rigid
