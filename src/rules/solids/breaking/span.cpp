// A span that is held at both ends falls when three of its sections give way together: one under a
// load, and one toward each end. This is the plastic analysis of a beam.
#include <algorithm>
#include <optional>

#include "rules/solids/breaking/overload.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {
namespace {

/// In cells. Anything deeper is a pier, or the ground.
constexpr int kDeepestBeam = 48;
constexpr int kLongestSpan = 1000;

/// The cells of one column that are joined to those of the last. A truss has both chords in it.
struct Column {
  std::vector<Point> cells;
  bool is_borne = false;
};

Column column_through(const Site& site, std::span<const Point> seeds) {
  Column column;
  for (const Point seed : seeds) {
    column.is_borne = column.is_borne || site.anchors(seed);
    if (!site.is_rigid(seed, kBuilt) || (!column.cells.empty() && seed.y <= column.cells.back().y))
      continue;
    Point at = seed;
    while (seed.y - at.y < kDeepestBeam && site.is_rigid(at - Point{0, 1}, kBuilt)) --at.y;
    const int top = at.y;
    column.is_borne = column.is_borne || site.anchors(at - Point{0, 1});
    for (; at.y - top < kDeepestBeam && site.is_rigid(at, kBuilt); ++at.y) {
      column.cells.push_back(at);
      column.is_borne = column.is_borne || (site.grid.bond(at) & kPin) != 0;
    }
    column.is_borne = column.is_borne || site.key(at) == kFixedKey || bed_of(site, at).has_value();
  }
  return column;
}

Section section_of(const Site& site, const Column& column) {
  Section section;
  for (const Point at : column.cells) section.add(site, at, {0, static_cast<double>(at.y)});
  return section;
}

/// The weakest place toward one end, and how much it can bear at the middle.
struct Hinge {
  Section section;
  Point inside;  ///< A cell next to it, toward the middle.
  double spare = 0;
};

/// Nothing if the span ends in the air on that side.
std::optional<Hinge> weakest_hinge(const Site& site, Column column, int way, double stiffness,
                                   std::span<const Load> loads) {
  const int x = column.cells.front().x;
  std::optional<Hinge> weakest;
  std::vector<Point> seeds;
  std::vector<Load> on_span;
  for (int distance = 1; distance < kLongestSpan && !column.is_borne; ++distance) {
    seeds.clear();
    for (const Point at : column.cells) {
      for (const int rows : {-1, 0, 1}) seeds.push_back(at + Point{way, rows});
    }
    const Point inside = column.cells.front();
    column = column_through(site, seeds);
    if (column.cells.empty()) return column.is_borne ? weakest : std::nullopt;
    for (const Load& load : loads) {
      const Point at = nearest(load.at);
      if (at.x == x + way * distance &&
          std::find(column.cells.begin(), column.cells.end(), at) != column.cells.end())
        on_span.push_back(load);
    }
    Hinge hinge{section_of(site, column), inside};
    double moment = stiffness + hinge.section.stiffness();
    for (const Load& load : on_span) moment -= load.force.y * (distance - std::abs(load.at.x - x));
    hinge.spare = moment / distance;
    if (!weakest || hinge.spare < weakest->spare) weakest = std::move(hinge);
  }
  return weakest;
}

Fold half_between(const Hinge& hinge, int break_x) {
  const int length = break_x - hinge.inside.x;
  return {hinge.inside, vec(hinge.inside), length + (length < 0 ? -1.0 : 1.0)};
}

}  // namespace

std::vector<Fold> test_structure(const Site& site, std::span<const Load> loads,
                                 std::vector<Point>& rubble) {
  constexpr std::size_t kMostTested = 6;
  std::vector<std::pair<Load, Column>> unborne;
  for (const Load& load : loads) {
    const Point at = nearest(load.at);
    Column column = column_through(site, {&at, 1});
    if (!column.is_borne && !column.cells.empty()) unborne.emplace_back(load, std::move(column));
  }
  for (std::size_t tested = 0; tested < kMostTested && !unborne.empty(); ++tested) {
    const auto heaviest = std::max_element(
        unborne.begin(), unborne.end(),
        [](const auto& a, const auto& b) { return a.first.force.y < b.first.force.y; });
    const auto [load, column] = std::move(*heaviest);
    unborne.erase(heaviest);
    const std::size_t before = rubble.size();
    const Section middle = section_of(site, column);
    const auto left = weakest_hinge(site, column, -1, middle.stiffness(), loads);
    const auto right = weakest_hinge(site, column, 1, middle.stiffness(), loads);
    if (left && right && left->spare + right->spare < load.force.y) {
      for (const Section* section : {&left->section, &middle, &right->section})
        section->give_way(rubble);
      const int x = column.cells.front().x;
      return {half_between(*left, x), half_between(*right, x)};
    }
    if (tested == 0) test_necks(site, nearest(load.at), loads, INT_MAX, rubble);
    // The rest may have been borne by what has just gone.
    if (rubble.size() > before) break;
  }
  return {};
}

void fold(const Site& site, const Fold& half) {
  constexpr double kSnap = 0.6;  // In cells a step, at the break.
  const Owner id = owner_of(site.grid.bond(half.cell));
  if (site.pieces.find(id) == nullptr) return;
  Body body(*site.pieces.find(id), site.shape(id));
  body.spin = kSnap / half.length;
  body.velocity = beside(body.place - half.hinge) * body.spin;
  body.store(site.pieces.change(id));
}

}  // namespace scree::detail::rigid
