// What the list of recent worlds knows of one without opening it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "scree/render.h"

namespace scree::editor {

struct Card {
  std::string key{};  ///< What it is stored under; no part of its bytes.
  std::string title{};
  std::string location{};
  std::int64_t milliseconds = 0;  ///< Since 1970.
  int effort = 0;                 ///< How many edits the player has made.
  bool unsaved = false;           ///< It holds work that no file does.
  Image thumbnail{};

  /// A line for each field, the thumbnail at 16 bits a pixel, and then the location.
  [[nodiscard]] std::string bytes() const;
  static std::optional<Card> parse(std::string_view key, std::string_view bytes);
};

}  // namespace scree::editor
