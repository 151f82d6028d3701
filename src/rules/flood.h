// Finds connected regions, a segment at a time.
#pragma once

#include <utility>
#include <vector>

#include "rules/strip.h"

namespace scree::detail {

/// One bit for every cell of a world.
class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(const Activity& layout)
      : buffer_(layout.slots() * sizeof(Mask)), first_(layout.first_slot()) {}

  explicit operator bool() const { return static_cast<bool>(buffer_); }
  [[nodiscard]] std::size_t memory() const { return buffer_.bytes(); }

  Mask& operator[](const Segment& s) const { return buffer_.as<Mask>()[first_ + s.slot]; }
  [[nodiscard]] bool contains(const Strip& strip, Point at) const {
    return has((*this)[strip.segment_at(at)], Strip::cell_of(at));
  }
  void clear() { std::memset(buffer_.as<Mask>(), 0, buffer_.bytes()); }

 private:
  Buffer buffer_;
  std::ptrdiff_t first_ = 0;
};

/// Some cells of one segment.
struct SegmentCells {
  Segment segment;
  Mask cells;
};

using CellRuns = std::vector<SegmentCells>;

/// The unbroken runs of `members` that hold any of `seeds`.
constexpr Mask runs_through(Mask seeds, Mask members) {
  seeds &= members;
  if (members == kAllCells) return seeds != 0 ? members : 0;
  Mask rightward = members;
  Mask leftward = members;
  for (int reach = 1; reach < kSegmentWidth; reach *= 2) {
    seeds |= (seeds << reach & rightward) | (seeds >> reach & leftward);
    rightward &= rightward << reach;
    leftward &= leftward >> reach;
  }
  return seeds;
}

/// Empties `pending`, adding to `region` all the cells that join those in it side by side through
/// `members(segment)`, which is asked only within the world. Reports them as `found(piece)`.
/// One that `kClimbs` goes up before all else, for a search that ends at the sky.
template <bool kClimbs = false, typename Members, typename Found>
void flood(const Strip& strip, std::vector<SegmentCells>& pending, const CellSet& region,
           Members members, Found found) {
  const auto visit = [&](int column, int y, Mask cells) {
    const Segment next = strip.segment(column, y);
    cells &= ~region[next];
    if (cells != 0 && (cells & strip.inside(next)) != 0) pending.push_back({next, cells});
  };
  while (!pending.empty()) {
    const auto [here, seeds] = pending.back();
    pending.pop_back();
    if ((seeds & ~region[here]) == 0) continue;
    const Mask cells = runs_through(seeds, members(here) & ~region[here]);
    if (cells == 0) continue;
    region[here] |= cells;
    found(SegmentCells{here, cells});
    visit(here.column, here.y + 1, cells);
    if (!kClimbs) visit(here.column, here.y - 1, cells);
    // Last in, so that the flood follows a row, as memory does.
    visit(here.column - 1, here.y, cells << (kSegmentWidth - 1));
    visit(here.column + 1, here.y, cells >> (kSegmentWidth - 1));
    if (kClimbs) visit(here.column, here.y - 1, cells);
  }
}

}  // namespace scree::detail
