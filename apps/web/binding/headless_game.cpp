// What a game asks of a headless world. A call that can fail answers with the reason, as a string.

#include <cmath>
#include <cstring>

#include "describe_world.h"
#include "exchange.h"
#include "headless.h"
#include "scree/queries.h"
#include "scree/replay.h"

namespace scree::web {
namespace {

std::optional<Recording> recording;

Answer outcome(const Status& status) {
  return status ? answer(json(true)) : refusal(status.error());
}

/// They last until the next such answer.
Answer answer_bytes(std::string bytes) {
  static std::string last;
  last = std::move(bytes);
  return answer(json_bytes(last.data(), last.size()));
}

template <typename Value>
std::vector<Value> values_in(Text text) {
  const std::string bytes = take(text);
  std::vector<Value> values(bytes.size() / sizeof(Value));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(Value));
  return values;
}

Json pair_json(double x, double y) { return JsonGroup::object().add("x", x).add("y", y).done(); }

}  // namespace

SCREE_EXPORT(temperatures) Answer scree_temperatures(int x, int y, int width, int height) {
  static std::vector<float> last;
  last.resize(static_cast<std::size_t>(width) * height);
  static_cast<void>(loaded->world.read_temperatures({x, y, width, height}, last));
  return answer(json_bytes(last.data(), last.size() * sizeof(float)));
}

SCREE_EXPORT(writeCells)
Answer scree_write_cells(int x, int y, int width, int height, Text values) {
  return outcome(loaded->world.write_cells({x, y, width, height}, values_in<ElementId>(values)));
}

SCREE_EXPORT(writeTemperatures)
Answer scree_write_temperatures(int x, int y, int width, int height, Text values) {
  return outcome(loaded->world.write_temperatures({x, y, width, height}, values_in<float>(values)));
}

SCREE_EXPORT(swapCells) void scree_swap_cells(int x, int y, int other_x, int other_y) {
  loaded->world.swap_cells({x, y}, {other_x, other_y});
}

SCREE_EXPORT(copy) Answer scree_copy(int x, int y, int width, int height) {
  Result<std::string> bytes = loaded->world.copy({x, y, width, height});
  return bytes ? answer_bytes(*std::move(bytes)) : refusal(bytes.error());
}

SCREE_EXPORT(paste) Answer scree_paste(Text bytes, int x, int y) {
  return outcome(loaded->world.paste(take(bytes), {x, y}));
}

SCREE_EXPORT(setVelocity)
void scree_set_velocity(int x, int y, int width, int height, double right, double down) {
  loaded->world.set_velocity({x, y, width, height}, {right, down});
}

SCREE_EXPORT(explode) Answer scree_explode(int x, int y, int reach, ElementId flame) {
  return outcome(loaded->world.explode({x, y}, reach, flame));
}

SCREE_EXPORT(castRay)
Answer scree_cast_ray(double x, double y, double to_x, double to_y, Movement up_to) {
  const std::optional<Hit> hit = cast_ray(loaded->world, {x, y}, {to_x, to_y}, up_to);
  if (!hit) return answer({});
  return answer(JsonGroup::object()
                    .add("cell", json(hit->cell))
                    .add("element", loaded->world.pack().info(hit->element).id)
                    .add("at", pair_json(hit->at.x, hit->at.y))
                    .add("normal", json(hit->normal))
                    .done());
}

SCREE_EXPORT(moveBox)
Answer scree_move_box(int x, int y, int width, int height, int right, int down, int climb,
                      Movement up_to) {
  const BoxMove move = move_box(loaded->world, {x, y, width, height}, {right, down}, climb, up_to);
  return answer(JsonGroup::object()
                    .add("box", rectangle(move.box))
                    .add("blockedX", move.blocked_x)
                    .add("blockedY", move.blocked_y)
                    .add("grounded", move.grounded)
                    .done());
}

SCREE_EXPORT(outlines)
Answer scree_outlines(int x, int y, int width, int height, double tolerance, Movement up_to) {
  return answer(each(outlines(loaded->world, {x, y, width, height}, tolerance, up_to),
                     [](const std::vector<Point>& loop) {
                       return each(loop, [](Point at) { return json(at); });
                     }));
}

SCREE_EXPORT(createBody)
Answer scree_create_body(int x, int y, int width, int height, ElementId element, double temperature,
                         double right, double down) {
  Paint paint{.element = element, .velocity = {right, down}};
  if (!std::isnan(temperature)) paint.temperature = temperature;
  const Result<int> id = loaded->world.create_body({x, y, width, height}, paint);
  return id ? answer(json(*id)) : refusal(id.error());
}

SCREE_EXPORT(pushBody) void scree_push_body(int id, double right, double down, double spin) {
  loaded->world.push_body(id, {right, down}, spin);
}

SCREE_EXPORT(bodyAt) int scree_body_at(int x, int y) {
  return loaded->world.body_at({x, y}).value_or(0);
}

SCREE_EXPORT(bodies) Answer scree_bodies() {
  return answer(each(loaded->world.bodies(), [](const Body& body) {
    return JsonGroup::object()
        .add("id", body.id)
        .add("area", rectangle(body.area))
        .add("centre", pair_json(body.x, body.y))
        .add("velocity", pair_json(body.velocity.x, body.velocity.y))
        .add("angle", std::atan2(body.sine, body.cosine))
        .add("spin", body.spin)
        .add("mass", body.mass)
        .add("awake", body.awake)
        .done();
  }));
}

SCREE_EXPORT(collectEvents) void scree_collect_events(bool on) { loaded->world.collect_events(on); }

SCREE_EXPORT(takeEvents) Answer scree_take_events() {
  constexpr const char* kKinds[] = {"ignition", "blast", "phase_change", "reaction",
                                    "impact",   "blow",  "break"};
  static_assert(std::size(kKinds) == kEventKinds);
  const Pack& pack = loaded->world.pack();
  return answer(each(loaded->world.take_events().kept, [&](const Event& event) {
    return JsonGroup::object()
        .add("kind", std::string_view(kKinds[static_cast<int>(event.kind)]))
        .add("at", json(event.at))
        .add("element", pack.info(event.element).id)
        .add("other", pack.info(event.other).id)
        .add("strength", event.strength)
        .add("step", event.step)
        .done();
  }));
}

SCREE_EXPORT(record) void scree_record(bool on) {
  if (!on) recording.reset();
  if (on && !recording) recording.emplace(loaded->world);
}

SCREE_EXPORT(takeRecording) Answer scree_take_recording() {
  return recording ? answer_bytes(recording->take()) : refusal({"the world is not being recorded"});
}

SCREE_EXPORT(replay) Answer scree_replay(Text bytes) {
  return outcome(replay(loaded->world, take(bytes)));
}

SCREE_EXPORT(number) double scree_number(ElementId element, Text key) {
  return loaded->world.pack().number(element, take(key)).value_or(NAN);
}

SCREE_EXPORT(text) Answer scree_text(ElementId element, Text key) {
  const std::optional<std::string> text = loaded->world.pack().text(element, take(key));
  return answer(text ? json(*text) : Json{});
}

}  // namespace scree::web
