// Randomness is a hash of seed, step, position and purpose. No generator is shared, so neither
// threads, vector width nor sleep can change what is rolled.
#pragma once

#include <cstddef>
#include <cstdint>

#include "grid/mask.h"
#include "pack/tables.h"

namespace scree::detail {

/// Keeps the rolls that different rules make at one place independent.
enum class Purpose : std::uint8_t {
  kPaint,
  kScatter,
  kBirth,
  kStrips,
  kTopple,
  kSlide,
  kRise,
  kWobble,
  kCatch,
  kEmit,
  kGravity,
  kFlight,
  kViscosity,
  kDiffuse,
  kConvect,
  kResidue,
  kLevel,
  kReact,
  kDrag,
  kFlutter,
  kCarry,
  kBlast,
  kTravel,
  kCopy,
  kThrust,
  kEventSample,
  kEmitTurned,
  kFlow,
  kSlip,
  kErosion,
  kCohesion,
  kRoll,
  kPour,
  kFracture,
  kDisplace,
  kChoke,
  kDissolve,
  kCrystal,
  kSeep,
  kBurnOut,
  kLinger,
  kShine,
  kNeutron,
  kFission,
  kFusion,
  kHalfLife,
  kMachine,
  kWhim,
  kGrowth,
  kLocalRule,
};

class Dice {
 public:
  constexpr Dice(std::uint64_t seed, std::uint64_t step) : key_(mix(mix(seed) + step * kGolden)) {}

  /// 64 fair bits. `again` tells apart up to 256 rolls for one purpose and place.
  [[nodiscard]] constexpr std::uint64_t roll(Purpose purpose, std::ptrdiff_t place,
                                             unsigned again = 0) const {
    const auto question =
        static_cast<std::uint64_t>(place) << 16 | again << 8 | static_cast<unsigned>(purpose);
    return mix(key_ + question * kGolden);
  }

  [[nodiscard]] constexpr bool happens(Chance chance, Purpose purpose, std::ptrdiff_t place,
                                       unsigned again = 0) const {
    return roll(purpose, place, again) % kCertain < chance;
  }

  /// Gives each of `cells` the chance, by comparing 64 random numbers with it a bit at a time.
  [[nodiscard]] constexpr Mask choose(Mask cells, Chance chance, Purpose purpose,
                                      std::ptrdiff_t place) const {
    if (chance >= kCertain) return cells;
    Mask chosen = 0;
    for (unsigned digit = 0; cells != 0 && chance != 0; ++digit) {
      const Mask ones = roll(purpose, place, digit);
      chance <<= 1;
      if (chance >= kCertain) chosen |= cells & ~ones;
      cells &= chance >= kCertain ? ones : ~ones;
      chance %= kCertain;
    }
    return chosen;
  }

 private:
  static constexpr std::uint64_t kGolden = 0x9E3779B97F4A7C15;

  /// The SplitMix64 finaliser.
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t key_;
};

/// Scales the high half of a roll to a number from 0 to one less than `count`.
constexpr int below(std::uint64_t roll, int count) {
  return static_cast<int>((roll >> 32) * static_cast<std::uint64_t>(count) >> 32);
}

}  // namespace scree::detail
