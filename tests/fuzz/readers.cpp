#include "fuzz/readers.h"

#include "fuzz/promises.h"
#include "io/save_file.h"
#include "pack/warnings.h"
#include "scree/save.h"
#include "words/element_page.h"

namespace scree::fuzz {
namespace {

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

void scene(std::string_view bytes) { check_scene(open_scene(bytes, {.size = kSmallWorld})); }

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
