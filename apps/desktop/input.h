// Sends each of SDL's events to whichever it is meant for: the controls or the editor.
#pragma once

#include <SDL.h>

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "desktop/sdl/window.h"
#include "desktop/ui/interface.h"
#include "editor/editor.h"

namespace scree::desktop {

/// ImGui sees only the state of the mouse and keys in each frame, and would miss a quick click or
/// put it in the wrong place. So events queue here, and each frame takes what ImGui can tell apart.
class Input {
 public:
  Input(const Window& window, editor::Editor& editor, Interface& interface)
      : window_(window), editor_(editor), interface_(interface) {}

  /// Takes SDL's events, waiting up to `milliseconds` if there are none.
  void collect(int milliseconds);
  /// Hands out one frame's events, and returns whether there were any.
  bool dispatch();
  /// Starts a frame of ImGui, with the mouse and the keys as those events left them.
  void start_imgui_frame();

  [[nodiscard]] bool pending() const { return !queue_.empty(); }

  bool quit = false;
  std::vector<std::string> dropped_files;
  std::vector<std::string> dropped_texts;

 private:
  // Each of these returns whether the next event may share the frame.
  void follow_need_for_text();
  bool handle(const SDL_Event& event);
  bool handle_button(const SDL_MouseButtonEvent& event);
  bool handle_key(const SDL_Event& event);

  void handle_motion(const SDL_MouseMotionEvent& event);
  void handle_wheel(const SDL_MouseWheelEvent& event);
  void handle_finger(const SDL_TouchFingerEvent& event);
  void handle_window(const SDL_WindowEvent& event);
  void handle_escape(const SDL_KeyboardEvent& event);
  void send_pointer(editor::PointerAction action, editor::Button button = editor::Button::kLeft);
  bool send_key(const SDL_KeyboardEvent& event);
  void move_mouse(int x, int y);

  const Window& window_;
  editor::Editor& editor_;
  Interface& interface_;
  std::deque<SDL_Event> queue_;

  ImVec2 mouse_{-FLT_MAX, -FLT_MAX};
  editor::Modifiers modifiers_;
  bool pressing_control_ = false;
  std::set<Uint8> buttons_on_world_;
  std::set<SDL_FingerID> fingers_on_world_;
  bool was_using_keyboard_ = false;  ///< In the last frame.
  bool typed_this_frame_ = false;
  bool letter_waited_ = false;
};

}  // namespace scree::desktop
