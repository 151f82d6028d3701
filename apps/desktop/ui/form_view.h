// The rows and controls of editor/ui/form.h.
#pragma once

#include <string>
#include <vector>

#include "desktop/ui/model.h"

namespace scree::desktop {

class FormView {
 public:
  /// Call it first in each frame. Its controls then run the form's command.
  const editor::Form& begin(Model& model, editor::FormId which);
  void draw_rows(Model& model, const std::vector<editor::FormRow>& rows);
  /// In as many lines as it takes. `reserve` is kept free after one that fills its line.
  void draw_controls(Model& model, const std::vector<editor::Control>& controls, float reserve = 0);

 private:
  void use(Model& model, const std::string& id, std::string_view value = {}) const;
  void draw_grid(Model& model, const editor::Control& grid, float width);
  void draw_row(Model& model, const editor::FormRow& row);
  void draw_control(Model& model, const editor::Control& control, float width);
  void draw_slider(Model& model, const editor::Control& control, float width);
  void draw_field(Model& model, const editor::Control& control, float width);
  void draw_color(Model& model, const editor::Control& control);

  std::string command_;
  // Of the control that the player has hold of, until the editor is told.
  std::string held_;
  int position_ = 0;
  std::string typed_;
  int focused_ = 0;
  float mixed_[3] = {};

  int choices_seen_ = -2;  ///< The last frame that had a row of them.
};

}  // namespace scree::desktop
