// Liquids with momentum. Like levelling, this has no bounded reach, so it takes the whole world.
#pragma once

#include "rules/flow/projection.h"
#include "rules/flow/transport.h"

namespace scree::detail {

class Flow {
 public:
  /// Gives the grid its planes of flow too. False if memory has run out.
  [[nodiscard]] bool reserve(Grid& grid);
  [[nodiscard]] std::size_t memory() const {
    return region_.memory() + bulk_.memory() + projection_.memory() + transport_.memory();
  }

  /// `world` is a strip of all the columns.
  void step(Strip& world, const StepOptions& options);

 private:
  bool reserved_ = false;
  Region region_;
  Bulk bulk_;
  Projection projection_;
  Transport transport_;
};

}  // namespace scree::detail
