// The first step of opening a file of any format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "scree/scene.h"

namespace scree::io {

enum class Format : std::uint8_t { kUnknown, kSave, kScene, kPack, kLink };

/// What some bytes are meant to be, going by their content. They may still be damaged.
Format identify(std::string_view bytes);

/// Whether a file is a note or a shortcut with a link in it. A scene that mentions one is not.
bool is_link_file(std::string_view bytes);

/// What the start of a file and its size, or as much of that as is known, already rule out.
Status check_world_start(std::string_view start, std::uint64_t size);

/// The bytes of a save, scene or pack. What cannot be one is refused after its first block.
Result<std::string> read_world_file(const std::string& path);

/// A world from the bytes of the file at `path`, which the user named: it may name a pack beside
/// it.
Result<Scene> open_world_file(std::string_view bytes, const Overrides& overrides,
                              const std::string& path);

}  // namespace scree::io
