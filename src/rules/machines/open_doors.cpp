// A door that is open has left the grid, and is a list of doorways. It shuts as far as it can push
// aside what is in its way.
#include "rules/apparatus/bench.h"
#include "rules/chemistry/transmute.h"

namespace scree::detail::apparatus {
namespace {

/// False if it has to wait. Once no room has been found, none is looked for again.
bool shut(const Bench& bench, const Doorway& doorway, bool& may_have_room) {
  if (!is_air(bench.key(doorway.at))) {
    if (!falls(bench.key(doorway.at)) || !may_have_room) return false;
    const std::optional<Point> room = bench.room_near(doorway.at);
    may_have_room = room.has_value();
    if (!room) return false;
    bench.world.move(doorway.at, *room);
  }
  transmute(bench.world, doorway.at, doorway.element);
  keep_tint(bench.world, doorway.at, doorway.tint);
  return true;
}

std::vector<bool> find_powered(const Bench& bench, const std::vector<Doorway>& all) {
  for (std::size_t i = 0; i < all.size(); ++i) bench.number(all[i].at) = static_cast<int>(i) + 1;

  // One door may be partly open.
  std::vector<bool> is_wanted_open(all.size());
  std::vector<int> door;
  for (const Doorway& start : all) {
    if (bench.number(start.at) == 0) continue;
    door = {std::exchange(bench.number(start.at), 0) - 1};
    bool is_powered = false;
    for (std::size_t i = 0; i < door.size(); ++i) {
      const Point at = all[door[i]].at;
      is_powered = is_powered || bench.touches_current(at);
      for (const Point step : kHeadings) {
        if (const int number = std::exchange(bench.number(at + step), 0))
          door.push_back(number - 1);
      }
    }
    for (const int i : door) is_wanted_open[i] = is_powered;
  }
  return is_wanted_open;
}

}  // namespace

void open_doors(const Bench& bench) {
  const auto before = bench.grid.records().get<Doorway>();
  std::vector<Doorway> all(before.begin(), before.end());
  for (const Device& device : bench.devices) {
    if (device.element->machine != Machine::kDoor) continue;
    for (const Point at : device.cells) all.push_back({at, device.id, bench.grid.tint(at)});
  }
  const std::vector<bool> is_wanted_open = find_powered(bench, all);

  std::vector<Doorway> open;
  bool changed = false;
  bool may_have_room = true;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool was_open = i < before.size();
    const bool is_open = was_open ? is_wanted_open[i] || !shut(bench, all[i], may_have_room)
                                  : is_wanted_open[i] && open.size() < Doorway::kMaxCount;
    if (is_open && !was_open) transmute(bench.world, all[i].at, kEmpty);
    if (is_open) open.push_back(all[i]);
    changed = changed || is_open != was_open;
  }
  if (!changed) return;
  Records records = bench.grid.records();
  records.set(std::move(open));
  bench.grid.replace_records(records);
}

}  // namespace scree::detail::apparatus
