#include "source.h"

#include "io/built_in_scenes.h"
#include "scree/save.h"

namespace scree::web {

Result<Scene> load_source(const Source& scene, const Source& pack, Overrides overrides) {
  if (!pack.name.empty()) {
    Result<Pack> loaded =
        pack.bytes.empty() ? Pack::load(pack.name) : Pack::parse(pack.bytes, pack.name);
    if (!loaded) return loaded.error();
    overrides.pack = *loaded;
  }
  if (!scene.bytes.empty()) return open_scene(scene.bytes, overrides, scene.name);
  return built_in_scene(scene.name.empty() ? io::kWelcomeScene : scene.name, overrides);
}

}  // namespace scree::web
