// Liquid that hangs in a narrow tube keeps a flat face, as if by surface tension. Else air would
// finger up past it, and no straw would hold a drink.
#include "rules/flow/projection.h"
#include "rules/flow/stages.h"
#include "rules/motion/nozzle.h"

namespace scree::detail {
namespace {

/// In rows: the most by which a face may be ragged.
constexpr int kRaggedness = 3;

/// `start` hangs, against the tube's left wall.
void flatten(const Fluid& fluid, Point start) {
  const Strip& world = fluid.world;
  std::array<Point, kWidestStraw> tips{};
  int width = 0;
  int depth = 0;
  int speed = 0;
  for (Point at = start; world.key({at.x, start.y}) != kFixedKey; at = {at.x + 1, start.y}) {
    while (is_air(world.key(at)) && at.y > start.y - kRaggedness) --at.y;
    while (is_liquid(world.key(at + kDown)) && at.y < start.y + kRaggedness) ++at.y;
    if (width == kWidestStraw || !fluid.region.pressed.contains(world, at) ||
        !is_air(world.key(at + kDown)))
      return;
    tips[width++] = at;
    depth += (at.y - start.y) * kOffsetUnit + down_of(fluid.offsets[world.index(at)]);
    speed += down_of(fluid.velocities[world.index(at)]);
  }
  if (width == 0) return;
  for (const Point tip : std::span(tips).first(width)) {
    const int offset = depth / width - (tip.y - start.y) * kOffsetUnit;
    fluid.offsets[world.index(tip)] = pack_pair(0, within(offset, kFurthestOffset));
    // Those just above would else keep the swirl going.
    for (Point at = tip; at.y > tip.y - kRaggedness && is_liquid(world.key(at)); --at.y) {
      fluid.velocities[world.index(at)] = pack_velocity({0, speed / width});
      if (at != tip) fluid.offsets[world.index(at)] = fluid.offsets[world.index(tip)];
    }
  }
}

}  // namespace

void flatten_menisci(const Fluid& fluid) {
  const Strip& world = fluid.world;
  if (!world.grid.has_spaces()) return;
  fluid.for_each_segment([&](const Segment& s) {
    const Mask hanging = fluid.region.pressed[s] & fluid.region.air[world.shifted(s, 1)];
    if (hanging == 0) return;
    for_each_cell(hanging & world.kernels.of_key(world.keys(s) - 1, kFixedKey),
                  [&](int x) { flatten(fluid, s.point(x)); });
  });
}

}  // namespace scree::detail
