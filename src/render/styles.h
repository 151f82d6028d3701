// How each element looks, worked out once for a pack so that a cell costs a look-up.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/materials.h"
#include "render/pixel.h"
#include "scree/render.h"

namespace scree::detail {

/// What a cell adds to the survey of its surroundings. The fields are summed as one number, and
/// each has room for 16 cells.
using Presence = std::uint64_t;
inline constexpr Presence kLightFields = 0xFFFF'FFFF'FFFF;  ///< Red, green and blue.
inline constexpr int kCoverShift = 48;
inline constexpr Presence kCovers = Presence{1} << kCoverShift;  ///< Keeps daylight out.
inline constexpr Presence kVaries = Presence{1} << 53;    ///< Needs more than element and shade.
inline constexpr Presence kFlickers = Presence{1} << 58;  ///< Looks different every step.
/// All the bits of one of those three fields.
constexpr Presence field(Presence one) { return one * 31; }

struct Swatch {
  Pixel color;    ///< Premultiplied by its alpha, which is its opacity.
  Pixel absorbs;  ///< How much of each channel is lost deep below a surface.
};

/// A mortal element has swatches for this many stretches of its life.
inline constexpr int kAges = 8;

struct Style {
  std::uint32_t first = 0;      ///< Its swatches, by age and then by shade.
  std::uint32_t age_scale = 0;  ///< From steps left to age, in 65,536ths.
  std::uint32_t flicker = 0;    ///< The bits of its shade that change every step.
  Energy glows_above = INT32_MAX;
};

/// The glow of hot matter.
struct Incandescence {
  Pixel color;
  int share;  ///< How much of the cell's own colour it replaces, in 256ths.
  Presence light;
};

class Styles {
 public:
  Styles(const Materials& materials, Look look, bool calm);

  /// By `ElementId`.
  std::vector<Style> styles;
  std::vector<Presence> presences;
  /// Begins with `kShades` for each element, which is all that one that never varies needs.
  std::vector<Swatch> swatches;
  /// For the thermal look: by whole degrees from the coldest.
  std::vector<Pixel> thermal;
  /// For a cell whose energy is above its style's `glows_above`.
  [[nodiscard]] const Incandescence& incandescence(Temperature temperature) const;

 private:
  void add_flat(const Element& element, ElementId id);
  void add_normal(const Element& element, ElementId id);
  void add_current(const Element& element, ElementId id);

  std::vector<Incandescence> incandescences_;
};

/// How much lighter a shade is than its element's colour.
constexpr int lightness(int shade, int jitter) {
  return jitter * (2 * shade - (kShades - 1)) / (kShades - 1);
}

}  // namespace scree::detail
