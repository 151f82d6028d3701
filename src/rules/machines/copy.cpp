// A cloner learns the first loose thing to touch it, or from a cloner beside it, and for ever after
// fills the empty cells around it with that.
#include "rules/chemistry/transmute.h"
#include "rules/machines/acts.h"

namespace scree::detail {
namespace {

ElementId model_beside(const Strip& strip, Point at) {
  const auto start = static_cast<unsigned>(strip.dice.roll(Purpose::kCopy, strip.index(at)));
  for (unsigned turn = 0; turn < kSidesOfCell.size(); ++turn) {
    const Point other = at + kSidesOfCell[(start + turn) % kSidesOfCell.size()];
    const Cell cell = strip.planes.cells[strip.index(other)];
    const bool clones = (strip.materials.traits(element_of(cell)) & kCopies) != 0;
    if (clones && model_of(cell) != kEmpty) return model_of(cell);
    if (!clones && cell != 0 && strip.key(other) != kFixedKey) return element_of(cell);
  }
  return kEmpty;
}

void copy_at(Strip& strip, const Segment& here, Point at, Chance chance) {
  Cell& cell = strip.planes.cells[strip.index(at)];
  if (model_of(cell) == kEmpty) {
    cell = with_state(cell, model_state(model_beside(strip, at)));
    if (model_of(cell) != kEmpty) strip.mark_changed(here, bit(Strip::cell_of(at)));
    return;
  }
  for (unsigned side = 0; side < kSidesOfCell.size(); ++side) {
    if (strip.key(at + kSidesOfCell[side]) != kEmptyKey) continue;
    strip.stay_awake(here);
    if (strip.dice.happens(chance, Purpose::kCopy, strip.index(at), side + 1)) {
      transmute(strip, at + kSidesOfCell[side], model_of(cell));
    }
  }
}

}  // namespace

void copy(Strip& strip, const Segment& here, Group group) {
  const Chance chance = strip.materials.element(group.element).copies;
  strip.for_each_unmoved(here, group.cells, [&](Point at) { copy_at(strip, here, at, chance); });
}

}  // namespace scree::detail
