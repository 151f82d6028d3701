#include "rules/life/light.h"

#include "base/annex.h"

namespace scree::detail {
namespace {

/// Of 256.
constexpr int kLampGlow = 128;
/// A plant under glass is much further from the sky than this, but no lamp can be.
constexpr int kHighestLamp = 96;

enum class Shade : std::uint8_t { kClear, kLeaf, kLamp, kOpaque };

Shade shade_at(const Strip& strip, Point at) {
  const CellKey key = strip.key(at);
  if (key == kEmptyKey) return Shade::kClear;
  if (!strip.grid.bounds().contains(at)) return Shade::kOpaque;
  const Element& element = strip.materials.element(strip.element(at));
  if (element.glow.value_or(0) >= kLampGlow) return Shade::kLamp;
  if (is_air(key) || element.refractive_index > 0 || element.creature || element.travels ||
      element.opacity.value_or(256) < 256)
    return Shade::kClear;
  const bool is_leaf = (element.porous && element.roots) || (element.grows && key == kFixedKey) ||
                       element.floats || is_liquid(key) ||
                       (strip.materials.traits(strip.element(at)) & kFleeting) != 0;
  return is_leaf ? Shade::kLeaf : Shade::kOpaque;
}

bool has_lamp_beside(const Strip& strip, Point at) {
  for (const int side : {-1, 1}) {
    for (Point next = at; std::abs(next.x - at.x) < kMaxSight; next.x += side) {
      const Shade shade = shade_at(strip, next);
      if (shade == Shade::kOpaque) break;
      if (shade == Shade::kLamp || shade_at(strip, {next.x, next.y - 1}) == Shade::kLamp)
        return true;
    }
  }
  return false;
}

/// Along a staircase, so that no wall leaks at its corners.
bool has_sky_aslant(const Strip& strip, Point at, int run) {
  // Any further, and another strip could be changing what it reads.
  constexpr int kFurthest = 2 * kSegmentWidth;
  for (int turn = 0, across = 0; at.y > 0; ++turn) {
    const bool rises = turn % (std::abs(run) + 1) == 0 || ++across > kFurthest;
    at = at + (rises ? Point{0, -1} : Point{run < 0 ? -1 : 1, 0});
    if (shade_at(strip, at) == Shade::kOpaque) return false;
  }
  return true;
}

}  // namespace

bool is_lit(const Strip& strip, Point at, int most_shade) {
  Point top = at;
  for (; top.y > 0; --top.y) {
    const Shade shade = shade_at(strip, {top.x, top.y - 1});
    if (shade == Shade::kLamp) return true;
    if (shade == Shade::kOpaque) break;
    if (shade == Shade::kLeaf && --most_shade < 0) return false;
  }
  if (top.y == 0) return true;
  for (const int run : {-1, 1, -2, 2}) {
    if (has_sky_aslant(strip, at, run)) return true;
  }
  for (top.y = std::max(top.y, at.y - kHighestLamp); top.y < at.y; top.y += 2) {
    if (has_lamp_beside(strip, top)) return true;
  }
  return false;
}

SCREE_ANNEX(can_sprout) bool can_sprout(const Strip& strip, const Reaction& reaction, Point at) {
  constexpr int kShadeOfSeedling = 8;
  constexpr int kRows = 4;
  constexpr int kDeepestSowing = 3;
  const ElementId shoot = reaction.sides[0].into.value_or(kEmpty);
  const ElementId stem = strip.materials.element(shoot).leaves.value_or(shoot);
  const Rect bed =
      intersect({at.x - reaction.spacing, at.y - kRows, 2 * reaction.spacing + 1, 2 * kRows},
                strip.grid.bounds());
  for (int i = 0; reaction.spacing > 0 && i < bed.width * bed.height; ++i) {
    const ElementId found = strip.element({bed.x + i % bed.width, bed.y + i / bed.width});
    if (found == shoot || found == stem) return false;
  }
  for (int left = kDeepestSowing; left > 0 && class_of(strip.key({at.x, at.y - 1})) == kPowderClass;
       --left)
    --at.y;
  return !reaction.lit || is_lit(strip, at, kShadeOfSeedling);
}

}  // namespace scree::detail
