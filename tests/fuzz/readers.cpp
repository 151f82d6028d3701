#include "fuzz/readers.h"

#include "fuzz/promises.h"
#include "io/operation_log.h"
#include "io/save/save_file.h"
#include "pack/warnings.h"
#include "scree/save.h"
#include "words/element_page.h"

namespace scree::fuzz {
namespace {

void check_scene(Result<Scene> scene) {
  if (!scene) return check_error(scene.error());
  check_world(scene->world);
}

World standard_world() {
  static const Pack kStandard = *Pack::load("standard");
  return *World::create(kStandard, {.size = kSmallWorld});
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

void copy(std::string_view bytes) {
  constexpr std::size_t kPacksChecksum = 8;
  World world = standard_world();
  const std::string own = world.copy({0, 0, 1, 1})->substr(0, kPacksChecksum);
  const Status pasted = world.paste(own + std::string(bytes), {3, 2});
  if (!pasted) return check_error(pasted.error());
  check_world(world);
}

void recording(std::string_view bytes) {
  constexpr int kMostSteps = 50;
  std::string sealed(bytes);
  io::append_checksum(sealed);
  const auto operations = io::read_operations(sealed, kMostSteps);
  if (!operations) return check_error(operations.error());
  World world = standard_world();
  for (const detail::Operation& operation : *operations) {
    if (const Status applied = world.apply(operation); !applied) check_error(applied.error());
    // It may have been resized.
    if (world.size().width * world.size().height > 100'000) return;
  }
  check_world(world);
}

}  // namespace scree::fuzz
