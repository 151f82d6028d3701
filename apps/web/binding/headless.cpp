// One world without the editor, as functions of numbers, for package/index.ts to call.

#include <cmath>
#include <limits>
#include <utility>

#include "describe_world.h"
#include "exchange.h"
#include "headless.h"
#include "scree/save.h"
#include "source.h"

namespace scree::web {
namespace {

Json element_json(const ElementInfo& info, const std::vector<std::string>& tags) {
  return JsonGroup::object()
      .add("id", info.id)
      .add("name", info.name)
      .add("color", json(info.color))
      .add("movement", static_cast<int>(info.movement))
      .add("tags", each(tags, [](const std::string& tag) { return json(tag); }))
      .done();
}

}  // namespace

SCREE_EXPORT(describe) Answer scree_describe() {
  const Pack& pack = loaded->world.pack();
  JsonGroup elements = JsonGroup::array();
  for (int element = 0; element < pack.size(); ++element) {
    const auto id = static_cast<ElementId>(element);
    elements.add(element_json(pack.info(id), pack.tags(id)));
  }
  return answer(JsonGroup::object()
                    .add("size", json(loaded->world.size()))
                    .add("elements", elements.done())
                    .done());
}

/// A number that is left out is NaN. Answers with the elements, or with the reason for failing.
SCREE_EXPORT(load)
Answer scree_load(Text scene_name, Text scene_file, Text pack_name, Text pack_file, double width,
                  double height, double seed, double liquids, double solids) {
  Overrides overrides;
  if (!std::isnan(width)) overrides.size = {static_cast<int>(width), static_cast<int>(height)};
  if (!std::isnan(seed)) overrides.seed = static_cast<std::uint64_t>(seed);
  if (!std::isnan(liquids)) overrides.liquids = static_cast<Liquids>(static_cast<int>(liquids));
  if (!std::isnan(solids)) overrides.solids = static_cast<Solids>(static_cast<int>(solids));
  Result<Scene> scene = load_source({take(scene_name), take(scene_file)},
                                    {take(pack_name), take(pack_file)}, overrides);
  if (!scene) return refusal(scene.error());
  loaded = new Scene(std::move(*scene));
  return scree_describe();
}

SCREE_EXPORT(step) void scree_step(int count) { loaded->world.step(count); }
SCREE_EXPORT(atRest) bool scree_at_rest() { return loaded->world.at_rest(); }
SCREE_EXPORT(report) Answer scree_world_report() { return answer(report(loaded->world)); }

SCREE_EXPORT(liquids) Liquids scree_liquids() { return loaded->world.liquids(); }
SCREE_EXPORT(setLiquids) void scree_set_liquids(Liquids liquids) {
  loaded->world.set_liquids(liquids);
}

SCREE_EXPORT(solids) Solids scree_solids() { return loaded->world.solids(); }
SCREE_EXPORT(setSolids) void scree_set_solids(Solids solids) { loaded->world.set_solids(solids); }

SCREE_EXPORT(timeOfDay) TimeOfDay scree_time_of_day() { return loaded->world.time_of_day(); }
SCREE_EXPORT(setTimeOfDay) void scree_set_time_of_day(TimeOfDay time) {
  loaded->world.set_time_of_day(time);
}

SCREE_EXPORT(pinAt) Pin scree_pin_at(int x, int y) { return loaded->world.pin_at({x, y}); }
SCREE_EXPORT(setPin) void scree_set_pin(int x, int y, Pin pin) {
  loaded->world.set_pin({x, y}, pin);
}

SCREE_EXPORT(grab) void scree_grab(int x, int y) { loaded->world.grab({x, y}); }
SCREE_EXPORT(pull) void scree_pull(int x, int y) { loaded->world.pull({x, y}); }
SCREE_EXPORT(letGo) void scree_let_go() { loaded->world.let_go(); }

SCREE_EXPORT(fill)
void scree_fill(int x, int y, int width, int height, ElementId element, double chance,
                double temperature, double right, double down, bool loose) {
  Paint paint{.element = element, .chance = chance, .velocity = {right, down}, .loose = loose};
  if (!std::isnan(temperature)) paint.temperature = temperature;
  loaded->world.fill({x, y, width, height}, paint);
}

SCREE_EXPORT(elementAt) int scree_element_at(int x, int y) {
  return loaded->world.element_at({x, y});
}

SCREE_EXPORT(temperatureAt) double scree_temperature_at(int x, int y) {
  return loaded->world.temperature_at({x, y});
}

SCREE_EXPORT(pressureAt) double scree_pressure_at(int x, int y) {
  return loaded->world.pressure_at({x, y});
}

SCREE_EXPORT(phAt) double scree_ph_at(int x, int y) {
  return loaded->world.ph_at({x, y}).value_or(std::numeric_limits<double>::quiet_NaN());
}

SCREE_EXPORT(probe) Answer scree_world_probe(int x, int y) {
  return answer(probe(loaded->world, {x, y}));
}
SCREE_EXPORT(setSetting) void scree_set_setting(int x, int y, int setting) {
  loaded->world.set_setting({x, y}, setting);
}
SCREE_EXPORT(setFacing) void scree_set_facing(int x, int y, Side side) {
  loaded->world.set_facing({x, y}, side);
}

SCREE_EXPORT(setTemperature) void scree_set_temperature(int x, int y, double celsius) {
  loaded->world.set_temperature({x, y}, celsius);
}

SCREE_EXPORT(blow) void scree_blow(int x, int y, int width, int height, double right, double down) {
  loaded->world.blow({x, y, width, height}, {right, down});
}

SCREE_EXPORT(windAt) Answer scree_wind_at(int x, int y) {
  const Wind wind = loaded->world.wind_at({x, y});
  return answer(JsonGroup::object().add("x", wind.x).add("y", wind.y).done());
}

SCREE_EXPORT(velocityAt) Answer scree_velocity_at(int x, int y) {
  const Velocity velocity = loaded->world.velocity_at({x, y});
  return answer(JsonGroup::object().add("x", velocity.x).add("y", velocity.y).done());
}

SCREE_EXPORT(cells) Answer scree_cells(int x, int y, int width, int height) {
  static std::vector<ElementId> last;
  last.resize(static_cast<std::size_t>(width) * height);
  static_cast<void>(loaded->world.read_cells({x, y, width, height}, last));
  return answer(json_bytes(last.data(), last.size() * sizeof(ElementId)));
}

SCREE_EXPORT(revision) double scree_revision() {
  return static_cast<double>(loaded->world.revision());
}

SCREE_EXPORT(changedSince) Answer scree_changed_since(double revision) {
  return answer(
      each(loaded->world.changed_since(static_cast<std::uint64_t>(revision)), rectangle<Rect>));
}

SCREE_EXPORT(render) Answer scree_render(Look look) {
  static Renderer renderer;
  static Image image;
  renderer.draw(loaded->world, {.look = look}, image);
  return answer(json(image));
}

SCREE_EXPORT(save) Answer scree_save() {
  static std::string last;
  last = save(loaded->world, loaded->caption);
  return answer(json_bytes(last.data(), last.size()));
}

}  // namespace scree::web
