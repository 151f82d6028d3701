// Records that belong to one cell, and go when that is erased.
#pragma once

#include <algorithm>
#include <vector>

#include "grid/grid.h"

namespace scree::detail {

template <typename Record>
bool any_within(const Grid& grid, Rect area) {
  const auto all = grid.records().get<Record>();
  return std::any_of(all.begin(), all.end(),
                     [&](const Record& each) { return area.contains(each.at); });
}

/// Whether there is anything to erase in an area but its cells.
inline bool has_erasable_record(const Grid& grid, Rect area) {
  return any_within<Doorway>(grid, area) || any_within<Sign>(grid, area);
}

template <typename Record>
void remove_within(Grid& grid, Rect area) {
  if (!any_within<Record>(grid, area)) return;
  std::vector<Record> kept;
  for (const Record& each : grid.records().get<Record>()) {
    if (!area.contains(each.at)) kept.push_back(each);
  }
  Records records = grid.records();
  records.set(std::move(kept));
  grid.set_records(records, area);
}

}  // namespace scree::detail
