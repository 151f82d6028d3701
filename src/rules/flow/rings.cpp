// Traces the flow upstream, and turns each ring that the trace closes.
#include "rules/flow/transport.h"

namespace scree::detail {
namespace {

class Tracer {
 public:
  explicit Tracer(Places& places) : places_(places), entries_(places.bodies(), kNotEntered) {}

  void trace(Index start) {
    for (Index cell = start; is_member(places_.tags[cell]) && extend(cell);) {
    }
    // What led nowhere keeps its flag, and is not traced again.
    for (const Link& link : path_) {
      if (link.body != kNoBody) entries_[link.body] = kNotEntered;
    }
    path_.clear();
  }

 private:
  static constexpr std::size_t kNotEntered = SIZE_MAX;
  static constexpr int kNoBody = -1;

  /// A cell, and the way by which its next particle would come.
  struct Link {
    Index cell;
    Way way;
    bool from_bulk = false;
    int body = kNoBody;  ///< For a cell of bulk that an inlet would enter.
  };

  /// Moves `cell` on to the next upstream. False at a dead end.
  bool extend(Index& cell) {
    if ((places_.tags[cell] & kTracedTag) != 0) {
      std::size_t start = path_.size();
      while (start > 0 && path_[start - 1].cell != cell) --start;
      return start > 0 && turn(start - 1, cell);
    }
    const Places::Supplier next =
        places_.supplier(cell, path_.empty() ? kNoWay : opposite(path_.back().way));
    places_.tags[cell] |= kTracedTag;
    if (next.owed < kHalfCell && next.bulk_speed > 0) return cross_bulk(cell, next.bulk);
    if (next.owed < 0) return false;
    path_.push_back({cell, next.way});
    cell -= places_.step(next.way);
    return true;
  }

  bool cross_bulk(Index& cell, Way way) {
    const int body = Places::body_of(places_.tags[cell - places_.step(way)]);
    path_.push_back({.cell = cell, .way = way, .from_bulk = true});
    if (entries_[body] != kNotEntered) return turn(entries_[body], cell);
    const Places::Inlet* const inlet = places_.best_inlet(body);
    if (inlet == nullptr) return false;
    entries_[body] = path_.size();
    path_.push_back(
        {.cell = inlet->cell + places_.step(inlet->way), .way = inlet->way, .body = body});
    cell = inlet->cell;
    places_.drop_best_inlet(body);
    return true;
  }

  /// Turns the path from `start` on, if that brings its particles nearer to their places. The trace
  /// then goes on from the cell before it.
  bool turn(std::size_t start, Index& cell) {
    const auto ring = path_.begin() + static_cast<std::ptrdiff_t>(start);
    int gain = 0;
    for (auto link = ring; link != path_.end(); ++link) {
      if (link->from_bulk) continue;
      gain += places_.owed(link->cell - places_.step(link->way), link->way) - kHalfCell;
    }
    if (gain <= 0) return false;

    for (auto link = ring; link + 1 != path_.end(); ++link) places_.trade(link->cell, link[1].cell);
    for (auto link = ring; link != path_.end(); ++link) {
      places_.tags[link->cell] &= ~kTracedTag;
      if (link->body != kNoBody) entries_[link->body] = kNotEntered;
      if (link->from_bulk) {
        places_.emerge(link->cell, link->way, 0);
      } else {
        places_.arrive(link->cell, link->way);
      }
    }
    path_.erase(ring, path_.end());
    if (!path_.empty() && path_.back().body != kNoBody) {
      entries_[path_.back().body] = kNotEntered;
      path_.pop_back();
    }
    if (path_.empty()) return false;
    cell = path_.back().cell;
    path_.pop_back();
    places_.tags[cell] &= ~kTracedTag;
    return true;
  }

  Places& places_;
  std::vector<Link> path_;
  std::vector<std::size_t> entries_;  ///< By body, where the path leaves it.
};

}  // namespace

void turn_rings(Places& places, const std::vector<Index>& laggards) {
  const auto lags = [&](Index cell) {
    const Packed offset = places.offset(cell);
    return is_member(places.tags[cell]) && (places.tags[cell] & kTracedTag) == 0 &&
           most(std::abs(right_of(offset)), std::abs(down_of(offset))) > kOffsetUnit * 3 / 4;
  };
  Tracer tracer(places);
  for (const Index cell : laggards) {
    for (int turns = 0; turns < 8 && lags(cell); ++turns) tracer.trace(cell);
  }
}

}  // namespace scree::detail
