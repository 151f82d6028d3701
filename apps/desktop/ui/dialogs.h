// What the menu and the dialogs hold. Each is drawn into a window that has been readied for it.
#pragma once

#include <string>

#include "desktop/ui/form_view.h"

namespace scree::desktop {

/// What the menu offers that is not the editor's to do.
enum class MenuChoice : std::uint8_t { kNone, kOpenCopiedLink, kQuit };

/// `title` is the world's name while it is being typed.
MenuChoice draw_menu(Model& model, std::string& title);
void draw_report(Model& model);
void draw_speeds(Model& model);
void draw_help(Model& model);
void draw_settings(Model& model, FormView& view);

struct Link {
  std::string site;
  std::string fragment;
  bool is_element = false;
  bool copied = false;  ///< The clipboard holds the link as it now stands.
};
void copy_link(Link& link);
void draw_share(Model& model, Link& link);

}  // namespace scree::desktop
