// The rules of heat, in the order that they run. Each has a file of its name.
#pragma once

#include "grid/phase_points.h"
#include "rules/gas/labels.h"
#include "rules/heat/outdoors.h"
#include "rules/strip.h"

namespace scree::detail {

/// What is all but as warm as the open air soon gets there. It takes a strip of all the columns,
/// and a set that must be empty and is left so.
void fade_lukewarm(Strip& world, const Outdoors& outdoors, const CellSet& seen);
/// Energy flows between cells that share a side, from the hotter to the colder.
void conduct_heat(Strip& strip, const Outdoors& outdoors);
/// Cells answer to their temperature: they change phase, ignite, rise, or are held at their own.
void respond_to_heat(Strip& strip, const Outdoors& outdoors);
/// A part of that response: hot fluid rises through cold.
void convect(Strip& strip, const Segment& here, Group cells, const Thermal& thermal);

/// Another: liquid that is past its boiling point pools its heat.
void flash(Strip& strip, const Segment& here, Group group, const Thermal& thermal);
/// Another: a cell has taken in, or given out, all its latent heat.
void change_phase(Strip& strip, Point at, Toward toward);

/// The empty cells of a segment that are held at the air's temperature.
inline Mask open_air_in(const Strip& strip, const Outdoors& outdoors, const Segment& s) {
  const Mask empty = strip.empty(s) & outdoors.in(s);
  return empty != 0 ? empty & ~sealed(strip, s) : 0;
}

/// The element whose changes of phase a cell of this one goes through.
inline const Element& phases_of(const Strip& strip, ElementId id) {
  const ElementId solvent = strip.materials.solutions().solvent_of(id);
  return strip.materials.element(solvent != kEmpty && strip.grid.solutions_in_use() != 0 ? solvent
                                                                                         : id);
}

/// Those of some cells of one element that have the first one's grade of every solute.
Mask graded_alike(const Strip& strip, const Segment& s, Group group);
/// Those of a solvent whose temperature is so far from its changes of phase that solutes cannot
/// tell.
Mask safely_liquid(const Strip& strip, const Segment& s, Group group);

/// Calls `visit(part, thermal)` for the parts of a group that take heat in their own ways.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_thermal(const Strip& strip, const Segment& s,
                                                    Group group, const Visit& visit) {
  const Traits traits = strip.materials.traits(group.element);
  const bool is_solution = (traits & kSolvent) != 0 && strip.grid.solutions_in_use() != 0;
  const bool is_pressed = strip.grid.has_spaces() && (is_air(strip.materials.key(group.element)) ||
                                                      (traits & kFollowsPressure) != 0);
  Mask special = is_pressed ? group.cells & sealed(strip, s) : 0;
  if (is_solution) special |= group.cells & ~safely_liquid(strip, s, group);
  if (group.cells != special)
    visit(Group{group.element, group.cells & ~special}, strip.materials.thermal(group.element));
  while (special != 0) {
    const Point first = s.point(first_of(special));
    Group part{group.element, special};
    if (is_pressed) part.cells &= labelled(strip, s, strip.grid.label(first));
    if (is_solution) part.cells = graded_alike(strip, s, part);
    special &= ~part.cells;
    visit(part, strip.grid.thermal_at(first));
  }
}

/// Whether a segment, or the row above it, has a liquid in so good a vacuum that it might.
inline bool boils_when_cold(const Strip& strip, const Segment& here) {
  if (!strip.grid.has_spaces()) return false;
  const auto is_thin = [](const Space& space) { return space.pressure < kAtmosphere / 4; };
  return in_spaces(strip, here, strip.liquid(here), is_thin) != 0 ||
         in_spaces(strip, strip.shifted(here, -1), strip.liquid(strip.shifted(here, -1)),
                   is_thin) != 0;
}

/// Whether a segment and the row above it are all at the air's temperature, and content with that.
/// Most of what moves is, and this spares it both rules.
inline bool untouched_by_heat(const Strip& strip, const Segment& here) {
  const Energy* const heat = strip.heat + here.at;
  return strip.grid.ambient() == 0 && !strip.kernels.any_energy(heat) &&
         !strip.kernels.any_energy(heat - strip.stride) &&
         (!strip.present.any(kBringsHeat) ||
          strip.having(here, ~strip.empty(here), kBringsHeat) == 0) &&
         !boils_when_cold(strip, here);
}

/// Heat alone gives nothing a way to move, but may bring a reaction or a rule within its range, or
/// change what a liquid can hold.
inline void note_warming(Strip& strip, const Segment& here, Mask cells) {
  if (cells == 0) return;
  const bool reacts = strip.present.reactions().any() || strip.present.any(kHasRules) ||
                      strip.grid.solutions_in_use() != 0;
  strip.mark_changed(here, cells, kWarmth | (reacts ? kChemistry : 0));
}

}  // namespace scree::detail
