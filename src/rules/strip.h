// A strip is a few columns of segments, the full height of the world, and the unit of parallel
// work. Rules see the grid through it: it makes their moves and keeps the books of sleep.
#pragma once

#include <array>
#include <cassert>

#include "grid/grid.h"
#include "rules/events.h"

namespace scree::detail {

/// In segments. Rules reach into the next one and wake the one beyond, so with a strip's width
/// between them, two strips never touch the same byte.
inline constexpr int kStripColumns = 4;

inline constexpr std::array<Point, 4> kSidesOfCell{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};

struct Segment {
  int column;
  int y;
  Index at;             ///< Of its leftmost cell.
  std::ptrdiff_t slot;  ///< In `Activity`.

  [[nodiscard]] Point point(int cell) const { return {column * kSegmentWidth + cell, y}; }
};

/// The elements among some cells of a segment.
class Census {
 public:
  // NOLINTNEXTLINE(*-member-init): only the first `count_` groups are ever read.
  Census(const Kernels& kernels, const ParticlePlanes& planes, Index at, const KeyOwners& owners,
         Mask among)
      : count_(among != 0 ? kernels.census(planes.keys + at, planes.cells + at, owners, among,
                                           groups_.data())
                          : 0) {}

  [[nodiscard]] const Group* begin() const { return groups_.data(); }
  [[nodiscard]] const Group* end() const { return groups_.data() + count_; }

 private:
  std::array<Group, kSegmentWidth> groups_;
  int count_;
};

class Strip {
 public:
  Strip(Grid& world, const Kernels& chosen, int first, int last, Phases phase, bool sleep,
        EventCollector* events);

  Grid& grid;
  const Kernels& kernels;
  const Materials& materials;
  const PresentElements& present;
  const ParticlePlanes planes;
  const Dice dice;
  const Index stride;
  Speed* const speeds;  ///< Null, like `heat`, if the world has no use for it.
  Energy* const heat;

  [[nodiscard]] int columns() const { return last_ - first_ + 1; }
  /// The first and last x that this strip steps.
  [[nodiscard]] int left_edge() const { return first_ * kSegmentWidth; }
  [[nodiscard]] int right_edge() const { return (last_ + 1) * kSegmentWidth - 1; }

  /// Calls `visit(y)` for each row with anything awake, from the bottom up: what falls has then
  /// made room for what is above it, so a block falls whole.
  template <typename Visit>
  void for_each_row(Visit visit);
  /// Calls `visit(segment)` for each awake segment of a row, in the row's direction.
  template <typename Visit>
  void for_each_segment(int y, Visit visit) const;
  /// Calls `visit(point)` for each of `cells` that has not moved by its turn, in that direction
  /// too.
  template <typename Visit>
  void for_each_unmoved(const Segment& s, Mask cells, Visit visit) const;
  /// A row's direction: 1 or -1, at random for each step.
  [[nodiscard]] int direction(int y) const { return ((y ^ flip_) & 1) * 2 - 1; }

  [[nodiscard]] Segment segment(int column, int y) const {
    return {column, y, y * stride + Index{column} * kSegmentWidth, column * pitch_ + y};
  }
  [[nodiscard]] Segment shifted(const Segment& from, int rows) const {
    return {from.column, from.y + rows, from.at + rows * stride, from.slot + rows};
  }
  /// The cells of a segment that lie within the world.
  [[nodiscard]] Mask inside(const Segment& s) const {
    const int width = grid.size().width - s.column * kSegmentWidth;
    if (width <= 0 || s.column < 0 || s.y < 0 || s.y >= grid.size().height) return 0;
    return width < kSegmentWidth ? span_of(0, width - 1) : kAllCells;
  }
  [[nodiscard]] Index index(Point p) const { return p.y * stride + p.x; }

  [[nodiscard]] const CellKey* keys(const Segment& s) const { return planes.keys + s.at; }
  [[nodiscard]] CellKey key(Point p) const { return planes.keys[index(p)]; }
  [[nodiscard]] ElementId element(Point p) const { return element_of(planes.cells[index(p)]); }
  [[nodiscard]] Classes classes(const Segment& s) const { return kernels.classes(keys(s)); }
  // Each is quicker than asking for all the classes.
  [[nodiscard]] Mask empty(const Segment& s) const { return kernels.of_key(keys(s), kEmptyKey); }
  [[nodiscard]] Mask air(const Segment& s) const { return kernels.of_class(keys(s), kGasClass); }
  [[nodiscard]] Mask liquid(const Segment& s) const {
    return kernels.of_class(keys(s), kLiquidClass);
  }
  [[nodiscard]] Mask powder(const Segment& s) const {
    return kernels.of_class(keys(s), kPowderClass);
  }
  [[nodiscard]] Mask fixed(const Segment& s) const { return kernels.of_key(keys(s), kFixedKey); }
  [[nodiscard]] Census census(const Segment& s, Mask among) const {
    return {kernels, planes, s.at, present.key_owners(), among};
  }
  /// The cells of an element among the 64 from `at` on.
  [[nodiscard]] Mask of_element(Index at, ElementId element) const {
    const CellKey own = materials.key(element);
    return present.key_owners()[own] == element ? kernels.of_key(planes.keys + at, own)
                                                : kernels.of_element(planes.cells + at, element);
  }
  [[nodiscard]] Mask falling(const Segment& s) const { return kernels.at_least(speeds + s.at, 1); }
  /// Those of `among` whose element has any of the traits. It may miss a cell that the rule now
  /// running has created.
  [[nodiscard]] Mask having(const Segment& s, Mask among, Traits traits) const;
  /// Those of some liquid cells that level.
  [[nodiscard]] Mask levelling(const Segment& s, Mask cells) const {
    return present.any(kSlides) ? having(s, cells, kLevels) : cells;
  }

  [[nodiscard]] Marks& marks(const Segment& s, int columns_right = 0) const {
    return activity_.marks(s.slot + columns_right * pitch_);
  }
  [[nodiscard]] bool has_moved(Point p) const { return has(marks_at(p).moved, cell_of(p)); }
  [[nodiscard]] bool was_pushed(Point p) const { return has(marks_at(p).pushed, cell_of(p)); }

  /// Whether the powder or liquid at `from` may trade places with what is at `to`.
  [[nodiscard]] bool can_enter(Point from, Point to) const;

  /// Moves particles straight up or down by `rows`. What they displace is pushed.
  void move(const Segment& from, int rows, Mask cells);
  /// Moves particles into the row above (-1) or below (1), in three directions.
  void move(const Segment& from, int rows, Fan fan);
  void move(Point from, Point to);
  /// Moves down a row all that has not moved and outranks what is there.
  Fall sink(const Segment& from);

  /// Replaces a cell with a new one, which does nothing in this step. Its heat is left as it is,
  /// and its solutes are passed on.
  void create(Point at, ElementId born);

  /// Ask this first, so that an event costs nothing to describe while nobody listens.
  [[nodiscard]] bool reports_events() const { return events_ != nullptr; }
  /// Fills in the step.
  void report(Event event) const {
    event.step = grid.clock.steps;
    events_->add(event);
  }

  /// Notes that cells changed, and wakes all that could notice.
  void mark_changed(const Segment& s, Mask cells, Phases phases = kAllPhases) {
    assert(s.column >= first_ - 1 && s.column <= last_ + 1);
    activity_.mark_changed(s.slot, cells, phases);
    changed_.include({s.y, s.y});
  }
  void mark_changed(Point at, Phases phases = kAllPhases) {
    mark_changed(segment_at(at), bit(cell_of(at)), phases);
  }
  /// The same for cells that also count as having moved.
  void mark_moved(const Segment& s, Mask cells) {
    marks(s).moved |= cells;
    mark_changed(s, cells);
  }
  /// For a chance that was not taken, and may be in the next step.
  void stay_awake(const Segment& s) {
    activity_.stay_awake(s.slot, phase_);
    changed_.include({s.y, s.y});
  }
  /// Notes a change that no other cell can notice, and which goes on in the next step.
  void touch(const Segment& s) {
    activity_.touch(s.slot);
    stay_awake(s);
  }

  /// Keeps a cell from moving in this step. Only a segment that has changed has its marks cleared.
  void hold(Point at) {
    marks(segment_at(at)).moved |= bit(cell_of(at));
    touch(segment_at(at));
  }

  /// The rows in which it woke anything, here or in the next column on either side.
  [[nodiscard]] RowRange woken() const {
    return changed_.empty() ? RowRange{} : RowRange{changed_.top - 1, changed_.bottom + 1};
  }
  /// The rows that may be awake as it starts.
  [[nodiscard]] RowRange rows() const { return rows_; }

  [[nodiscard]] static int cell_of(Point p) { return p.x & (kSegmentWidth - 1); }
  [[nodiscard]] Segment segment_at(Point p) const { return segment(p.x >> 6, p.y); }

 private:
  [[nodiscard]] const Marks& marks_at(Point p) const { return marks(segment_at(p)); }
  [[nodiscard]] Mask having_by_census(const Segment& s, Mask among, Traits traits) const;
  [[nodiscard]] bool eight_rows_asleep(int bottom) const;
  void note_trade(const Segment& from, const Segment& to, Mask left, Mask arrived, Mask displaced);
  void replace(Point at, ElementId born);

  const Activity& activity_;
  EventCollector* events_;
  std::ptrdiff_t pitch_;
  int first_;
  int last_;
  Phases phase_;
  bool sleep_;
  int flip_;
  RowRange rows_;
  RowRange changed_;
};

template <typename Visit>
void Strip::for_each_row(Visit visit) {
  // What changes wakes the row above it at once, so the top can recede as the rows go by.
  for (int y = rows_.bottom; y >= std::max(std::min(rows_.top, changed_.top - 1), 0); --y) {
    if (y % 8 == 7 && eight_rows_asleep(y)) {
      y -= 7;
    } else {
      visit(y);
    }
  }
}

template <typename Visit>
void Strip::for_each_segment(int y, Visit visit) const {
  const int step = direction(y);
  int column = step > 0 ? first_ : last_;
  for (int left = last_ - first_; left >= 0; --left, column += step) {
    const Segment here = segment(column, y);
    if (activity_.awake(here.slot, phase_) || !sleep_) visit(here);
  }
}

template <typename Visit>
void Strip::for_each_unmoved(const Segment& s, Mask cells, Visit visit) const {
  const bool rightward = direction(s.y) > 0;
  while ((cells &= ~marks(s).moved) != 0) {
    const int x = rightward ? first_of(cells) : last_of(cells);
    cells &= ~bit(x);
    visit(s.point(x));
  }
}

inline Mask Strip::having(const Segment& s, Mask among, Traits traits) const {
  // Looking for a few known elements is quicker than finding out what is there.
  constexpr std::size_t kFew = 3;
  Mask found = 0;
  for (Traits rest = traits; rest != 0 && among != 0; rest &= rest - 1) {
    const std::vector<ElementId>& known = present.with(rest);
    if (known.size() > kFew) return having_by_census(s, among, traits);
    for (const ElementId id : known) {
      const CellKey own = materials.key(id);
      const Mask keyed = kernels.of_key(keys(s), own) & among;
      if (keyed == 0) continue;
      found |=
          present.key_owners()[own] == id ? keyed : kernels.of_element(planes.cells + s.at, id);
    }
  }
  return found & among;
}

[[gnu::always_inline]] inline void Strip::note_trade(const Segment& from, const Segment& to,
                                                     Mask left, Mask arrived, Mask displaced) {
  if (displaced != 0) {
    marks(from).moved |= displaced;
    marks(from).pushed |= displaced;
  }
  marks(to).moved |= arrived;
  changed_.include({std::min(from.y, to.y), std::max(from.y, to.y)});
  assert(to.column >= first_ - 1 && to.column <= last_ + 1);
  if (from.slot == to.slot + 1 || to.slot == from.slot + 1) {
    activity_.mark_changed<2>(std::min(from.slot, to.slot), left | arrived);
  } else {
    activity_.mark_changed(from.slot, left);
    activity_.mark_changed(to.slot, arrived);
  }
}

[[gnu::always_inline]] inline void Strip::move(const Segment& from, int rows, Mask cells) {
  const Segment to = shifted(from, rows);
  note_trade(from, to, cells, cells, kernels.trade(planes, from.at, to.at, cells));
}

[[gnu::always_inline]] inline Fall Strip::sink(const Segment& from) {
  const Segment to = shifted(from, 1);
  const Fall fall = kernels.sink(planes, from.at, to.at, ~marks(from).moved, marks(to).pushed);
  if (fall.fallen != 0) note_trade(from, to, fall.fallen, fall.fallen, fall.displaced);
  return fall;
}

}  // namespace scree::detail
