// All that the window shows: it lays out the bars, the world and whichever panels are open.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "desktop/ui/file_chooser.h"
#include "desktop/ui/model.h"
#include "desktop/ui/palette.h"
#include "desktop/ui/sheets.h"
#include "desktop/ui/workshop.h"

namespace scree::desktop {

class Interface {
 public:
  Interface(editor::Editor& editor, SDL_Renderer* renderer)
      : model_(editor, renderer), cells_(renderer) {}

  /// Catches up with the editor in a window of this size. Returns whether to draw again.
  bool update(Size window);
  /// Draws one ImGui frame.
  MenuChoice draw();

  /// Opens a panel by the name that the editor gives it, or closes it if it is open.
  void show(std::string_view panel);
  void ask(FileQuestion question);
  void share(std::string fragment);
  /// Closes the topmost panel, and returns whether there was one.
  bool close_panel();

  /// Whether a sheet takes all the input.
  [[nodiscard]] bool modal() const { return model_.panels.sheet != Sheet::kNone; }
  /// Whether a control, rather than the world, is at this point.
  [[nodiscard]] bool covers(ImVec2 point) const;
  /// Whether a panel has only just come or gone, and has yet to take its place and the focus.
  [[nodiscard]] bool settling() const { return model_.panels != drawn_ || settling_frames_ > 0; }

  FileChooser files;
  Link link;

 private:
  [[nodiscard]] float drawer_width(float window_width) const;
  void draw_drawer(ImRect box, bool just_opened);
  MenuChoice draw_sheet(bool just_opened);
  MenuChoice draw_sheet_content(Sheet sheet);

  Model model_;
  Texture cells_;
  const editor::Frame* frame_ = nullptr;
  Size window_{};
  editor::Insets insets_{};
  Panels drawn_;
  int settling_frames_ = 0;
  float sheet_height_ = 0;
  std::vector<ImRect> covered_;

  PaletteDrawer palette_;
  Workshop workshop_;
  std::string typed_title_;
  std::string typed_size_;
};

}  // namespace scree::desktop
