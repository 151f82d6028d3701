// Two cells that share a side may react. Like burning, this runs before anything moves, so a cell
// marked as moved is one that was only just created, and it waits for the next step.
#include <algorithm>
#include <array>
#include <bit>

#include "rules/chemistry/reaction.h"
#include "rules/chemistry/transmute.h"
#include "rules/life/light.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

bool carries_current(const Strip& strip, Point at) {
  const Traits traits = strip.materials.traits(strip.element(at));
  return (traits & kSupplies) != 0 ||
         ((traits & kConducts) != 0 && is_charged(strip.planes.cells[strip.index(at)]));
}

bool within_range(const Strip& strip, const Reaction& reaction, Reactants pair) {
  if (!reaction.above && !reaction.below) return true;
  const Temperature hotter =
      std::max(temperature_at(strip, pair[0]), temperature_at(strip, pair[1]));
  return hotter >= reaction.above.value_or(kColdest) && hotter <= reaction.below.value_or(kHottest);
}

/// A rare reaction is tried across only one face in so many, with so many times its chance. A cloud
/// then need not roll for each of its cells.
constexpr Chance kSieve = 16;

bool is_rare(const Reaction& reaction) { return reaction.chance <= kCertain / kSieve / 4; }

class Reactor {
 public:
  Reactor(Strip& strip, const Segment& here)
      : strip_(strip), here_(here), known_(strip.present.reactions()) {}

  void run() {
    Mask among = strip_.inside(here_) & ~strip_.marks(here_).moved;
    if (!known_.has_partners(kEmpty)) among &= ~strip_.empty(here_);
    for (const Group& group : strip_.census(here_, among)) {
      if (known_.has_partners(group.element)) find_partners(group);
    }
    strip_.for_each_unmoved(here_, hopeful_, [&](Point at) { react_at(at); });
    // The others can only show that there is a chance to stay awake for.
    for (Mask rest = touching_ & ~hopeful_ & ~strip_.marks(here_).moved; rest != 0 && !has_chance_;
         rest &= rest - 1) {
      react_at(here_.point(first_of(rest)));
    }
    if (has_chance_) strip_.stay_awake(here_);
  }

 private:
  [[nodiscard]] const Reaction& reaction(std::size_t number) const {
    return strip_.materials.pack().tables().reactions[number];
  }
  /// The cells whose face on one side passes the sieve.
  [[nodiscard]] Mask sifted(unsigned side) const {
    return std::rotl(sieve_, static_cast<int>(side) * kSegmentWidth / 4);
  }

  void find_partners(const Group& group) {
    for (unsigned side = 0; side < kSidesOfCell.size(); ++side) {
      const Index there = here_.at + strip_.index(kSidesOfCell[side]);
      for (Mask rest = group.cells & ~hopeful_; rest != 0;) {
        const ElementId other = element_of(strip_.planes.cells[there + first_of(rest)]);
        const Mask facing = rest & (strip_.of_element(there, other) | bit(first_of(rest)));
        rest &= ~facing;
        if (!known_.reacts(group.element, other)) continue;
        if (touching_ == 0)
          sieve_ = strip_.dice.choose(kAllCells, kCertain / kSieve, Purpose::kReact, ~here_.at);
        touching_ |= facing;
        hopeful_ |= are_rare(group.element, other) ? facing & sifted(side) : facing;
      }
    }
  }

  [[nodiscard]] bool are_rare(ElementId own, ElementId partner) const {
    const std::span numbers = known_.of(own);
    return std::all_of(numbers.begin(), numbers.end(), [&](std::size_t number) {
      return !known_.is_second(number, partner) || is_rare(reaction(number));
    });
  }

  void react_at(Point at) {
    const auto start = static_cast<unsigned>(strip_.dice.roll(Purpose::kReact, strip_.index(at)));
    for (unsigned turn = 0; turn < kSidesOfCell.size(); ++turn) {
      const unsigned side = (start + turn) % kSidesOfCell.size();
      if (meet({at, at + kSidesOfCell[side]}, side)) return;
    }
  }

  /// Returns whether the two reacted.
  bool meet(Reactants pair, unsigned side) {
    const ElementId own = strip_.element(pair[0]);
    const ElementId partner = strip_.element(pair[1]);
    if (!known_.reacts(own, partner)) return false;
    unsigned tries = 0;
    for (const std::size_t number : known_.of(own)) {
      if (!known_.is_second(number, partner)) continue;
      const Reaction& next = reaction(number);
      if (next.chance == 0 || !within_range(strip_, next, pair)) continue;
      if (next.live && !carries_current(strip_, pair[0])) continue;
      if (!strip_.grid.bounds().contains(pair[1]) || strip_.has_moved(pair[1])) return false;
      Chance chance = chance_of(strip_, next, pair);
      if (chance == 0) continue;
      has_chance_ = true;
      if (is_rare(next)) chance *= has(sifted(side), Strip::cell_of(pair[0])) ? kSieve : 0;
      const unsigned again = (++tries * 4 + side) % 256;
      if (strip_.dice.happens(chance, Purpose::kReact, strip_.index(pair[0]), again) &&
          (!(next.lit || next.spacing > 0) || can_sprout(strip_, next, pair[0]))) {
        carry_out(strip_, next, pair);
        return true;
      }
    }
    return false;
  }

  Strip& strip_;
  Segment here_;
  const PresentReactions& known_;
  Mask sieve_ = 0;
  Mask touching_ = 0;  ///< Something that they react with.
  Mask hopeful_ = 0;   ///< Those of them that may react in this step.
  bool has_chance_ = false;
};

}  // namespace

void react(Strip& strip) {
  strip.for_each_row([&](int y) {
    strip.for_each_segment(y, [&](const Segment& here) {
      prefetch(strip.planes.keys, coming(strip, here));
      prefetch(strip.planes.cells, coming(strip, here));
      Reactor(strip, here).run();
    });
  });
}

}  // namespace scree::detail
