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

  /// A click in the panel beside the world gives it the keys, and one on the world takes them back.
  void note_press(ImVec2 point);
  /// Starts to move the focus to the search field, if the panel with the keys has one.
  bool focus_search();

  [[nodiscard]] const OpenPanels& panels() const { return model_.panels; }
  [[nodiscard]] bool panel_has_keys() const { return modal() || side_has_keys_; }
  /// Whether a menu or a dialog takes all the input.
  [[nodiscard]] bool modal() const { return model_.panels.modal != nullptr; }
  /// Whether a control, rather than the world, is at this point.
  [[nodiscard]] bool covers(ImVec2 point) const;
  /// Whether a panel has only just come or gone, and has yet to take its place and the focus.
  [[nodiscard]] bool settling() const { return model_.panels != drawn_ || settling_frames_ > 0; }
  [[nodiscard]] bool animating() const { return model_.thumbnails_pending(); }

  PanelState state;

 private:
  [[nodiscard]] float docks_width(float window_width) const;
  void draw_tray(ImRect box, bool just_opened);
  void draw_side_panel(ImRect box, bool just_opened);
  MenuChoice draw_modal(bool just_opened);

  Model model_;
  Texture cells_;
  const editor::Frame* frame_ = nullptr;
  Size window_{};
  editor::Insets insets_{};
  OpenPanels drawn_;
  OpenPanels told_;  ///< As the editor last heard of them.
  ImRect side_box_;
  bool side_has_keys_ = false;
  int settling_frames_ = 0;
  float modal_height_ = 0;
  std::vector<ImRect> covered_;
};

}  // namespace scree::desktop
