// The world, and what floats over it.
#pragma once

#include <vector>

#include "desktop/ui/model.h"

namespace scree::desktop {

/// Draws the cells and the editor's outlines, within `stage`.
void draw_world(const editor::Frame& frame, const Texture& cells, ImRect stage);

/// Draws the hint, the offer to go on and the sign of a recording.
/// Adds what takes clicks to `covered`.
void draw_banners(Model& model, ImRect stage, std::string_view hint, std::vector<ImRect>& covered);

/// Draws the editor's passing message, at the foot or the head of `stage`.
/// 0 unless there is a lesson.
float lesson_height(Model& model, float width);
void draw_lesson(Model& model, ImRect box);
void draw_notice(const editor::Readout& readout, ImRect stage, bool at_foot);

}  // namespace scree::desktop
