// Elements and temperatures as the player has chosen to read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "scree/pack.h"

namespace scree {

/// The pack's own translation, or else the catalogue's, or else as it is written.
std::string local_name(const Pack& pack, ElementId element);
std::string local_description(const Pack& pack, ElementId element);
std::string local_category(const Pack& pack, ElementId element);

enum class Degrees : std::uint8_t { kCelsius, kFahrenheit, kKelvin };

double from_celsius(double celsius, Degrees scale);
double as_celsius(double degrees, Degrees scale);
std::string_view unit_of(Degrees scale);
/// With its unit, and rounded to a `parts`th.
std::string temperature_text(double celsius, Degrees scale, double parts = 1);

}  // namespace scree
