// The rules of heat, in the order that they run. Each has a file of its name.
#pragma once

#include "rules/heat/outdoors.h"
#include "rules/strip.h"

namespace scree::detail {

/// Energy flows between cells that share a side, from the hotter to the colder.
void conduct_heat(Strip& strip);
/// Cells answer to their temperature: they change phase, ignite, rise, or are held at their own.
void respond_to_heat(Strip& strip, const Outdoors& outdoors);
/// A part of that response: hot fluid rises through cold.
void convect(Strip& strip, const Segment& here, Group group);

/// Whether a segment and the row above it are all at the air's temperature, and content with that.
/// Most of what moves is, and this spares it both rules.
inline bool untouched_by_heat(const Strip& strip, const Segment& here) {
  const Energy* const heat = strip.heat + here.at;
  return !strip.kernels.any_energy(heat) && !strip.kernels.any_energy(heat - strip.stride) &&
         (!strip.present.any(kBringsHeat) ||
          strip.having(here, ~strip.empty(here), kBringsHeat) == 0);
}

/// Heat alone gives nothing a way to move, but may bring a reaction within its range.
inline void note_warming(Strip& strip, const Segment& here, Mask cells) {
  if (cells != 0)
    strip.mark_changed(here, cells, kWarmth | (strip.present.any_reaction() ? kChemistry : 0));
}

}  // namespace scree::detail
