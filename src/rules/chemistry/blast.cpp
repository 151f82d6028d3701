#include "rules/chemistry/blast.h"

#include <algorithm>
#include <cstdlib>

#include "grid/square_root.h"
#include "rules/chemistry/transmute.h"

namespace scree::detail {
namespace {

/// Any more wait for the next step, which bounds its cost.
constexpr std::size_t kMostCharges = 1 << 14;
/// Charges within this many cells of each other add up.
constexpr int kNear = 2;

/// In 16ths of a cell, and within 2% of the truth.
int distance_between(Point a, Point b) {
  const int across = std::abs(a.x - b.x);
  const int down = std::abs(a.y - b.y);
  const int longer = std::max(across, down);
  const int shorter = std::min(across, down);
  return longer == 0 ? 0 : longer * kSpeedUnit + 7 * shorter * shorter / longer;
}

int power_of(const Shock& shock) {
  return (shock.budget - distance_between(shock.at, shock.origin)) / kSpeedUnit;
}

/// The area that a heap of charges covers is the sum of theirs.
int reach_of(const Strip& world, Point at) {
  const Rect near =
      intersect({at.x - kNear, at.y - kNear, 2 * kNear + 1, 2 * kNear + 1}, world.grid.bounds());
  int area = 0;
  for (int y = near.y; y < near.bottom(); ++y) {
    for (int x = near.x; x < near.right(); ++x) {
      const int blast = world.materials.element(world.element({x, y})).blast;
      area += blast * blast;
    }
  }
  return std::min(square_root(area), kMaxBlast);
}

}  // namespace

void Blasts::set_off(Strip& world, const CellSet& reached) {
  find_charges(world);
  for (int power = kMaxBlast; power > 0; --power) {
    std::vector<Shock>& shocks = by_power_[power];
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
    for (std::size_t i = 0; i < shocks.size(); ++i) spread(world, reached, shocks[i]);
    shocks.clear();
  }
  for (const Segment& s : segments_reached_) reached[s] = 0;
  segments_reached_.clear();
}

void Blasts::find_charges(Strip& world) {
  std::vector<Shock> charges;
  world.for_each_row([&](int y) {
    world.for_each_segment(y, [&](const Segment& here) {
      const Mask old = world.inside(here) & ~world.marks(here).moved & ~world.empty(here);
      world.for_each_unmoved(here, world.having(here, old, kBlasts), [&](Point at) {
        if (charges.size() == kMostCharges) return world.stay_awake(here);
        const int reach = reach_of(world, at);
        const ElementId flame = world.materials.element(world.element(at)).decays_into;
        charges.push_back({at, at, reach * kSpeedUnit, reach, flame});
      });
    });
  });
  for (const Shock& charge : charges) {
    transmute(world, charge.at, charge.flame);
    queue(charge);
  }
}

void Blasts::queue(const Shock& shock) {
  if (const int power = power_of(shock); power > 0) by_power_[power].push_back(shock);
}

void Blasts::spread(Strip& world, const CellSet& reached, Shock shock) {
  if (reached.contains(world, shock.at)) return;
  const Segment here = world.segment_at(shock.at);
  if (reached[here] == 0) segments_reached_.push_back(here);
  reached[here] |= bit(Strip::cell_of(shock.at));

  shock.budget -= strike(world, shock, power_of(shock));
  // It only ever goes outward, so a wall casts a shadow.
  const Point at = shock.at;
  for (const Point side : kSidesOfCell) {
    if (side.x * (at.x - shock.origin.x) + side.y * (at.y - shock.origin.y) < 0) continue;
    shock.at = at + side;
    if (world.grid.bounds().contains(shock.at) && !reached.contains(world, shock.at)) queue(shock);
  }
}

}  // namespace scree::detail
