// Weighs what stands on a liquid, and moves a cell from under one such column to under another.
#include <algorithm>

#include "rules/level/body.h"
#include "rules/motion/flight.h"

namespace scree::detail {
namespace {

/// Gas with liquid above it will rise by itself, and should be seen to.
bool is_bubble(const Strip& strip, Point at) {
  if (!is_gas(strip.key(at))) return false;
  while (is_gas(strip.key(at))) --at.y;
  return is_liquid(strip.key(at));
}

/// Shifts the column between `hole` and row `end` by one cell, so that the hole ends up there. Like
/// cells are alike, so only the last of each layer need move.
void shift_column(Strip& strip, Point hole, int end) {
  const int step = end > hole.y ? 1 : -1;
  for (Point at = hole; at.y != end;) {
    at.y += step;
    if (at.y != end && strip.element(at) == strip.element({at.x, at.y + step})) continue;
    strip.move(at, hole);
    hole = at;
  }
}

bool press(Strip& strip, const Transfer& transfer) {
  const auto [from, to, element, drift, sinks, brink, together, driven] = transfer;
  // A cell under a roof, or in a nozzle, lets the air in from the side.
  const auto lowered = load_from(strip, {from.x, from.y - 1}, element);
  const auto lifted = load_from(strip, to, element);
  if (!lifted) return false;
  if (!driven && head(strip, element, from.y, lowered ? lowered->weight : 0) + (brink ? 1 : 0) <=
                     head(strip, element, to.y, lifted->weight)) {
    return false;
  }
  if (!brink && is_bubble(strip, {to.x, lifted->air_y})) return false;

  shift_column(strip, {to.x, lifted->air_y}, to.y);
  strip.speeds[strip.index(from)] = 0;
  strip.move(from, to);
  if (lowered) shift_column(strip, from, lowered->air_y + 1);
  return true;
}

}  // namespace

std::optional<Load> load_from(const Strip& strip, Point bottom, ElementId element) {
  const int density = strip.materials.element(element).density;
  Load load;
  Point at = bottom;
  for (; !is_air(strip.key(at)); --at.y) {
    const ElementId above = strip.element(at);
    const bool afloat = is_liquid(strip.key(at)) || (strip.materials.traits(above) & kFloats) != 0;
    const int weight = strip.materials.element(above).density;
    if (!afloat || weight >= density || strip.speeds[strip.index(at)] != 0) return std::nullopt;
    load.weight += weight;
  }
  load.air_y = at.y;
  return load;
}

std::int64_t head(const Strip& strip, ElementId element, int y, std::int64_t load) {
  return load - std::int64_t{y} * std::max(strip.materials.element(element).density, 1);
}

bool carry_out(Strip& strip, const Transfer& transfer) {
  // Whatever stops it now may be gone by the next step.
  strip.stay_awake(strip.segment_at(transfer.from));
  const Chance viscosity =
      transfer.together ? 0 : strip.materials.element(transfer.element).viscosity;
  if (strip.element(transfer.from) != transfer.element || in_flight(strip, transfer.from) ||
      strip.dice.happens(viscosity, Purpose::kLevel, strip.index(transfer.to))) {
    return false;
  }
  if (!transfer.sinks) return press(strip, transfer);
  if (!is_liquid(strip.key(transfer.to)) || !strip.can_enter(transfer.from, transfer.to))
    return false;
  strip.move(transfer.from, transfer.to);
  return true;
}

}  // namespace scree::detail
