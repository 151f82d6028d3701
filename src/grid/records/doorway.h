// A cell of a door that is open. The grid has whatever is passing through.
#pragma once

#include <cstddef>
#include <string_view>

#include "grid/cell.h"
#include "scree/geometry.h"

namespace scree::detail {

struct Doorway {
  static constexpr std::string_view kListName = "doorways";
  static constexpr std::size_t kMaxCount = 10'000;

  Point at;
  ElementId element = kEmpty;
  Tint tint = 0;

  static void fields(auto& self, auto& field) {
    field.place(self.at);
    field.element(self.element);
    field.number(self.tint, 0, UINT32_MAX);
  }
};

}  // namespace scree::detail
