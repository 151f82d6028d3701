#include "editor/tools/tools.h"

#include <algorithm>

#include "editor/session.h"

namespace scree::editor {

void choose_tool(Session& session, Tool tool) {
  Hand& hand = session.hand;
  hand.tool = tool;
  if (info_of(tool).uses_element) hand.painting_tool = tool;
  if (tool != Tool::kSelect) hand.selection = {};
  hand.pasting = false;
  hand.wish = Hand::Wish::kNone;
}

void choose_element(Session& session, ElementId element) {
  if (element == kEmpty) return choose_tool(session, Tool::kErase);
  choose_tool(session, session.hand.painting_tool);
  session.hand.element = element;
  session.settings.note_element(session.world.pack().info(element).id);
}

void resize_brush(Hand& hand, int notches) {
  constexpr std::array kSizes{1,  2,  3,  5,  7,  9,   13,  17,
                              23, 31, 41, 55, 75, 100, 140, kMaxBrushSize};
  for (; notches > 0 && hand.size < kSizes.back(); --notches) {
    hand.size = *std::upper_bound(kSizes.begin(), kSizes.end(), hand.size);
  }
  for (; notches < 0 && hand.size > kSizes.front(); ++notches) {
    hand.size = *(std::lower_bound(kSizes.begin(), kSizes.end(), hand.size) - 1);
  }
}

}  // namespace scree::editor
