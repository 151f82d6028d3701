#include "scree/scree.h"

#include <cmath>
#include <memory>

#include "checks.h"
#include "scree/queries.h"
#include "scree/render.h"
#include "scree/replay.h"
#include "scree/save.h"

using namespace scree;
using namespace scree::c;

// NOLINTNEXTLINE(readability-identifier-naming): C's name.
struct scree_world {
  World world;
  Caption caption{};
  std::optional<Recording> recording{};
  Renderer renderer{};
  Image image{};
  std::shared_ptr<const void> handed_out{};

  /// The old one goes only now, since the call may have been given it.
  template <typename List>
  scree_list hand_out(List list) {
    const auto kept = std::make_shared<const List>(std::move(list));
    handed_out = kept;
    return {static_cast<const void*>(kept->data()), kept->size()};
  }

  [[nodiscard]] ElementId element(int number) const {
    return at_most(number, static_cast<ElementId>(world.pack().size() - 1), "the element");
  }

  [[nodiscard]] Paint paint(int number, const scree_paint* given) const {
    const scree_paint how = given != nullptr ? *given : scree_paint{};
    return {.element = element(number),
            .chance = how.chance == 0 ? 1 : how.chance,
            .temperature = how.has_temperature != 0 ? std::optional(how.temperature) : std::nullopt,
            .velocity = {how.velocity.x, how.velocity.y},
            .loose = how.loose != 0};
  }
};

namespace {

Point from_c(scree_point at) { return {at.x, at.y}; }
Rect from_c(scree_rect area) { return {area.x, area.y, area.width, area.height}; }
scree_point to_c(Point at) { return {at.x, at.y}; }
scree_rect to_c(Rect area) { return {area.x, area.y, area.width, area.height}; }

scree_body to_c(const Body& body) {
  return {body.id,
          body.awake ? 1 : 0,
          to_c(body.area),
          {body.x, body.y},
          {body.velocity.x, body.velocity.y},
          body.cosine,
          body.sine,
          body.spin,
          body.mass};
}

scree_event to_c(const Event& event) {
  return {static_cast<int>(event.kind),
          event.element,
          event.other,
          event.strength,
          to_c(event.at),
          event.step};
}

template <typename Item>
auto to_c(const std::vector<Item>& items) {
  std::vector<decltype(to_c(items[0]))> all;
  all.reserve(items.size());
  for (const Item& item : items) all.push_back(to_c(item));
  return all;
}

Movement movement(int up_to) { return at_most(up_to, Movement::kGas, "up_to"); }

template <typename Body>
bool with(scree_world* world, const Body& body) {
  return guarded([&] { body(given(world, "the world")); });
}

/// The place is checked first, so that a call which fails has changed nothing.
template <typename Answer, typename Body>
bool answer(scree_world* world, Answer* place, const Body& body) {
  return with(world, [&](scree_world& own) {
    Answer& result = given(place);
    result = body(own);
  });
}

template <typename Open>
scree_world* opened(const Open& open) {
  scree_world* world = nullptr;
  guarded([&] {
    Scene scene = open();
    world = new scree_world{std::move(scene.world), std::move(scene.caption)};
  });
  return world;
}

}  // namespace

const char* scree_error() { return last_error.c_str(); }

scree_world* scree_create(int32_t width, int32_t height, uint64_t seed, const char* pack) {
  return opened([&] {
    const Pack loaded = value_of(Pack::load(pack != nullptr ? pack : "standard"));
    return Scene{value_of(World::create(loaded, {{width, height}, seed}))};
  });
}

scree_world* scree_open(const void* bytes, size_t size) {
  return opened([&] { return value_of(open_scene(bytes_of(bytes, size))); });
}

scree_world* scree_load(const char* name_or_path) {
  return opened([&] { return value_of(load_scene(&given(name_or_path, "the name"))); });
}

void scree_destroy(scree_world* world) { delete world; }

bool scree_save(scree_world* world, scree_list* bytes) {
  return answer(world, bytes,
                [&](scree_world& own) { return own.hand_out(save(own.world, own.caption)); });
}

bool scree_set_threads(scree_world* world, int32_t threads) {
  return with(world, [&](scree_world& own) {
    own.world.set_execution({.threads = at_most(threads, 1024, "threads")});
  });
}

bool scree_step(scree_world* world, int32_t count) {
  return with(world,
              [&](scree_world& own) { own.world.step(at_most(count, INT32_MAX, "the count")); });
}

bool scree_get_status(scree_world* world, scree_status* status) {
  return answer(world, status, [&](scree_world& own) {
    const World& it = own.world;
    return scree_status{it.size().width,      it.size().height, it.pack().size(),
                        it.at_rest() ? 1 : 0, it.steps(),       it.revision()};
  });
}

bool scree_hash(scree_world* world, uint64_t* hash) {
  return answer(world, hash, [&](scree_world& own) { return own.world.hash(); });
}

bool scree_changed_since(scree_world* world, uint64_t revision, scree_list* areas) {
  return answer(world, areas, [&](scree_world& own) {
    return own.hand_out(to_c(own.world.changed_since(revision)));
  });
}

bool scree_render(scree_world* world, int32_t look, scree_list* pixels) {
  return answer(world, pixels, [&](scree_world& own) {
    own.renderer.draw(own.world, {.look = at_most(look, Look::kCircuit, "the look")}, own.image);
    return scree_list{own.image.pixels.data(), own.image.pixels.size() * sizeof(std::uint32_t)};
  });
}

bool scree_find_element(scree_world* world, const char* id, int32_t* element) {
  return answer(world, element, [&](scree_world& own) {
    const std::optional<ElementId> found = own.world.pack().find(&given(id, "the id"));
    if (!found) throw std::out_of_range(std::string("the pack has no element \"") + id + '"');
    return *found;
  });
}

bool scree_element_number(scree_world* world, int32_t element, const char* key, double* number) {
  return answer(world, number, [&](scree_world& own) {
    return own.world.pack().number(own.element(element), &given(key, "the key")).value_or(NAN);
  });
}

bool scree_element_text(scree_world* world, int32_t element, const char* key, const char** text) {
  return answer(world, text, [&](scree_world& own) {
    const std::string_view name = &given(key, "the key");
    const ElementInfo& info = own.world.pack().info(own.element(element));
    const std::optional<std::string> found =
        name == "id"     ? info.id
        : name == "name" ? info.name
                         : own.world.pack().text(own.element(element), name);
    return found ? static_cast<const char*>(own.hand_out(*found).data) : nullptr;
  });
}

bool scree_element_tags(scree_world* world, int32_t element, scree_list* tags) {
  return answer(world, tags, [&](scree_world& own) {
    std::vector<const char*> all;
    for (const std::string& tag : own.world.pack().tags(own.element(element)))
      all.push_back(tag.c_str());
    return own.hand_out(std::move(all));
  });
}

bool scree_probe(scree_world* world, scree_point at, scree_cell* cell) {
  return answer(world, cell, [&](scree_world& own) {
    const World& it = own.world;
    const Point p = from_c(at);
    return scree_cell{it.element_at(p),
                      it.body_at(p).value_or(0),
                      it.temperature_at(p),
                      it.pressure_at(p),
                      it.ph_at(p).value_or(NAN),
                      it.voltage_at(p).value_or(NAN),
                      it.current_at(p),
                      {it.velocity_at(p).x, it.velocity_at(p).y},
                      {it.wind_at(p).x, it.wind_at(p).y}};
  });
}

bool scree_dissolved_at(scree_world* world, scree_point at, int32_t element, double* cells) {
  return answer(world, cells, [&](scree_world& own) {
    const ElementId wanted = own.element(element);
    for (const Dissolved& held : own.world.dissolved_at(from_c(at))) {
      if (held.of == wanted) return held.cells;
    }
    return 0.0;
  });
}

bool scree_read_cells(scree_world* world, scree_rect area, uint16_t* elements, size_t count) {
  return with(world, [&](scree_world& own) {
    value_of(own.world.read_cells(from_c(area), array_of(elements, count)));
  });
}

bool scree_write_cells(scree_world* world, scree_rect area, const uint16_t* elements,
                       size_t count) {
  return with(world, [&](scree_world& own) {
    value_of(own.world.write_cells(from_c(area), array_of(elements, count)));
  });
}

bool scree_read_temperatures(scree_world* world, scree_rect area, float* celsius, size_t count) {
  return with(world, [&](scree_world& own) {
    value_of(own.world.read_temperatures(from_c(area), array_of(celsius, count)));
  });
}

bool scree_write_temperatures(scree_world* world, scree_rect area, const float* celsius,
                              size_t count) {
  return with(world, [&](scree_world& own) {
    value_of(own.world.write_temperatures(from_c(area), array_of(celsius, count)));
  });
}

bool scree_fill(scree_world* world, scree_rect area, int32_t element, const scree_paint* paint) {
  return with(world,
              [&](scree_world& own) { own.world.fill(from_c(area), own.paint(element, paint)); });
}

bool scree_set_tint(scree_world* world, scree_point at, int32_t color) {
  return with(world, [&](scree_world& own) {
    if (color == -1) return own.world.set_tint(from_c(at), {});
    const auto byte = [rgb = at_most(color, 0xFFFFFF, "the color")](int shift) {
      return static_cast<std::uint8_t>(rgb >> shift);
    };
    own.world.set_tint(from_c(at), Color{byte(16), byte(8), byte(0)});
  });
}

bool scree_swap_cells(scree_world* world, scree_point a, scree_point b) {
  return with(world, [&](scree_world& own) { own.world.swap_cells(from_c(a), from_c(b)); });
}

bool scree_copy(scree_world* world, scree_rect area, scree_list* bytes) {
  return answer(world, bytes, [&](scree_world& own) {
    return own.hand_out(value_of(own.world.copy(from_c(area))));
  });
}

bool scree_paste(scree_world* world, const void* bytes, size_t size, scree_point corner) {
  return with(world, [&](scree_world& own) {
    value_of(own.world.paste(bytes_of(bytes, size), from_c(corner)));
  });
}

bool scree_set_velocity(scree_world* world, scree_rect area, scree_vector velocity) {
  return with(world, [&](scree_world& own) {
    own.world.set_velocity(from_c(area), {velocity.x, velocity.y});
  });
}

bool scree_blow(scree_world* world, scree_rect area, scree_vector wind) {
  return with(world, [&](scree_world& own) { own.world.blow(from_c(area), {wind.x, wind.y}); });
}

bool scree_explode(scree_world* world, scree_point at, int32_t reach, int32_t flame) {
  return with(world, [&](scree_world& own) {
    value_of(own.world.explode(from_c(at), reach, own.element(flame)));
  });
}

bool scree_cast_ray(scree_world* world, scree_vector from, scree_vector to, int32_t up_to,
                    scree_hit* hit) {
  return answer(world, hit, [&](scree_world& own) {
    const std::optional<Hit> found =
        cast_ray(own.world, {from.x, from.y}, {to.x, to.y}, movement(up_to));
    if (!found) return scree_hit{};
    return scree_hit{found->element,
                     own.world.body_at(found->cell).value_or(0),
                     to_c(found->cell),
                     to_c(found->normal),
                     {found->at.x, found->at.y}};
  });
}

bool scree_move_box(scree_world* world, scree_rect box, scree_point by, int32_t climb,
                    int32_t up_to, scree_box_move* move) {
  return answer(world, move, [&](scree_world& own) {
    const BoxMove end = move_box(own.world, from_c(box), from_c(by), climb, movement(up_to));
    return scree_box_move{to_c(end.box), end.blocked_x ? 1 : 0, end.blocked_y ? 1 : 0,
                          end.grounded ? 1 : 0};
  });
}

bool scree_outlines(scree_world* world, scree_rect area, double tolerance, int32_t up_to,
                    scree_list* outlines) {
  return answer(world, outlines, [&](scree_world& own) {
    const auto kept = std::make_shared<
        std::pair<std::vector<std::vector<scree_point>>, std::vector<scree_outline>>>();
    auto& [loops, list] = *kept;
    for (const auto& loop : scree::outlines(own.world, from_c(area), tolerance, movement(up_to)))
      list.push_back({loops.emplace_back(to_c(loop)).data(), loop.size()});
    own.handed_out = kept;
    return scree_list{list.data(), list.size()};
  });
}

bool scree_create_body(scree_world* world, scree_rect area, int32_t element,
                       const scree_paint* paint, int32_t* id) {
  return answer(world, id, [&](scree_world& own) {
    return value_of(own.world.create_body(from_c(area), own.paint(element, paint)));
  });
}

bool scree_push_body(scree_world* world, int32_t id, scree_vector velocity, double spin) {
  return with(world, [&](scree_world& own) {
    own.world.push_body(id, {velocity.x, velocity.y}, spin);
  });
}

bool scree_bodies(scree_world* world, scree_list* bodies) {
  return answer(world, bodies,
                [&](scree_world& own) { return own.hand_out(to_c(own.world.bodies())); });
}

bool scree_collect_events(scree_world* world, bool on) {
  return with(world, [&](scree_world& own) { own.world.collect_events(on); });
}

bool scree_take_events(scree_world* world, scree_list* events) {
  return answer(world, events,
                [&](scree_world& own) { return own.hand_out(to_c(own.world.take_events().kept)); });
}

bool scree_record(scree_world* world, bool on) {
  return with(world, [&](scree_world& own) {
    if (!on) own.recording.reset();
    if (on && !own.recording) own.recording.emplace(own.world);
  });
}

bool scree_take_recording(scree_world* world, scree_list* bytes) {
  return answer(world, bytes, [&](scree_world& own) {
    if (!own.recording) throw std::logic_error("the world is not being recorded");
    return own.hand_out(own.recording->take());
  });
}

bool scree_replay(scree_world* world, const void* bytes, size_t size) {
  return with(world, [&](scree_world& own) { value_of(replay(own.world, bytes_of(bytes, size))); });
}
