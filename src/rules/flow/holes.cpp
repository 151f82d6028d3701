// A particle steps into the air, and its hole walks upstream until it comes out at a surface.
#include <utility>

#include "rules/flow/transport.h"

namespace scree::detail {
namespace {

/// A little over half a cell, so that nothing steps to and fro.
constexpr int kLeadOwed = kOffsetUnit * 11 / 20;

/// Where a thread meets a wall it is pressed out to both sides alike, and so is owed to neither.
Way way_aside(const Places& places, Index cell) {
  const auto tag = [&](Way way) { return places.tags[cell + places.step(way)]; };
  for (Way way = 0; way < 4; ++way) {
    if (places.owed(cell, way) < kOffsetUnit || tag(way) != 0 || !is_member(tag(opposite(way))) ||
        !is_open(tag(way ^ 1)) || !is_open(tag(way ^ 3))) {
      continue;
    }
    const Way aside = way ^ ((places.dice.roll(Purpose::kFlow, cell, 4) & 1) != 0 ? 1 : 3);
    places.deflect(cell, way, aside);
    return aside;
  }
  return kNoWay;
}

/// The way in which a member is most owed into the air, if it is owed enough.
Way way_out(Places& places, Index cell) {
  Way best = kNoWay;
  int most_owed = kLeadOwed;
  places.for_each_way([&](Way way) {
    if (is_open(places.tags[cell + places.step(way)]) && places.owed(cell, way) > most_owed) {
      most_owed = places.owed(cell, way);
      best = way;
    }
  });
  if (best == kNoWay) return way_aside(places, cell);
  // A surface can only rise where another is ready to sink.
  const Tag behind = places.tags[cell - places.step(best)];
  if (!is_bulk(behind)) return best;
  const Places::Inlet* const inlet = places.best_inlet(Places::body_of(behind));
  return inlet != nullptr && inlet->owed + most_owed > kOffsetUnit ? best : kNoWay;
}

/// Tells when a hole that nothing draws on goes round in circles, as in Brent's search for a cycle.
class Wandering {
 public:
  bool has_returned(Index hole, int hops) {
    if (hops < next_) return hole == landmark_;
    landmark_ = hole;
    next_ *= 2;
    return false;
  }

 private:
  Index landmark_ = -1;
  int next_ = 64;
};

/// `way` is that by which the hole's particle has just left it.
void walk_hole(Places& places, Index hole, Way way, std::vector<Index>& leads) {
  Wandering wandering;
  for (int hops = 0; hops < places.longest_walk; ++hops) {
    Places::Supplier next = places.supplier(hole, opposite(way));
    const bool bulk_behind = is_bulk(places.tags[hole - places.step(way)]);
    // A thread is drawn out rather than cut.
    const auto open = [&](Index cell) { return is_open(places.tags[cell]); };
    const Index aside = places.step(way ^ 1);
    const bool thread = next.way == way && open(hole + aside) && open(hole - aside);
    const bool wanted = next.owed >= (thread ? -kHalfCell : kHalfCell);
    if (bulk_behind || (next.bulk != kNoWay && !wanted && !next.beside_air)) {
      const Way supply = bulk_behind ? way : next.bulk;
      const int body = Places::body_of(places.tags[hole - places.step(supply)]);
      const Places::Inlet* const found = places.best_inlet(body);
      if (found != nullptr) {
        const Places::Inlet inlet = *found;
        const Index entry = inlet.cell + places.step(inlet.way);
        // The inlet may be about to enter the very cell that supplies the hole.
        const Packed offset = places.offset(hole + places.step(way));
        places.trade(hole, entry);
        places.emerge(hole, supply, offset);
        leads.push_back(hole);
        places.hop(inlet.cell, inlet.way);
        leads.push_back(entry);
        hole = inlet.cell;
        way = inlet.way;
        continue;
      }
    }
    if (next.way == kNoWay || (next.beside_air && !wanted)) return;
    if (!wanted && wandering.has_returned(hole, hops)) return;
    if (next.beside_air) leads.push_back(hole);
    way = next.way;
    hole -= places.step(way);
    places.hop(hole, way);
  }
}

/// A cell that is listed twice may be listed four times for the next round, and so on.
void drop_repeats(const Places& places, std::vector<Index>& leads) {
  std::erase_if(leads, [&](Index cell) {
    Tag& tag = places.tags[cell];
    return !is_member(tag) || (std::exchange(tag, tag | kTracedTag) & kTracedTag) != 0;
  });
  for (const Index cell : leads) places.tags[cell] &= ~kTracedTag;
}

}  // namespace

void walk_holes(Places& places, std::vector<Index>& leads) {
  for (std::size_t i = leads.size(); i > 1; --i) {
    const std::uint64_t roll = places.dice.roll(Purpose::kFlow, static_cast<Index>(i), 1);
    std::swap(leads[i - 1], leads[below(roll, static_cast<int>(i))]);
  }
  // Each takes a step in turn. What a hole drags the wrong way would go back, and so on for ever.
  constexpr int kRounds = 20;
  const std::size_t longest = 4 * leads.size();
  std::vector<Index> next;
  for (int round = 0; round < kRounds && !leads.empty(); ++round) {
    for (const Index cell : leads) {
      const Way way = is_member(places.tags[cell]) ? way_out(places, cell) : kNoWay;
      if (way == kNoWay) continue;
      places.hop(cell, way);
      next.push_back(cell + places.step(way));
      walk_hole(places, cell, way, next);
    }
    leads.swap(next);
    next.clear();
    if (leads.size() > longest) drop_repeats(places, leads);
  }
}

}  // namespace scree::detail
