// A wall holds a pressure in proportion to the strength of all the cells through its thickness.
// Where that is too little it cracks into shards, which are thrown with all that was inside.
#include <algorithm>

#include "grid/square_root.h"
#include "rules/chemistry/transmute.h"
#include "rules/gas/labels.h"
#include "rules/gas/spaces.h"

namespace scree::detail {
namespace {

/// For each cell, and each point of its strength.
constexpr Pressure kHeld = 75 * kKilopascal;
/// In cells: from one crack to the next, and how wide one is.
constexpr int kShard = 9;
constexpr int kCrack = 2;
/// What is within this many quarters of giving way goes with the rest.
constexpr int kQuartersOfLimit = 3;

/// A line through a wall, from a cell inside.
struct Section {
  Point inside;
  Point way;
  int thickness;
  std::int64_t limit;
  Pressure load;  ///< Outward.

  [[nodiscard]] std::int64_t strain() const {
    return std::int64_t{std::abs(load)} * 1024 / std::max<std::int64_t>(limit, 1);
  }
};

/// Absent unless it is near giving way.
std::optional<Section> section_from(const Strip& world, const Space& space, Point inside,
                                    Point way) {
  const Grid& grid = world.grid;
  const std::int64_t worst = std::max(space.pressure, kAtmosphere);
  Section section{inside, way, 0, 0, 0};
  Point at = inside + way;
  for (; grid.bounds().contains(at) && world.key(at) == kFixedKey; at = at + way) {
    const Element& element = world.materials.element(world.element(at));
    if (!element.strength || ++section.thickness >= kThickestWall) return {};
    section.limit += std::max(std::int64_t{*element.strength} * kHeld, std::int64_t{kHeld} / 2);
    if (section.limit * kQuartersOfLimit > worst * 4) return {};
  }
  if (!grid.bounds().contains(at)) return {};
  const Space* const beyond = grid.space_at(at);
  section.load = space.pressure - (beyond != nullptr ? beyond->pressure : kAtmosphere);
  // Between two spaces, it is the higher that bursts the wall.
  if (section.load < 0 && beyond != nullptr) return {};
  if (section.strain() * 4 < std::int64_t{1024} * kQuartersOfLimit) return {};
  return section;
}

std::vector<Section> strained_sections(const Strip& world, const Space& space) {
  std::vector<Section> sections;
  for_each_segment_in(world, space.area, [&](const Segment& s, Mask cells) {
    cells &= labelled(world, s, space.id, kIdBits) & ~world.fixed(s);
    if (cells == 0) return;
    for (const Point way : kSidesOfCell) {
      const Mask walled = world.kernels.of_key(world.keys(s) + world.index(way), kFixedKey);
      for_each_cell(cells & walled, [&](int x) {
        if (const auto found = section_from(world, space, s.point(x), way))
          sections.push_back(*found);
      });
    }
  });
  return sections;
}

/// Sends a loose cell away from a point, or toward it if `speed` is below 0.
void fling(Strip& world, Point at, Point from, int speed) {
  const auto jitter = [&](unsigned axis) {
    return below(world.dice.roll(Purpose::kBlast, world.index(at), axis), 25) - 12;
  };
  const Point way{(at.x - from.x) * 4 + jitter(5), (at.y - from.y) * 4 + jitter(6)};
  const int length =
      std::max(square_root(std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y), 1);
  const int uneven = speed * (32 + jitter(7)) / 32;
  world.grid.set_velocity(at,
                          {way.x * uneven / length, way.y * uneven / length - std::abs(speed) / 3});
  world.mark_changed(world.segment_at(at), bit(Strip::cell_of(at)));
}

}  // namespace

void burst(Strip& world, Space space, Shocks& shocks) {
  // Liquid and grains give way before any wall does.
  if (space.seal != Seal::kSolid) return;
  if (const Space* const datum = world.grid.space(space.datum)) space.pressure = datum->pressure;
  if (std::abs(space.pressure - kAtmosphere) < kHeld / 2 || shear_plug(world, space)) return;
  const std::vector<Section> sections = strained_sections(world, space);
  const auto weakest =
      std::max_element(sections.begin(), sections.end(),
                       [](const Section& a, const Section& b) { return a.strain() < b.strain(); });
  if (weakest == sections.end() || weakest->strain() <= 1024) return;

  const Point middle{space.area.x + space.area.width / 2, space.area.y + space.area.height / 2};
  const int power = std::min(square_root(std::abs(weakest->load) / 2000), kMaxBlast);
  const int speed =
      std::min(square_root(std::int64_t{power} * 160) * kVelocityUnit / kSpeedUnit, kMaxVelocity) *
      (weakest->load > 0 ? 1 : -1);
  if (world.reports_events()) {
    world.report({EventKind::kBlast, weakest->inside, world.element(weakest->inside + weakest->way),
                  kEmpty, power});
  }
  const auto across = [](const Section& s) { return s.way.x != 0 ? s.inside.y : s.inside.x; };
  const int first_crack = across(*weakest) % kShard;
  for (const Section& section : sections) {
    const int place = across(section) + kShard - first_crack;
    const int shift = place < kShard || &section == &*weakest
                          ? 0
                          : below(world.dice.roll(Purpose::kBlast, place / kShard, 8), kShard / 2);
    const bool cracks = (place + kShard - shift) % kShard < kCrack;
    Point at = section.inside + section.way;
    if (!cracks && section.load > 0 && world.grid.is_rigid(at)) {
      const Point origin{at.x - 2 * section.way.x, at.y - 2 * section.way.y};
      shocks.hits.push_back({at, origin, (power + 2) * kSpeedUnit, power, kEmpty});
    }
    for (int depth = 0; cracks && depth < section.thickness; ++depth, at = at + section.way) {
      if (world.key(at) != kFixedKey) continue;
      break_up(world, at);
      fling(world, at, middle, speed);
    }
  }
  if (weakest->load < 0) return;
  shocks.waves.push_back({middle, middle, 0, 0, kEmpty});
  for_each_segment_in(world, space.area, [&](const Segment& s, Mask cells) {
    cells &= labelled(world, s, space.id, kIdBits) & ~(world.air(s) | world.fixed(s));
    for_each_cell(cells, [&](int x) { fling(world, s.point(x), middle, speed); });
  });
}

}  // namespace scree::detail
