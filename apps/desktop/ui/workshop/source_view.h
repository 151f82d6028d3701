// The workshop's text, with its colours, its suggestions and a line of help.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "desktop/ui/model.h"

namespace scree::desktop {

class SourceView {
 public:
  void draw(Model& model, float height);
  /// Scrolls to the table of the workshop's element.
  void show_subject() { frames_to_show_ = kFramesToMeasure; }

 private:
  static constexpr int kFramesToMeasure = 3;

  static int on_edit(ImGuiInputTextCallbackData* data);
  void take_click();
  void draw_field(Model& model, float height);
  void draw_lines(ImGuiWindow& field, int error_line) const;
  void draw_advice(float height);

  std::string text_;
  std::string editors_text_;  ///< What the editor held when last asked, to notice its own changes.
  std::optional<std::size_t> caret_;  ///< While it has the keys.
  editor::Advice advice_;
  std::vector<ImRect> offered_;  ///< Where each suggestion is.
  std::optional<std::size_t> accepted_;
  int last_frame_ = -2;
  int frames_to_show_ = 0;
};

}  // namespace scree::desktop
