// The icons of both shells. That of a tool, a view or any other command is named by its id.
#pragma once

#include <span>
#include <string_view>

namespace scree::editor {

struct Icon {
  std::string_view name;
  /// SVG path data on a grid of 24, to be stroked 1.8 wide with round ends and joins, and not
  /// filled. It may use M, L, H, V, C, Z and unrotated A, with single spaces between numbers.
  std::string_view path;
};

std::span<const Icon> icons();
/// Empty if there is no such icon.
std::string_view icon_path(std::string_view name);

}  // namespace scree::editor
