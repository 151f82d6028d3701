// Liquid that fills a narrow opening does not fall out of it: that would let air into a pipe and
// break a siphon. It is held, and its body pours from there instead, by pressure (see level.cpp).
#pragma once

#include "rules/strip.h"

namespace scree::detail {

inline constexpr int kWidestNozzle = kMaxDispersion;
inline constexpr int kWidestStraw = 6;

inline constexpr Point kDown{0, 1};
inline constexpr Point kLeft{-1, 0};
inline constexpr Point kRight{1, 0};

/// Whether the cell is still, levelling liquid that faces air in the direction `outward`, across an
/// opening between fixed cells that it fills from side to side.
[[nodiscard]] bool is_nozzle(const Strip& strip, Point at, Point outward);

/// Whether liquid hangs across a tube so narrow that no air gets up past it. That matters only
/// where sealed air has a pressure.
[[nodiscard]] bool has_meniscus(const Strip& strip, Point at);

/// Those of `cells` that are still, levelling liquid under more of the same. If one of them ran out
/// sideways, all above it would fall, and leave the body. So they too wait for its pressure.
[[nodiscard]] Mask submerged(const Strip& strip, const Segment& here, Mask cells);

/// Those of `cells` that are nozzles.
[[nodiscard]] Mask nozzles(const Strip& strip, const Segment& here, Mask cells, Point outward);

}  // namespace scree::detail
