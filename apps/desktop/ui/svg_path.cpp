#include "desktop/ui/svg_path.h"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <span>

namespace scree::desktop {
namespace {

constexpr float kHalfTurn = std::numbers::pi_v<float>;

bool take_numbers(std::string_view& text, std::span<float> numbers) {
  for (float& number : numbers) {
    if (text.starts_with(' ')) text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{}) return false;
    text.remove_prefix(end - text.data());
  }
  return true;
}

void add_curve(Polyline& line, ImVec2 first_control, ImVec2 second_control, ImVec2 to) {
  constexpr int kSegments = 8;
  const ImVec2 from = line.back();
  for (int segment = 1; segment <= kSegments; ++segment) {
    const float along = static_cast<float>(segment) / kSegments;
    line.push_back(ImBezierCubicCalc(from, first_control, second_control, to, along));
  }
}

// Works where the ellipse is a circle of radius 1, which grows if the chord is too long for it.
void add_arc(Polyline& line, ImVec2 radii, bool large, bool clockwise, ImVec2 to) {
  const ImVec2 half_chord = (to - line.back()) / radii / 2;
  const float half_length = std::hypot(half_chord.x, half_chord.y);
  if (half_length == 0) return;
  const float radius = std::max(1.0F, half_length);
  const float rise = std::sqrt(radius * radius - half_length * half_length) / half_length;
  const ImVec2 to_centre =
      half_chord + ImVec2(-half_chord.y, half_chord.x) * (large == clockwise ? -rise : rise);
  const ImVec2 centre = line.back() + to_centre * radii;

  const float start = std::atan2(-to_centre.y, -to_centre.x);
  const float short_way = 2 * std::asin(half_length / radius);
  const float sweep = large ? 2 * kHalfTurn - short_way : short_way;
  const int segments = static_cast<int>(std::ceil(sweep / kHalfTurn * 12));
  const float turn = (clockwise ? sweep : -sweep) / static_cast<float>(segments);
  for (int segment = 1; segment < segments; ++segment) {
    const float angle = start + turn * static_cast<float>(segment);
    line.push_back(centre + ImVec2(std::cos(angle), std::sin(angle)) * radii * radius);
  }
  line.push_back(to);
}

}  // namespace

std::optional<std::vector<Polyline>> flatten_svg_path(std::string_view path) {
  constexpr std::string_view kCommands = "MLHVCAZmlhvcaz";
  constexpr std::array<std::size_t, 7> kNumberCounts{2, 2, 1, 1, 6, 7, 0};
  constexpr std::size_t kNone = std::string_view::npos;
  if (!path.starts_with('M')) return std::nullopt;

  std::vector<Polyline> lines;
  for (std::size_t command = kNone; !path.empty();) {
    if (const std::size_t named = kCommands.find(path.front()); named != kNone) {
      command = named;
      path.remove_prefix(1);
    }
    if (command == kNone) return std::nullopt;
    const std::size_t kind = command % kNumberCounts.size();
    std::array<float, 7> n{};
    if (!take_numbers(path, std::span(n).first(kNumberCounts[kind]))) return std::nullopt;

    const ImVec2 pen = lines.empty() ? ImVec2() : lines.back().back();
    const ImVec2 origin = command == kind ? ImVec2() : pen;
    const auto point = [&](std::size_t at) { return origin + ImVec2(n[at], n[at + 1]); };
    switch (kCommands[kind]) {
      case 'M':
        lines.push_back({point(0)});
        ++command;  // Further points are lines.
        break;
      case 'L':
        lines.back().push_back(point(0));
        break;
      case 'H':
        lines.back().emplace_back(origin.x + n[0], pen.y);
        break;
      case 'V':
        lines.back().emplace_back(pen.x, origin.y + n[0]);
        break;
      case 'C':
        add_curve(lines.back(), point(0), point(2), point(4));
        break;
      case 'A':
        if (n[2] != 0) return std::nullopt;
        add_arc(lines.back(), {n[0], n[1]}, n[3] != 0, n[4] != 0, point(5));
        break;
      default:
        lines.back().push_back(lines.back().front());
        command = kNone;  // It takes no numbers, so it cannot repeat.
    }
  }
  return lines;
}

}  // namespace scree::desktop
