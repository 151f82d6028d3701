#include "rules/gas/pockets.h"

#include <algorithm>

#include "base/sort.h"

namespace scree::detail {
namespace {

/// A plug of so many loose cells does not count as standing beside a pocket.
constexpr int kPlug = 4;

/// The faces of a pocket, by what lies beyond them.
struct Boundary {
  int solid_above = 0;
  int loose_above = 0;
  int liquid_beside = 0;
  int liquid_below = 0;
  Mask liquid = 0;
  Mask grains = 0;
};

Boundary faces_of(const Strip& world, const CellRuns& shape, const CellSet& own) {
  Boundary faces;
  for (const SegmentCells& run : shape) {
    const Segment& s = run.segment;
    const auto beyond = [&](Point side, Mask inner) {
      const Mask edge = run.cells & ~inner;
      if (edge == 0) return Classes{};
      const Classes there = world.kernels.classes(world.keys(s) + world.index(side));
      faces.liquid |= edge & there.liquid;
      faces.grains |= edge & there.powder();
      return Classes{0, 0, edge & there.liquid, edge & there.fixed};
    };
    const Classes above = beyond({0, -1}, own[world.shifted(s, -1)]);
    const Classes left = beyond({-1, 0}, left_is(own[s], own[world.segment(s.column - 1, s.y)]));
    const Classes right = beyond({1, 0}, right_is(own[s], own[world.segment(s.column + 1, s.y)]));
    faces.solid_above += std::popcount(above.fixed);
    faces.loose_above += std::popcount(run.cells & ~own[world.shifted(s, -1)] & ~above.fixed);
    faces.liquid_beside += std::popcount(left.liquid) + std::popcount(right.liquid);
    faces.liquid_below += std::popcount(beyond({0, 1}, own[world.shifted(s, 1)]).liquid);
  }
  return faces;
}

Boundary survey(const Strip& world, const CellSet& seen, const CellRuns& shape) {
  for (const auto& [s, cells] : shape) seen[s] |= cells;
  const Boundary faces = faces_of(world, shape, seen);
  for (const auto& [s, cells] : shape) seen[s] = 0;
  return faces;
}

Pocket pocket_of(const Strip& world, CellRuns shape, const Boundary& faces) {
  Pocket pocket{.cells = std::move(shape),
                .first = PTRDIFF_MAX,
                .roof = faces.solid_above,
                .is_held = 4 * faces.loose_above <= faces.solid_above &&
                           faces.liquid_beside <= faces.liquid_below / 2 + kPlug};
  for (const auto& [s, cells] : pocket.cells) {
    pocket.first = std::min(pocket.first, s.at + first_of(cells));
    pocket.volume += std::popcount(cells & world.air(s));
  }
  return pocket;
}

bool reaches_outside(const Strip& world, const SegmentCells& some) {
  const Grid& grid = world.grid;
  const auto& [s, cells] = some;
  return s.y == 0 || (grid.is_open(1) && s.point(last_of(cells)).x == grid.size().width - 1) ||
         (grid.is_open(2) && s.y == grid.size().height - 1) ||
         (grid.is_open(3) && s.point(first_of(cells)).x == 0);
}

SegmentCells one_of(const SegmentCells& some) { return {some.segment, bit(first_of(some.cells))}; }

}  // namespace

Mask passable(const Strip& world, const Segment& s, Medium medium) {
  const Classes classes = world.classes(s);
  Mask open = medium == Medium::kLiquid ? ~classes.fixed : classes.air();
  if (medium == Medium::kGrains) open |= classes.powder();
  if (~(open | classes.fixed) != 0 && world.speeds != nullptr) open |= world.falling(s);
  if (classes.fixed != 0 && world.present.any(kPorous)) {
    open |= world.having(s, classes.fixed & world.inside(s), kPorous);
  }
  return open;
}

bool is_crevice(const Strip& world, const Vessel& vessel) {
  Rect area;
  int size = 0;
  int walls = 0;
  int corners = 0;
  const auto add = [&](const CellRuns& runs) {
    for (const auto& [s, cells] : runs) {
      area = enclosing(enclosing(area, s.point(first_of(cells))), s.point(last_of(cells)));
      size += std::popcount(cells);
      const auto walled = [&, keys = world.keys(s), own = cells](Point side) {
        return own & world.kernels.of_key(keys + world.index(side), kFixedKey);
      };
      Mask last = walled(kSidesOfCell.back());
      for (const Point side : kSidesOfCell) {
        const Mask next = walled(side);
        walls += std::popcount(next);
        corners += std::popcount(next & std::exchange(last, next));
      }
    }
  };
  for (const Pocket& pocket : vessel.pockets) add(pocket.cells);
  add(vessel.liquid);
  // A ball or a slanted tube is all corners too, but has no bays.
  return 3 * corners > size && walls > 2 * (area.width + area.height);
}

bool Pockets::reserve(const Grid& grid) {
  if (!done_[0]) done_[0] = CellSet(grid.activity());
  return static_cast<bool>(done_[0]);
}

std::size_t Pockets::memory() const {
  return done_[0].memory() + done_[1].memory() + done_[2].memory();
}

void Pockets::mark(Medium medium, const Segment& s, Mask cells) {
  const auto number = static_cast<std::size_t>(medium);
  if (std::exchange(done_[number][s], done_[number][s] | cells) == 0) marked_[number].push_back(s);
}

void Pockets::forget_bubbles() {
  for (const auto& [s, cells] : std::exchange(bubbles_, {})) done_[0][s] &= ~cells;
}

void Pockets::forget() {
  bubbles_.clear();
  for (std::size_t number = 0; number < done_.size(); ++number) {
    for (const Segment& s : marked_[number]) done_[number][s] = 0;
    marked_[number].clear();
  }
}

std::optional<CellRuns> Pockets::spread(const Strip& world, const CellSet& seen, SegmentCells start,
                                        Medium medium) {
  CellSet& open = done_[static_cast<std::size_t>(medium)];
  if (!open) open = CellSet(world.grid.activity());
  if (!open) return {};
  const int largest = medium == Medium::kAir ? kLargestSpace : 2 * kLargestSpace;
  int size = 0;
  bool escapes = false;
  reached_.clear();
  pending_.push_back(start);
  flood<true>(
      world, pending_, seen,
      [&](const Segment& s) { return escapes ? 0 : passable(world, s, medium); },
      [&](const SegmentCells& piece) {
        reached_.push_back(piece);
        size += std::popcount(piece.cells);
        escapes = reaches_outside(world, piece) || (open[piece.segment] & piece.cells) != 0 ||
                  size > largest;
      });
  for (const auto& [s, cells] : reached_) {
    seen[s] = 0;
    if (escapes) mark(medium, s, cells);
  }
  return escapes ? std::nullopt : std::optional(reached_);
}

void Pockets::find(const Strip& world, const CellSet& seen, SegmentCells seeds,
                   std::vector<Vessel>& found, bool needs_roof) {
  const Segment& here = seeds.segment;
  const CellSet& done = done_[0];
  seeds.cells &= ~done[here];
  if (seeds.cells == 0) return;
  const Mask open = passable(world, here);
  // Most air lies right under some that is open. What lies under a pocket is done already.
  const Mask lit = here.y == 0 ? open : runs_through(done[world.shifted(here, -1)], open);
  if (lit != 0) mark(Medium::kAir, here, lit);
  for (seeds.cells &= open; (seeds.cells &= ~done[here]) != 0;) {
    std::optional<CellRuns> air = spread(world, seen, one_of(seeds), Medium::kAir);
    if (!air) continue;
    const auto is_roofed = [&](const SegmentCells& run) {
      return (run.cells & world.fixed(world.shifted(run.segment, -1))) != 0;
    };
    if (needs_roof && std::none_of(air->begin(), air->end(), is_roofed)) {
      for (const auto& [s, cells] : *air) bubbles_.push_back({s, cells});
      for (const auto& [s, cells] : *air) mark(Medium::kAir, s, cells);
      continue;
    }
    const Vessel& vessel = found.emplace_back(vessel_of(world, seen, *std::move(air)));
    for (const Pocket& pocket : vessel.pockets) {
      for (const auto& [s, cells] : pocket.cells) {
        if (const Mask gas = cells & passable(world, s)) mark(Medium::kAir, s, gas);
      }
    }
  }
}

Vessel Pockets::vessel_of(const Strip& world, const CellSet& seen, CellRuns air) {
  Boundary faces = survey(world, seen, air);
  Seal seal = Seal::kSolid;
  if (faces.grains != 0) {
    std::optional<CellRuns> wider = spread(world, seen, one_of(air[0]), Medium::kGrains);
    if (wider) {
      air = *std::move(wider);
      faces = survey(world, seen, air);
    } else {
      seal = Seal::kGrains;
    }
  }
  if (faces.liquid != 0 && seal == Seal::kSolid) {
    const std::optional<CellRuns> whole = spread(world, seen, one_of(air[0]), Medium::kLiquid);
    if (whole) return divided(world, seen, *whole);
    seal = Seal::kLiquid;
  }
  Vessel vessel{seal};
  vessel.size = vessel.pockets.emplace_back(pocket_of(world, std::move(air), faces)).volume;
  return vessel;
}

Vessel Pockets::divided(const Strip& world, const CellSet& seen, const CellRuns& whole) {
  Vessel vessel;
  std::vector<CellRuns> shapes;
  const auto members = [&](const Segment& s) { return passable(world, s, Medium::kGrains); };
  for (const auto& [s, cells] : whole) {
    const Mask open = cells & members(s);
    if (cells != open) vessel.liquid.push_back({s, cells & ~open});
    vessel.size += std::popcount(cells);
    for (Mask rest = open; (rest &= ~seen[s]) != 0;) {
      pending_.push_back(one_of({s, rest}));
      CellRuns& shape = shapes.emplace_back();
      flood(world, pending_, seen, members, [&](const SegmentCells& run) { shape.push_back(run); });
    }
  }
  for (const auto& [s, cells] : whole) seen[s] = 0;
  for (CellRuns& shape : shapes) {
    const Boundary faces = survey(world, seen, shape);
    vessel.pockets.push_back(pocket_of(world, std::move(shape), faces));
  }
  sort_all(vessel.pockets, [](const Pocket& a, const Pocket& b) { return a.first < b.first; });
  return vessel;
}

}  // namespace scree::detail
