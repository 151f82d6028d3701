// One element turns into another.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

[[nodiscard]] Temperature temperature_at(const Strip& strip, Point at);

/// Whether a powder or liquid would be left hanging if it turned into `product` now.
[[nodiscard]] bool would_set_in_mid_air(const Strip& strip, Point at, ElementId product);

/// The new cell has its element's own temperature, or else that of the cell it replaces. A liquid
/// that mixes with others is used up, even if it was diluted.
void transmute(Strip& strip, Point at, ElementId element);

// In these the matter stays the same, so it keeps its paint, unless it is now a gas.

/// As `transmute`.
void reshape(Strip& strip, Point at, ElementId element);
/// It keeps its heat, less the latent heat if the new element is another phase.
void become_phase(Strip& strip, Point at, ElementId element);
/// The same, into what it breaks into.
void break_up(Strip& strip, Point at);

/// For a cell that has just been created in place of one with this tint.
void keep_tint(Strip& strip, Point at, Tint tint);

/// Turns a cell into what it burns into.
void catch_fire(Strip& strip, Point at);

}  // namespace scree::detail
