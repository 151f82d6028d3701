// All that passes from the listener to the mixer.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace scree::sound {

/// Each gives what its amount counts.
enum class Sound : std::uint8_t {
  // These last for as long as their cause does.
  kSand,    ///< Grains that slide or land.
  kWater,   ///< Cells by which the surface of a thin liquid moves.
  kSplash,  ///< Drops that land, and grains that land in a liquid.
  kOoze,    ///< Either of those two, for a thick liquid.
  kFlame,   ///< Burning cells of gas, in each step.
  kEmber,   ///< Other burning cells, in each step.
  kBoil,    ///< Cells of liquid that turn to gas.
  kFizz,    ///< Reactions that give heat or gas.
  // These are struck, and ring on by themselves.
  kBlast,    ///< The squares of the reach of charges.
  kThud,     ///< The strength of blows on whatever is none of the next three.
  kKnock,    ///< On what could burn, as wood.
  kClang,    ///< On what conducts, as metal.
  kClink,    ///< On what is brittle and frail, as glass.
  kShatter,  ///< Cells of that which break.
  kCrumble,  ///< Cells of anything else that break.
};
inline constexpr std::size_t kLastingSounds = static_cast<std::size_t>(Sound::kBlast);
inline constexpr std::size_t kSounds = static_cast<std::size_t>(Sound::kCrumble) + 1;

/// The view is heard as so many upright bands. It is odd, so that one lies in the middle.
inline constexpr int kPlaces = 9;
/// From left to right.
using Amounts = std::array<float, kPlaces>;

/// What was heard in one frame. It is all floats, since a page carries it between two modules.
struct Cue {
  float volume = 0;  ///< Up to 1. At 0 all that still rings is faded out.
  float steps = 0;   ///< That the amounts were gathered over. With none, the last levels stand.
  std::array<Amounts, kSounds> amounts{};

  bool operator==(const Cue&) const = default;
  [[nodiscard]] Amounts& operator[](Sound sound) {
    return amounts[static_cast<std::size_t>(sound)];
  }
  [[nodiscard]] const Amounts& operator[](Sound sound) const {
    return amounts[static_cast<std::size_t>(sound)];
  }
};

}  // namespace scree::sound
