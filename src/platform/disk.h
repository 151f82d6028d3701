// Reading users' files. In a browser there are none, and every read fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree {

/// Judges a file by its start and by the least that its size can be.
using StartCheck = Status (*)(std::string_view start, std::uint64_t size);

/// The bytes of a file, which may be a pipe. A larger one than `limit` is refused.
Result<std::string> read_file(const std::string& path, std::size_t limit,
                              StartCheck check = nullptr);

/// Whether a word has no dot or slash and is no file, so that it was meant as a built-in name.
bool is_only_a_name(const std::string& word);

/// Where `relative` leads from the folder of `file`. It must be an ordinary file there.
Result<std::string> find_beside(const std::string& file, const std::string& relative);

bool same_file(const std::string& a, const std::string& b);

}  // namespace scree
