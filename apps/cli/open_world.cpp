#include "commands.h"
#include "io/native/link.h"
#include "scree/save.h"

namespace scree::cli {

Result<Overrides> read_overrides(const Arguments& arguments) {
  Overrides overrides{.size = arguments.size, .seed = arguments.seed};
  if (arguments.size) {
    if (const Status fits = check_world_size(*arguments.size); !fits) return fits.error();
  }
  if (arguments.pack) {
    const Result<Pack> pack = Pack::load(*arguments.pack);
    if (!pack) return pack.error();
    overrides.pack = *pack;
  }
  return overrides;
}

Result<Scene> open_world(const std::string& world, const Arguments& arguments) {
  const Result<Overrides> overrides = read_overrides(arguments);
  if (!overrides) return overrides.error();
  if (!io::is_link(world)) return load_scene(world, *overrides);
  const Result<std::string> bytes = io::read_link(world);
  if (!bytes) return bytes.error();
  return open_scene(*bytes, *overrides, "the link");
}

}  // namespace scree::cli
