#include "base/text.h"
#include "commands.h"
#include "importers/native/open.h"
#include "io/built_in_scenes.h"
#include "io/native/link.h"
#include "io/open.h"
#include "io/picture_world.h"
#include "io/save/save_file.h"
#include "pack/source.h"
#include "pack/tables.h"
#include "platform/disk.h"
#include "scree/save.h"
#include "terminal.h"
#include "world/liquids.h"
#include "world/solids.h"

namespace scree::cli {
namespace {

using importers::Kind;

Result<Opened> as_opened(Result<Scene> scene, std::string checksum = {}) {
  if (!scene) return scene.error();
  return Opened{.scene = *std::move(scene), .checksum = std::move(checksum)};
}

Size picture_limit(const Overrides& overrides) {
  return overrides.size.value_or(io::PictureOptions{}.fit_within);
}

Result<Opened> open_picture(const Image& picture, const importers::Options& options,
                            const std::string& element) {
  const Overrides& overrides = options.overrides;
  const Result<Pack> pack =
      overrides.pack ? *overrides.pack : Pack::load(std::string(detail::kDefaultPack));
  if (!pack) return pack.error();
  io::PictureOptions how{.fit_within = picture_limit(overrides), .pad = overrides.size.has_value()};
  if (overrides.seed) how.seed = *overrides.seed;
  if (lower_case(element) != "nearest") {
    how.tinted = pack->find(element);
    if (!how.tinted) return Error{detail::unknown_element(pack->tables(), element)};
  }
  Result<World> world = io::world_from_picture(picture, *pack, how);
  if (!world) return world.error();
  if (overrides.liquids) world->set_liquids(*overrides.liquids);
  if (overrides.solids) world->set_solids(*overrides.solids);
  return Opened{{*std::move(world), {.title = importers::title_from(options.file)}}, true};
}

Result<Opened> open_foreign(std::string_view bytes, const importers::Options& options) {
  Result<importers::Foreign> foreign =
      importers::from_bytes(bytes, options, picture_limit(options.overrides));
  if (!foreign) return foreign.error();
  auto* import = std::get_if<importers::Import>(&*foreign);
  if (import == nullptr) return open_picture(std::get<Image>(*foreign), options, "nearest");
  return Opened{std::move(import->scene), true, std::move(import->report)};
}

Result<Opened> open_link(std::string_view text, const Overrides& overrides,
                         const std::string& file) {
  const Result<std::string> bytes = io::read_link(text);
  if (!bytes) return Error{bytes.error().message, file};
  return as_opened(open_scene(*bytes, overrides, file.empty() ? "the link" : file));
}

Result<Opened> open_file(const importers::Options& options,
                         const std::optional<std::string>& picture_element) {
  const Result<std::string> bytes = importers::read_any_file(options.file);
  if (!bytes) return bytes.error();
  if (picture_element) {
    const Result<Image> picture =
        importers::decode_picture(*bytes, picture_limit(options.overrides), options.file);
    if (!picture) return picture.error();
    return open_picture(*picture, options, *picture_element);
  }
  if (importers::kind_of(*bytes) != Kind::kNone) return open_foreign(*bytes, options);
  if (io::is_link_file(*bytes)) return open_link(*bytes, options.overrides, options.file);
  return as_opened(io::open_world_file(*bytes, options.overrides, options.file),
                   io::checksum_of(*bytes));
}

Result<Opened> open_any(const std::string& world, const Overrides& overrides,
                        const std::optional<std::string>& picture) {
  if (!io::is_link(world) && !io::is_built_in_scene(world) && !is_only_a_name(world)) {
    return open_file({overrides, world}, picture);
  }
  if (picture) return Error{"--picture needs the path of a PNG or a JPEG"};
  if (!io::is_link(world)) return as_opened(load_scene(world, overrides));
  return open_link(world, overrides, "");
}

}  // namespace

Result<Overrides> read_overrides(const Arguments& arguments) {
  Overrides overrides{.size = arguments.size,
                      .seed = arguments.seed,
                      .liquids = arguments.liquids,
                      .solids = arguments.solids};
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

void warn_of_idle_flags(const Arguments& arguments, const Pack& pack) {
  if (arguments.liquids == Liquids::kFlowing && !detail::has_liquid_that_flows(pack.tables())) {
    warn({Error{R"(--liquids has no effect, since no liquid of this pack has "flows")"}});
  }
  if (arguments.solids == Solids::kFall && !detail::has_rigid_solid(pack.tables())) {
    warn({Error{R"(--solids has no effect, since no solid of this pack is "rigid")"}});
  }
}

Result<Opened> open_world(const std::string& world, const Arguments& arguments) {
  const Result<Overrides> overrides = read_overrides(arguments);
  if (!overrides) return overrides.error();
  Result<Opened> opened = open_any(world, *overrides, arguments.picture);
  if (opened && arguments.time_of_day) opened->scene.world.set_time_of_day(*arguments.time_of_day);
  return opened;
}

}  // namespace scree::cli
