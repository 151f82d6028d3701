// What the rules of rays, real circuits and machines share in a step.
#pragma once

#include <span>
#include <vector>

#include "rules/flood.h"
#include "rules/solids/loads/drives.h"

namespace scree::detail::apparatus {

/// Cells of one element that touch, face one way and have one setting. They work as one.
struct Device {
  ElementId id = kEmpty;
  const Element* element = nullptr;
  Point front{};
  int setting = 0;
  bool is_powered = false;
  Rect area{};
  std::vector<Point> cells{};

  [[nodiscard]] bool works() const { return is_powered || !element->needs_current; }
};

struct Bench {
  Strip& world;
  Grid& grid;
  /// Every segment that has any apparatus, row by row.
  std::span<const Segment> segments;
  // Each rule leaves these two empty.
  const CellSet& seen;
  std::int32_t* numbers;  ///< One for each cell.

  rigid::Drives& drives;
  std::vector<Device> devices{};

  [[nodiscard]] bool contains(Point at) const { return grid.bounds().contains(at); }
  /// Beyond the world, all is fixed.
  [[nodiscard]] CellKey key(Point at) const { return contains(at) ? world.key(at) : kFixedKey; }
  [[nodiscard]] ElementId id(Point at) const { return contains(at) ? world.element(at) : kEmpty; }
  [[nodiscard]] const Element& element(Point at) const { return world.materials.element(id(at)); }
  [[nodiscard]] Traits traits(Point at) const { return world.materials.traits(id(at)); }
  /// It may lie one cell beyond the world.
  [[nodiscard]] std::int32_t& number(Point at) const { return numbers[world.index(at)]; }
  /// Whether it is a powder, liquid or gas that has not yet moved in this step.
  [[nodiscard]] bool is_free(Point at) const { return is_loose(key(at)) && !world.has_moved(at); }

  void stay_awake(Point at) const { world.stay_awake(world.segment_at(at)); }
  void warm(Point at, std::int64_t heat) const;
  void set_reading(Point at, int reading) const;
  /// How many of so many times a second fall in this step.
  [[nodiscard]] int due(int a_second) const;
  /// Whether a live conductor, a source or the output of a gate lies beside a cell.
  [[nodiscard]] bool touches_current(Point at) const;
  /// The cell itself if it is air, or else air that loose matter joins it to, upward first.
  [[nodiscard]] std::optional<Point> room_near(Point at) const;

  /// Calls `visit(point)` for each cell with any of some traits.
  template <typename Visit>
  void for_each_having(Traits wanted, const Visit& visit) const {
    if (!world.present.any(wanted)) return;
    for (const Segment& s : segments) {
      for_each_cell(world.having(s, world.inside(s) & ~world.empty(s), wanted),
                    [&](int x) { visit(s.point(x)); });
    }
  }
};

// The rules. Each has a file of its name.

void find_devices(Bench& bench);
void radiate(const Bench& bench);
void sense(const Bench& bench);
void open_doors(const Bench& bench);
void run_pipes(const Bench& bench);
/// Conveyors, sieves, converters and portals.
void handle_matter(const Bench& bench);
/// Pistons, motors and magnets.
void exert_forces(const Bench& bench);

}  // namespace scree::detail::apparatus
