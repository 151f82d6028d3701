// Ways to import bytes, and to look at the result.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "importers/native/open.h"
#include "support/scratch.h"

namespace scree::test {

using importers::Counts;
using importers::Import;
using testing::HasSubstr;

inline Import imported(const std::string& bytes, const importers::Options& options = {}) {
  return std::get<Import>(value_of(importers::from_bytes(bytes, options, {320, 180})));
}

inline std::string refusal(const std::string& bytes) {
  return error_of(importers::from_bytes(bytes, {.file = "theirs"}, {320, 180}));
}

inline std::string id_at(const World& world, Point at) {
  return world.pack().info(world.element_at(at)).id;
}

inline std::string id_at(const Import& import, Point at) { return id_at(import.scene.world, at); }

/// As 0xRRGGBB, or -1 for none.
inline int tint_at(const World& world, Point at) {
  const std::optional<Color> tint = world.tint_at(at);
  return tint ? tint->red << 16 | tint->green << 8 | tint->blue : -1;
}

}  // namespace scree::test
