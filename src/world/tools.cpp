// The operations of a player's tools.
#include <cmath>
#include <vector>

#include "base/noise.h"
#include "grid/state.h"
#include "world/devices.h"
#include "world/edit.h"
#include "world/liquids.h"
#include "world/placed.h"
#include "world/solids.h"

namespace scree::detail {
namespace {

constexpr std::uint32_t kSprayOneIn = 24;

/// One touch of the heat tool. It is gentle near the air's temperature, where water freezes and
/// boils, and still melts iron in a few seconds.
double warmed(double celsius, int warmth) {
  return celsius + warmth * (2 + std::abs(celsius - kAirTemperature) / 50);
}

Wind wind_along(Point push) {
  const double length = std::sqrt(1.0 * push.x * push.x + 1.0 * push.y * push.y);
  if (length == 0) return {};
  return {1.0 * push.x * kMaxWindSpeed / length, 1.0 * push.y * kMaxWindSpeed / length};
}

/// A brush puts down a few creatures with room between them, and buries none.
bool has_elbow_room(const Grid& grid, Point at, ElementId id) {
  const Creature& creature = *grid.materials().element(id).creature;
  const bool digs_in = is_selected(creature.through, element_of(grid.cells(at.y)[at.x]));
  if (!yields(grid.keys(at.y)[at.x]) && !digs_in) return false;
  const Rect near = intersect(
      grown({at.x, at.y, 1, 1}, creature.steered ? kMaxSight : creature.height + 2), grid.bounds());
  for (int i = 0; i < near.width * near.height; ++i) {
    if (element_of(grid.cells(near.y + i / near.width)[near.x + i % near.width]) == id)
      return false;
  }
  return true;
}

bool is_creature(const Grid& grid, ElementId id) {
  return id < grid.materials().pack().size() && (grid.materials().traits(id) & kCreature) != 0;
}

/// A cell that is already right stays as it is, or a held brush would make it shimmer.
bool takes_paint(const Grid& grid, Point at, const Ink& ink) {
  const ElementId found = element_of(grid.cells(at.y)[at.x]);
  const bool is_right =
      found == ink.element && (found != kEmpty || !has_erasable_record(grid, {at.x, at.y, 1, 1}));
  if (is_right || found != ink.only.value_or(found)) return false;
  return (ink.spray == 0 || noise(at.x, at.y, ink.spray) % kSprayOneIn == 0) &&
         (!is_creature(grid, ink.element) || has_elbow_room(grid, at, ink.element));
}

bool is_changed_by(const Grid& grid, Point at, const Ink& ink) {
  if (ink.kind == Ink::Kind::kElement) return takes_paint(grid, at, ink);
  const ElementId found = element_of(grid.cells(at.y)[at.x]);
  if (ink.kind == Ink::Kind::kWind) {
    return ink.push != Point{} && (grid.air() || flows_in(grid, found));
  }
  if (found == kEmpty) return false;
  return ink.kind == Ink::Kind::kHeat || grid.tint(at) != (ink.tint ? make_tint(*ink.tint) : 0);
}

void fill_facing(Grid& grid, Rect span, const Paint& paint, Facing facing) {
  edit(grid, op::Fill{span, paint});
  for (int x = span.x; x < span.right() && facing != 0; ++x)
    grid.set_facing({x, span.y}, facing % kFacings);
}

void paint_span(Grid& grid, Rect span, const Ink& ink) {
  const Paint paint{.element = ink.element, .velocity = ink.velocity, .loose = ink.loose};
  for (int x = span.x; x < span.right(); ++x) {
    const int start = x;
    const int end = is_creature(grid, ink.element) ? x + 1 : span.right();
    while (x < end && takes_paint(grid, {x, span.y}, ink)) ++x;
    if (x > start) fill_facing(grid, {start, span.y, x - start, 1}, paint, ink.facing);
  }
}

void treat_span(Grid& grid, Rect span, const Ink& ink) {
  for (Point at{span.x, span.y}; at.x < span.right(); ++at.x) {
    if (element_of(grid.cells(at.y)[at.x]) == kEmpty) continue;
    if (ink.kind == Ink::Kind::kTint) {
      edit(grid, op::SetTint{at, ink.tint});
    } else {
      edit(grid, op::SetTemperature{at, warmed(to_celsius(grid.temperature(at)), ink.warmth)});
    }
  }
}

/// Turns a run of a switch into its other form, which faces as it did.
void toggle_span(Grid& grid, Rect span, ElementId into) {
  for (Point at{span.x, span.y}; at.x < span.right(); ++at.x) {
    const Facing facing = grid.facing(at);
    const Gauge setting = grid.value<Gauge>(Plane::kSetting, at);
    fill_facing(grid, {at.x, at.y, 1, 1}, {.element = into}, facing);
    if (setting != 0 && (grid.traits(at) & kKeepsSetting) != 0)
      grid.plane<Gauge>(Plane::kSetting, at.y)[at.x] = setting;
  }
}

/// Gives a cell that has just been painted the state of a grain, unless this pack has its element
/// remember something else than the grain's pack, `from`, did.
void restore_state(Grid& grid, Point at, const Stamp::Grain& grain, const Materials& from,
                   const std::vector<ElementId>& elements) {
  Particle particle = grid.particle(at);
  const Traits use = grid.materials().traits(element_of(particle.cell)) & kUsesState;
  if (use == 0 || use != (from.traits(grain.element) & kUsesState)) return;
  particle.cell = with_state(particle.cell, grain.state);
  if (use == kCopies) {
    const ElementId model = model_of(particle.cell);
    particle.cell =
        with_state(particle.cell, model < elements.size() ? model_state(elements[model]) : 0);
  }
  grid.put(at, particle);
  grid.edited({at.x, at.y, 1, 1});
}

/// Likewise its setting.
void restore_setting(Grid& grid, Point at, const Stamp::Grain& grain, const Materials& from,
                     const std::vector<ElementId>& elements) {
  if (!grain.setting) return;
  const Dial::Kind kind = dial_of(from.element(grain.element)).kind;
  if (kind != dial_of(grid.materials().element(elements[grain.element])).kind) return;
  const bool names_element =
      kind == Dial::Kind::kElement && static_cast<std::size_t>(*grain.setting) < elements.size();
  grid.set_setting(at, names_element ? elements[*grain.setting] : *grain.setting);
}

}  // namespace

void edit(Grid& grid, const op::Brush& brush) {
  for (const Rect& whole : brush.spans) {
    const Rect span = intersect(whole, grid.bounds());
    if (brush.ink.kind == Ink::Kind::kElement) {
      paint_span(grid, span, brush.ink);
    } else if (brush.ink.kind == Ink::Kind::kWind) {
      edit(grid, op::Blow{span, wind_along(brush.ink.push)});
    } else {
      treat_span(grid, span, brush.ink);
    }
  }
}

bool would_change(const Grid& grid, const op::Brush& brush) {
  for (const Rect& whole : brush.spans) {
    const Rect span = intersect(whole, grid.bounds());
    for (int x = span.x; x < span.right(); ++x) {
      if (is_changed_by(grid, {x, span.y}, brush.ink)) return true;
    }
  }
  return false;
}

void edit(Grid& grid, const op::Flood& flood) {
  const Rect bounds = grid.bounds();
  if (!bounds.contains(flood.start) || flood.element >= grid.materials().pack().size()) return;
  const ElementId old = element_of(grid.cells(flood.start.y)[flood.start.x]);
  if (old == flood.element) return;
  const auto is_old = [&](int x, int y) {
    return bounds.contains({x, y}) && element_of(grid.cells(y)[x]) == old;
  };

  const bool toggles = grid.materials().element(old).toggles_into == flood.element;

  std::vector<Point> seeds{flood.start};
  while (!seeds.empty()) {
    const Point seed = seeds.back();
    seeds.pop_back();
    if (!is_old(seed.x, seed.y)) continue;
    int left = seed.x;
    int right = seed.x + 1;
    while (is_old(left - 1, seed.y)) --left;
    while (is_old(right, seed.y)) ++right;
    const Rect span{left, seed.y, right - left, 1};
    if (toggles) {
      toggle_span(grid, span, flood.element);
    } else {
      fill_facing(grid, span, {.element = flood.element, .loose = flood.loose}, flood.facing);
    }
    for (const int y : {seed.y - 1, seed.y + 1}) {
      for (int x = left; x < right; ++x) {
        if (is_old(x, y) && (x == left || !is_old(x - 1, y))) seeds.push_back({x, y});
      }
    }
  }
}

void edit(Grid& grid, const op::Paste& paste) {
  const Stamp& stamp = *paste.stamp;
  const std::vector<ElementId> elements = counterparts(stamp.pack, grid.materials().pack());
  const Materials source(stamp.pack);
  const Rect area = intersect(stamp.bounds_at(paste.corner), grid.bounds());
  // Only when it differs, since the first temperature set gives a world its plane of heat.
  const auto warm = [&](Point at, const Stamp::Grain& grain) {
    if (std::lround(to_celsius(grid.temperature(at))) == grain.celsius) return;
    edit(grid, op::SetTemperature{at, static_cast<double>(grain.celsius)});
  };
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Stamp::Grain& grain = stamp.at({x - paste.corner.x, y - paste.corner.y});
      if (elements[grain.element] == kEmpty) continue;
      edit(grid, op::Fill{{x, y, 1, 1}, {.element = elements[grain.element]}});
      restore_state(grid, {x, y}, grain, source, elements);
      grid.set_facing({x, y}, grain.facing);
      restore_setting(grid, {x, y}, grain, source, elements);
      warm({x, y}, grain);
      if (grain.tint) edit(grid, op::SetTint{{x, y}, grain.tint});
      if (grain.pin != Pin::kNone) edit(grid, op::SetPin{{x, y}, grain.pin});
    }
  }
  for (const auto& [place, of, cells] : stamp.solutes) {
    if (!stamp.bounds_at({}).contains(place) || of >= elements.size()) continue;
    const Point at{paste.corner.x + place.x, paste.corner.y + place.y};
    if (!area.contains(at) || elements[stamp.at(place).element] == kEmpty) continue;
    edit(grid, op::SetDissolved{at, elements[of], cells});
    // It may now be liquid where it was not.
    warm(at, stamp.at(place));
  }
}

}  // namespace scree::detail
