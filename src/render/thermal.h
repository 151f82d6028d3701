// The scale of the thermal look.
#pragma once

#include <array>

#include "scree/render.h"

namespace scree::detail {

struct ThermalStop {
  int celsius;
  Color color;
};

/// Each is lighter than the last, so the scale reads without telling hues apart. They crowd around
/// the air's temperature, where a few degrees matter most.
inline constexpr std::array<ThermalStop, 8> kThermalStops{{
    {-200, {6, 10, 44}},
    {0, {18, 58, 138}},
    {20, {98, 72, 152}},
    {100, {172, 76, 138}},
    {300, {224, 102, 94}},
    {700, {247, 152, 58}},
    {1500, {251, 210, 86}},
    {3000, {255, 252, 228}},
}};

/// The temperature that has, on the usual scale, the colour which `celsius` has in a range.
double on_usual_scale(double celsius, ThermalRange range);

}  // namespace scree::detail
