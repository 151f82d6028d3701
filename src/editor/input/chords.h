// Names for key presses, such as "Ctrl+Shift+Z", that mean the same on every keyboard layout.
#pragma once

#include <string>
#include <vector>

#include "editor/input/input.h"

namespace scree::editor {

/// What a press may be bound as, the likeliest first. None for a modifier on its own.
///
/// A letter goes by what it types, so Ctrl+Z is on the key marked Z. The row of digits goes by
/// place, since AZERTY needs Shift to type them. A sign goes by what it types and then by place, so
/// that brackets also work where they are hard to reach.
std::vector<std::string> chords_of(const KeyEvent& event);

}  // namespace scree::editor
