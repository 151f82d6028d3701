// One particle of a save of The Powder Toy.
#pragma once

#include <cstdint>

#include "base/bytes.h"
#include "scree/world.h"

namespace scree::importers {

/// The fields that bear on an import, under the game's own names.
struct PowderToyRecord {
  std::uint32_t number = 0;
  float celsius = 0;
  std::uint32_t life = 0;
  std::uint32_t tmp = 0;
  std::uint32_t ctype = 0;  ///< For some elements, the number of another.
  std::uint8_t paint_alpha = 0;
  Color paint{};
  Velocity velocity{};
};

/// Fails `in` if the record is cut short.
PowderToyRecord take_powder_toy_record(ByteReader& in);

}  // namespace scree::importers
