#include "rules/flow/region.h"

#include <algorithm>

#include "base/sort.h"
#include "rules/flow/sealed_air.h"

namespace scree::detail {
namespace {

constexpr std::array kSets{&Region::members, &Region::pressed, &Region::air, &Region::covered};

}  // namespace

bool Region::reserve(const Grid& grid) {
  return std::all_of(kSets.begin(), kSets.end(), [&](auto set) {
    return static_cast<bool>(this->*set = CellSet(grid.activity()));
  });
}

std::size_t Region::memory() const { return kSets.size() * members.memory(); }

bool Region::survey(const Strip& world, const StepOptions& options) {
  find_bands(world);
  if (patches.empty()) return false;
  find_members(world, options);
  if (world.present.any(kRises | kDiffuses)) find_bubbles(world);
  find_pressed(world, options);
  find_spans(world);
  return true;
}

void Region::forget(const Strip& world) const {
  for (const auto set : kSets) clear(world, this->*set);
}

void Region::clear(const Strip& world, const CellSet& set) const {
  for (const Band& band : bands) {
    for (const int column : band.columns) {
      std::fill_n(&set[world.segment(column, band.top)], band.bottom - band.top, 0);
    }
  }
}

void Region::find_bands(const Strip& world) {
  const Patches all(world.grid);
  const auto [width, height] = all.size();
  patches.clear();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (all[{x, y}] != 0) patches.push_back({x, y});
    }
  }

  bands.clear();
  segments_ = 0;
  auto first = patches.begin();
  for (int y = 0; y < height && first != patches.end(); ++y) {
    while (first != patches.end() && first->y < y - 1) ++first;
    Band band{y * kPatchSide, std::min((y + 1) * kPatchSide, world.grid.size().height), {}};
    for (auto near = first; near != patches.end() && near->y <= y + 1; ++near) {
      for (const int x : {std::max(near->x - 1, 0), std::min(near->x + 1, width - 1)}) {
        const int column = x / kPatchesInSegment;
        if (band.columns.empty() || band.columns.back() != column) band.columns.push_back(column);
      }
    }
    if (band.columns.empty()) continue;
    sort_all(band.columns);
    band.columns.erase(std::unique(band.columns.begin(), band.columns.end()), band.columns.end());
    segments_ += static_cast<int>(band.columns.size()) * kPatchSide;
    bands.push_back(std::move(band));
  }
}

void Region::find_members(const Strip& world, const StepOptions& options) {
  const Patches all(world.grid);
  const Packed* const velocities = world.grid.plane<Packed>(Plane::kVelocity);
  share_segments(world, options, [&](const Segment& s) {
    const Classes classes = world.classes(s);
    air[s] = classes.air();
    const Mask flowing = all.flowing(s);
    if (flowing == 0) return;
    Mask found = (classes.liquid & flowing) != 0 ? flowing_liquid(world, s) : 0;
    if (const Mask powder = classes.powder()) found |= powder & nonzero(world, velocities, s.at);
    members[s] = found & flowing;
  });
}

/// Gas that cannot reach an empty cell, or leave the flowing patches, holds its own against the
/// liquid. `pressed` and `covered` are borrowed, for all the gas and for that which is open.
void Region::find_bubbles(const Strip& world) {
  const Patches all(world.grid);
  const CellSet& gas = pressed;
  const CellSet& open = covered;
  for_each_segment(world, [&](const Segment& s) {
    if (const Mask near = air[s] & all.flowing(s)) gas[s] = near & ~world.empty(s);
    // A flame is no bubble: it leaves room for a blast to open a cavity.
    if (gas[s] != 0) gas[s] &= ~world.having(s, gas[s], kBurning);
    gas[s] &= ~pressing_gas(world, s, gas[s]);
    air[s] &= ~gas[s];
  });
  for_each_segment(world, [&](const Segment& s) {
    if (gas[s] == 0) return;
    flooding_.push_back({s, gas[s] & Neighbours(world, air, s).any()});
    flood(
        world, flooding_, open, [&](const Segment& next) { return gas[next]; }, [](const auto&) {});
  });
  for_each_segment(world, [&](const Segment& s) {
    air[s] |= open[s];
    members[s] |= gas[s] & ~open[s];
  });
}

void Region::find_pressed(const Strip& world, const StepOptions& options) const {
  const Head* const heads = world.grid.plane<Head>(Plane::kHead);
  share_segments(world, options, [&](const Segment& s) {
    pressed[s] = 0;
    if (members[s] == 0) return;
    const Neighbours fellows(world, members, s);
    const Neighbours open(world, air, s);
    pressed[s] = members[s] & fellows.any();

    // To pressure a slope is all flat steps, so a film that nothing feeds slides down it as drops.
    if (const Mask film = pressed[s] & open.above & ~(fellows.below | open.below)) {
      const Mask fed = widen(pressed[s] & ~film) | (fellows.left & bit(0)) |
                       (fellows.right & bit(kSegmentWidth - 1));
      pressed[s] &= ~film | runs_through(fed, film);
    }

    // Air gets in along a ceiling, wherever nothing presses the liquid against it. It cannot get to
    // the top of a siphon, which has a wall at each end.
    const Mask roofed = pressed[s] & ~(fellows.above | open.above);
    if (roofed == 0) return;
    const Mask vented = s.y == 0 ? roofed : runs_through(open.left | open.right, roofed);
    for_each_cell(vented, [&](int x) {
      const Index below = s.at + x + world.stride;
      const int weight = flow_density(world.grid.density(s.at + x));
      const bool hangs =
          has(fellows.below, x) &&
          heads[below] - head_of_air(world.grid, s.point(x)) < weight * kHeadUnit / 4;
      if (hangs || has(open.below, x)) pressed[s] &= ~bit(x);
    });
  });
}

void Region::find_spans(const Strip& world) {
  spans.clear();
  for_each_segment(world, [&](const Segment& s) {
    // Friction reads the cells at a corner too.
    Mask near = 0;
    for (const int rows : {-1, 0, 1}) {
      const Segment row = world.shifted(s, rows);
      near |= widen(pressed[row]) | left_is(0, pressed[world.segment(s.column - 1, row.y)]) |
              right_is(0, pressed[world.segment(s.column + 1, row.y)]);
    }
    near &= world.inside(s);
    covered[s] = whole_patches(near);
    for_each_run(s, covered[s], [&](Index first, Index end) {
      const Span span{s.y, s.point(static_cast<int>(first - s.at)).x,
                      s.point(static_cast<int>(end - s.at)).x};
      if (!spans.empty() && spans.back().y == span.y && spans.back().right == span.left) {
        spans.back().right = span.right;
      } else {
        spans.push_back(span);
      }
    });
  });
}

}  // namespace scree::detail
