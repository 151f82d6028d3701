// A blocked powder or liquid goes down to the left or right.
#include "rules/gas/labels.h"
#include "rules/motion/falling.h"
#include "rules/motion/nozzle.h"
#include "rules/motion/openings.h"
#include "rules/motion/sinking.h"
#include "rules/motion/viscosity.h"

namespace scree::detail {
namespace {

/// Those of `cells` that are of a steep powder, in a row where it stands sheer.
Mask standing_sheer(const Strip& strip, const Segment& here, Mask cells) {
  Mask sheer = 0;
  for (const Group& group : strip.census(here, cells)) {
    if ((strip.materials.traits(group.element) & kSteep) != 0 &&
        terrace_width(strip.materials.element(group.element).repose, here.y) == 0) {
      sheer |= group.cells;
    }
  }
  return sheer;
}

/// Those of `cells` that would let air into a pipe, or into their own body, by toppling to one
/// side.
Mask sealing(Strip& strip, const Segment& here, Mask cells, Point side) {
  if (cells == 0) return 0;
  const auto classes_aside = [&](int rows) {
    return strip.kernels.classes(strip.keys(here) + rows * strip.stride + side.x);
  };
  const Classes beside = classes_aside(0);
  const Mask over_air = cells & classes_aside(1).air();
  Mask faces = over_air & beside.air();
  if (faces != 0) {
    const Classes above = classes_aside(-1);
    faces = submerged(strip, here, faces & (above.air() | above.fixed));
  }
  // A liquid with air below it has not fallen only if it is held, or is about to fall.
  const Mask held = faces | strip.levelling(here, over_air & beside.liquid) |
                    nozzles(strip, here, over_air & beside.air() & ~faces, side);
  if (held != 0) strip.stay_awake(here);
  // What sealed air holds up in a tube does not slip out round its lip.
  const Mask at_lip = over_air & beside.fixed;
  return held | (at_lip != 0 ? at_lip & sealed(strip, here) & submerged(strip, here, at_lip) : 0);
}

/// Those of the cells that could topple which do not, in this step.
Mask staying(Strip& strip, const Segment& here, const Fan& open) {
  Mask staying = sticking(strip, here, here, open.all());
  if (strip.present.any(kSteep)) staying |= standing_sheer(strip, here, open.all());
  if (strip.present.any(kLevels)) {
    const Mask liquid = strip.liquid(here);
    staying |= sealing(strip, here, open.left & liquid, kLeft) |
               sealing(strip, here, open.right & liquid, kRight);
  }
  return staying;
}

}  // namespace

Mask topple(Strip& strip, const Segment& here, Mask blocked, Departures& departures) {
  blocked &= ~strip.marks(here).moved;
  if (strip.present.any(kRolls)) give_way(strip, here, blocked, departures.runners);
  const auto [left, right] = ways_aside(strip, here, 1, blocked);
  if ((left | right) == 0) return blocked;

  Fan open{.left = left, .right = right};
  const Mask fixed_below = strip.fixed(strip.shifted(here, 1));
  close_corners(strip, here, fixed_below, open);
  if (strip.present.any(kViscous | kSteep | kLevels)) blocked &= ~staying(strip, here, open);
  Openings openings({.left = open.left & blocked, .right = open.right & blocked});
  openings.go_either_side(strip.dice.roll(Purpose::kTopple, here.at));
  if (strip.present.any(kRolls))
    slip(strip, here, openings.moves(), fixed_below, departures.runners);
  strip.move(here, 1, openings.moves());
  return blocked & ~openings.moves().all();
}

}  // namespace scree::detail
