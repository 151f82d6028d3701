#include <limits>

#include "io/scene_file.h"
#include "io/scene_map.h"
#include "io/scene_pin.h"
#include "io/scene_world.h"

namespace scree {
namespace {

std::optional<std::string> built_in_name(const Pack& pack) {
  for (const std::string& name : detail::built_in_packs()) {
    const Result<Pack> known = Pack::load(name);
    if (known && known->tables().source == pack.tables().source) return name;
  }
  return std::nullopt;
}

}  // namespace

std::string write_scene(const World& world, const Caption& caption) {
  std::string text;
  const auto add_text = [&](const std::string& key, const std::string& value) {
    if (!value.empty()) text += key + " = " + detail::toml_string(value) + '\n';
  };
  const Caption words = io::tidy(caption);
  add_text("title", words.title);
  add_text("description", words.description);
  add_text("hint", words.hint);
  if (words.paused) text += "paused = true\n";
  const std::optional<std::string> pack_name = built_in_name(world.pack());
  add_text("pack", pack_name.value_or(""));

  const Size size = world.size();
  text += "size = [" + std::to_string(size.width) + ", " + std::to_string(size.height) + "]\n";
  const std::string seed = std::to_string(world.seed());
  const bool fits_toml = world.seed() <= std::numeric_limits<std::int64_t>::max();
  text += "seed = " + (fits_toml ? seed : detail::toml_string(seed)) + '\n';
  text += io::write_map(world);
  text += io::write_world_table(world) + io::write_pins(world);

  if (!pack_name) {
    detail::Node pack = *world.pack().tables().document;
    pack.key = "pack";
    text += '\n' + detail::write_toml({.items = {std::move(pack)}});
  }
  return text;
}

}  // namespace scree
