// Traces the flow upstream, and turns each ring that the trace closes.
#include "rules/flow/transport.h"

namespace scree::detail {
namespace {

class Tracer {
 public:
  explicit Tracer(Places& places) : places_(places), entries_(places.bodies(), kNotEntered) {}

  /// A search in depth, which gives up each cell at most once.
  void trace(Index start) {
    Index cell = start;
    do {
      if (extend(cell)) continue;
      places_.tags[cell] &= ~(kMemberTag | kTracedTag);
      back_up(cell);
    } while (!path_.empty());
  }

  [[nodiscard]] std::size_t links() const { return links_; }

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

  /// Moves `cell` on to the next upstream, or turns the ring that this would close. False if it
  /// can do neither.
  bool extend(Index& cell) {
    const Places::Supplier next =
        places_.supplier(cell, path_.empty() ? kNoWay : opposite(path_.back().way));
    if (next.owed < kHalfCell && next.bulk_speed > 0) return cross_bulk(cell, next.bulk);
    if (next.owed < 0) return false;
    const Index from = cell - places_.step(next.way);
    follow({cell, next.way});
    if (on_path(from)) return close(index_of(from), cell);
    cell = from;
    return true;
  }

  bool cross_bulk(Index& cell, Way way) {
    const int body = Places::body_of(places_.tags[cell - places_.step(way)]);
    follow({.cell = cell, .way = way, .from_bulk = true});
    if (entries_[body] != kNotEntered) return close(entries_[body], cell);
    const Places::Inlet* inlet = places_.best_inlet(body);
    for (; inlet != nullptr && on_path(inlet->cell); inlet = places_.best_inlet(body)) {
      places_.drop_best_inlet(body);
    }
    if (inlet == nullptr) {
      path_.pop_back();
      return false;
    }
    entries_[body] = path_.size();
    path_.push_back(
        {.cell = inlet->cell + places_.step(inlet->way), .way = inlet->way, .body = body});
    cell = inlet->cell;
    places_.drop_best_inlet(body);
    return true;
  }

  void follow(const Link& link) {
    places_.tags[link.cell] |= kTracedTag;
    path_.push_back(link);
    ++links_;
  }
  [[nodiscard]] bool on_path(Index cell) const { return (places_.tags[cell] & kTracedTag) != 0; }
  [[nodiscard]] std::size_t index_of(Index cell) const {
    std::size_t index = path_.size() - 1;
    while (path_[index].cell != cell) --index;
    return index;
  }

  /// Moves `cell` back to the last that the path has left.
  void back_up(Index& cell) {
    if (!path_.empty() && path_.back().body != kNoBody) {
      entries_[path_.back().body] = kNotEntered;
      path_.pop_back();
    }
    if (path_.empty()) return;
    cell = path_.back().cell;
    path_.pop_back();
    places_.tags[cell] &= ~kTracedTag;
  }

  /// Turns the path from `start` on, if that brings its particles nearer to their places, and backs
  /// up to the cell before it. If not, it only takes back the last link.
  bool close(std::size_t start, Index& cell) {
    const auto ring = path_.begin() + static_cast<std::ptrdiff_t>(start);
    int gain = 0;
    for (auto link = ring; link != path_.end(); ++link) {
      if (link->from_bulk) continue;
      gain += places_.owed(link->cell - places_.step(link->way), link->way) - kHalfCell;
    }
    if (gain <= 0) {
      path_.pop_back();
      return false;
    }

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
    back_up(cell);
    return true;
  }

  Places& places_;
  std::size_t links_ = 0;  ///< Followed so far.
  std::vector<Link> path_;
  std::vector<std::size_t> entries_;  ///< By body, where the path leaves it.
};

}  // namespace

void turn_rings(Places& places, const std::vector<Index>& laggards, std::size_t most_links) {
  const auto lags = [&](Index cell) {
    const Packed offset = places.offset(cell);
    return is_member(places.tags[cell]) &&
           most(std::abs(right_of(offset)), std::abs(down_of(offset))) > kOffsetUnit * 3 / 4;
  };
  Tracer tracer(places);
  // A lake that swirls all through is traced only in part, from a place that changes with the step.
  const std::size_t count = laggards.size();
  const std::size_t first = count > most_links ? places.dice.roll(Purpose::kFlow, -3) % count : 0;
  for (std::size_t i = 0; i < count && (count <= most_links || tracer.links() < most_links); ++i) {
    const Index cell = laggards[(first + i) % count];
    for (int tries = 0; tries < 16 && lags(cell); ++tries) tracer.trace(cell);
  }
}

}  // namespace scree::detail
