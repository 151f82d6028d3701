// The panel in which a player edits the pack.
#pragma once

#include "desktop/ui/form_view.h"
#include "desktop/ui/workshop/source_view.h"

namespace scree::desktop {

class Workshop {
 public:
  void draw(Model& model);

 private:
  void draw_text_page(Model& model);

  FormView form_;
  SourceView source_;
};

}  // namespace scree::desktop
