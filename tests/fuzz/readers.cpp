#include "fuzz/readers.h"

#include <cstdio>
#include <cstdlib>

#include "io/save_file.h"
#include "pack/element_page.h"
#include "pack/warnings.h"
#include "scree/save.h"

namespace scree::fuzz {
namespace {

/// Larger worlds would only make each try slower.
constexpr Size kSmallWorld{70, 24};

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

void check_error(const Error& error) {
  require(!error.message.empty(), "an error names its cause");
  for (const char c : error.message) {
    require(static_cast<unsigned char>(c) >= ' ', "an error holds no control character");
  }
}

/// A world that was accepted can be saved, and goes on alike with or without that.
void check_world(World& world) {
  world.set_execution({.threads = 1});
  world.step(2);
  Result<Scene> again = open_scene(scree::save(world));
  require(again && again->world.hash() == world.hash(), "a world survives being saved");
  again->world.set_execution({.threads = 1, .simd = false, .sleep = false});
  world.step(2);
  again->world.step(2);
  require(again->world.hash() == world.hash(), "a saved world goes on alike");
}

void check_scene(Result<Scene> scene) {
  if (!scene) return check_error(scene.error());
  check_world(scene->world);
}

}  // namespace

void pack(std::string_view bytes) {
  const Result<Pack> pack = Pack::parse(bytes);
  if (!pack) return check_error(pack.error());
  for (const Error& warning : detail::find_warnings(*pack)) check_error(warning);
  detail::element_page(*pack, static_cast<ElementId>(pack->size() - 1));

  Result<World> world = World::create(*pack, {.size = {16, 8}});
  for (int i = 0; i < 100; ++i) {
    world->paint({i % 16, i / 16}, {static_cast<ElementId>(pack->size() - 1 - i % pack->size())});
  }
  check_world(*world);
}

void scene(std::string_view bytes) { check_scene(parse_scene(bytes, {.size = kSmallWorld})); }

void save(std::string_view bytes) {
  check_scene(open_scene(bytes, {.size = kSmallWorld}));
  std::string forged = io::begin_save();
  constexpr std::size_t kChecksum = 8;
  if (bytes.size() < forged.size() + kChecksum) return;
  forged += bytes.substr(forged.size(), bytes.size() - forged.size() - kChecksum);
  io::seal_save(forged);
  check_scene(open_scene(forged, {.size = kSmallWorld}));
}

}  // namespace scree::fuzz
