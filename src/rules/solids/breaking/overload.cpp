#include "rules/solids/breaking/overload.h"

#include <algorithm>

#include "rules/solids/motion/contact.h"

namespace scree::detail::rigid {
namespace {

/// The weight that a cell bears for each point of its strength: 3,000 cells of water.
constexpr double kBearsByStrength = 3e5;
constexpr double kUnbreakable = 1e15;

/// The cells of one row or column of a piece.
struct Slice {
  double mass = 0;
  Vec moment;
  double second_moment = 0;
  std::vector<int> cells;
};

/// A slab that lies on something would only flex, which a rigid one cannot.
bool is_bedded(std::span<const Load> loads, double x) {
  const auto near = [&](const Load& load) { return std::abs(load.at.x - x) <= kContactPitch + 2; };
  return std::any_of(loads.begin(), loads.end(), [&](const Load& left) {
    return left.at.x <= x && near(left) &&
           std::any_of(loads.begin(), loads.end(), [&](const Load& right) {
             return right.at.x >= x && right.at.x > left.at.x &&
                    right.at.x - left.at.x <= kContactPitch + 2 && left.force.y * right.force.y > 0;
           });
  });
}

/// Returns the greatest strain across the rows or the columns, and that section.
double weakest_slice(const Site& site, const Body& body, std::span<const Load> loads, bool rows,
                     Section& weakest) {
  const Shape& shape = *body.shape;
  const auto along = [&](Vec own) { return rows ? Vec{own.y, own.x} : own; };
  const int first = rows ? shape.box.y : shape.box.x;
  std::vector<Slice> slices(rows ? shape.box.height : shape.box.width);
  double inertia = 0;
  for (int i = 0; i < static_cast<int>(shape.cells.size()); ++i) {
    Slice& slice = slices[(rows ? shape.cells[i].y : shape.cells[i].x) - first];
    const double density = std::max(site.element(shape.drawn[i]).density, 1);
    const Vec at = along(vec(shape.cells[i]) - shape.centre);
    slice.mass += density;
    slice.moment += at * density;
    slice.second_moment += dot(at, at) * density;
    slice.cells.push_back(i);
    inertia += dot(at, at) * density;
  }
  std::vector<Load> own;
  Twist total;
  for (const Load& load : loads) {
    own.push_back(
        {along(body.to_own(load.at) - shape.centre), along(turned_back(load.force, body.turn))});
    total.add(own.back().force, own.back().at);
  }
  // Its weight and its inertia are whatever balances the loads.
  const Vec field = total.linear * (-1 / shape.mass);
  const double twist = -total.angular / most(inertia, 1.0);

  double worst = 0;
  Twist behind;
  Section section;
  for (const Slice& slice : slices) {
    section.clear();
    for (const int i : slice.cells)
      section.add(site, shape.drawn[i], along(vec(shape.cells[i]) - shape.centre));
    if (section.empty()) continue;
    const Vec middle = section.middle();
    Twist side = behind;
    for (const Load& load : own) {
      if (load.at.x < middle.x) side.add(load.force, load.at);
    }
    const double strain = section.strain(side.linear, side.angular - cross(middle, side.linear));
    if (strain > most(worst, 1.0) && !is_bedded(own, middle.x)) {
      worst = strain;
      weakest = section;
    }
    behind.linear += field * slice.mass + beside(slice.moment) * twist;
    behind.angular += cross(slice.moment, field) + slice.second_moment * twist;
  }
  return worst;
}

}  // namespace

void Section::add(const Site& site, Point drawn, Vec at) {
  const std::optional<int>& own = site.element(drawn).strength;
  const double strength = own ? most(*own + 0.0, 0.5) * kBearsByStrength : kUnbreakable;
  cells_.push_back({drawn, at, strength});
  strength_ += strength;
  moment_ += at * strength;
}

double Section::stiffness() const {
  const Vec centre = middle();
  double sum = 0;
  for (const Fibre& fibre : cells_) sum += fibre.strength * most(length(fibre.at - centre), 0.25);
  return sum;
}

double Section::strain(Vec force, double moment) const {
  return length(force) / strength_ + std::abs(moment) / stiffness();
}

void Section::clear() {
  cells_.clear();
  strength_ = 0;
  moment_ = {};
}

void Section::give_way(std::vector<Point>& rubble) const {
  for (const Fibre& fibre : cells_) {
    if (fibre.strength < kUnbreakable) rubble.push_back(fibre.drawn);
  }
}

void test_piece(const Site& site, const Body& body, std::span<const Load> loads,
                std::vector<Point>& rubble) {
  double whole = 0;
  for (const Load& load : loads) whole += length(load.force);
  // One cell of the weakest solid would bear it all.
  if (whole * (1 + 4 * body.shape->radius) < kBearsByStrength / 2) return;
  std::array<Section, 2> weakest;
  const double across_columns = weakest_slice(site, body, loads, false, weakest[0]);
  const double across_rows = weakest_slice(site, body, loads, true, weakest[1]);
  weakest[across_rows > across_columns ? 1 : 0].give_way(rubble);
}

}  // namespace scree::detail::rigid
