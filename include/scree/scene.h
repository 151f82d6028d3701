// Opening worlds, and writing them as scenes: TOML that people can read and change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scree/world.h"

namespace scree {

/// What goes with a world. Each text is one line without control characters, and may be empty.
/// It can come from a stranger's file: show them as plain text.
struct Caption {
  std::string title{};
  std::string description{};  ///< What it is, and what to try.
  std::string hint{};         ///< A first thing to do, shown over the world.
  bool paused = false;        ///< It was left paused, and a game opens it so.
  bool operator==(const Caption&) const = default;
};

/// A world as a file gave it.
struct Scene {
  World world;
  Caption caption{};
  /// What a scene's text or its pack says that is legal but surely not meant.
  std::vector<Error> warnings{};
};

/// Each of these takes the place of what the file says.
struct Overrides {
  std::optional<Pack> pack{};
  std::optional<Size> size{};
  std::optional<std::uint64_t> seed{};
  std::optional<Liquids> liquids{};
  std::optional<Solids> solids{};
};

struct BuiltInScene {
  std::string name{};
  Caption caption{};
};

/// In the order in which a menu would list them.
std::vector<BuiltInScene> built_in_scenes();

/// A built-in scene by its name. Reads no file.
Result<Scene> built_in_scene(std::string_view name, const Overrides& overrides = {});

/// A world from the bytes of a save or a scene, wherever they came from. Reads no file.
/// Errors name `file`.
Result<Scene> open_scene(std::string_view bytes, const Overrides& overrides = {},
                         const std::string& file = {});

/// A built-in scene by name, or else a scene or a save by path.
Result<Scene> load_scene(const std::string& name_or_path, const Overrides& overrides = {});

/// The TOML of a scene with the world's elements in a map. It holds the pack unless that is
/// built in. Shades, lives and temperatures are left out: a save keeps those.
std::string write_scene(const World& world, const Caption& caption = {});

}  // namespace scree
