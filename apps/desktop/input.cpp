#include "desktop/input.h"

#include <backends/imgui_impl_sdl.h>

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <utility>

#include "desktop/sdl/keys.h"

namespace scree::desktop {
namespace {

using editor::PointerAction;

bool is_one_of(SDL_Keycode key, std::initializer_list<SDL_Keycode> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

bool is_arrow(SDL_Keycode key) {
  return is_one_of(key, {SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN});
}
bool is_modifier(SDL_Keycode key) {
  return (key >= SDLK_LCTRL && key <= SDLK_RGUI) || key == SDLK_MODE;
}
bool is_function_key(SDL_Keycode key) { return key >= SDLK_F1 && key <= SDLK_F12; }
bool is_clipboard_or_undo(SDL_Keycode key) {
  return is_one_of(key, {SDLK_a, SDLK_c, SDLK_v, SDLK_x, SDLK_y, SDLK_z});
}

void set_imgui_flag(ImGuiConfigFlags flag, bool on) {
  ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
  flags = on ? flags | flag : flags & ~flag;
}

// ImGui finds Ctrl+Z and its like by their place on an American keyboard, unless told otherwise.
void send_key_to_imgui(SDL_Event event) {
  SDL_Keysym& key = event.key.keysym;
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
  }
  ImGui_ImplSDL2_ProcessEvent(&event);
}

bool is_modifier_press(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && is_modifier(event.key.keysym.sym);
}

// Only the system knows what a key types with Shift or AltGr, and a shortcut may open a field. SDL
// calls this before it reads the next key.
int take_text_from_a_modifier(void* /*nothing*/, SDL_Event* event) {
  if (is_modifier_press(*event) && SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
  return 0;
}

// What SDL would have sent after a key, had it been taking text.
std::optional<SDL_Event> text_after(const SDL_Event& event) {
  const std::string text = event.type == SDL_KEYDOWN ? character_of(event.key.keysym.sym) : "";
  if (text.empty() || modifiers_of(event.key.keysym.mod).control) return {};
  SDL_Event typed{};
  typed.text = {.type = SDL_TEXTINPUT, .timestamp = 0, .windowID = event.key.windowID, .text = {}};
  SDL_strlcpy(typed.text.text, text.c_str(), sizeof typed.text.text);
  return typed;
}

}  // namespace

// While SDL takes text, an input method keeps for itself the letters that are shortcuts.
void Input::follow_need_for_text() {
  const bool is_needed =
      typing() || interface_.panel_has_keys() ||
      (SDL_GetModState() & (KMOD_SHIFT | KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) != 0;
  if (is_needed == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (is_needed) return SDL_StartTextInput();
  if (queue_.empty() && !interface_.settling() && SDL_HasEvent(SDL_TEXTINPUT) == SDL_FALSE)
    SDL_StopTextInput();
}

void Input::collect(int milliseconds) {
  follow_need_for_text();
  bool takes_text = SDL_IsTextInputActive() == SDL_TRUE;
  SDL_AddEventWatch(take_text_from_a_modifier, nullptr);
  SDL_Event event;
  if (milliseconds > 0 && queue_.empty()) SDL_WaitEventTimeout(nullptr, milliseconds);
  while (SDL_PollEvent(&event) != 0) {
    takes_text = takes_text || is_modifier_press(event);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
      (event.type == SDL_DROPFILE ? dropped_files : dropped_texts).emplace_back(event.drop.file);
      SDL_free(event.drop.file);
    } else {
      queue_.push_back(event);
      if (const auto typed = takes_text ? std::nullopt : text_after(event))
        queue_.push_back(*typed);
    }
  }
  SDL_DelEventWatch(take_text_from_a_modifier, nullptr);
}

bool Input::dispatch() {
  if (queue_.empty()) return false;
  typed_this_frame_ = false;
  const ImVec2 last_seen = mouse_;
  for (bool more = !interface_.settling(); more && !queue_.empty();) {
    const SDL_Event event = queue_.front();
    // ImGui would see the click, or the Ctrl, before the text that came first.
    const bool overtakes =
        event.type == SDL_MOUSEBUTTONDOWN ||
        (event.type == SDL_KEYDOWN &&
         (is_modifier(event.key.keysym.sym) || character_of(event.key.keysym.sym).empty()));
    if (typed_this_frame_ && overtakes) break;
    // A slider follows the mouse only in a frame in which it is still held.
    const bool moved = mouse_.x != last_seen.x || mouse_.y != last_seen.y;
    if (event.type == SDL_MOUSEBUTTONUP && pressing_control_ && moved) break;
    queue_.pop_front();
    more = handle(event);
  }
  return true;
}

void Input::start_imgui_frame() {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = buttons_on_world_.empty() ? mouse_ : ImVec2(-FLT_MAX, -FLT_MAX);
  std::ranges::fill(io.MouseDown, false);
  io.MouseDown[ImGuiMouseButton_Left] = pressing_control_;
  io.KeyShift = modifiers_.shift;
  // On macOS, ImGui copies and pastes only while Cmd alone is held.
  io.KeySuper = modifiers_.control && io.ConfigMacOSXBehaviors;
  io.KeyCtrl = modifiers_.control && !io.KeySuper;
  io.KeyAlt = false;  // There is no menu bar for it to reach.
  ImGui::NewFrame();

  // Unless a field is being typed in, ImGui's Tab always goes to the first control.
  ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool tabs =
      context.NavMoveSubmitted && (context.NavMoveFlags & ImGuiNavMoveFlags_Tabbing) != 0;
  if (tabs && context.NavTabbingDir == 0 && was_using_keyboard_) context.NavTabbingDir = 1;
  was_using_keyboard_ = using_keyboard();
}

bool Input::handle(const SDL_Event& event) {
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_KEYDOWN ||
      event.type == SDL_FINGERDOWN) {
    editor_.note_gesture();
  }
  switch (event.type) {
    case SDL_QUIT:
      quit = true;
      return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return handle_button(event.button);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return handle_key(event);
    case SDL_MOUSEMOTION:
      handle_motion(event.motion);
      return true;
    case SDL_MOUSEWHEEL:
      handle_wheel(event.wheel);
      return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      handle_finger(event.tfinger);
      return true;
    case SDL_WINDOWEVENT:
      handle_window(event.window);
      return true;
    case SDL_TEXTINPUT:
      if (typing()) typed_this_frame_ = ImGui_ImplSDL2_ProcessEvent(&event);
      return true;
    default:
      return true;
  }
}

void Input::move_mouse(int x, int y) {
  mouse_ = ImVec2(static_cast<float>(x), static_cast<float>(y)) * window_.pixel_ratio();
}

void Input::send_pointer(PointerAction action, editor::Button button) {
  editor_.pointer(
      {.action = action, .x = mouse_.x, .y = mouse_.y, .button = button, .modifiers = modifiers_});
}

// SDL repeats a touch as a mouse. The controls use that, and the world the touch itself.
void Input::handle_motion(const SDL_MouseMotionEvent& event) {
  move_mouse(event.x, event.y);
  set_imgui_flag(ImGuiConfigFlags_IsTouchScreen, event.which == SDL_TOUCH_MOUSEID);
  if (event.which == SDL_TOUCH_MOUSEID) return;
  const bool on_control = pressing_control_ || interface_.covers(mouse_);
  send_pointer(on_control && buttons_on_world_.empty() ? PointerAction::kLeave
                                                       : PointerAction::kMove);
}

bool Input::handle_button(const SDL_MouseButtonEvent& event) {
  if (event.button > SDL_BUTTON_RIGHT) return true;
  const auto button = static_cast<editor::Button>(event.button - SDL_BUTTON_LEFT);
  const bool is_left = event.button == SDL_BUTTON_LEFT;
  move_mouse(event.x, event.y);

  if (event.state == SDL_RELEASED) {
    if (buttons_on_world_.erase(event.button) > 0) send_pointer(PointerAction::kUp, button);
    return !(is_left && std::exchange(pressing_control_, false));
  }
  set_imgui_flag(ImGuiConfigFlags_NavEnableKeyboard, false);
  interface_.note_press(mouse_);
  if (buttons_on_world_.empty() && interface_.covers(mouse_)) {
    pressing_control_ |= is_left;
    return false;
  }
  ImGui::ClearActiveID();  // The keys go back to the game.
  if (event.which != SDL_TOUCH_MOUSEID) {
    buttons_on_world_.insert(event.button);
    send_pointer(PointerAction::kDown, button);
  }
  return true;
}

void Input::handle_wheel(const SDL_MouseWheelEvent& event) {
  if (buttons_on_world_.empty() && interface_.covers(mouse_)) {
    ImGui::GetIO().MouseWheel += event.preciseY;
  } else {
    editor_.wheel({mouse_.x, mouse_.y, event.preciseY, modifiers_});
  }
}

void Input::handle_finger(const SDL_TouchFingerEvent& event) {
  // A trackpad reports fingers too, at places that are not on the screen.
  if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
  const Size size = window_.size();
  const ImVec2 at(event.x * static_cast<float>(size.width),
                  event.y * static_cast<float>(size.height));
  PointerAction action = PointerAction::kMove;
  if (event.type == SDL_FINGERDOWN && !interface_.covers(at)) {
    fingers_on_world_.insert(event.fingerId);
    action = PointerAction::kDown;
  }
  if (!fingers_on_world_.contains(event.fingerId)) return;
  if (event.type == SDL_FINGERUP) {
    fingers_on_world_.erase(event.fingerId);
    action = PointerAction::kUp;
  }
  editor_.pointer({.action = action,
                   .x = at.x,
                   .y = at.y,
                   .modifiers = modifiers_,
                   .kind = editor::PointerKind::kTouch,
                   .id = static_cast<int>(event.fingerId)});
}

void Input::handle_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_LEAVE && buttons_on_world_.empty() && !pressing_control_) {
    send_pointer(PointerAction::kLeave);
    mouse_ = {-FLT_MAX, -FLT_MAX};
  }
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    editor_.lose_focus();
    buttons_on_world_.clear();
    fingers_on_world_.clear();
    pressing_control_ = false;
  }
}

bool Input::send_key(const SDL_KeyboardEvent& event) {
  // Only the text that follows a key tells what it types with Shift or AltGr.
  const bool typed = !queue_.empty() && queue_.front().type == SDL_TEXTINPUT;
  const std::string text = typed ? queue_.front().text.text : character_of(event.keysym.sym);
  if (typed) queue_.pop_front();
  return editor_.key({code_of(event.keysym.scancode), text, modifiers_, event.repeat != 0,
                      interface_.panel_has_keys()});
}

// ImGui never sees Escape, on which it would throw away what was typed.
void Input::handle_escape(const SDL_KeyboardEvent& event) {
  const bool was_tabbing = using_keyboard();
  ImGui::ClearActiveID();
  set_imgui_flag(ImGuiConfigFlags_NavEnableKeyboard, false);
  if (!interface_.close_panel() && !was_tabbing) send_key(event);
}

bool Input::handle_key(const SDL_Event& event) {
  const SDL_Keycode key = event.key.keysym.sym;
  modifiers_ = modifiers_of(event.key.keysym.mod);
  if (is_modifier(key)) return true;
  const bool is_letter = !character_of(key).empty() && key != SDLK_SPACE && !modifiers_.control;
  if (event.type == SDL_KEYUP) {
    editor_.key_up({code_of(event.key.keysym.scancode), character_of(key)});
    const ImGuiIO& io = ImGui::GetIO();
    const auto held = std::ranges::count(io.KeysDown, true);
    send_key_to_imgui(event);
    return std::ranges::count(io.KeysDown, true) == held;
  }

  if (!editor_.readout().rebinding.empty()) return !send_key(event.key);
  if (key == SDLK_ESCAPE) {
    handle_escape(event.key);
    return false;
  }
  // A letter for the palette waits, once, until its search field has the focus.
  if (!std::exchange(letter_waited_, false) && is_letter && !typing() &&
      interface_.focus_search()) {
    letter_waited_ = true;
    queue_.push_front(event);
    return false;
  }
  if (typing() && (is_letter || key == SDLK_SPACE)) return true;  // Its text follows.

  if (key == SDLK_TAB || (is_arrow(key) && interface_.modal() && !typing())) {
    set_imgui_flag(ImGuiConfigFlags_NavEnableKeyboard, true);
  }
  const bool is_shortcut = is_function_key(key) || (modifiers_.control && key >= SDLK_a &&
                                                    key <= SDLK_z && !is_clipboard_or_undo(key));
  const bool works_controls =
      is_arrow(key) || is_one_of(key, {SDLK_TAB, SDLK_SPACE, SDLK_RETURN, SDLK_KP_ENTER});
  const bool for_controls = typing() || interface_.modal() || (using_keyboard() && works_controls);
  if (is_shortcut || !for_controls) return !send_key(event.key);
  send_key_to_imgui(event);
  return false;
}

}  // namespace scree::desktop
