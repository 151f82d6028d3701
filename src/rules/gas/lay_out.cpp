// In a closed vessel the largest pocket is a space, and takes in every bubble that would soon rise
// to it. Elsewhere a pocket is one if a roof holds it, or if it was one before.
#include <algorithm>

#include "base/sort.h"
#include "rules/gas/labels.h"
#include "rules/gas/rooms.h"
#include "rules/solutions/solutes.h"

namespace scree::detail {
namespace {

/// One that is a space already may be squeezed this small.
constexpr int kSmallestLeft = kSmallestSpace / 2;

void tally(const Strip& world, const CellRuns& runs, std::vector<Overlap>& overlaps) {
  if (!world.grid.has_spaces()) return;
  for (const auto& [s, cells] : runs) {
    const Mask air = world.air(s);
    for_each_label(world, s, cells, [&](Label label, Mask some) {
      if (world.grid.space(label) == nullptr) return;
      const Label id = label & kIdBits;
      auto known = std::find_if(overlaps.rbegin(), overlaps.rend(),
                                [id](const Overlap& other) { return other.id == id; });
      Overlap& overlap = known != overlaps.rend() ? *known : overlaps.emplace_back(Overlap{id});
      if (label == id) overlap.air += std::popcount(some & air);
      if (label != id) overlap.under += std::popcount(some);
    });
  }
}

Room room_of(const Strip& world, Pocket& pocket, Seal seal) {
  Room room{.space = {.seal = seal, .volume = pocket.volume},
            .cells = std::move(pocket.cells),
            .first = pocket.first};
  room.space.leaks = seal == Seal::kGrains || !is_airtight(world, room.cells);
  tally(world, room.cells, room.overlaps);
  return room;
}

/// How many of its cells were part of a space that passes a test.
template <typename Test>
int carried_over(const Strip& world, const Room& room, const Test& test) {
  int cells = 0;
  for (const Overlap& overlap : room.overlaps) {
    if (test(*world.grid.space(overlap.id))) cells += overlap.air;
  }
  return cells;
}

/// The liquid straight below it, where whatever boils sends its bubbles up to it.
void find_liquid_under(const Strip& world, Room& room) {
  for (const auto& [top, cells] : room.cells) {
    Segment s = world.shifted(top, 1);
    for (Mask columns = cells & world.liquid(s) & ~passable(world, s); columns != 0;) {
      room.under.push_back({s, columns});
      s = world.shifted(s, 1);
      const Classes classes = world.classes(s);
      // A hole just under the surface would else be a vacuum, into which all the depth would rush.
      const Mask holes = columns & classes.empty;
      columns &= classes.liquid | classes.gas |
                 (holes != 0 ? holes & world.liquid(world.shifted(s, 1)) : 0);
    }
  }
}

void add_closed(const Strip& world, Vessel& vessel, std::vector<Room>& rooms) {
  Pocket& largest =
      *std::max_element(vessel.pockets.begin(), vessel.pockets.end(),
                        [](const Pocket& a, const Pocket& b) { return a.volume < b.volume; });
  if (largest.volume == 0 || vessel.size < kSmallestSpace) return;
  Room datum = room_of(world, largest, Seal::kSolid);
  datum.first_of_datum = datum.first;
  datum.under = std::move(vessel.liquid);
  const std::size_t before = rooms.size();
  for (Pocket& pocket : vessel.pockets) {
    if (&pocket == &largest) continue;
    if (pocket.volume >= kSmallestSpace) {
      Room room = room_of(world, pocket, Seal::kSolid);
      const int own = carried_over(world, room, [](const Space& was) { return !was.is_datum(); });
      if (pocket.is_held || 2 * own > pocket.volume) {
        room.first_of_datum = datum.first;
        find_liquid_under(world, room);
        rooms.push_back(std::move(room));
        continue;
      }
      pocket.cells = std::move(room.cells);
    }
    datum.space.volume += pocket.volume;
    tally(world, pocket.cells, datum.overlaps);
    datum.cells.insert(datum.cells.end(), pocket.cells.begin(), pocket.cells.end());
  }
  // Its gas must have an heir even if every bubble has moved.
  if (carried_over(world, datum, [](const Space&) { return true; }) == 0) {
    tally(world, datum.under, datum.overlaps);
  }
  rooms.push_back(std::move(datum));
  const auto follows = [](const Room& room) { return !room.overlaps.empty(); };
  if (!vessel.is_sought &&
      std::none_of(rooms.begin() + static_cast<Index>(before), rooms.end(), follows)) {
    rooms.resize(before);
  }
}

/// A few cells of liquid in a fine tube are no plug. They would only shuttle to and fro.
bool is_behind_drop(const Strip& world, const CellRuns& pocket) {
  constexpr std::size_t kMostFaces = 3;
  constexpr int kLargestDrop = 7;
  std::vector<Point> ends;
  for (const auto& [s, cells] : pocket) {
    for (const Point side : kSidesOfCell) {
      const Mask wet =
          cells & world.kernels.of_class(world.keys(s) + world.index(side), kLiquidClass);
      for_each_cell(wet, [&, here = s](int x) { ends.push_back(here.point(x) + side); });
    }
    if (ends.size() > kMostFaces) return false;
  }
  return std::any_of(ends.begin(), ends.end(), [&](Point at) {
    return Nearby(world, at, world.element(at), kLargestDrop + 1).size() <= kLargestDrop;
  });
}

/// A hull that heaves leaves such gaps under it for a moment.
bool is_film(const Strip& world, const Pocket& pocket) {
  const Point roof{static_cast<int>(pocket.first % world.stride),
                   static_cast<int>(pocket.first / world.stride) - 1};
  return pocket.volume < kLeastBellDepth * pocket.roof && world.grid.piece_at(roof) != nullptr;
}

/// Each costs as much to follow as a large one, and a sponge has thousands.
int smallest_vented(const Grid& grid) {
  constexpr std::size_t kManySpaces = 256;
  constexpr int kSmallestAmongMany = 64;
  return grid.records().get<Space>().size() < kManySpaces ? kSmallestSpace : kSmallestAmongMany;
}

void add_vented(const Strip& world, Vessel& vessel, std::vector<Room>& rooms) {
  Pocket& pocket = vessel.pockets.front();
  if (pocket.volume == 0) return;
  const bool forms =
      vessel.swells || (vessel.is_sought && pocket.is_held &&
                        pocket.volume >= smallest_vented(world.grid) && !is_film(world, pocket));
  Room room = room_of(world, pocket, vessel.seal);
  const auto goes_on = [&](const Space& was) {
    return pocket.volume >= std::min(kSmallestLeft, was.volume) &&
           (was.vapour > 0 || pocket.volume >= kSmallestLeft);
  };
  if (!forms && carried_over(world, room, goes_on) == 0) return;
  const auto presses = [](const Space& was) { return was.vapour > 0; };
  if (!vessel.swells && carried_over(world, room, presses) == 0 &&
      is_behind_drop(world, room.cells))
    return;
  if (vessel.seal == Seal::kLiquid) find_liquid_under(world, room);
  rooms.push_back(std::move(room));
}

}  // namespace

std::vector<Room> lay_out(const Strip& world, std::vector<Vessel>& vessels) {
  std::vector<Room> rooms;
  for (Vessel& vessel : vessels) {
    (vessel.seal == Seal::kSolid ? add_closed : add_vented)(world, vessel, rooms);
  }
  sort_all(rooms, [](const Room& a, const Room& b) { return a.first < b.first; });
  for (Room& room : rooms) {
    sort_all(room.overlaps, [](const Overlap& a, const Overlap& b) { return a.id < b.id; });
    for (const auto& [s, cells] : room.cells) {
      room.space.empties += std::popcount(cells & world.empty(s));
    }
  }
  return rooms;
}

}  // namespace scree::detail
