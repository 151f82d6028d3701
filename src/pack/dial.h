// The one setting that a cell can have, which follows from what its element does.
#pragma once

#include "pack/tables.h"

namespace scree::detail {

inline constexpr int kLongestDelay = 600;
inline constexpr int kMostOhms = 1000;
inline constexpr int kRadioChannels = 99;

struct Dial {
  enum class Kind : std::uint8_t {
    kNone,
    kElement,  ///< An `ElementId`. While it is `kEmpty`, the cell learns what touches it.
    kAngle,    ///< In degrees, anticlockwise from the way that the cell faces.
    kWavelength,
    kDelay,
    kChannel,
    kKilopascals,
    kPercent,
    kCellsASecond,
    kTurnsAMinute,  ///< Clockwise.
    kCells,
    kOhms,
  };

  Kind kind = Kind::kNone;
  int least = 0;
  int most = 0;
  int by_default = 0;
  int step = 1;  ///< Of a click.

  explicit operator bool() const { return kind != Kind::kNone; }
};

Dial dial_of(const Element& element);

}  // namespace scree::detail
