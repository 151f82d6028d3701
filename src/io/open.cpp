// Tells formats apart by their content, and hands each to its reader.
#include "io/open.h"

#include "base/catalogue.h"
#include "base/text.h"
#include "io/built_in_scenes.h"
#include "io/link.h"
#include "io/not_a_world.h"
#include "io/save/save_file.h"
#include "io/scene/scene_file.h"
#include "platform/disk.h"
#include "scree/save.h"

namespace scree {
namespace {

Result<Scene> read_text(std::string_view toml, const Overrides& overrides, const std::string& file,
                        detail::PackLookup lookup) {
  const Result<detail::Node> document = io::parse_scene_document(toml, file);
  if (io::is_link_file(toml)) {
    return Error{tr("this holds a link to a world, which only the game and its program open"),
                 file};
  }
  if (!document && !is_binary(toml) && !io::attempts_toml(toml)) {
    return Error{tr("this text is not a world, and has no link to one. Scree opens its own saves, "
                    "scenes and links, PNG and JPEG pictures, and other sandboxes' saves"),
                 file};
  }
  if (!document) return document.error();
  return io::read_scene(*document, overrides, lookup);
}

Result<Scene> read_any(std::string_view bytes, const Overrides& overrides, const std::string& file,
                       detail::PackLookup lookup) {
  if (const Status start = io::check_world_start(bytes, bytes.size()); !start) {
    return Error{start.error().message, file, start.error().line};
  }
  if (!io::is_save(bytes)) return read_text(bytes, overrides, file, lookup);
  Result<Scene> scene = io::read_save(bytes, overrides);
  if (!scene) return Error{scene.error().message, file};
  return scene;
}

}  // namespace

bool io::is_link_file(std::string_view bytes) {
  return !is_save(bytes) && bytes.size() <= kMaxSceneBytes && !sets_a_known_key(bytes) &&
         is_link(bytes);
}

Status io::check_world_start(std::string_view start, std::uint64_t size) {
  if (io::is_save(start)) return io::check_save_start(start, size);
  if (size <= io::kMaxSceneBytes && io::is_link_file(start)) return Done{};
  if (const auto refusal = io::refusal_of_format(start)) return Error{*refusal};
  if (size > io::kMaxSceneBytes) {
    return Error{tr("the file is not a save, and is larger than the limit for a scene of {limit}",
                    mebibytes(io::kMaxSceneBytes))};
  }
  if (is_binary(start)) {
    return Error{
        tr("this is binary data in no format that Scree knows, or a save damaged at its start"), "",
        1};
  }
  return Done{};
}

Result<std::string> io::read_world_file(const std::string& path) {
  return read_file(path, kMaxSaveBytes, check_world_start);
}

io::Format io::identify(std::string_view bytes) {
  if (io::is_save(bytes)) return Format::kSave;
  if (io::is_link_file(bytes)) return Format::kLink;
  const Result<detail::Node> document = io::parse_scene_document(bytes, "");
  if (!document || document->items.empty()) return Format::kUnknown;
  return io::looks_like_pack(*document) ? Format::kPack : Format::kScene;
}

Result<Scene> open_scene(std::string_view bytes, const Overrides& overrides,
                         const std::string& file) {
  return read_any(bytes, overrides, file, detail::PackLookup::kBuiltIn);
}

Result<Scene> io::open_world_file(std::string_view bytes, const Overrides& overrides,
                                  const std::string& path) {
  return read_any(bytes, overrides, path, detail::PackLookup::kDisk);
}

Result<Scene> load_scene(const std::string& name_or_path, const Overrides& overrides) {
  if (io::is_built_in_scene(name_or_path)) return built_in_scene(name_or_path, overrides);
  if (is_only_a_name(name_or_path)) {
    return Error{io::with_scene_suggestion(
        tr("there is no such file, and no built-in scene is called {name}",
           in_quotes(name_or_path)),
        name_or_path)};
  }
  const Result<std::string> bytes = io::read_world_file(name_or_path);
  if (!bytes) return bytes.error();
  return io::open_world_file(*bytes, overrides, name_or_path);
}

}  // namespace scree
