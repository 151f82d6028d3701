#include "desktop/ui/icons.h"

#include <imgui_internal.h>

#include <map>
#include <vector>

#include "desktop/ui/svg_path.h"
#include "desktop/ui/theme.h"
#include "editor/ui/icons.h"

namespace scree::desktop {
namespace {

const std::vector<Polyline>& lines_of(std::string_view path) {
  static std::map<std::string_view, std::vector<Polyline>> known;
  const auto [entry, added] = known.try_emplace(path);
  if (added) entry->second = flatten_svg_path(path).value_or(std::vector<Polyline>{});
  return entry->second;
}

bool is_corner(ImVec2 before, ImVec2 at, ImVec2 after) {
  const ImVec2 in = at - before;
  const ImVec2 out = after - at;
  return ImDot(in, out) <= 0.8F * ImSqrt(ImLengthSqr(in) * ImLengthSqr(out));
}

}  // namespace

void draw_icon(std::string_view name, ImVec2 centre, ImU32 color) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float unit = px(kIconSize) / 24;
  const float thickness = 1.8F * unit;
  for (const Polyline& line : lines_of(editor::icon_path(name))) {
    // ImGui has no round ends or joins, so a stroke stops at each corner, where a disc goes.
    for (std::size_t at = 0; at < line.size(); ++at) {
      const ImVec2 point = centre + (line[at] - ImVec2(12, 12)) * unit;
      draw.PathLineTo(point);
      const bool last = at + 1 == line.size();
      if (at > 0 && !last && !is_corner(line[at - 1], line[at], line[at + 1])) continue;
      draw.PathStroke(color, ImDrawFlags_None, thickness);
      draw.AddCircleFilled(point, thickness / 2, color, 8);
      if (!last) draw.PathLineTo(point);
    }
  }
}

}  // namespace scree::desktop
