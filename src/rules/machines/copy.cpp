// A cloner learns the first loose thing to touch it, or from a cloner beside it, and for ever after
// fills the empty cells around it with that.
#include "rules/chemistry/transmute.h"
#include "rules/machines/acts.h"
#include "rules/motion/flight.h"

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

/// Then the stream takes all that it makes: strays from the sides would break a thin one.
bool is_open_below(const Strip& strip, Point at) {
  const ElementId cloner = strip.element(at);
  while (strip.element(at) == cloner) ++at.y;
  return strip.key(at) == kEmptyKey || (falls(strip.key(at)) && !is_supported(strip, at));
}

void copy_at(Strip& strip, const Segment& here, Point at, const Element& cloner) {
  Cell& cell = strip.planes.cells[strip.index(at)];
  if (model_of(cell) == kEmpty) {
    cell = with_state(cell, model_state(model_beside(strip, at)));
    if (model_of(cell) != kEmpty) strip.mark_changed(here, bit(Strip::cell_of(at)));
    return;
  }
  // What came out by chance would be too little to make a stream.
  const Element& model = strip.materials.element(model_of(cell));
  const bool flows =
      model.flows && strip.grid.row(Plane::kVelocity, 0) != nullptr && strip.grid.liquids_flow();
  const bool pours =
      cloner.pours && (flows || (strip.materials.traits(model_of(cell)) & kPours) != 0);
  for (unsigned side = 0; side < kSidesOfCell.size(); ++side) {
    const Point to = at + kSidesOfCell[side];
    if (strip.key(to) != kEmptyKey) continue;
    strip.stay_awake(here);
    if (pours && to.y > at.y) {
      transmute(strip, to, model_of(cell));
      if (flows) {
        strip.grid.plane<Packed>(Plane::kVelocity)[strip.index(to)] =
            pack_velocity({0, kPouringSpeed});
      }
      // It falls in this very step, to leave room for the next.
      strip.marks(strip.segment_at(to)).moved &= ~bit(Strip::cell_of(to));
    } else if (strip.dice.happens(cloner.copies, Purpose::kCopy, strip.index(at), side + 1) &&
               !(pours && is_open_below(strip, at))) {
      transmute(strip, to, model_of(cell));
    }
  }
}

}  // namespace

void copy(Strip& strip, const Segment& here, Group group) {
  const Element& cloner = strip.materials.element(group.element);
  strip.for_each_unmoved(here, group.cells, [&](Point at) { copy_at(strip, here, at, cloner); });
}

}  // namespace scree::detail
