#include "sound/listener/listener.h"

#include <algorithm>
#include <cstring>

#include "base/noise.h"
#include "rules/events.h"

namespace scree::sound {
namespace {

using detail::Element;
using detail::Grid;
using detail::kSegmentWidth;

bool is_glassy(const Element& element) {
  // What is lighter is porous, as charcoal is, and does not ring.
  return element.brittle && element.strength.value_or(0) <= 3 && element.density > 80;
}

bool is_a(Movement movement, const Element& element) { return element.info.movement == movement; }

Sound when_struck(const Element& element) {
  if (is_glassy(element)) return Sound::kClink;
  if (element.conducts_current) return Sound::kClang;
  return element.flammability > 0 ? Sound::kKnock : Sound::kThud;
}

/// `thin` is the sound if it is a liquid that runs freely.
Sound when_moved(const Element& element, Sound thin) {
  if (!is_a(Movement::kLiquid, element)) return Sound::kSand;
  return element.viscosity > detail::kCertain / 4 ? Sound::kOoze : thin;
}

/// Of a cell that moves or breaks. Ash and snow make far less noise than sand.
float heft_of(const Element& element) {
  const float share = static_cast<float>(std::clamp(element.density, 30, 100)) / 100;
  return share * share * share;
}

/// The top row of a liquid that does not level wanders for ever, and is no sign of any stir.
bool only_wanders(const Grid& grid, Point at) {
  const detail::CellKey* const above = grid.keys(at.y - 1) + at.x;
  return (grid.traits(at) & detail::kSlides) != 0 &&
         std::none_of(above - 4, above + 5, detail::falls);
}

/// What falls freely is silent, though it may have more of its kind beneath it.
bool is_borne(const Grid& grid, Point at) {
  for (int depth = 0; depth < 2; ++depth) {
    const detail::CellKey below = grid.keys(++at.y)[at.x];
    if (!detail::falls(below)) return below == detail::kFixedKey;
  }
  return grid.velocity(at).y < detail::kVelocityUnit;
}

}  // namespace

void Listener::begin(World& world, Rect view) {
  const Grid& grid = world.grid();
  world.collect_events(true);
  // A long step is spread over frames, and heard in the last.
  if (world.is_mid_step() && first_step_ == grid.clock.steps && view_ == view) return;
  view_ = view;
  first_step_ = grid.clock.steps;
  probes_placed_ = 0;

  // The first pass counts the awake segments, and the second probes evenly among them.
  int awake = 0;
  for (const bool counting : {true, false}) {
    stride_ = awake / kMostProbes + 1;
    int skip = static_cast<int>(detail::noise(static_cast<int>(first_step_), 0, 0)) % stride_;
    for (int column = view.x / kSegmentWidth; column * kSegmentWidth < view.right(); ++column) {
      const detail::RowRange rows = grid.activity().rows(column);
      const int top = std::max(rows.top, view.y);
      const int end = std::min(rows.bottom + 1, view.bottom());
      if (top >= end) continue;
      if (counting) {
        awake += end - top;
        continue;
      }
      int y = top + skip;
      for (; y < end; y += stride_) {
        Probe& probe = probes_[probes_placed_++];
        probe.start = {column * kSegmentWidth, y};
        std::memcpy(probe.keys.data(), grid.keys(y) + probe.start.x, kSegmentWidth);
      }
      skip = y - end;
    }
  }
}

void Listener::end(World& world, Cue& cue) {
  const Grid& grid = world.grid();
  world.collect_events(false);
  cue.steps = static_cast<float>(static_cast<int>(grid.clock.steps - first_step_));
  if (cue.steps == 0) return;
  const Events events = world.take_events();
  for (int i = 0; i < probes_placed_; ++i) read(probes_[i], grid, cue);

  for (const Event& event : events.kept) {
    const Element& element = grid.materials().element(event.element);
    const Element& other = grid.materials().element(event.other);
    const auto strength = static_cast<float>(event.strength);
    float amount =
        std::max(static_cast<float>(events.total(event.kind).count) / kMaxEventsOfKind, 1.0F);
    Sound sound = Sound::kFizz;
    switch (event.kind) {
      case EventKind::kIgnition:
        sound = Sound::kFlame;
        amount *= 30;  // What catches flares up.
        break;
      case EventKind::kBlast:
        sound = Sound::kBlast;
        amount *= strength * strength;
        break;
      case EventKind::kPhaseChange:
        if (!is_a(Movement::kGas, other) || is_a(Movement::kGas, element)) continue;
        if (is_a(Movement::kLiquid, element)) sound = Sound::kBoil;
        break;
      case EventKind::kReaction:
        if (event.strength == 0 && !detail::is_gas(grid.keys(event.at.y)[event.at.x])) continue;
        break;
      case EventKind::kImpact:
        sound = when_moved(is_a(Movement::kLiquid, other) ? other : element, Sound::kSplash);
        amount *= heft_of(element);
        break;
      case EventKind::kBlow:
        sound = Sound::kThud;
        amount *= strength;
        // Grains deaden a blow. On anything else both sides ring.
        if (is_a(Movement::kPowder, other)) break;
        add(cue, when_struck(other), event.at, amount);
        sound = when_struck(element);
        break;
      case EventKind::kBreak:
        sound = is_glassy(element) ? Sound::kShatter : Sound::kCrumble;
        amount *= heft_of(element);
        break;
    }
    add(cue, sound, event.at, amount);
  }
}

void Listener::read(const Probe& probe, const Grid& grid, Cue& cue) const {
  const auto weight = static_cast<float>(stride_);
  const detail::CellKey* const keys = grid.keys(probe.start.y) + probe.start.x;
  const detail::Cell* const cells = grid.cells(probe.start.y) + probe.start.x;
  for (int i = 0; i < kSegmentWidth; ++i) {
    const Point at{probe.start.x + i, probe.start.y};
    const Element& element = grid.materials().element(detail::element_of(cells[i]));
    if (element.burning) {
      add(cue, detail::is_air(keys[i]) ? Sound::kFlame : Sound::kEmber, at, weight * cue.steps);
    }
    if (detail::is_air(probe.keys[i]) && detail::falls(keys[i]) && is_borne(grid, at) &&
        !only_wanders(grid, at)) {
      add(cue, when_moved(element, Sound::kWater), at, weight * heft_of(element));
    }
  }
}

void Listener::add(Cue& cue, Sound sound, Point at, float amount) const {
  if (view_.contains(at)) cue[sound][(at.x - view_.x) * kPlaces / view_.width] += amount;
}

}  // namespace scree::sound
