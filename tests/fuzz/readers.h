// Feeds any bytes to a reader, and aborts if what it accepts breaks a promise.
#pragma once

#include <string_view>

namespace scree::fuzz {

void pack(std::string_view bytes);
void scene(std::string_view bytes);
/// Tries the bytes as they are, and again with their length and checksum made good.
void save(std::string_view bytes);

}  // namespace scree::fuzz
