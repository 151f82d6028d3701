// Powders and liquids go down; failing that, down to one side; failing that, along their row.
#include <array>

#include "rules/motion/falling.h"
#include "rules/motion/sinking.h"
#include "rules/motion/slide.h"
#include "rules/motion/viscosity.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

/// What `drop` comes to where nothing has more to it than a rank in density.
[[gnu::always_inline]] inline Mask drop_plainly(Strip& strip, const Segment& here) {
  const Fall fall = strip.sink(here);
  if (fall.fallen != 0) prefetch_particles(strip, coming(strip, here));
  return fall.blocked;
}

void spread(Strip& strip, const Segment& here, Mask blocked) {
  const auto [left, right] = ways_aside(strip, here, 0, blocked & ~strip.marks(here).moved);
  blocked = left | right;
  if (blocked != 0 && strip.present.any(kShallow | kLevels)) blocked = creep(strip, here, blocked);
  if (blocked == 0 || !strip.present.any(kSlides)) return;
  blocked &= strip.liquid(here);
  slide(strip, here, blocked & ~sticking(strip, here, here, blocked));
}

}  // namespace

Departures fall(Strip& strip) {
  Departures departures;
  const bool spreads = strip.present.any(kSlides | kLevels | kShallow);
  const bool plain = !strip.present.any(kHasWeight | kUnranked);
  strip.for_each_row([&](int y) {
    // A segment that wakes in the middle of its row has not been narrowed down, so it starts full.
    std::array<Mask, kStripColumns> blocked{};
    blocked.fill(kAllCells);
    const auto blocked_in = [&](const Segment& s) -> Mask& {
      return blocked[static_cast<unsigned>(s.column) % kStripColumns];
    };
    // The whole row takes each choice in turn, so the edges of segments do not show.
    int settled = 0;
    strip.for_each_segment(y, [&](const Segment& s) {
      blocked_in(s) = plain ? drop_plainly(strip, s) : drop(strip, s, departures);
      settled += blocked_in(s) == 0 ? 1 : 0;
    });
    if (settled == strip.columns()) return;
    strip.for_each_segment(y, [&](const Segment& s) {
      if (blocked_in(s) != 0) blocked_in(s) = topple(strip, s, blocked_in(s), departures);
    });
    if (!spreads) return;
    strip.for_each_segment(y, [&](const Segment& s) {
      if (blocked_in(s) != 0) spread(strip, s, blocked_in(s));
    });
  });
  return departures;
}

}  // namespace scree::detail
