#include "editor/tools/hand.h"

#include <algorithm>
#include <utility>

#include "editor/ui/output.h"
#include "grid/grid.h"

namespace scree::editor {

Rect SelectionState::Floating::bounds_in(Size world) const {
  Rect bounds = stamp.bounds_around(middle);
  bounds.x = std::clamp(bounds.x, 0, world.width - bounds.width);
  bounds.y = std::clamp(bounds.y, 0, world.height - bounds.height);
  return bounds;
}

std::vector<ElementId> paintable_elements(const Pack& pack, std::size_t most) {
  std::vector<ElementId> paintable;
  for (int number = 1; number < pack.size() && paintable.size() < most; ++number) {
    const auto element = static_cast<ElementId>(number);
    if (!pack.info(element).hidden) paintable.push_back(element);
  }
  return paintable;
}

Hand::Hand(const Pack& pack, Settings& settings) : settings_(settings) { follow_pack(pack, pack); }

void Hand::choose_tool(Tool tool) {
  tool_ = tool;
  if (info_of(tool).uses_element) painting_tool_ = tool;
  selection = {.area = tool == Tool::kSelect ? selection.area : Rect{}};
}

bool Hand::choose_element(const Pack& pack, ElementId chosen) {
  if (chosen == kEmpty) {
    choose_tool(Tool::kErase);
    return true;
  }
  if (pack.info(chosen).hidden) return false;
  choose_painting_tool();
  if (std::exchange(element, chosen) != chosen) facing = 0;
  settings_.note_element(pack.info(chosen).id);
  return true;
}

void Hand::follow_pack(const Pack& before, const Pack& after) {
  element = after.find(before.info(element).id).value_or(kEmpty);
  if (element != kEmpty && !after.info(element).hidden) return;
  const std::vector<ElementId> paintable = paintable_elements(after, 1);
  element = paintable.empty() ? kEmpty : paintable.front();
}

bool Hand::could_paint_loose(const World& world) const {
  return info_of(tool_).uses_element && world.grid().solids_fall() &&
         (world.grid().materials().traits(element) & detail::kRigid) != 0;
}

bool Hand::could_turn(const Pack& pack) const {
  return info_of(tool_).uses_element && detail::front_of(pack.tables().elements[element]);
}

void Hand::resize_brush(int notches) {
  for (; notches > 0 && size < kBrushSizes.back(); --notches) {
    size = *std::upper_bound(kBrushSizes.begin(), kBrushSizes.end(), size);
  }
  for (; notches < 0 && size > kBrushSizes.front(); ++notches) {
    size = *(std::lower_bound(kBrushSizes.begin(), kBrushSizes.end(), size) - 1);
  }
}

void Hand::fit_brush_to(Size world) {
  size =
      std::clamp(kFirstBrushSize * std::min(world.width, world.height) / WorldOptions{}.size.height,
                 kFirstBrushSize, kMaxBrushSize);
}

}  // namespace scree::editor
