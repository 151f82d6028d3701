#include "desktop/sdl/keys.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace scree::desktop {
namespace {

// Letters and digits aside, the keys whose name in SDL is not the W3C's.
constexpr std::pair<SDL_Scancode, const char*> kKeyCodes[] = {
    {SDL_SCANCODE_0, "Digit0"},
    {SDL_SCANCODE_RETURN, "Enter"},
    {SDL_SCANCODE_MINUS, "Minus"},
    {SDL_SCANCODE_EQUALS, "Equal"},
    {SDL_SCANCODE_LEFTBRACKET, "BracketLeft"},
    {SDL_SCANCODE_RIGHTBRACKET, "BracketRight"},
    {SDL_SCANCODE_BACKSLASH, "Backslash"},
    {SDL_SCANCODE_NONUSBACKSLASH, "IntlBackslash"},
    {SDL_SCANCODE_SEMICOLON, "Semicolon"},
    {SDL_SCANCODE_APOSTROPHE, "Quote"},
    {SDL_SCANCODE_GRAVE, "Backquote"},
    {SDL_SCANCODE_COMMA, "Comma"},
    {SDL_SCANCODE_PERIOD, "Period"},
    {SDL_SCANCODE_SLASH, "Slash"},
    {SDL_SCANCODE_LEFT, "ArrowLeft"},
    {SDL_SCANCODE_RIGHT, "ArrowRight"},
    {SDL_SCANCODE_UP, "ArrowUp"},
    {SDL_SCANCODE_DOWN, "ArrowDown"},
    {SDL_SCANCODE_KP_0, "Numpad0"},
    {SDL_SCANCODE_KP_PLUS, "NumpadAdd"},
    {SDL_SCANCODE_KP_MINUS, "NumpadSubtract"},
    {SDL_SCANCODE_KP_MULTIPLY, "NumpadMultiply"},
    {SDL_SCANCODE_KP_DIVIDE, "NumpadDivide"},
    {SDL_SCANCODE_KP_PERIOD, "NumpadDecimal"},
    {SDL_SCANCODE_KP_ENTER, "NumpadEnter"},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {SDL_SCANCODE_RSHIFT, "ShiftRight"},
    {SDL_SCANCODE_LCTRL, "ControlLeft"},
    {SDL_SCANCODE_RCTRL, "ControlRight"},
    {SDL_SCANCODE_LALT, "AltLeft"},
    {SDL_SCANCODE_RALT, "AltRight"},
    {SDL_SCANCODE_MODE, "AltRight"},
    {SDL_SCANCODE_LGUI, "MetaLeft"},
    {SDL_SCANCODE_RGUI, "MetaRight"},
};

}  // namespace

editor::Modifiers modifiers_of(Uint16 held) {
#ifdef __APPLE__
  constexpr int kControl = KMOD_CTRL | KMOD_GUI;
#else
  constexpr int kControl = KMOD_CTRL;
#endif
  // The right Alt is AltGr in many layouts, and Windows reports a Ctrl along with it.
  return {.shift = (held & KMOD_SHIFT) != 0,
          .control = (held & kControl) != 0 && (held & KMOD_RALT) == 0,
          .alt = (held & KMOD_LALT) != 0};
}

std::string code_of(SDL_Scancode place) {
  const auto in_run = [&](const char* prefix, SDL_Scancode first, char first_name) {
    return prefix + std::string(1, static_cast<char>(first_name + (place - first)));
  };
  if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) return in_run("Key", SDL_SCANCODE_A, 'A');
  if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
    return in_run("Digit", SDL_SCANCODE_1, '1');
  }
  if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9) {
    return in_run("Numpad", SDL_SCANCODE_KP_1, '1');
  }
  for (const auto& [listed, code] : kKeyCodes) {
    if (listed == place) return code;
  }
  return SDL_GetScancodeName(place);
}

std::string character_of(SDL_Keycode key) {
  std::string text;
  if (key >= ' ' && key != SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0) {
    append_code_point(text, static_cast<char32_t>(key));
  }
  return text;
}

}  // namespace scree::desktop
