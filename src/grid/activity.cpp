#include "grid/activity.h"

#include <bit>

namespace scree::detail {

static_assert(std::endian::native == std::endian::little, "flags and masks are read as bytes");

Activity::Activity(Size size)
    : size_(size),
      columns_((size.width + kSegmentWidth - 1) / kSegmentWidth),
      pitch_(size.height + 2 * kSpareRows),
      rows_(static_cast<std::size_t>(columns_)),
      dates_(tile_at(columns_ - 1, size.height - 1) + 1, 1) {
  flag_buffer_ = Buffer(slots());
  mark_buffer_ = Buffer(slots() * sizeof(Marks));
  if (!allocated()) return;
  flags_ = flag_buffer_.as<std::uint8_t>() + first_slot();
  marks_ = mark_buffer_.as<Marks>() + first_slot();
}

std::size_t Activity::memory() const {
  return flag_buffer_.bytes() + mark_buffer_.bytes() + rows_.size() * sizeof(RowRange) +
         dates_.size() * sizeof(std::uint64_t);
}

void Activity::cover(int first, int last, RowRange rows) {
  rows = {std::max(rows.top, 0), std::min(rows.bottom, size_.height - 1)};
  for (int column = std::max(first, 0); column <= std::min(last, columns_ - 1); ++column) {
    rows_[static_cast<std::size_t>(column)].include(rows);
  }
}

void Activity::end_step(Phases live) {
  ++revision_;
  for (int column = 0; column < columns_; ++column) {
    if (!rows(column).empty()) end_step_in(column, live);
  }
}

void Activity::end_step_in(int column, Phases live) {
  const int top = rows(column).top;
  const int bottom = rows(column).bottom;
  std::uint8_t* const flags = flags_ + slot(column, 0);
  RowRange awake;
  for (int start = top; start <= bottom;) {
    const int end = std::min(bottom + 1, (start / kTileHeight + 1) * kTileHeight);
    std::uint8_t seen = 0;
    for (int y = start; y < end; ++y) {
      seen |= flags[y];
      flags[y] = flags[y] >> kNextShift & live;
    }
    if ((seen & kChanged) != 0) {
      dates_[tile_at(column, start)] = revision_;
      std::fill(marks_ + slot(column, start), marks_ + slot(column, end), Marks{});
    }
    if ((seen >> kNextShift & live) != 0) awake.include({start, end - 1});
    start = end;
  }
  if (!awake.empty()) {
    while (flags[awake.top] == 0) ++awake.top;
    while (flags[awake.bottom] == 0) --awake.bottom;
  }
  rows_[static_cast<std::size_t>(column)] = awake;
}

void Activity::wake(Rect area, Phases phases) {
  constexpr int kReach = kMaxDispersion + 1;
  area = intersect({area.x - kReach, area.y - 1, area.width + 2 * kReach, area.height + 2},
                   {0, 0, size_.width, size_.height});
  if (area.empty() || phases == 0) return;
  const int first = area.x / kSegmentWidth;
  const int last = (area.right() - 1) / kSegmentWidth;
  for (int column = first; column <= last; ++column) {
    std::uint8_t* const flags = flags_ + slot(column, 0);
    for (int y = area.y, end = area.bottom(); y < end; ++y) flags[y] |= phases;
  }
  cover(first, last, {area.y, area.bottom() - 1});
}

void Activity::edited(Rect area, Phases phases) {
  wake(area, phases);
  ++revision_;
  for (int y = area.y - area.y % kTileHeight; y < area.bottom(); y += kTileHeight) {
    for (int x = area.x - area.x % kSegmentWidth; x < area.right(); x += kSegmentWidth) {
      dates_[tile_at(x / kSegmentWidth, y)] = revision_;
    }
  }
}

bool Activity::at_rest() const {
  return std::all_of(rows_.begin(), rows_.end(), [](RowRange rows) { return rows.empty(); });
}

std::vector<Rect> Activity::awake_areas() const {
  std::vector<Rect> areas;
  for (int column = 0; column < columns_; ++column) {
    const int x = column * kSegmentWidth;
    for (int y = rows(column).top; y <= rows(column).bottom; ++y) {
      if (!awake(slot(column, y), kAllPhases)) continue;
      if (areas.empty() || areas.back().x != x || areas.back().bottom() != y) {
        areas.push_back({x, y, std::min(kSegmentWidth, size_.width - x), 0});
      }
      ++areas.back().height;
    }
  }
  return areas;
}

Rect Activity::tile_area(std::size_t tile) const {
  const int number = static_cast<int>(tile);
  return intersect({number % columns_ * kSegmentWidth, number / columns_ * kTileHeight,
                    kSegmentWidth, kTileHeight},
                   {0, 0, size_.width, size_.height});
}

std::vector<Rect> Activity::changed_since(std::uint64_t revision) const {
  std::vector<Rect> areas;
  if (revision >= revision_) return areas;
  for (std::size_t tile = 0; tile < tiles(); ++tile) {
    if (!tile_changed(tile, revision)) continue;
    const Rect area = tile_area(tile);
    if (!areas.empty() && areas.back().y == area.y && areas.back().right() == area.x) {
      areas.back().width += area.width;
    } else {
      areas.push_back(area);
    }
  }
  return areas;
}

void Activity::continue_after(std::uint64_t revision) {
  revision_ = std::max(revision_, revision) + 1;
  std::fill(dates_.begin(), dates_.end(), revision_);
}

}  // namespace scree::detail
