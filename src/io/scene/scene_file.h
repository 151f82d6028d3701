// From a scene's TOML to its world.
#pragma once

#include <cstddef>

#include "pack/source.h"
#include "scree/scene.h"

namespace scree::io {

/// Holds the largest world with three bytes to each character of its map.
inline constexpr std::size_t kMaxSceneBytes = std::size_t{256} << 20;

/// The longest of a caption's texts, in characters.
inline constexpr int kMaxCaptionLength = 1000;

/// A scene's text as a table with its keys in lower case.
Result<detail::Node> parse_scene_document(std::string_view toml, const std::string& file);

/// Whether a document is meant as a pack rather than a scene, even if it is misspelt.
bool looks_like_pack(const detail::Node& document);

Caption read_caption(const detail::Node& document);
Result<Scene> read_scene(const detail::Node& document, const Overrides& overrides,
                         detail::PackLookup lookup);

/// A caption from anywhere, made printable and cut to the limit.
Caption tidy(const Caption& caption);

}  // namespace scree::io
