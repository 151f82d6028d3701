#include "rules/chemistry/blast.h"

#include <algorithm>
#include <cstdlib>

#include "base/annex.h"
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

int power_of(const BlastFront& front) {
  return (front.budget - distance_between(front.at, front.origin)) / kSpeedUnit;
}

SCREE_ANNEX(blasts)
void Blasts::set_off(Strip& world, const CellSet& reached) {
  find_charges(world);
  take_ordered_charges(world);
  note_waves();
  for (int power = kMaxBlast; power > 0; --power) {
    std::vector<BlastFront>& fronts = by_power_[power];
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
    for (std::size_t i = 0; i < fronts.size(); ++i) spread(world, reached, fronts[i]);
    fronts.clear();
  }
  for (const Segment& s : segments_reached_) reached[s] = 0;
  segments_reached_.clear();
}

void Blasts::find_charges(Strip& world) {
  std::vector<BlastFront> charges;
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
  for (const BlastFront& charge : charges) {
    if (world.reports_events()) {
      world.report(
          {EventKind::kBlast, charge.at, world.element(charge.at), charge.flame, charge.reach});
    }
    transmute(world, charge.at, charge.flame);
    queue(charge);
  }
}

void Blasts::take_ordered_charges(Strip& world) {
  Records records = world.grid.records();
  if (records.get<Charge>().empty()) return;
  // Under another pack the world may lack the planes that a blast needs.
  const bool can_blast = (world.materials.all_traits() & kBlasts) != 0;
  for (const auto& [at, reach, flame] : records.get<Charge>()) {
    world.grid.activity().edited({at.x, at.y, 1, 1}, kAllPhases);
    if (!can_blast) continue;
    if (world.reports_events()) world.report({EventKind::kBlast, at, kEmpty, flame, reach});
    queue({at, at, reach * kSpeedUnit, reach, flame});
  }
  records.set(std::vector<Charge>());
  world.grid.replace_records(records);
}

void Blasts::note_waves() {
  constexpr std::size_t kMostWaves = 16;
  std::vector<BlastFront>& waves = shocks.waves;
  for (int power = kMaxBlast; power > 0; --power) {
    for (const BlastFront& charge : by_power_[power]) {
      const auto covers = [&](const BlastFront& wave) {
        return distance_between(wave.at, charge.at) < wave.budget;
      };
      if (waves.size() < kMostWaves && std::none_of(waves.begin(), waves.end(), covers))
        waves.push_back(charge);
    }
  }
}

void Blasts::queue(const BlastFront& front) {
  if (const int power = power_of(front); power > 0) by_power_[power].push_back(front);
}

void Blasts::spread(Strip& world, const CellSet& reached, BlastFront front) {
  if (reached.contains(world, front.at)) return;
  const Segment here = world.segment_at(front.at);
  if (reached[here] == 0) segments_reached_.push_back(here);
  reached[here] |= bit(Strip::cell_of(front.at));

  const int cost = damage_cell(world, front, power_of(front));
  if (world.grid.is_rigid(front.at)) shocks.hits.push_back(front);
  front.budget -= cost;
  // It only ever goes outward, so a wall casts a shadow.
  const Point at = front.at;
  for (const Point side : kSidesOfCell) {
    if (side.x * (at.x - front.origin.x) + side.y * (at.y - front.origin.y) < 0) continue;
    front.at = at + side;
    if (world.grid.bounds().contains(front.at) && !reached.contains(world, front.at)) queue(front);
  }
}

}  // namespace scree::detail
