#include "editor/input/chords.h"

#include <array>

#include "base/text.h"

namespace scree::editor {
namespace {

struct KeyName {
  std::string_view code;
  std::string_view name;
};

/// The signs are those of a US keyboard. A key that is not listed goes by its code.
constexpr std::array<KeyName, 18> kKeyNames{{{"BracketLeft", "["},
                                             {"BracketRight", "]"},
                                             {"Minus", "-"},
                                             {"Equal", "="},
                                             {"Comma", ","},
                                             {"Period", "."},
                                             {"Slash", "/"},
                                             {"Backslash", "\\"},
                                             {"Semicolon", ";"},
                                             {"Quote", "'"},
                                             {"Backquote", "`"},
                                             {"NumpadAdd", "+"},
                                             {"NumpadSubtract", "-"},
                                             {"ArrowLeft", "Left"},
                                             {"ArrowRight", "Right"},
                                             {"ArrowUp", "Up"},
                                             {"ArrowDown", "Down"},
                                             {"Escape", "Esc"}}};

/// Tab is here because it must go on moving the focus.
constexpr std::array<std::string_view, 8> kUnbindable{"Shift", "Control", "Alt",      "Meta",
                                                      "OS",    "Tab",     "CapsLock", "NumLock"};

std::string chord(Modifiers held, std::string_view key) {
  return join(
      {held.control ? "Ctrl+" : "", held.alt ? "Alt+" : "", held.shift ? "Shift+" : "", key});
}

std::string_view name_by_place(std::string_view code) {
  if (code.starts_with("Key")) return code.substr(3);
  for (const KeyName& key : kKeyNames) {
    if (key.code == code) return key.name;
  }
  return code;
}

}  // namespace

std::vector<std::string> chords_of(const KeyEvent& event) {
  const std::string_view code = event.code;
  for (const std::string_view prefix : kUnbindable) {
    if (code.starts_with(prefix)) return {};
  }
  // Where Shift helps to type a character, it is no part of the chord.
  const Modifiers unshifted{.control = event.modifiers.control, .alt = event.modifiers.alt};
  const char typed = event.text.size() == 1 ? event.text[0] : '\0';
  const char capital = static_cast<char>(typed & ~0x20);
  if (capital >= 'A' && capital <= 'Z') return {chord(event.modifiers, {&capital, 1})};

  const bool on_digit =
      code.starts_with("Digit") || (code.starts_with("Numpad") && code.size() == 7);
  if (on_digit && typed != '[' && typed != ']') {
    return {chord(unshifted, code.substr(code.size() - 1))};
  }

  std::vector<std::string> chords;
  const bool sign = typed > ' ' && typed <= '~';
  if (sign) chords.push_back(chord(unshifted, event.text));
  // AZERTY's comma lies where QWERTY has M, and must not count as M.
  if (!code.empty() && !(sign && code.starts_with("Key"))) {
    chords.push_back(chord(event.modifiers, name_by_place(code)));
  }
  return chords;
}

}  // namespace scree::editor
