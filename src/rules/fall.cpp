// Powders and liquids go down; failing that, down to one side; failing that, a liquid slides.
#include <array>

#include "rules/openings.h"
#include "rules/rules.h"
#include "rules/sinking.h"
#include "rules/slide.h"

namespace scree::detail {
namespace {

// Each of these returns the cells that may have something left to try.

Mask drop(Strip& strip, const Segment& here) {
  const auto [fallers, open] = ways_down(strip, here);
  if (open != 0) strip.move(here, 1, open);
  return fallers & ~open;
}

Mask topple(Strip& strip, const Segment& here, Mask blocked) {
  blocked &= ~strip.marks(here).moved;
  const auto [left, right] = ways_aside(strip, here, 1, blocked);
  if ((left | right) == 0) return blocked;

  Fan open{.left = left, .right = right};
  close_corners(strip, here, strip.classes(strip.shifted(here, 1)).fixed, open);
  Openings openings(open);
  openings.go_either_side(strip.dice.roll(Purpose::kTopple, here.at));
  strip.move(here, 1, openings.moves());
  return blocked & ~openings.moves().all();
}

void spread(Strip& strip, const Segment& here, Mask blocked) {
  const auto [left, right] = ways_aside(strip, here, 0, blocked & ~strip.marks(here).moved);
  if ((left | right) != 0) slide(strip, here, (left | right) & strip.classes(here).liquid);
}

}  // namespace

void fall(Strip& strip) {
  const bool liquids = strip.roster.any(kSlides);
  strip.for_each_row([&](int y) {
    // A segment that wakes in the middle of its row has not been narrowed down, so it starts full.
    std::array<Mask, kStripColumns> blocked{};
    blocked.fill(kAllCells);
    const auto blocked_in = [&](const Segment& s) -> Mask& {
      return blocked[static_cast<unsigned>(s.column) % kStripColumns];
    };
    // The whole row takes each choice in turn, so the edges of segments do not show.
    strip.for_each_segment(y, [&](const Segment& s) { blocked_in(s) = drop(strip, s); });
    strip.for_each_segment(y, [&](const Segment& s) {
      if (blocked_in(s) != 0) blocked_in(s) = topple(strip, s, blocked_in(s));
    });
    if (!liquids) return;
    strip.for_each_segment(y, [&](const Segment& s) {
      if (blocked_in(s) != 0) spread(strip, s, blocked_in(s));
    });
  });
}

}  // namespace scree::detail
