// What the player has chosen, kept from one session to the next as lines of text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "words/local_words.h"

namespace scree::editor {

inline constexpr int kDefaultVolume = 80;

/// Of a setting or an argument. One that makes no sense leaves things as they are.
int number_in(std::string_view text, int least, int most, int otherwise);

struct Binding {
  std::string command;
  std::string chords;  ///< Separated by spaces; empty if its key went to another command.
};

struct Settings {
  bool flat = false;
  std::optional<bool> reduced_motion{};  ///< Absent, the system decides.
  bool outline_shapes = false;
  bool spare_matter = false;
  bool loose = false;
  bool muted = false;
  Degrees degrees = Degrees::kCelsius;
  std::string language{};                      ///< Empty for the system's.
  int volume = kDefaultVolume;                 ///< Up to `kMaxVolume`.
  std::vector<std::string> recent_elements{};  ///< Ids, the latest first.
  std::vector<std::string> favourites{};
  std::vector<Binding> bindings{};  ///< Only those that differ from the defaults.

  /// Skips whatever it does not understand, so a damaged or newer text never stops the game.
  static Settings parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  void bind(std::string_view command, std::string_view chords);
  void note_element(std::string_view id);
  [[nodiscard]] bool is_favourite(std::string_view id) const;
  /// With too many, the oldest makes way.
  void toggle_favourite(std::string_view id);
};

}  // namespace scree::editor
