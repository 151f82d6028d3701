#include "render/styles.h"

#include <array>

#include "grid/state.h"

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

constexpr Pixel kLiveWire = pixel_of(255, 244, 150);
constexpr int kDefaultGasOpacity = 150;
constexpr Pixel kSolidAbsorbs = 0x00404C54;

Presence light_of(Pixel color, int strength) {
  const Color light = color_of(mix(0, color, strength));
  return Presence{light.blue} << 32 | Presence{light.green} << 16 | light.red;
}

/// Glowing matter goes toward white as it gets `hotter` and toward its purest hue as it gets less
/// so, whatever that hue is. The range is -256 to 256.
Pixel fiery(Color color, int hotter) {
  const auto channel = [&](int value) {
    const int rest = 255 - value;
    const int limit = hotter > 0 ? 255 - rest * rest * rest / (255 * 255) : value * value / 330;
    return value + (limit - value) * std::min(std::abs(hotter), 256) / 256;
  };
  return pixel_of(channel(color.red), channel(color.green), channel(color.blue));
}

/// A liquid loses least of its own hue, so it deepens rather than greys.
Pixel absorption(const Element& element) {
  const Color color = element.info.color;
  if (element.info.movement == Movement::kGas) return 0;
  if (element.info.movement != Movement::kLiquid) return kSolidAbsorbs;
  const auto lost = [](int channel) { return 225 - channel / 2; };
  return pixel_of(lost(color.red), lost(color.green), lost(color.blue)) & ~kOpaque;
}

int glow_of(const Element& element) { return element.glow.value_or(element.burning ? 200 : 0); }

int opacity_of(const Element& element) {
  const bool veil = element.info.movement == Movement::kGas && glow_of(element) == 0;
  return element.opacity.value_or(veil ? kDefaultGasOpacity : 256);
}

/// A device that answers to current has a look of its own for that.
bool shows_current(const Element& element) {
  return (element.gate || (element.conducts_current && !element.supplies_current)) &&
         !element.when_powered && !element.when_unpowered;
}

/// `age` runs from 0, about to go, to `kAges` - 1, new.
Swatch normal_swatch(const Element& element, int shade, int age) {
  const bool mortal = element.max_lifetime > 0;
  const int lighter = lightness(shade, element.jitter);
  Swatch swatch{pixel_of(element.info.color, lighter), absorption(element)};
  if (glow_of(element) > 0) {
    swatch = {fiery(element.info.color, lighter * 3 + (mortal ? (age - 2) * 56 : 0)), 0};
  }
  int opacity = opacity_of(element);
  if (mortal && element.info.movement == Movement::kGas) {
    const int fading_ages = glow_of(element) > 0 ? 2 : 5;
    opacity = opacity * std::min(age + 1, fading_ages) / fading_ages;
  }
  swatch.color = mix(0, swatch.color, opacity);
  return swatch;
}

std::vector<Incandescence> tabulate_incandescence() {
  std::vector<Incandescence> table;
  for (int step = 0; step < int{kHeatColors.size() - 1} * kStepsBetweenHeatColors; ++step) {
    const int stop = step / kStepsBetweenHeatColors;
    const Pixel color = mix(pixel_of(kHeatColors[stop]), pixel_of(kHeatColors[stop + 1]),
                            step % kStepsBetweenHeatColors * 256 / kStepsBetweenHeatColors);
    table.push_back({color, std::min(step * 10, 216), light_of(color, std::min(step * 4, 180))});
  }
  return table;
}

}  // namespace

Styles::Styles(const Materials& materials, Look look, bool calm)
    : styles(materials.pack().size()), presences(styles.size()), swatches(styles.size() * kShades) {
  if (look == Look::kThermal) {
    for (int degrees = kColdest / kDegree; degrees <= kHottest / kDegree; ++degrees) {
      thermal.push_back(pixel_of(thermal_color(degrees + kAirTemperature)));
    }
    return;
  }
  if (look == Look::kNormal) incandescences_ = tabulate_incandescence();
  for (int number = 0; number < materials.pack().size(); ++number) {
    const auto id = static_cast<ElementId>(number);
    const Element& element = materials.element(id);
    styles[id].first = id * kShades;
    if (element.flickers && !calm) {
      styles[id].flicker = kShades - 1;
      presences[id] = kVaries | kFlickers;
    }
    if (look != Look::kNormal) {
      add_flat(element, id);
    } else if (id != kEmpty) {
      add_normal(element, id);
      const Temperature threshold = from_celsius(kGlowCelsius);
      const bool by_heat = glow_of(element) == 0 && element.info.movement != Movement::kGas &&
                           materials.thermal(id).hottest > threshold;
      if (by_heat) styles[id].glows_above = materials.thermal(id).energy(threshold);
    }
  }
}

void Styles::add_flat(const Element& element, ElementId id) {
  for (int shade = 0; shade < kShades; ++shade) {
    swatches[id * kShades + shade].color =
        pixel_of(element.info.color, lightness(shade, element.jitter));
  }
}

void Styles::add_normal(const Element& element, ElementId id) {
  const bool gas = element.info.movement == Movement::kGas;
  const bool ages = element.max_lifetime > 0 && (gas || glow_of(element) > 0);
  Style& style = styles[id];
  if (ages) {
    style.first = static_cast<std::uint32_t>(swatches.size());
    style.age_scale = (kAges << 16) / (element.max_lifetime + 1);
    swatches.resize(swatches.size() + std::size_t{kAges} * kShades);
  }
  for (int age = 0; age < (ages ? kAges : 1); ++age) {
    for (int shade = 0; shade < kShades; ++shade) {
      swatches[style.first + age * kShades + shade] = normal_swatch(element, shade, age);
    }
  }
  if (shows_current(element)) add_current(element, id);
  presences[id] |= light_of(fiery(element.info.color, -70), glow_of(element)) |
                   (gas ? 0 : kCovers) | (gas || ages || opacity_of(element) < 256 ? kVaries : 0);
}

/// A live wire takes its swatches from a second "age", which the top bit of its state selects.
void Styles::add_current(const Element& element, ElementId id) {
  styles[id].first = static_cast<std::uint32_t>(swatches.size());
  styles[id].age_scale = (1 << 16) / kCharged;
  presences[id] |= kVaries;
  const int live_share = element.info.movement == Movement::kNone ? 130 : 36;
  for (const int share : {0, live_share}) {
    for (int shade = 0; shade < kShades; ++shade) {
      const Swatch dead = normal_swatch(element, shade, 0);
      swatches.push_back({mix(dead.color, kLiveWire, share), dead.absorbs});
    }
  }
}

const Incandescence& Styles::incandescence(Temperature temperature) const {
  const int step = (temperature - from_celsius(kGlowCelsius)) / (kGlowStepCelsius * kDegree);
  return incandescences_[std::clamp(step, 0, static_cast<int>(incandescences_.size()) - 1)];
}

}  // namespace scree::detail
