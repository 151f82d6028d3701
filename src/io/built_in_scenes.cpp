#include "io/built_in_scenes.h"

#include <algorithm>

#include "base/catalogue.h"
#include "base/embedded.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "io/scene/scene_file.h"
#include "scree/save.h"

namespace scree {
namespace {

std::string_view folder_of(const detail::EmbeddedFile& file) {
  return std::count(file.path.begin(), file.path.end(), '/') > 1 ? file.name : "";
}

/// A number before it only puts a folder in order.
std::string_view scene_name(const detail::EmbeddedFile& file) {
  std::string_view name = file.path.substr(file.path.rfind('/') + 1);
  name.remove_prefix(name.find_first_not_of("0123456789-"));
  return name.substr(0, name.rfind('.'));
}

/// "Dam_Break" is "dam-break".
std::string usual_spelling(std::string_view name) {
  std::string usual = lower_case(name);
  std::replace(usual.begin(), usual.end(), '_', '-');
  std::replace(usual.begin(), usual.end(), ' ', '-');
  return usual;
}

const detail::EmbeddedFile* find_scene(std::string_view name) {
  for (const detail::EmbeddedFile& file : detail::embedded_scenes()) {
    if (usual_spelling(scene_name(file)) == usual_spelling(name)) return &file;
  }
  return nullptr;
}

}  // namespace

bool io::is_built_in_scene(std::string_view name) { return find_scene(name) != nullptr; }

std::string_view io::scene_folder(std::string_view name) {
  const detail::EmbeddedFile* file = find_scene(name);
  return file != nullptr ? folder_of(*file) : "";
}

// The welcome scene, the rest of the gallery by name, and then each folder.
std::vector<BuiltInScene> built_in_scenes() {
  std::vector<BuiltInScene> scenes;
  for (const std::string_view folder : {"", "tour", "lessons", "puzzles", "benchmark"}) {
    for (const detail::EmbeddedFile& file : detail::embedded_scenes()) {
      if (folder_of(file) != folder) continue;
      const Result<detail::Node> document = io::parse_scene_document(file.text, "");
      scenes.insert(
          scene_name(file) == io::kWelcomeScene ? scenes.begin() : scenes.end(),
          {std::string(scene_name(file)), document ? io::read_caption(*document) : Caption{}});
    }
  }
  return scenes;
}

std::string io::with_scene_suggestion(const std::string& problem, std::string_view name) {
  std::vector<std::string_view> names;
  for (const auto& file : detail::embedded_scenes()) names.push_back(scene_name(file));
  return with_suggestion(problem, name, names);
}

Result<Scene> built_in_scene(std::string_view name, const Overrides& overrides) {
  if (const detail::EmbeddedFile* file = find_scene(name)) {
    return open_scene(file->text, overrides, std::string(file->path));
  }
  return Error{
      io::with_scene_suggestion(tr("no built-in scene is called {name}", in_quotes(name)), name)};
}

}  // namespace scree
