// The segments in which a bond may be unsettled. This only saves a search, and is no part of the
// state.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "grid/activity.h"

namespace scree::detail {

class Unsettled {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Activity& layout) {
    pitch_ = layout.pitch();
    rows_.resize(static_cast<std::size_t>(layout.columns()));
    flags_ = Buffer(layout.slots());
    return static_cast<bool>(flags_);
  }
  [[nodiscard]] std::size_t memory() const { return flags_.bytes(); }

  /// Safe from strips that run side by side, since they share no column.
  void add(Point cell) {
    const int column = cell.x / kSegmentWidth;
    flags_.as<bool>()[column * pitch_ + cell.y] = true;
    rows_[static_cast<std::size_t>(column)].include({cell.y, cell.y});
  }
  [[nodiscard]] bool any() const {
    return std::any_of(rows_.begin(), rows_.end(), [](RowRange rows) { return !rows.empty(); });
  }

  /// Calls `visit(column, y)` for each, down one column after another, and forgets it.
  template <typename Visit>
  void take(const Visit& visit) {
    for (int column = 0; column < static_cast<int>(rows_.size()); ++column) {
      const RowRange rows = std::exchange(rows_[static_cast<std::size_t>(column)], {});
      for (int y = rows.top; y <= rows.bottom; ++y) {
        if (std::exchange(flags_.as<bool>()[column * pitch_ + y], false)) visit(column, y);
      }
    }
  }

 private:
  std::ptrdiff_t pitch_ = 0;
  Buffer flags_;
  std::vector<RowRange> rows_;
};

}  // namespace scree::detail
