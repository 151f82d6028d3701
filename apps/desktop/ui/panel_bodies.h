// What is drawn in each panel of editor/ui/panels.h.
#pragma once

#include <string>

#include "desktop/ui/dialogs.h"
#include "desktop/ui/file_chooser.h"
#include "desktop/ui/model.h"
#include "desktop/ui/palette.h"
#include "desktop/ui/workshop/workshop.h"

namespace scree::desktop {

/// What the panels keep from one frame to the next.
struct PanelState {
  FileChooser files;
  Link link;
  PalettePanel palette;
  Workshop workshop;
  FormView form;
  std::string typed_title;
  std::string typed_size;
};

struct PanelContext {
  Model& model;
  PanelState& state;
  bool just_opened = false;
  MenuChoice choice = MenuChoice::kNone;
};

/// Draws into the current window. `panel` is a row of `kPanels`.
void draw_body(const editor::PanelInfo& panel, PanelContext& context);

}  // namespace scree::desktop
