// A net is live while it touches a source, or the output of a gate that is on. The cells of a gate
// that touch each other and face one way act as one, so it works however roughly it is drawn.
#include "rules/circuit/circuit.h"

#include <algorithm>
#include <span>

#include "base/annex.h"
#include "rules/circuit/current.h"

namespace scree::detail {
namespace {

Mask joining_corners(const Strip& world, const Segment& s, Mask among) {
  Mask cells = world.having(s, among, kJoinsCorners);
  for_each_cell(world.present.any(kCrosses) ? cells : 0, [&](int x) {
    if (!joins_corners(world.grid, s.point(x))) cells &= ~bit(x);
  });
  return cells;
}

/// Calls `visit(cells)` for the cells that meet those of a run at a corner, if both join there.
template <typename Visit>
void for_each_corner(const Strip& world, const SegmentCells& run, const Visit& visit) {
  const Mask own = joining_corners(world, run.segment, run.cells);
  if (own == 0) return;
  const std::array beside{own << (kSegmentWidth - 1), own << 1 | own >> 1,
                          own >> (kSegmentWidth - 1)};
  for (const int rows : {-1, 1}) {
    for (int columns = -1; columns <= 1; ++columns) {
      const Segment s = world.segment(run.segment.column + columns, run.segment.y + rows);
      const Mask near = beside[columns + 1] & world.inside(s);
      const Mask cells = near != 0 ? joining_corners(world, s, near) : 0;
      if (cells != 0) visit(SegmentCells{s, cells});
    }
  }
}

/// What a gate with a delay gives, when it would give `wanted` without. Its cells count down.
bool after_delay(Strip& world, std::span<const SegmentCells> body, bool wanted) {
  auto* const readings = world.grid.plane<Gauge>(Plane::kReading);
  if (readings == nullptr) return wanted;
  bool is_on = false;
  int left = 0;
  int delay = 0;
  for (const SegmentCells& piece : body) {
    is_on = is_on || (charged(world, piece.segment) & piece.cells) != 0;
    for_each_cell(piece.cells, [&](int x) {
      left = std::max<int>(left, readings[piece.segment.at + x]);
      delay = std::max(delay, world.grid.setting(piece.segment.point(x)));
    });
  }
  if (left == 0 && wanted == is_on) return is_on;
  left = (left == 0 ? delay : left) - 1;
  for (const SegmentCells& piece : body) {
    for_each_cell(piece.cells,
                  [&](int x) { readings[piece.segment.at + x] = static_cast<Gauge>(left); });
    world.touch(piece.segment);
  }
  return is_on != (left == 0);
}

/// Those of some conductors that a real circuit makes live.
Mask carrying(const Strip& world, const SegmentCells& run) {
  Mask cells = 0;
  if (world.grid.row(Plane::kVoltage, 0) == nullptr) return cells;
  for_each_cell(run.cells, [&](int x) {
    cells |= carries_current(world.grid, run.segment.point(x)) ? bit(x) : 0;
  });
  return cells;
}

}  // namespace

bool Circuits::cross(const Strip& world, const SegmentCells& run) {
  bool is_supplied = false;
  for_each_cell(run.cells, [&](int x) {
    const Point at = run.segment.point(x);
    for (const Point side : kSidesOfCell) {
      const Point far = beyond_crossing(world.grid, at, side);
      if (far == at + side || !world.grid.bounds().contains(far)) continue;
      flooding_.push_back({world.segment_at(far), bit(Strip::cell_of(far))});
      is_supplied = is_supplied || (world.grid.traits(far) & kSupplies) != 0;
    }
  });
  return is_supplied;
}

SCREE_ANNEX(circuits)
void Circuits::update(Strip& world, const CellSet& seen, std::span<const Point> crossings) {
  for (const Point crossing : crossings) {
    for (const Point side : kSidesOfCell) {
      const Point at = crossing + side;
      if (world.grid.bounds().contains(at) &&
          (world.grid.traits(at) & (kConducts | kGates)) == kConducts && !seen.contains(world, at))
        survey(world, seen, world.segment_at(at), {world.element(at), bit(Strip::cell_of(at))});
    }
  }
  world.for_each_row([&](int y) {
    world.for_each_segment(y, [&](const Segment& here) {
      const Mask unseen = world.inside(here) & ~seen[here];
      if (unseen == 0) return;
      for (Group group : world.census(here, unseen & ~world.empty(here))) {
        if ((world.materials.traits(group.element) & (kConducts | kGates)) == 0) continue;
        while ((group.cells &= ~seen[here]) != 0) survey(world, seen, here, group);
      }
    });
  });
  for (const SegmentCells& piece : pieces_) seen[piece.segment] = 0;
  pieces_.clear();

  // All was worked out from the last step's current, so the order of the nets does not matter.
  for (const SegmentCells& flip : flips_) {
    Cell* const cells = world.planes.cells + flip.segment.at;
    for_each_cell(flip.cells, [&](int x) { cells[x] ^= Cell{kCharged} << kStateShift; });
    world.mark_changed(flip.segment, flip.cells, kChemistry);
  }
  flips_.clear();
}

void Circuits::survey(Strip& world, const CellSet& seen, const Segment& start, Group seed) {
  const auto& gate = world.materials.element(seed.element).gate;
  const Facing facing = world.grid.facing(start.point(first_of(seed.cells)));
  const Point toward = gate ? faced(gate->toward, facing) : Point{};
  const auto alike = [&](Index at) {
    const Mask same = world.kernels.of_element(world.planes.cells + at, seed.element);
    return pointing(world, at, same, gate->toward, toward);
  };
  const auto members = [&](const Segment& s) {
    return gate ? alike(s.at) : world.having(s, world.inside(s) & ~world.empty(s), kConducts);
  };
  const std::size_t first = pieces_.size();
  flooding_.push_back({start, bit(first_of(seed.cells))});
  const bool turns_corners = !gate && world.present.any(kJoinsCorners);
  bool is_fed_from_afar = false;
  flood(world, flooding_, seen, members, [&](const SegmentCells& piece) {
    pieces_.push_back(piece);
    if (!gate && world.present.any(kCrosses)) is_fed_from_afar |= cross(world, piece);
    if (turns_corners)
      for_each_corner(world, piece,
                      [&](const SegmentCells& beyond) { flooding_.push_back(beyond); });
  });
  const std::span<const SegmentCells> body(pieces_.data() + first, pieces_.size() - first);

  const auto is_fed = [&](const SegmentCells& piece) {
    const Segment& here = piece.segment;
    if (!gate) {
      bool is_supplied = false;
      if (turns_corners) {
        for_each_corner(world, piece, [&](const SegmentCells& beyond) {
          is_supplied = is_supplied || world.having(beyond.segment, beyond.cells, kSupplies) != 0;
        });
      }
      return is_supplied || std::any_of(kSidesOfCell.begin(), kSidesOfCell.end(), [&](Point side) {
               return given(world, here, piece.cells, side, false) != 0;
             });
    }
    const Mask inner = alike(here.at - world.index(toward));
    return given(world, here, piece.cells & ~inner, toward, true) != 0;
  };
  bool live = (is_fed_from_afar || std::any_of(body.begin(), body.end(), is_fed)) !=
              (gate && gate->inverts);
  if (gate && gate->delay > 0) live = after_delay(world, body, live);
  for (const SegmentCells& piece : body) {
    const Mask wrong =
        piece.cells & (charged(world, piece.segment) ^ (live   ? kAllCells
                                                        : gate ? 0
                                                               : carrying(world, piece)));
    if (wrong != 0) flips_.push_back({piece.segment, wrong});
  }
}

}  // namespace scree::detail
