// How each element looks, worked out once for a pack so that a cell costs a look-up.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/materials.h"
#include "render/patterns.h"
#include "render/pixel.h"
#include "scree/render.h"

namespace scree::detail {

/// Counts of the kinds of cells in a node. They are summed as one number, and each has room for 16.
using Tally = std::uint64_t;
constexpr Tally tally_bit(int place) { return Tally{1} << 5 * place; }
inline constexpr Tally kCovers = tally_bit(0);  ///< Keeps daylight out.
inline constexpr Tally kStopsLight = tally_bit(1);
inline constexpr Tally kStopsSmoke = tally_bit(2);
inline constexpr Tally kStopsFlames = tally_bit(3);
inline constexpr Tally kFoams = tally_bit(4);  ///< A thin liquid, which also wets.
inline constexpr Tally kSoaks = tally_bit(5);
inline constexpr Tally kShows = tally_bit(6);     ///< Shows as a cell.
inline constexpr Tally kVaries = tally_bit(7);    ///< Needs more than element and shade.
inline constexpr Tally kFlickers = tally_bit(8);  ///< Looks different every step.
inline constexpr Tally kPatterned = tally_bit(9);
inline constexpr Tally kRadiates = tally_bit(10);  ///< Gives light, flame or smoke to its node.
/// All the bits of the counts of some kinds.
constexpr Tally field(Tally kinds) { return kinds * 31; }
constexpr int count_of(Tally tally, Tally kind) { return static_cast<int>(tally / kind & 31); }

struct Swatch {
  Pixel color;  ///< Premultiplied by its alpha, which is its opacity.
  /// How much of each channel is lost deep below a surface. Its alpha is how much the cell needs
  /// light to be seen.
  Pixel absorbs;
};

/// A mortal element has swatches for this many stretches of its life.
inline constexpr int kAges = 8;

struct Style {
  std::uint32_t first = 0;          ///< Its swatches, by age and then by shade.
  std::uint32_t age_scale = 0;      ///< From steps left to age, in 65,536ths.
  std::uint32_t flicker = 0;        ///< The bits of its shade that change every step.
  Energy heated_above = INT32_MAX;  ///< It then glows, or is scorched.
  Texture texture = Texture::kPlain;
  Pattern pattern = Pattern::kNone;

  /// From 0, about to go, to `kAges` - 1, new.
  [[nodiscard]] std::uint32_t age_of(Cell cell) const {
    return (cell >> kStateShift) * age_scale >> 16 & (kAges - 1);
  }
};

/// What heat does to a cell's looks.
struct Incandescence {
  Pixel color;
  int share;  ///< How much of the cell's own colour it replaces, in 256ths.
  Pixel light;
};

class Styles {
 public:
  Styles(const Materials& materials, const View& view);

  /// By `ElementId`.
  std::vector<Style> styles;
  std::vector<Tally> tallies;
  /// Begins with `kShades` for each element, which is all that one that never varies needs.
  std::vector<Swatch> swatches;
  /// By element and then by age: a cell's light, or its share of a flame or of smoke.
  std::vector<Pixel> auras;
  /// For the thermal look: by whole degrees from the coldest.
  std::vector<Pixel> thermal;
  /// The least of the styles' `heated_above`.
  Energy heated_above = INT32_MAX;

  [[nodiscard]] Pixel aura_of(Cell cell) const {
    return auras[element_of(cell) * kAges + styles[element_of(cell)].age_of(cell)];
  }
  /// For a cell whose energy is above its style's `heated_above`.
  [[nodiscard]] Incandescence incandescence(const Materials& materials, ElementId element,
                                            Energy energy) const;

 private:
  void add_flat(const Element& element, ElementId id);
  void add_normal(const Element& element, ElementId id, Texture texture);
  void add_current(const Element& element, ElementId id);
  void add_heat(const Element& element, ElementId id, const Thermal& heat);

  std::vector<Incandescence> incandescences_;
};

/// How much lighter a shade is than its element's colour.
constexpr int lightness(int shade, int jitter) {
  return jitter * (2 * shade - (kShades - 1)) / (kShades - 1);
}

}  // namespace scree::detail
