// All that the window shows: it lays out the bars, the world and whichever panels are open.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "desktop/ui/model.h"
#include "desktop/ui/panel_bodies.h"

namespace scree::desktop {

class Interface {
 public:
  Interface(editor::Editor& editor, SDL_Renderer* renderer)
      : model_(editor, renderer), cells_(renderer) {}

  /// Catches up with the editor in a window of this size. Returns whether to draw again.
  bool update(Size window);
  /// Draws one ImGui frame.
  MenuChoice draw();

  /// Opens a panel by its id, as `OpenPanels::show` does.
  void show(std::string_view panel);
  void ask(FileQuestion question);
  void share(std::string fragment);
  /// Closes the topmost panel, and returns whether there was one.
  bool close_panel();

  /// Whether a menu or a dialog takes all the input.
  [[nodiscard]] bool modal() const { return model_.panels.modal != nullptr; }
  /// Whether a control, rather than the world, is at this point.
  [[nodiscard]] bool covers(ImVec2 point) const;
  /// Whether a panel has only just come or gone, and has yet to take its place and the focus.
  [[nodiscard]] bool settling() const { return model_.panels != drawn_ || settling_frames_ > 0; }

  PanelState state;

 private:
  [[nodiscard]] float side_width(float window_width) const;
  void draw_side_panel(ImRect box, bool just_opened);
  MenuChoice draw_modal(bool just_opened);

  Model model_;
  Texture cells_;
  const editor::Frame* frame_ = nullptr;
  Size window_{};
  editor::Insets insets_{};
  OpenPanels drawn_;
  int settling_frames_ = 0;
  float modal_height_ = 0;
  std::vector<ImRect> covered_;
};

}  // namespace scree::desktop
