// The panels of all the elements, and of one.
#pragma once

#include <string>

#include "desktop/ui/model.h"

namespace scree::desktop {

class PalettePanel {
 public:
  void draw(Model& model, bool just_opened);

  bool wants_focus = false;  ///< For its search field.

 private:
  void draw_list(Model& model, bool from_the_top);

  std::string search_;
  bool category_chosen_ = false;  ///< In the last frame, so that its elements are now listed.
};

void draw_element_page(Model& model);

}  // namespace scree::desktop
