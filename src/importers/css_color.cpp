#include "importers/css_color.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "base/text.h"

namespace scree::importers {
namespace {

constexpr std::size_t kLongestColor = 200;

std::optional<Color> from_hex(std::string_view digits) {
  const bool has_alpha = digits.size() == 4 || digits.size() == 8;
  return parse_hex_color(has_alpha ? digits.substr(0, digits.size() / 4 * 3) : digits);
}

/// Takes a decimal number and its unit off the front. A percentage is one of `whole`.
std::optional<double> take_number(std::string_view& rest, double whole) {
  const auto take = [&](std::string_view text) {
    const bool there = rest.starts_with(text);
    if (there) rest.remove_prefix(text.size());
    return there;
  };
  const auto at_digit = [&] { return !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; };
  while (take(" ") || take(",")) {
  }
  const bool negative = take("-");
  if (!at_digit() && !rest.starts_with('.')) return {};
  double number = 0;
  for (; at_digit(); rest.remove_prefix(1)) number = number * 10 + (rest[0] - '0');
  if (take(".")) {
    for (double place = 10; at_digit(); rest.remove_prefix(1)) {
      number += (rest[0] - '0') / place;
      place *= 10;
    }
  }
  if (take("%")) number = number * whole / 100;
  take("deg");
  return negative ? -number : number;
}

std::array<double, 3> from_hsl(double hue, double saturation, double lightness) {
  const double light = std::clamp(lightness / 100, 0.0, 1.0);
  const double reach = std::clamp(saturation / 100, 0.0, 1.0) * std::min(light, 1 - light);
  const auto channel = [&](double own_hue) {
    const double degrees_away = std::abs(std::remainder(hue - own_hue, 360));
    return 255 * (light + reach * std::clamp((90 - degrees_away) / 30, -1.0, 1.0));
  };
  return {channel(0), channel(120), channel(240)};
}

}  // namespace

std::optional<Color> parse_css_color(std::string_view css) {
  if (css.size() > kLongestColor) return {};
  const std::string lower = lower_case(css);
  std::string_view rest = lower;
  if (rest.starts_with('#')) return from_hex(rest.substr(1));
  const bool hsl = rest.starts_with("hsl");
  if (!hsl && !rest.starts_with("rgb")) return {};
  rest.remove_prefix(rest.find('(') + 1);
  std::array<double, 3> parts{};
  for (double& part : parts) {
    const std::optional<double> number = take_number(rest, hsl ? 100 : 255);
    if (!number) return {};
    part = *number;
  }
  if (hsl) parts = from_hsl(parts[0], parts[1], parts[2]);
  const auto channel = [&](std::size_t i) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(parts[i], 0.0, 255.0)));
  };
  return Color{channel(0), channel(1), channel(2)};
}

}  // namespace scree::importers
