#include "render/swatches.h"

#include <array>

namespace scree::detail {
namespace {

constexpr int kDefaultGasOpacity = 150;
constexpr int kDefaultClearOpacity = 150;
constexpr Pixel kSolidAbsorbs = 0xFF404C54;
constexpr Pixel kCharcoal = pixel_of(38, 28, 26);
constexpr Pixel kBurntOut = pixel_of(92, 80, 78);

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
  if (element.info.movement == Movement::kGas) return kOpaque;
  if (element.info.movement != Movement::kLiquid) return kSolidAbsorbs;
  const auto lost = [](int channel) { return 240 - channel / 2; };
  return pixel_of(lost(color.red), lost(color.green), lost(color.blue));
}

/// It blackens, glows through from its lightest grains, and dies down to grey.
Pixel coal(const Element& element, int shade, int age) {
  constexpr std::array<int, kAges> kHeat{40, 130, 210, 250, 230, 170, 90, 20};
  const int heat = kHeat[age] + (shade - kShades / 2) * 14;
  return mix(age == 0 ? kBurntOut : kCharcoal, fiery(element.info.color, (heat - 210) * 2),
             std::clamp(heat, 0, 256));
}

/// Of 256: a gas thins out toward the end of its life.
int fading(const Element& element, int age) {
  if (element.max_lifetime == 0 || element.info.movement != Movement::kGas) return 256;
  const int fading_ages = glow_of(element) > 0 ? 2 : 5;
  return 256 * std::min(age + 1, fading_ages) / fading_ages;
}

Texture texture_of_solid(const Element& element, const Materials& materials) {
  /// In mW/(m K). Only metals conduct so well.
  constexpr int kMetallic = 12'000;
  if (element.burning && element.emits != kEmpty && element.max_lifetime > 0)
    return Texture::kCoals;
  if (glow_of(element) > 0) return Texture::kPlain;
  if (element.opacity.value_or(256) < 256) return Texture::kClear;
  if (element.conducts_current && element.conductivity.value_or(0) >= kMetallic)
    return Texture::kSheen;
  const Element& burnt = materials.element(element.burns_into);
  const bool smoulders = burnt.info.movement == Movement::kNone && burnt.emit_chance > 0;
  return element.flammability > 0 && smoulders ? Texture::kGrain : Texture::kPlain;
}

}  // namespace

Texture texture_of(const Element& element, const Materials& materials) {
  constexpr int kDensestThatFoams = 200;
  if (element.texture) return *element.texture;
  const bool glows = glow_of(element) > 0;
  switch (element.info.movement) {
    case Movement::kNone:
      return texture_of_solid(element, materials);
    case Movement::kLiquid:
      if (glows || element.viscosity > 0 || element.density > kDensestThatFoams) break;
      return Texture::kFoam;
    case Movement::kGas:
      if (glows) return element.burning ? Texture::kFlame : Texture::kPlain;
      if (element.max_lifetime == 0 && !(element.when_cold && element.when_cold->at > 0)) break;
      return Texture::kBillows;
    case Movement::kPowder:
      break;
  }
  return Texture::kPlain;
}

int glow_of(const Element& element) { return element.glow.value_or(element.burning ? 200 : 0); }

int opacity_of(const Element& element, Texture texture) {
  const bool veil = element.info.movement == Movement::kGas && glow_of(element) == 0;
  if (texture == Texture::kClear) return element.opacity.value_or(kDefaultClearOpacity);
  return element.opacity.value_or(veil ? kDefaultGasOpacity : 256);
}

Swatch normal_swatch(const Element& element, Texture texture, int shade, int age) {
  if (texture == Texture::kFlame || texture == Texture::kBillows) return {};
  const bool mortal = element.max_lifetime > 0;
  // A pattern or a polish would be lost in a grainy surface.
  const bool smooth = texture != Texture::kPlain && element.info.movement == Movement::kNone;
  const int lighter = lightness(shade, smooth ? element.jitter / 3 : element.jitter);
  Swatch swatch{pixel_of(element.info.color, lighter), absorption(element)};
  if (texture == Texture::kCoals) {
    swatch = {coal(element, shade, mortal ? age : kAges / 2), 0};
  } else if (glow_of(element) > 0) {
    swatch = {fiery(element.info.color, lighter * 3 + (mortal ? (age - 2) * 56 : 0)), 0};
  }
  swatch.color = scaled(swatch.color, opacity_of(element, texture) * fading(element, age) / 256);
  return swatch;
}

Pixel normal_aura(const Element& element, Texture texture, int age) {
  if (texture == Texture::kBillows) {
    return scaled(pixel_of(element.info.color),
                  opacity_of(element, texture) * fading(element, age) / 256);
  }
  if (texture != Texture::kFlame) return scaled(fiery(element.info.color, -70), glow_of(element));
  // Its channels fill one after another as it thickens, from its purest hue to white.
  constexpr std::array<int, kAges> kStrength{70, 130, 175, 210, 235, 250, 256, 256};
  if (element.max_lifetime == 0) age = kAges - 1;
  return scaled(with_alpha(fiery(element.info.color, std::min(age * 45 - 250, -50)), 128),
                kStrength[age] * glow_of(element) * glow_of(element) >> 16);
}

}  // namespace scree::detail
