#include "rules/motion/slide.h"

#include <algorithm>
#include <cstring>

namespace scree::detail {
namespace {

/// The most cells that follow the head of a run.
constexpr int kLongestRun = 64;

struct Path {
  int length = 0;
  bool clear = true;  ///< Nothing but empty cells.
};

Path find_path(const Strip& strip, Point from, int direction, int reach) {
  const bool pushes = falls(strip.key(from));
  Path path;
  for (Point to = from; path.length < reach; ++path.length) {
    to.x += direction;
    if (strip.key(to) == kEmptyKey) continue;
    if (!pushes || !strip.can_enter(from, to)) break;
    path.clear = false;
  }
  return path;
}

/// How many like particles, none of which has moved, stand in a row behind `head`.
int count_followers(const Strip& strip, Point head, int direction, int most) {
  const int room = direction > 0 ? head.x - strip.left_edge() : strip.right_edge() - head.x;
  most = std::min(most, room);
  const Cell* const cells = strip.planes.cells + strip.index(head);
  int count = 0;
  while (count < most) {
    const int back = -direction * (count + 1);
    if (element_of(cells[back]) != element_of(cells[0])) break;
    if (strip.has_moved({head.x + back, head.y})) break;
    ++count;
  }
  return count;
}

/// Moves `length` values from `start` by `shift`; those that they cover fill the room left behind.
template <typename T>
void shift_run(T* start, int length, int shift) {
  const int gap = std::abs(shift);
  T covered[kMaxDispersion];
  std::copy_n(shift > 0 ? start + length : start + shift, gap, covered);
  std::memmove(start + shift, start, length * sizeof(T));
  std::copy_n(covered, gap, shift > 0 ? start : start + length + shift);
}

/// Calls `visit(segment, cells)` for each segment that the cells from `left` to `right` lie in.
template <typename Visit>
void for_each_piece(const Strip& strip, int y, int left, int right, Visit visit) {
  for (int x = left; x <= right; x = (x | (kSegmentWidth - 1)) + 1) {
    const int end = std::min(right, x | (kSegmentWidth - 1));
    visit(strip.segment_at({x, y}), span_of(Strip::cell_of({x, y}), Strip::cell_of({end, y})));
  }
}

void move_run(Strip& strip, Point left, int length, int shift) {
  const ParticlePlanes& planes = strip.planes;
  const Index start = strip.index(left);
  shift_run(planes.keys + start, length, shift);
  shift_run(planes.cells + start, length, shift);
  planes.travelling.for_each([&](auto* plane) { shift_run(plane + start, length, shift); });
  // The cells left empty are marked too, which is harmless: whatever enters them has moved.
  for_each_piece(strip, left.y, left.x + std::min(shift, 0),
                 left.x + length - 1 + std::max(shift, 0),
                 [&](const Segment& piece, Mask cells) { strip.mark_moved(piece, cells); });
}

void slide_one(Strip& strip, Point head) {
  const std::uint64_t roll = strip.dice.roll(Purpose::kSlide, strip.index(head));
  const int reach = strip.materials.element(strip.element(head)).dispersion;
  int direction = (roll & 1) != 0 ? 1 : -1;
  Path path = find_path(strip, head, direction, reach);
  if (path.length == 0) {
    direction = -direction;
    path = find_path(strip, head, direction, reach);
  }
  if (path.length == 0) return;

  // Scanning cell by cell, each slide makes room for the next one behind it, and without that a
  // lake levels like syrup. Here the run follows its head in one move.
  const int followers =
      path.clear ? count_followers(strip, head, direction, below(roll, kLongestRun)) : 0;
  if (followers == 0) {
    strip.move(head, {head.x + direction * path.length, head.y});
  } else {
    move_run(strip, {direction > 0 ? head.x - followers : head.x, head.y}, followers + 1,
             direction * path.length);
  }
}

}  // namespace

void slide(Strip& strip, const Segment& here, Mask cells) {
  strip.for_each_unmoved(here, cells, [&](Point head) { slide_one(strip, head); });
}

}  // namespace scree::detail
