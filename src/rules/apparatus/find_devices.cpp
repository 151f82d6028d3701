// Gathers cells into devices, and tells each whether it has current.
#include "grid/state.h"
#include "rules/apparatus/bench.h"

namespace scree::detail::apparatus {
namespace {

Device device_at(const Bench& bench, Point start) {
  const Grid& grid = bench.grid;
  const Element& element = bench.element(start);
  Device device{.id = bench.id(start),
                .element = &element,
                .front = faced(front_of(element).value_or(Point{}), grid.facing(start)),
                .setting = grid.setting(start),
                .cells = {start}};
  const auto likeness = [&](Point at) {
    return std::pair(grid.facing(at), grid.value<Gauge>(Plane::kSetting, at));
  };
  const bool conducts = (bench.traits(start) & kConducts) != 0;
  const bool has_current = bench.world.present.any(kConducts | kGates | kSupplies);
  const auto own = likeness(start);
  bench.number(start) = 1;
  for (std::size_t i = 0; i < device.cells.size(); ++i) {
    const Point at = device.cells[i];
    device.area = enclosing(device.area, at);
    if (has_current && !device.is_powered)
      device.is_powered = conducts ? is_charged(grid.cells(at.y)[at.x]) : bench.touches_current(at);
    // Without a branch for each neighbour. The border's cells read as empty.
    Mask unseen = 0;
    for (std::size_t way = 0; way < kHeadings.size(); ++way) {
      const Point next = at + kHeadings[way];
      unseen |= Mask{(bench.number(next) | (bench.world.element(next) ^ device.id)) == 0} << way;
    }
    for_each_cell(unseen, [&](int way) {
      const Point next = at + kHeadings[way];
      if (likeness(next) != own) return;
      bench.number(next) = 1;
      device.cells.push_back(next);
    });
  }
  return device;
}

/// One that is set to no element takes the first loose thing to touch it.
void learn(const Bench& bench, Device& device) {
  for (const Point at : device.cells) {
    for (const Point side : kSidesOfCell) {
      if (device.setting == kEmpty && is_loose(bench.key(at + side)))
        device.setting = bench.id(at + side);
    }
  }
  if (device.setting == kEmpty) return;
  for (const Point at : device.cells) {
    bench.grid.set_setting(at, device.setting);
    bench.world.mark_changed(at);
  }
}

}  // namespace

void find_devices(Bench& bench) {
  bench.for_each_having(kDevice, [&](Point at) {
    if (bench.number(at) == 0) bench.devices.push_back(device_at(bench, at));
  });
  for (Device& device : bench.devices) {
    const Element& element = *device.element;
    for (const Point at : device.cells) {
      bench.number(at) = 0;
      if (element.needs_current && !element.senses)
        bench.set_reading(at, device.is_powered ? 1 : 0);
    }
    if (device.setting == kEmpty && dial_of(element).kind == Dial::Kind::kElement)
      learn(bench, device);
  }
}

}  // namespace scree::detail::apparatus
