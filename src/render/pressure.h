// The pressure look.
#pragma once

#include <array>

#include "render/pixel.h"
#include "render/sampler.h"

namespace scree::detail {

struct PressureStop {
  int kilopascals;
  Color color;
};

/// Each is lighter than the last. They crowd just above the open air's, so that depth shows.
inline constexpr std::array<PressureStop, 8> kPressureStops{{
    {0, {8, 6, 24}},
    {50, {44, 30, 96}},
    {101, {40, 72, 124}},
    {110, {30, 124, 140}},
    {150, {60, 164, 120}},
    {300, {160, 196, 72}},
    {1000, {248, 214, 80}},
    {5000, {255, 250, 230}},
}};

/// Paints the rows of one patch, from the top down. A liquid's pressure is sought out only where it
/// does not follow from the row above.
class PressurePainter {
 public:
  void paint(const Sampler& sampler, const Samples& row, Point at, Pixel* pixels);

 private:
  /// Of the last row's liquid, and below 0 elsewhere.
  std::array<Pressure, kPatch> above_{};
  int next_y_ = -1;
};

}  // namespace scree::detail
