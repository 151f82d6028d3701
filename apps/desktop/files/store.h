// The game's own files: settings, and the worlds that the editor asks it to keep.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/desktop/folders.h"
#include "scree/result.h"

namespace scree::desktop {

inline constexpr const char* kSettingsFile = "settings.txt";

/// Every write is atomic, so any number of windows may share a folder.
class Store {
 public:
  struct Card {
    std::string key;
    std::string text;
  };

  Store(const Path& data, Path settings)
      : data_(data), settings_(std::move(settings)), worlds_(data / "worlds") {}

  /// A small file of settings by name; empty if it cannot be read.
  [[nodiscard]] std::string read(const std::string& name) const;
  Status write(const std::string& name, std::string_view text) const;

  [[nodiscard]] std::vector<Card> cards() const;
  Status keep(const std::string& key, std::string_view save, std::string_view card) const;
  Result<std::string> fetch(const std::string& key) const;
  /// These two leave alone a card that no longer has this ending, as another window has rewritten
  /// it.
  Status relabel(const std::string& key, std::string_view ending, std::string_view card) const;
  void forget(const std::string& key, std::string_view ending) const;

 private:
  Path data_;
  Path settings_;
  Path worlds_;
};

}  // namespace scree::desktop
