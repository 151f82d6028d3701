// Words that are shown over a place in the world. No rule reads them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "scree/geometry.h"

namespace scree::detail {

struct Sign {
  static constexpr std::string_view kListName = "labels";
  static constexpr std::size_t kMaxCount = 500;
  static constexpr int kMaxCharacters = 100;

  Point at;  ///< Of its middle.
  std::string text;

  static void fields(auto& self, auto& field) {
    field.place(self.at);
    field.text(self.text, std::size_t{4} * kMaxCharacters);
  }
};

}  // namespace scree::detail
