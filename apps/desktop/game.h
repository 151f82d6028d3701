// The running game: the editor, and the parts of the shell around it.
#pragma once

#include "desktop/files/pack_watcher.h"
#include "desktop/files/store.h"
#include "desktop/input.h"
#include "desktop/play.h"
#include "desktop/request_handler.h"
#include "desktop/sdl/speaker.h"
#include "desktop/sdl/window.h"
#include "desktop/ui/interface.h"
#include "editor/editor.h"

namespace scree::desktop {

class Game {
 public:
  Game(Window& window, PlayOptions options, Store store);

  /// One frame, or a short sleep if there is nothing to show. Returns false once the player quits.
  bool tick();
  void report_failure(editor::Request::Kind kind, const Error& error) {
    editor_.report_failure(kind, error.describe());
  }
  Status finish() { return requests_.finish(); }

  [[nodiscard]] const editor::Editor& editor() const { return editor_; }
  [[nodiscard]] const Interface& interface() const { return interface_; }
  [[nodiscard]] const Speaker& speaker() const { return speaker_; }
  /// Whether all the input so far has been handed out, and has had its effect on the screen.
  [[nodiscard]] bool caught_up() const { return !input_.pending() && !interface_.settling(); }

 private:
  void open_drops_and_reload_pack(double now);
  void draw();

  Window& window_;
  Store store_;
  editor::Editor editor_;
  Interface interface_;
  Input input_;
  RequestHandler requests_;
  PackWatcher pack_watcher_;
  Speaker speaker_;
  double last_tick_;
  int frames_owed_ = 1;
};

}  // namespace scree::desktop
