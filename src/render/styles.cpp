#include "render/styles.h"

#include <array>

#include "grid/state.h"
#include "render/swatches.h"
#include "render/thermal.h"

namespace scree::detail {
namespace {

/// Matter begins to glow here, and its colour is tabulated in steps of so many degrees.
constexpr int kGlowCelsius = 450;
constexpr int kGlowStepCelsius = 16;

/// Dull red to white, 320 degrees apart.
constexpr std::array<Color, 6> kHeatColors{{{110, 14, 6},
                                            {226, 48, 12},
                                            {255, 116, 20},
                                            {255, 186, 64},
                                            {255, 232, 160},
                                            {255, 250, 236}}};
constexpr int kStepsBetweenHeatColors = 20;

/// What could burn darkens from here until it does.
constexpr int kScorchCelsius = 70;
constexpr Pixel kScorched = pixel_of(30, 22, 20);
constexpr Pixel kLiveWire = pixel_of(255, 244, 150);

/// A device that answers to current has a look of its own for that.
bool shows_current(const Element& element) {
  return (element.gate || (element.conducts_current && !element.supplies_current)) &&
         !element.when_powered && !element.when_unpowered && !element.potential &&
         !element.needs_current;
}

bool scorches(const Element& element) {
  return element.ignites_at && element.info.movement == Movement::kNone;
}

Texture affordable(Texture texture, Effects effects) {
  return effects == Effects::kNone && texture != Texture::kClear ? Texture::kPlain : texture;
}

Tally tally_of(const Element& element, const Style& style) {
  const auto when = [](bool condition, Tally kinds) { return condition ? kinds : 0; };
  if (style.texture == Texture::kFlame || style.texture == Texture::kBillows) return kRadiates;
  const Movement movement = element.info.movement;
  const bool solid = movement == Movement::kNone && !element.burning;
  const bool clear = opacity_of(element, style.texture) < 256 || style.texture == Texture::kFoam;
  return kShows | when(movement != Movement::kGas, kCovers | when(!clear, kStopsLight)) |
         when(solid, kStopsSmoke | when(element.flammability == 0, kStopsFlames)) |
         when(style.texture == Texture::kFoam, kFoams) |
         when(movement == Movement::kPowder, kSoaks) | when(style.age_scale != 0, kVaries) |
         when(style.flicker != 0, kVaries | kFlickers) |
         when(style.pattern != Pattern::kNone, kPatterned) | when(glow_of(element) > 0, kRadiates);
}

std::vector<Incandescence> tabulate_incandescence() {
  std::vector<Incandescence> table((kHeatColors.size() - 1) * kStepsBetweenHeatColors);
  for (int step = 0; step < static_cast<int>(table.size()); ++step) {
    const int stop = step / kStepsBetweenHeatColors;
    const Pixel color = mix(pixel_of(kHeatColors[stop]), pixel_of(kHeatColors[stop + 1]),
                            step % kStepsBetweenHeatColors * 256 / kStepsBetweenHeatColors);
    table[step] = {color, std::min(step * 10, 216), scaled(color, std::min(step * step / 10, 180))};
  }
  return table;
}

}  // namespace

Styles::Styles(const Materials& materials, const View& view)
    : styles(materials.pack().size()),
      tallies(styles.size()),
      swatches(styles.size() * kShades),
      auras(styles.size() * kAges) {
  if (view.look == Look::kThermal) {
    for (int degrees = kColdest / kDegree; degrees <= kHottest / kDegree; ++degrees) {
      thermal.push_back(
          pixel_of(thermal_color(on_usual_scale(degrees + kAirTemperature, view.thermal))));
    }
    return;
  }
  if (view.look == Look::kNormal) incandescences_ = tabulate_incandescence();
  for (int number = 0; number < materials.pack().size(); ++number) {
    const auto id = static_cast<ElementId>(number);
    const Element& element = materials.element(id);
    styles[id].first = id * kShades;
    if (element.flickers && !view.calm) styles[id].flicker = kShades - 1;
    if (view.look != Look::kNormal) {
      add_flat(element, id);
    } else if (id != kEmpty) {
      add_normal(element, id, affordable(texture_of(element, materials), view.effects));
      add_heat(element, id, materials.thermal(id));
    }
  }
}

void Styles::add_flat(const Element& element, ElementId id) {
  if (styles[id].flicker != 0) tallies[id] = kVaries | kFlickers;
  for (int shade = 0; shade < kShades; ++shade) {
    swatches[id * kShades + shade].color =
        pixel_of(element.info.color, lightness(shade, element.jitter));
  }
}

void Styles::add_normal(const Element& element, ElementId id, Texture texture) {
  const bool gas = element.info.movement == Movement::kGas;
  const bool ages = element.max_lifetime > 0 && (gas || glow_of(element) > 0);
  Style& style = styles[id];
  style.texture = texture;
  style.pattern = pattern_of(element, texture);
  // Coals keep their cracks, and only twinkle.
  if (texture == Texture::kCoals) style.flicker /= 4;
  if (ages) {
    style.first = static_cast<std::uint32_t>(swatches.size());
    style.age_scale = (kAges << 16) / (element.max_lifetime + 1);
    swatches.resize(swatches.size() + std::size_t{kAges} * kShades);
  }
  for (int age = 0; age < kAges; ++age) {
    auras[id * kAges + age] = normal_aura(element, texture, age);
    for (int shade = 0; shade < kShades && (ages || age == 0); ++shade) {
      swatches[style.first + age * kShades + shade] = normal_swatch(element, texture, shade, age);
    }
  }
  if (shows_current(element)) add_current(element, id);
  tallies[id] = tally_of(element, style);
}

/// A live wire takes its swatches from a second "age", which the top bit of its state selects.
void Styles::add_current(const Element& element, ElementId id) {
  styles[id].first = static_cast<std::uint32_t>(swatches.size());
  styles[id].age_scale = (1 << 16) / kCharged;
  swatches.resize(swatches.size() + std::size_t{2} * kShades);
  const int live_share = element.info.movement == Movement::kNone ? 130 : 36;
  for (int shade = 0; shade < kShades; ++shade) {
    const Swatch dead = normal_swatch(element, styles[id].texture, shade, 0);
    swatches[styles[id].first + shade] = dead;
    swatches[styles[id].first + kShades + shade] = {
        mix(dead.color, kLiveWire, live_share),
        with_alpha(dead.absorbs, alpha_of(scaled(dead.absorbs, 256 - live_share)))};
  }
}

void Styles::add_heat(const Element& element, ElementId id, const Thermal& heat) {
  const Temperature least = from_celsius(scorches(element) ? kScorchCelsius : kGlowCelsius);
  if (glow_of(element) > 0 || element.info.movement == Movement::kGas || heat.hottest <= least)
    return;
  styles[id].heated_above = heat.energy(least);
  heated_above = std::min(heated_above, styles[id].heated_above);
}

Incandescence Styles::incandescence(const Materials& materials, ElementId element,
                                    Energy energy) const {
  const int celsius =
      materials.thermal(element).temperature(energy) / kDegree + static_cast<int>(kAirTemperature);
  if (celsius < kGlowCelsius) {
    const bool shows = scorches(materials.element(element));
    return {kScorched, shows ? std::clamp((celsius - kScorchCelsius) * 2, 0, 200) : 0, 0};
  }
  const std::size_t step = (celsius - kGlowCelsius) / kGlowStepCelsius;
  return incandescences_[std::min(step, incandescences_.size() - 1)];
}

}  // namespace scree::detail
