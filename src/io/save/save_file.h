// The .scree format, which docs/saves.md specifies.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "scree/scene.h"

namespace scree::io {

std::uint64_t checksum(std::string_view bytes);
void append_checksum(std::string& bytes);
/// What comes before the checksum at the end, if that matches.
std::optional<std::string_view> without_checksum(std::string_view bytes);

/// It lies among the counters, but is no state of the world and no part of its hash.
inline constexpr std::string_view kPausedCounter = "paused";

/// Marks the save in a link, whose pack is abridged and whose cells are outlines. As a counter, it
/// makes a Scree from before these say that the save is from a newer one.
inline constexpr std::string_view kAbridgedCounter = "abridged";

/// The save that a link holds. It opens as any other does, but may have lost its shades and the
/// detail of its flow.
std::string abridged_save(const World& world, const Caption& caption);

/// Whether these bytes start as a save does, even if they stop short.
bool is_save(std::string_view bytes);

/// The last bytes of a save. Empty for anything else.
std::string checksum_of(std::string_view bytes);

/// What the start of a save, and the least that its size can be, already rule out.
Status check_save_start(std::string_view start, std::uint64_t size);

/// The start of a new save. Append its content, then seal it.
std::string begin_save();
/// Writes the length and the checksum.
void seal_save(std::string& bytes);
/// The content of a save that is whole and of a known version.
Result<std::string_view> unseal_save(std::string_view bytes);

Result<Scene> read_save(std::string_view bytes, const Overrides& overrides);

}  // namespace scree::io
