// The gas that rules have made or taken in this step, until the sealed spaces count it. That is
// within the step, so this is no part of the state.
#pragma once

#include <algorithm>
#include <vector>

#include "grid/mask.h"
#include "scree/geometry.h"

namespace scree::detail {

/// In cells of the open air.
struct Release {
  Point at;
  int gas;
  int vapour;
  bool is_blast;
};

class Releases {
 public:
  explicit Releases(int columns) : by_column_(static_cast<std::size_t>(columns)) {}

  /// Safe from strips that run side by side, since they share no column.
  void add(const Release& release) { by_column_[release.at.x / kSegmentWidth].push_back(release); }

  [[nodiscard]] bool any() const {
    return std::any_of(by_column_.begin(), by_column_.end(),
                       [](auto& some) { return !some.empty(); });
  }
  /// Hands them over, column by column.
  [[nodiscard]] std::vector<Release> take() {
    std::vector<Release> all;
    for (std::vector<Release>& column : by_column_) {
      all.insert(all.end(), column.begin(), column.end());
      column.clear();
    }
    return all;
  }

 private:
  std::vector<std::vector<Release>> by_column_;
};

}  // namespace scree::detail
