// Feeds any bytes to a reader, and aborts if what it accepts breaks a promise.
#pragma once

#include <string_view>

namespace scree::fuzz {

void pack(std::string_view bytes);
void scene(std::string_view bytes);
/// Tries the bytes as they are, and again with their length and checksum made good.
void save(std::string_view bytes);
/// What `World::copy` gives, less the checksum of the pack at its start.
void copy(std::string_view bytes);
/// What a `Recording` gives, less its checksum.
void recording(std::string_view bytes);

/// Tries the bytes as they are, and again as a header with the unpacked data after it.
void powder_toy(std::string_view bytes);
void sandboxels(std::string_view bytes);
/// Takes the bytes for the first pixels of a scene, three to each.
void sandspiel(std::string_view bytes);
void picture(std::string_view bytes);

}  // namespace scree::fuzz
