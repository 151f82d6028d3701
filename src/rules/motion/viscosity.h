// A viscous liquid has a chance, in each step, of not giving way.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Those of `cells` in the segment `liquid` that do not give way in this step. `here` is the
/// segment that waits on them, and so stays awake.
inline Mask sticking(Strip& strip, const Segment& here, const Segment& liquid, Mask cells) {
  if (!strip.present.any(kViscous)) return 0;
  Mask stuck = 0;
  for (const Group& group : strip.census(liquid, cells)) {
    if ((strip.materials.traits(group.element) & kViscous) == 0) continue;
    const Chance viscosity = strip.materials.element(group.element).viscosity;
    stuck |= strip.dice.choose(group.cells, viscosity, Purpose::kViscosity, liquid.at);
  }
  if (stuck != 0) strip.stay_awake(here);
  return stuck;
}

}  // namespace scree::detail
