// Machines that move or change the loose matter that touches them.
#include "base/sort.h"
#include "rules/apparatus/bench.h"
#include "rules/chemistry/transmute.h"

namespace scree::detail::apparatus {
namespace {

Point point_of(const Bench& bench, Index cell) {
  return {static_cast<int>(cell % bench.world.stride), static_cast<int>(cell / bench.world.stride)};
}

/// From the front, so that each makes room for the next.
std::vector<std::pair<int, Index>> load_of(const Bench& bench, const Device& belt) {
  constexpr int kHighestLoad = 16;
  constexpr int kThickestLift = 2;
  const Point way = belt.front;
  std::vector<std::pair<int, Index>> load;
  const auto add = [&](Point at) {
    load.emplace_back(-(at.x * way.x + at.y * way.y), bench.world.index(at));
  };
  for (const Point at : belt.cells) {
    for (const Point out : {rigid::beside(way), rigid::beside(way) * -1}) {
      Point next = at + out;
      if (out.y > 0 || !bench.contains(next)) continue;
      if (const Owner owner = owner_of(bench.grid.bond(next)); is_piece(owner))
        bench.drives.shoves.push_back({owner, {}});
      for (int left = out.y < 0 ? kHighestLoad : kThickestLift; left > 0 && falls(bench.key(next));
           --left, next = next + out)
        add(next);
    }
  }
  // What comes off the end keeps going a little, or it would hold up all the rest.
  for (std::size_t i = 0, count = way.x != 0 ? load.size() : 0; i < count; ++i) {
    const Point at = point_of(bench, load[i].second);
    if (at.x != (way.x > 0 ? belt.area.right() - 1 : belt.area.x)) continue;
    for (int ahead = 1; ahead < belt.area.y - at.y; ++ahead) {
      if (falls(bench.key(at + way * ahead))) add(at + way * ahead);
    }
  }
  sort_all(load);
  return load;
}

void convey(const Bench& bench, const Device& belt) {
  const Point way = belt.front;
  for (const auto& [order, cell] : load_of(bench, belt)) {
    const Point at = point_of(bench, cell);
    if (!bench.is_free(at) || (way.x != 0 && !is_air(bench.key(at + way)))) continue;
    bench.stay_awake(at);
    if (bench.due(belt.setting) > 0 && is_air(bench.key(at + way))) {
      bench.world.move(at, at + way);
    } else if (way.y != 0) {
      bench.world.hold(at);
    }
  }
}

bool would_pass(const Bench& bench, Point from, Point way, Point to) {
  const CellKey key = bench.key(from);
  if (is_gas(key)) return bench.key(to) == kEmptyKey;
  if (way.y > 0) return is_air(bench.key(to)) || outranks(key, bench.key(to));
  // Sideways only while that is downhill, or a liquid would go to and fro for ever.
  return way.y == 0 && is_liquid(key) && is_air(bench.key(to)) &&
         (is_liquid(bench.key({from.x, from.y - 1})) || is_air(bench.key({to.x, to.y + 1})));
}

void sift(const Bench& bench, const Device& sieve) {
  for (const Point at : sieve.cells) {
    for (const Point way : kSidesOfCell) {
      const Point from = at - way;
      if (bench.id(from) != sieve.setting || !bench.is_free(from)) continue;
      Point to = at;
      while (bench.id(to) == sieve.id) to = to + way;
      if (would_pass(bench, from, way, to)) bench.world.move(from, to);
    }
  }
}

/// The cells that touch a device by a side. One may come twice.
std::vector<Point> surroundings_of(const Bench& bench, const Device& device) {
  std::vector<Point> around;
  for (const Point at : device.cells) {
    for (const Point side : kSidesOfCell) {
      if (bench.key(at + side) != kFixedKey) around.push_back(at + side);
    }
  }
  return around;
}

void convert(const Bench& bench, const Device& converter) {
  if (converter.setting == kEmpty) return;
  for (const Point at : surroundings_of(bench, converter)) {
    if (bench.is_free(at) && bench.id(at) != converter.setting)
      transmute(bench.world, at, static_cast<ElementId>(converter.setting));
  }
}

void teleport(const Bench& bench, const Device& entrance, std::vector<Point>& exits) {
  for (const Point at : surroundings_of(bench, entrance)) {
    while (bench.is_free(at) && !exits.empty()) {
      std::swap(exits.back(),
                exits[below(bench.world.dice.roll(Purpose::kMachine, bench.world.index(at)),
                            static_cast<int>(exits.size()))]);
      const Point to = exits.back();
      exits.pop_back();
      if (bench.key(to) == kEmptyKey || (falls(bench.key(at)) && is_air(bench.key(to))))
        bench.world.move(at, to);
    }
  }
}

}  // namespace

void handle_matter(const Bench& bench) {
  std::vector<std::vector<Point>> exits(kRadioChannels + 1);
  const auto exits_of = [&](const Device& portal) -> std::vector<Point>& {
    return exits[std::clamp(portal.setting, 0, kRadioChannels)];
  };
  for (const Device& device : bench.devices) {
    if (device.element->machine != Machine::kExit || !device.works()) continue;
    for (const Point at : surroundings_of(bench, device)) exits_of(device).push_back(at);
  }
  for (const Device& device : bench.devices) {
    const Machine machine = device.works() ? device.element->machine : Machine::kNone;
    const bool is_set_to_element = dial_of(*device.element).kind == Dial::Kind::kElement;
    if (machine == Machine::kConveyor) convey(bench, device);
    if (machine == Machine::kSieve && is_set_to_element) sift(bench, device);
    if (machine == Machine::kConverter && is_set_to_element) convert(bench, device);
    if (machine == Machine::kEntrance) teleport(bench, device, exits_of(device));
  }
}

}  // namespace scree::detail::apparatus
