// Spaces share out their gas as they split, and pool it as they join.
#include <algorithm>

#include "base/sort.h"
#include "rules/gas/labels.h"
#include "rules/gas/spaces.h"

namespace scree::detail {
namespace {

/// Less than this is let out unnoticed.
constexpr Pressure kLeastPuff = 10 * kKilopascal;
constexpr Pressure kPuffForAirValue = 25;

struct Heir {
  Label id;  ///< Of the forerunner.
  Room* room;
  Overlap overlap;
};

std::int64_t oxygen_in(std::int64_t air) { return air * kOxygenInAir / 256; }

/// What a space held beyond the open air's pressure blows out of it, or what it lacked blows in.
void puff(const Strip& world, const Forerunner& vented) {
  const Pressure excess = vented.space.pressure - kAtmosphere;
  if (!world.grid.air() || std::abs(excess) < kLeastPuff) return;
  constexpr Mask kMiddles = 0x2222222222222222;
  for (const SegmentCells& run : vented.cells) {
    const Segment& s = run.segment;
    if (s.y % kAirScale != 1) continue;
    for_each_cell(run.cells & kMiddles & world.air(s), [&](int x) {
      world.grid.air().press(Air::node_of(s.point(x)), excess / kPuffForAirValue);
    });
  }
}

/// Each room's `empties` adds up the share that it gets, until the caller puts it right.
/// Returns whether one has taken its surplus.
bool bequeath(const Strip& world, const Forerunner& forerunner, std::span<const Heir> heirs,
              Cause cause) {
  const Space& was = forerunner.space;
  int kept = 0;
  for (const Heir& heir : heirs) kept += heir.overlap.air;
  const auto weight = [&](const Heir& heir) {
    const bool closed = was.seal == Seal::kSolid && heir.room->space.seal == Seal::kSolid;
    return kept > 0 ? heir.overlap.air : closed ? heir.overlap.under : 0;
  };
  int whole = 0;
  const Heir* chief = nullptr;
  for (const Heir& heir : heirs) {
    whole += weight(heir);
    if (weight(heir) > (chief != nullptr ? weight(*chief) : 0)) chief = &heir;
  }
  if (chief == nullptr) {
    puff(world, forerunner);
    return false;
  }
  std::vector<Surplus>& surpluses = chief->room->space.surpluses;
  const bool takes_surplus = surpluses.empty();
  if (takes_surplus) surpluses = was.surpluses;

  // A closed box or a bell that moves leaves cells behind it in the open, and yet loses nothing.
  const Room& largest = *chief->room;
  const Point top = largest.cells[0].segment.point(first_of(largest.cells[0].cells));
  const bool travels =
      (largest.space.seal == Seal::kSolid || bell_over(world, was, top) != nullptr) &&
      2 * kept >= forerunner.air;
  if (kept > 0 && !travels) whole = forerunner.air;
  if (cause == Cause::kEdits) whole = std::max({whole, forerunner.air, was.volume});
  int given = 0;
  for (const Heir& heir : heirs) {
    const auto share = [&, upto = given + weight(heir)](std::int64_t amount) {
      return amount * upto / whole - amount * given / whole;
    };
    Space& space = heir.room->space;
    space.gas += share(was.gas);
    space.vapour += share(was.vapour);
    space.oxygen += share(was.oxygen);
    space.empties += static_cast<int>(share(was.empties));
    given += weight(heir);
    if (weight(heir) == 0 || (!heir.room->is_new && (&heir != chief || space.id != 0))) continue;
    heir.room->is_new = false;
    if (&heir == chief) space.id = was.id;
    space.pressure = was.pressure;
    space.boiling = was.boiling;
    space.richness = was.richness;
    space.head = was.head;
    space.stirred = was.volume == space.volume ? was.stirred : INT16_MAX;
  }
  return takes_surplus;
}

/// The cells of air and gas that have come into a room from outside any space, as bubbles.
int bubbles_in(const Strip& world, const Room& room, int more_gas, const CellSet& filled) {
  int air = 0;
  int gas = 0;
  for (const auto& [s, cells] : room.cells) {
    const Mask fresh = cells & (labelled(world, s, 0) | labelled(world, s, kUnder, kUnder));
    air += std::popcount(fresh & world.empty(s) & ~filled[s]);
    gas += std::popcount(fresh & world.classes(s).gas);
  }
  return air + std::clamp(more_gas, 0, gas);
}

void take_in_newcomers(const Strip& world, Room& room, int empties, Cause cause,
                       const CellSet& filled) {
  Space& space = room.space;
  const int inherited_empties = std::exchange(space.empties, empties);
  if (empties != inherited_empties) space.stirred = INT16_MAX;
  int known = 0;
  int gas_before = 0;
  for (const Overlap& overlap : room.overlaps) {
    const Space& was = *world.grid.space(overlap.id);
    known += overlap.air;
    if (overlap.air > 0) gas_before += was.volume - was.empties;
  }
  if (cause == Cause::kEdits || room.is_new) {
    space.gas += std::int64_t{space.volume - known} * kGasUnit;
    space.oxygen =
        empties < inherited_empties
            ? space.oxygen * empties / inherited_empties
            : space.oxygen + oxygen_in(std::int64_t{empties - inherited_empties} * kGasUnit);
  } else if (space.seal == Seal::kLiquid) {
    const int more_gas = space.volume - empties - gas_before;
    const std::int64_t brought = std::int64_t{bubbles_in(world, room, more_gas, filled)} * kGasUnit;
    space.gas += brought;
    space.oxygen += oxygen_in(brought) * empties / space.volume;
  }
}

/// Those that have none get the least that no space has had in this step.
void give_ids(const Grid& grid, std::span<Room> rooms) {
  const auto taken = grid.records().get<Space>();
  auto next = taken.begin();
  Label id = 0;
  for (Room& room : rooms) {
    if (room.space.id != 0) continue;
    for (++id; next != taken.end() && next->id <= id; ++next) id += next->id == id ? 1 : 0;
    room.space.id = id;
  }
  for (Room& room : rooms) {
    const auto datum = std::partition_point(rooms.begin(), rooms.end(), [&](const Room& other) {
      return other.first < room.first_of_datum;
    });
    const bool found = datum != rooms.end() && datum->first == room.first_of_datum;
    room.space.datum = found ? datum->space.id : 0;
  }
}

}  // namespace

void ventilate(Space& space, std::int64_t gas) {
  if (gas >= space.gas) {
    space.oxygen += oxygen_in(gas - space.gas);
  } else {
    const std::int64_t kept = gas * kGasUnit / space.gas;
    space.oxygen = space.oxygen * kept / kGasUnit;
    space.vapour = space.vapour * kept / kGasUnit;
  }
  space.gas = gas;
}

std::vector<const Forerunner*> inherit(const Strip& world, std::span<Room> rooms,
                                       std::span<const Forerunner> forerunners, Cause cause,
                                       const CellSet& filled) {
  std::vector<Heir> heirs;
  std::vector<int> empties;
  for (Room& room : rooms) {
    for (const Overlap& overlap : room.overlaps) heirs.push_back({overlap.id, &room, overlap});
    empties.push_back(std::exchange(room.space.empties, 0));
    room.space.id = 0;
  }
  sort_all(heirs, [](const Heir& a, const Heir& b) {
    return a.id != b.id ? a.id < b.id : a.room < b.room;
  });
  std::vector<const Forerunner*> heirless;
  auto first = heirs.begin();
  for (const Forerunner& forerunner : forerunners) {
    const Label id = forerunner.space.id;
    first = std::find_if(first, heirs.end(), [id](const Heir& heir) { return heir.id >= id; });
    const auto end =
        std::find_if(first, heirs.end(), [id](const Heir& heir) { return heir.id > id; });
    if (!bequeath(world, forerunner, {std::to_address(first), std::to_address(end)}, cause)) {
      heirless.push_back(&forerunner);
    }
  }
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    take_in_newcomers(world, rooms[i], empties[i], cause, filled);
  }
  give_ids(world.grid, rooms);
  return heirless;
}

}  // namespace scree::detail
