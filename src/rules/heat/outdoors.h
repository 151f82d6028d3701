// The open air: every cell that can be reached from the top of the world without crossing a perfect
// insulator. There an empty cell stays at the air's temperature, which is how things cool. Shut in,
// it holds heat like anything else, and no energy is lost.
#pragma once

#include <cstdint>
#include <optional>

#include "rules/flood.h"

namespace scree::detail {

class Outdoors {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const { return open_.memory(); }

  /// Follows any change to the insulators. `world` is a strip of all the columns.
  void update(Strip& world);
  [[nodiscard]] Mask in(const Segment& s) const { return surveyed_at_ ? open_[s] : kAllCells; }

 private:
  CellSet open_;
  std::optional<std::uint64_t> surveyed_at_;
};

}  // namespace scree::detail
