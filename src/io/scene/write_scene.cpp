#include <limits>

#include "base/text.h"
#include "io/scene/scene_classroom.h"
#include "io/scene/scene_file.h"
#include "io/scene/scene_label.h"
#include "io/scene/scene_map.h"
#include "io/scene/scene_pin.h"
#include "io/scene/scene_world.h"
#include "world/devices.h"

namespace scree {
namespace {

std::optional<std::string> built_in_name(const Pack& pack) {
  for (const std::string& name : detail::built_in_packs()) {
    const Result<Pack> known = Pack::load(name);
    if (known && known->tables().source == pack.tables().source) return name;
  }
  return std::nullopt;
}

/// The keys of a fill that a map cannot stand for.
std::string adjustments_at(const World& world, Point at) {
  const detail::Grid& grid = world.grid();
  if ((grid.traits(at) & (detail::kFaces | detail::kKeepsSetting | detail::kCopies)) == 0)
    return {};
  std::string keys;
  if (const std::optional<Side> side = world.facing_at(at); side && grid.facing(at) != 0)
    keys += join({"facing = \"", detail::kSideNames[static_cast<int>(*side)], "\"\n"});
  const detail::Dial dial = detail::dial_at(world, at);
  const int setting = world.setting_at(at).value_or(0);
  if (setting == dial.by_default) return keys;
  return join({keys, "setting = ",
               dial.kind == detail::Dial::Kind::kElement
                   ? detail::toml_string(world.pack().info(static_cast<ElementId>(setting)).id)
                   : std::to_string(setting),
               "\n"});
}

std::string write_machines(const World& world) {
  std::string text;
  const auto add = [&](ElementId element, Point at, int width, const std::string& keys) {
    text += join({"\n[[fill]]\nelement = ", detail::toml_string(world.pack().info(element).id),
                  "\nrect = [", std::to_string(at.x), ", ", std::to_string(at.y), ", ",
                  std::to_string(width), ", 1]\n", keys});
  };
  const auto [width, height] = world.size();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width;) {
      const Point start{x++, y};
      const std::string keys = adjustments_at(world, start);
      if (keys.empty()) continue;
      while (x < width && world.element_at({x, y}) == world.element_at(start) &&
             adjustments_at(world, {x, y}) == keys)
        ++x;
      add(world.element_at(start), start, x - start.x, keys);
    }
  }
  for (const detail::Doorway& doorway : world.grid().records().get<detail::Doorway>())
    add(doorway.element, doorway.at, 1, {});
  return text;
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
  text += io::write_world_table(world) + write_machines(world) + io::write_pins(world) +
          io::write_labels(world) + io::write_classroom(world);

  if (!pack_name) {
    detail::Node pack = *world.pack().tables().document;
    pack.key = "pack";
    text += '\n' + detail::write_toml({.items = {std::move(pack)}});
  }
  return text;
}

}  // namespace scree
