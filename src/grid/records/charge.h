// A blast that a program has asked for. It lasts until the next step.
#pragma once

#include <cstddef>
#include <string_view>

#include "scree/geometry.h"
#include "scree/limits.h"
#include "scree/pack.h"

namespace scree::detail {

struct Charge {
  static constexpr std::string_view kListName = "charges";
  static constexpr std::size_t kMaxCount = kMaxCharges;

  Point at;
  int reach = 1;
  ElementId flame = kEmpty;

  static void fields(auto& self, auto& field) {
    field.place(self.at);
    field.number(self.reach, 1, kMaxBlast);
    field.element(self.flame);
  }
};

}  // namespace scree::detail
