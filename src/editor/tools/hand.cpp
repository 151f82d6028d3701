#include "editor/tools/hand.h"

#include <algorithm>
#include <array>

#include "editor/ui/output.h"

namespace scree::editor {

Hand::Hand(const Pack& pack, Settings& settings) : settings_(settings) { follow_pack(pack, pack); }

void Hand::choose_tool(Tool tool) {
  tool_ = tool;
  if (info_of(tool).uses_element) painting_tool_ = tool;
  selection = {.area = tool == Tool::kSelect ? selection.area : Rect{}};
}

void Hand::choose_element(const Pack& pack, ElementId chosen) {
  if (chosen == kEmpty) return choose_tool(Tool::kErase);
  choose_painting_tool();
  element = chosen;
  settings_.note_element(pack.info(chosen).id);
}

void Hand::follow_pack(const Pack& before, const Pack& after) {
  const auto first = static_cast<ElementId>(after.size() > 1 ? 1 : kEmpty);
  element = element == kEmpty ? first : after.find(before.info(element).id).value_or(first);
}

void Hand::resize_brush(int notches) {
  constexpr std::array kSizes{1,  2,  3,  5,  7,  9,   13,  17,
                              23, 31, 41, 55, 75, 100, 140, kMaxBrushSize};
  for (; notches > 0 && size < kSizes.back(); --notches) {
    size = *std::upper_bound(kSizes.begin(), kSizes.end(), size);
  }
  for (; notches < 0 && size > kSizes.front(); ++notches) {
    size = *(std::lower_bound(kSizes.begin(), kSizes.end(), size) - 1);
  }
}

void Hand::fit_brush_to(Size world) {
  size =
      std::clamp(kFirstBrushSize * std::min(world.width, world.height) / WorldOptions{}.size.height,
                 kFirstBrushSize, kMaxBrushSize);
}

}  // namespace scree::editor
