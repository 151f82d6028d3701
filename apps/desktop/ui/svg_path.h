// The outline of an SVG path as straight lines, which are all that ImGui strokes.
#pragma once

#include <imgui.h>

#include <optional>
#include <string_view>
#include <vector>

namespace scree::desktop {

/// A closed one ends at the point where it began.
using Polyline = std::vector<ImVec2>;

/// Knows the commands that editor/ui/icons.h allows, and gives nothing for a path with any other.
std::optional<std::vector<Polyline>> flatten_svg_path(std::string_view path);

}  // namespace scree::desktop
