// What shows of the state of machines and circuits.
#pragma once

#include <array>

#include "render/pixel.h"
#include "render/sampler.h"

namespace scree::detail {

/// At 0, 3, 6, 9 and 12 V.
inline constexpr std::array<Color, 5> kVoltageColors{
    {{50, 90, 220}, {60, 170, 190}, {110, 190, 100}, {235, 170, 60}, {240, 70, 60}}};
inline constexpr int kVoltsBetweenColors = 3;

/// Of light of a wavelength, or white for 0.
Pixel color_of_light(int wavelength);

/// How much of its glow a lamp has, of 256.
int brightness_at(const Grid& grid, Point at);

/// Over a row in its own colours: dims lamps, lights machines that have current, and colours
/// filters.
void paint_devices(const Sampler& sampler, const Samples& row, Point at, Pixel* pixels);
/// Over a flat row: the circuit look. `time` is in steps.
void paint_circuit(const Sampler& sampler, const Samples& row, Point at, unsigned time,
                   Pixel* pixels);

}  // namespace scree::detail
