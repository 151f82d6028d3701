// The panel in which a player edits the pack.
#pragma once

#include <string>

#include "desktop/ui/model.h"

namespace scree::desktop {

class Workshop {
 public:
  void draw(Model& model);

 private:
  void draw_text(Model& model, float height);

  std::string text_;
  std::string editors_text_;  ///< What the editor held when last asked, to notice its own changes.
  int last_frame_ = -2;
  int line_to_show_ = 0;
  int frames_to_show_ = 0;  ///< ImGui takes a frame to measure new text.
};

}  // namespace scree::desktop
