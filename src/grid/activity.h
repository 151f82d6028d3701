// Which segments are awake, what has moved in this step, and what has changed since when.
//
// Sleep is sound because of two duties that every rule keeps. A rule that changes a cell wakes all
// that could notice, at once and for the next step. A rule that rolls a chance and loses keeps its
// own segment awake. A visit to any other segment would then do nothing.
#pragma once

#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "grid/buffer.h"
#include "grid/mask.h"
#include "pack/tables.h"
#include "scree/geometry.h"

namespace scree::detail {

/// The groups of rules that sleep independently, as bits.
using Phases = std::uint8_t;
inline constexpr Phases kMotion = 1;
inline constexpr Phases kChemistry = 2;
inline constexpr Phases kWarmth = 4;
inline constexpr Phases kAllPhases = kMotion | kChemistry | kWarmth;

/// Changes are dated by tile: one segment wide and this many rows high.
inline constexpr int kTileHeight = 64;

/// These last one step and are then cleared, so there is no counter to wrap.
struct Marks {
  Mask moved;   ///< Has moved, or was created, and so does nothing more.
  Mask pushed;  ///< Was pushed aside, and cannot be again.
};

/// Rows from `top` to `bottom`, both included.
struct RowRange {
  int top = INT_MAX;
  int bottom = INT_MIN;

  bool operator==(const RowRange&) const = default;
  [[nodiscard]] bool empty() const { return top > bottom; }
  void include(RowRange other) {
    top = std::min(top, other.top);
    bottom = std::max(bottom, other.bottom);
  }
};

class Activity {
 public:
  explicit Activity(Size size);
  [[nodiscard]] bool allocated() const { return flag_buffer_ && mark_buffer_; }
  [[nodiscard]] std::size_t memory() const;

  /// The number of segments in a row.
  [[nodiscard]] int columns() const { return columns_; }

  /// A segment's number. They run down each column, so that strips share no cache line.
  [[nodiscard]] std::ptrdiff_t slot(int column, int y) const { return column * pitch_ + y; }
  [[nodiscard]] std::ptrdiff_t pitch() const { return pitch_; }
  /// Room for one value a segment, with a margin; `first_slot` is the place of segment 0 in it.
  [[nodiscard]] std::size_t slots() const {
    return static_cast<std::size_t>(slot(columns_ + 2 * kSpareColumns, 0));
  }
  [[nodiscard]] std::ptrdiff_t first_slot() const { return slot(kSpareColumns, kSpareRows); }
  [[nodiscard]] Marks& marks(std::ptrdiff_t slot) const { return marks_[slot]; }

  [[nodiscard]] bool awake(std::ptrdiff_t slot, Phases phase) const {
    return (flags_[slot] & phase) != 0;
  }
  /// Whether any of the eight segments from `slot` down is.
  [[nodiscard]] bool any_of_eight_awake(std::ptrdiff_t slot, Phases phase) const {
    std::uint64_t eight = 0;
    std::memcpy(&eight, flags_ + slot, sizeof eight);
    return (eight & phase * std::uint64_t{0x0101010101010101}) != 0;
  }

  // During a step. Whoever calls these must `cover` the rows, and one more on each side.

  /// Notes that `cells` changed in `kRows` segments from `slot` down, and wakes what lies within a
  /// rule's reach of them.
  template <int kRows = 1>
  [[gnu::always_inline]] void mark_changed(std::ptrdiff_t slot, Mask cells,
                                           Phases phases = kAllPhases) const {
    // A byte at a time: wider writes would overlap those for the last row, and wait for them.
    const auto wake = [now_and_next = phases | phases << kNextShift](std::uint8_t* first, int own) {
      first[-1] |= now_and_next;
      for (int row = 0; row < kRows; ++row) first[row] |= now_and_next | own;
      first[kRows] |= now_and_next;
    };
    std::uint8_t* const flags = flags_ + slot;
    const std::ptrdiff_t pitch = pitch_;
    wake(flags, kChanged);
    if ((cells & kNearLeft) != 0) wake(flags - pitch, 0);
    if ((cells & kNearRight) != 0) wake(flags + pitch, 0);
  }
  void stay_awake(std::ptrdiff_t slot, Phases phases) const {
    flags_[slot] |= phases << kNextShift;
  }
  /// Notes a change that no other cell can notice.
  void touch(std::ptrdiff_t slot) const { flags_[slot] |= kChanged; }

  /// The rows of a column outside which all is asleep and unmarked.
  [[nodiscard]] RowRange rows(int column) const { return rows_[static_cast<std::size_t>(column)]; }
  /// Extends them, in the columns from `first` to `last` that exist.
  void cover(int first, int last, RowRange rows);

  /// Makes the next step the present one. Phases that are not `live` are put to sleep.
  void end_step(Phases live);

  // Between steps, or between a step's phases.

  void wake(Rect area, Phases phases);
  /// Wakes an edited area and dates the change.
  void edited(Rect area, Phases phases);

  [[nodiscard]] bool at_rest() const;
  [[nodiscard]] std::vector<Rect> awake_areas() const;

  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  [[nodiscard]] std::size_t tiles() const { return dates_.size(); }
  [[nodiscard]] std::size_t tile_at(int column, int y) const {
    return static_cast<std::size_t>(y / kTileHeight) * columns_ + column;
  }
  /// Notes, during a step, a change to the air in a tile.
  void date_tile(std::size_t tile) { dates_[tile] = revision_ + 1; }
  [[nodiscard]] Rect tile_area(std::size_t tile) const;
  [[nodiscard]] bool tile_changed(std::size_t tile, std::uint64_t since) const {
    return dates_[tile] > since;
  }
  [[nodiscard]] std::vector<Rect> changed_since(std::uint64_t revision) const;
  /// Dates everything after `revision`, for a grid that takes another's place.
  void continue_after(std::uint64_t revision);

 private:
  // Rules may flag and read segments just outside the world, which spares them a test.
  static constexpr int kSpareColumns = 2;
  static constexpr int kSpareRows = 8;

  // A segment's flags are its phases for this step, then this bit, then its phases for the next.
  static constexpr std::uint8_t kChanged = 8;
  static constexpr int kNextShift = 4;

  static constexpr Mask kNearLeft = span_of(0, kMaxDispersion);
  static constexpr Mask kNearRight = span_of(kSegmentWidth - 1 - kMaxDispersion, kSegmentWidth - 1);

  void end_step_in(int column, Phases live);

  Size size_;
  int columns_;
  std::ptrdiff_t pitch_;
  Buffer flag_buffer_;
  Buffer mark_buffer_;
  std::uint8_t* flags_ = nullptr;
  Marks* marks_ = nullptr;
  std::vector<RowRange> rows_;
  std::vector<std::uint64_t> dates_;  ///< The revision at which each tile last changed.
  std::uint64_t revision_ = 1;
};

}  // namespace scree::detail
