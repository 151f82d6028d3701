// What fire has to breathe.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// That of the space in which a cell lies, or else `kFreshAir`.
[[nodiscard]] inline int richness_at(const Strip& strip, Point at) {
  const Space* const space = strip.grid.space_at(at);
  return space != nullptr ? space->richness : kFreshAir;
}

/// The chance of making an element, in air of some richness.
[[nodiscard]] inline Chance fanned(const Strip& strip, Chance chance, ElementId product,
                                   int richness) {
  if (richness == kFreshAir || (strip.materials.traits(product) & kNeedsAir) == 0) return chance;
  return chance * static_cast<Chance>(richness) / kFreshAir;
}

/// Whether a fuel needs air to catch, and all the air around it, as far as fuel goes, is spent.
[[nodiscard]] bool is_smothered(const Strip& strip, Point fuel);

}  // namespace scree::detail
