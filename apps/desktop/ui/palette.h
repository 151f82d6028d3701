// The panels of all the elements, and of one.
#pragma once

#include <string>

#include "desktop/ui/model.h"

namespace scree::desktop {

class PalettePanel {
 public:
  void draw(Model& model, bool just_opened);

 private:
  std::string search_;
};

void draw_element_page(Model& model);

}  // namespace scree::desktop
