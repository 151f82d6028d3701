// What the list of recent worlds knows of one kept version without opening it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/document.h"
#include "scree/render.h"

namespace scree::editor {

/// A picture at 16 bits a pixel.
struct PackedImage {
  Size size{};
  std::string bytes{};

  static PackedImage pack(const Image& image);
  [[nodiscard]] Image unpack() const;
};

struct Card {
  std::string key{};       ///< What it is stored under; no part of its bytes.
  std::string identity{};  ///< Of the world that it is a version of.
  std::vector<std::string> ancestors{};
  std::string title{};  ///< Empty if the card was damaged.
  SavedFile file{};
  std::string report{};
  std::int64_t milliseconds = 0;  ///< Since 1970. It grows with each save under one key.
  int effort = 0;                 ///< How many edits it holds.
  bool unsaved = false;           ///< It holds work that no file does.
  bool pinned = false;
  PackedImage thumbnail{};

  /// Names this very save, which a later one under the same key is not.
  [[nodiscard]] std::string stamp() const;

  /// For a world that goes on from this version.
  [[nodiscard]] Lineage successor() const;

  /// In the newest format. docs/saves.md gives both.
  [[nodiscard]] std::string bytes() const;
  /// A damaged card must not hide a world that may be whole, so it gives a card without a title.
  static Card parse(std::string_view key, std::string_view bytes);
};

}  // namespace scree::editor
