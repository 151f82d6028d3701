#include "describe_world.h"

#include "base/annex.h"
#include "world/devices.h"
#include "world/holds.h"
#include "world/liquids.h"
#include "world/solids.h"
#include "world/time_of_day.h"

namespace scree::web {
namespace {

Json solutes_json(const Pack& pack, const std::vector<Dissolved>& solutes) {
  JsonGroup group = JsonGroup::object();
  for (const auto& [of, cells] : solutes) group.add(pack.info(of).id, cells);
  return group.done();
}

std::string hex(std::uint64_t number, int digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[(number >> (4 * digits)) % 16];
  return text;
}

}  // namespace

Json json(Size size) {
  return JsonGroup::array().add(json(size.width)).add(json(size.height)).done();
}

Json json(Color color) {
  return json("#" + hex(color.red, 2) + hex(color.green, 2) + hex(color.blue, 2));
}

Json json(Point point) { return JsonGroup::object().add("x", point.x).add("y", point.y).done(); }

Json json(const Image& image) {
  return JsonGroup::object()
      .add("width", image.size.width)
      .add("height", image.size.height)
      .add("pixels", json_bytes(image.pixels.data(), image.pixels.size() * sizeof(std::uint32_t)))
      .done();
}

SCREE_ANNEX(report) Json report(const World& world) {
  JsonGroup present = JsonGroup::object();
  const std::vector<std::int64_t> counts = world.counts();
  for (std::size_t element = kEmpty + 1; element < counts.size(); ++element) {
    if (counts[element] == 0) continue;
    present.add(world.pack().info(static_cast<ElementId>(element)).id, counts[element]);
  }
  return JsonGroup::object()
      .add("size", json(world.size()))
      .add("steps", world.steps())
      .add("hash", hex(world.hash(), 16))
      .add("at_rest", world.at_rest())
      .add("liquids", detail::name_of(world.liquids()))
      .add("solids", detail::name_of(world.solids()))
      .add("time_of_day", detail::name_of(world.time_of_day()))
      .add("counts", present.done())
      .add("dissolved", solutes_json(world.pack(), world.dissolved()))
      .add("rays", JsonGroup::object()
                       .add("light", world.rays().light)
                       .add("neutrons", world.rays().neutrons)
                       .done())
      .done();
}

SCREE_ANNEX(probe) Json probe(const World& world, Point at) {
  const Velocity velocity = world.velocity_at(at);
  JsonGroup cell = JsonGroup::object();
  cell.add("element", world.pack().info(world.element_at(at)).id)
      .add("temperature", world.temperature_at(at))
      .add("velocity", JsonGroup::array().add(json(velocity.x)).add(json(velocity.y)).done());
  cell.add("pressure", world.pressure_at(at));
  if (const auto ph = world.ph_at(at)) cell.add("ph", *ph);
  if (const auto held = world.dissolved_at(at); !held.empty())
    cell.add("dissolved", solutes_json(world.pack(), held));
  if (const auto volts = world.voltage_at(at))
    cell.add("voltage", *volts).add("current", world.current_at(at));
  if (const auto side = world.facing_at(at))
    cell.add("facing", detail::kSideNames[static_cast<int>(*side)]);
  if (const auto setting = world.setting_at(at)) {
    const bool names_element = detail::dial_at(world, at).kind == detail::Dial::Kind::kElement;
    cell.add("setting", names_element ? json(world.pack().info(static_cast<ElementId>(*setting)).id)
                                      : json(*setting));
  }
  if (world.pin_at(at) != Pin::kNone) cell.add("pin", detail::name_of(world.pin_at(at)));
  return cell.done();
}

}  // namespace scree::web
