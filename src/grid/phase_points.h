// Where a solution boils and freezes, and what it then gives.
#pragma once

#include "grid/materials.h"

namespace scree::detail {

enum class Toward : std::uint8_t { kHot, kCold };

inline const std::optional<PhaseChange>& change_of(const Element& element, Toward toward) {
  return toward == Toward::kHot ? element.when_hot : element.when_cold;
}

/// What its solutes add to the temperature of a solvent's change of phase, which it must have.
Temperature shift_of(const Materials& materials, ElementId solvent, const Solutes& held,
                     Toward toward);

/// A liquid in a mixture that has a vapour or an ice of its own.
struct Rival {
  int solution = 0;
  Chance chance = 0;  ///< That what comes out is this, and not the solvent.
};

Rival rival_in(const Materials& materials, ElementId solvent, const Solutes& held, Toward toward);

}  // namespace scree::detail
