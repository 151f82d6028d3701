// Particles trade places as tags, so that each plane is moved only once, when all is decided.
#pragma once

#include <algorithm>
#include <vector>

#include "rules/flow/region.h"

namespace scree::detail {

/// 0 is a wall. A cell of bulk is negative, and gives the number of its body. Any other has these
/// flags (a member from which no ring can be traced loses its own), and below them the index at
/// which its particle began the step.
using Tag = std::int32_t;
inline constexpr Tag kMovedTag = 1 << 30;
inline constexpr Tag kMemberTag = 1 << 29;
inline constexpr Tag kAirTag = 1 << 28;
inline constexpr Tag kTracedTag = 1 << 27;
inline constexpr Tag kOriginBits = kTracedTag - 1;
static_assert(kMaxWorldCells + 2 * std::int64_t{kMaxWorldSide} * kSegmentWidth < kOriginBits);

constexpr bool is_bulk(Tag tag) { return tag < 0; }
constexpr bool is_member(Tag tag) { return tag > 0 && (tag & kMemberTag) != 0; }
constexpr bool is_open(Tag tag) { return tag > 0 && (tag & kAirTag) != 0; }

/// Right, down, left and up.
using Way = int;
inline constexpr Way kNoWay = -1;
inline constexpr Way kDownward = 1;
constexpr Way opposite(Way way) { return way ^ 2; }

constexpr int toward(Packed pair, Way way) {
  const int part = (way & 1) != 0 ? down_of(pair) : right_of(pair);
  return (way & 2) != 0 ? -part : part;
}

constexpr Point along(Way way, int length) {
  if ((way & 2) != 0) length = -length;
  return (way & 1) != 0 ? Point{0, length} : Point{length, 0};
}

inline constexpr int kHalfCell = kOffsetUnit / 2;

class Places {
 public:
  /// A particle that is owed into the bulk. It makes room wherever that body must give up a cell.
  struct Inlet {
    int owed;
    std::uint32_t luck;
    Index cell;
    Way way;

    bool operator<(const Inlet& other) const {
      return std::tie(owed, luck, cell, way) <
             std::tie(other.owed, other.luck, other.cell, other.way);
    }
  };
  /// A heap.
  using Inlets = std::vector<Inlet>;

  /// The neighbour that is most owed toward a cell.
  struct Supplier {
    Way way = kNoWay;  ///< That it would go.
    int owed = -4 * kOffsetUnit;
    Way bulk = kNoWay;  ///< That the bulk beside the cell would go, if there is any.
    int bulk_speed = INT_MIN;
    bool beside_air = false;
  };

  Places(const Fluid& fluid, Tag* cell_tags, std::vector<Inlets>& inlets)
      : tags(cell_tags),
        dice(fluid.world.dice),
        longest_walk(4 * (fluid.world.grid.size().width + fluid.world.grid.size().height)),
        offsets_(fluid.offsets),
        velocities_(fluid.velocities),
        steps_{1, fluid.stride, -1, -fluid.stride},
        first_way_(below(dice.roll(Purpose::kFlow, -1), 4)),
        inlets_(inlets) {}

  Tag* const tags;
  const Dice dice;
  const int longest_walk;

  [[nodiscard]] Index step(Way way) const { return steps_[way]; }
  [[nodiscard]] Packed offset(Index cell) const { return offsets_[cell]; }
  [[nodiscard]] int owed(Index cell, Way way) const { return toward(offsets_[cell], way); }
  [[nodiscard]] static int body_of(Tag bulk) { return ~bulk; }

  /// Calls `visit(way)` for all four, from one that changes with the step so that ties are fair.
  template <typename Visit>
  [[gnu::always_inline]] void for_each_way(Visit visit) const {
    visit(first_way_);
    visit(first_way_ ^ 1);
    visit(first_way_ ^ 2);
    visit(first_way_ ^ 3);
  }

  /// Whatever would come by the way `barred` is left out.
  [[nodiscard]] Supplier supplier(Index hole, Way barred) const {
    Supplier best;
    for_each_way([&](Way way) {
      const Index from = hole - step(way);
      const Tag tag = tags[from];
      best.beside_air |= is_open(tag);
      if (way == barred) return;
      if (is_member(tag) && owed(from, way) > best.owed) {
        best.owed = owed(from, way);
        best.way = way;
      } else if (is_bulk(tag) && toward(velocities_[from], way) > best.bulk_speed) {
        best.bulk_speed = toward(velocities_[from], way);
        best.bulk = way;
      }
    });
    return best;
  }

  void trade(Index a, Index b) const {
    const Tag from_a = travelling(a);
    tags[a] = travelling(b);
    tags[b] = from_a;
    std::swap(offsets_[a], offsets_[b]);
  }
  /// Takes a cell off what the particle that has come to `cell` was owed.
  void arrive(Index cell, Way way) {
    const Point made = along(way, kOffsetUnit);
    offsets_[cell] = pack_pair(right_of(offsets_[cell]) - made.x, down_of(offsets_[cell]) - made.y);
    note_inlets(cell);
  }
  void hop(Index from, Way way) {
    trade(from, from + step(way));
    arrive(from + step(way), way);
  }
  /// Makes the particle that has come to `cell` from elsewhere in a body seem to have come from the
  /// bulk beside it.
  void emerge(Index cell, Way way, Packed offset) const {
    velocities_[tags[cell] & kOriginBits] = velocities_[cell - step(way)];
    offsets_[cell] = offset;
  }

  /// Turns all of a particle's motion from one way to another.
  void deflect(Index cell, Way from, Way to) const {
    Packed& velocity = velocities_[travelling(cell) & kOriginBits];
    velocity = pack_velocity(along(to, toward(velocity, from)));
    const Point offset = along(to, owed(cell, from));
    offsets_[cell] = pack_pair(offset.x, offset.y);
  }

  void note_inlets(Index cell) {
    const Packed offset = offsets_[cell];
    for (const Way way : {right_of(offset) > 0 ? 0 : 2, down_of(offset) > 0 ? 1 : 3}) {
      if (toward(offset, way) != 0) note_inlet(cell, way);
    }
  }
  void note_inlet(Index cell, Way way) {
    const Tag ahead = tags[cell + step(way)];
    if (!is_bulk(ahead)) return;
    Inlets& heap = inlets_[body_of(ahead)];
    const auto luck = static_cast<std::uint32_t>(dice.roll(Purpose::kFlow, cell));
    heap.push_back({owed(cell, way), luck, cell, way});
    std::push_heap(heap.begin(), heap.end());
  }
  /// Null if nothing is owed into the body.
  const Inlet* best_inlet(int body) {
    for (const Inlets& heap = inlets_[body]; !heap.empty(); drop_best_inlet(body)) {
      const Inlet& best = heap.front();
      if (is_member(tags[best.cell]) && is_bulk(tags[best.cell + step(best.way)]) &&
          owed(best.cell, best.way) == best.owed) {
        return &best;
      }
    }
    return nullptr;
  }
  void drop_best_inlet(int body) {
    std::pop_heap(inlets_[body].begin(), inlets_[body].end());
    inlets_[body].pop_back();
  }
  [[nodiscard]] std::size_t bodies() const { return inlets_.size(); }

 private:
  /// The tag that the particle in a cell has once it has left.
  [[nodiscard]] Tag travelling(Index cell) const {
    const Tag tag = is_bulk(tags[cell]) ? kMemberTag : tags[cell];
    return (tag & kMovedTag) != 0 ? tag : tag | kMovedTag | static_cast<Tag>(cell);
  }

  Packed* offsets_;
  Packed* velocities_;
  std::array<Index, 4> steps_;
  Way first_way_;
  std::vector<Inlets>& inlets_;
};

}  // namespace scree::detail
