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
  int frames_at_end_ = 0;  ///< A new element is at the end, which takes ImGui a frame to measure.
};

}  // namespace scree::desktop
