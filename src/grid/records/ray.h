// A ray crosses cells without filling them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "pack/tables.h"
#include "scree/limits.h"

namespace scree::detail {

enum class RayKind : std::uint8_t { kLight, kFastNeutron, kSlowNeutron };

struct Ray {
  static constexpr std::string_view kListName = "rays";
  static constexpr std::size_t kMaxCount = kMaxRays;
  /// Of its place in a cell, and of its heading.
  static constexpr int kUnit = 1 << 14;
  static constexpr int kFullStrength = 60'000;

  Point at;
  std::int16_t x = kUnit / 2;
  std::int16_t y = kUnit / 2;
  std::int16_t right = kUnit;
  std::int16_t down = 0;
  RayKind kind = RayKind::kLight;

  // Of light.
  /// The cells for which it may still skim through the steps of a slanted surface.
  std::uint8_t grazing = 0;
  std::uint16_t wavelength = 0;
  std::uint16_t strength = 0;
  std::uint16_t joules = 0;  ///< At full strength, in 16ths.
  /// The `refractive_index` of what it is in, and the same for its own wavelength.
  std::uint16_t medium = kThousandths;
  std::uint16_t index = kThousandths;

  static void fields(auto& self, auto& field) {
    field.place(self.at);
    for (auto* part : {&self.x, &self.y}) field.number(*part, 0, kUnit);
    for (auto* part : {&self.right, &self.down}) field.number(*part, -kUnit, kUnit);
    field.number(self.kind, 0, static_cast<int>(RayKind::kSlowNeutron));
    field.number(self.grazing, 0, UINT8_MAX);
    field.number(self.wavelength, 0, kDeepRed);
    field.number(self.strength, 0, kFullStrength);
    field.number(self.joules, 0, UINT16_MAX);
    for (auto* part : {&self.medium, &self.index})
      field.number(*part, kThousandths, 5 * kThousandths);
  }
};

}  // namespace scree::detail
