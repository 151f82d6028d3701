// A net is live while it touches a source, or the output of a gate that is on. The cells of a gate
// that touch each other and face one way act as one, so it works however roughly it is drawn.
#include "rules/circuit/circuit.h"

#include <algorithm>
#include <span>

#include "rules/circuit/current.h"

namespace scree::detail {
namespace {

/// Calls `visit(cells)` for the cells that meet those of a run at a corner, if both join there.
template <typename Visit>
void for_each_corner(const Strip& world, const SegmentCells& run, const Visit& visit) {
  const Mask own = world.having(run.segment, run.cells, kJoinsCorners);
  if (own == 0) return;
  const std::array beside{own << (kSegmentWidth - 1), own << 1 | own >> 1,
                          own >> (kSegmentWidth - 1)};
  for (const int rows : {-1, 1}) {
    for (int columns = -1; columns <= 1; ++columns) {
      const Segment s = world.segment(run.segment.column + columns, run.segment.y + rows);
      const Mask near = beside[columns + 1] & world.inside(s);
      if (const Mask cells = near != 0 ? world.having(s, near, kJoinsCorners) : 0)
        visit(SegmentCells{s, cells});
    }
  }
}

}  // namespace

void Circuits::update(Strip& world, const CellSet& seen) {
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

void Circuits::survey(const Strip& world, const CellSet& seen, const Segment& start, Group seed) {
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
  flood(world, flooding_, seen, members, [&](const SegmentCells& piece) {
    pieces_.push_back(piece);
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
  const bool live = std::any_of(body.begin(), body.end(), is_fed) != (gate && gate->inverts);
  for (const SegmentCells& piece : body) {
    const Mask wrong = piece.cells & (charged(world, piece.segment) ^ (live ? kAllCells : 0));
    if (wrong != 0) flips_.push_back({piece.segment, wrong});
  }
}

}  // namespace scree::detail
