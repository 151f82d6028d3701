// Importing with this machine's codecs: libbz2, libpng and libjpeg.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "importers/importers.h"

namespace scree::importers {

/// Another game's world, or an ordinary picture that is yet to be made into one.
using Foreign = std::variant<Import, Image>;

/// A PNG or a JPEG, upright. It is shrunk to fit `limit`, unless it has `kSandspielSize`.
Result<Image> decode_picture(std::string_view bytes, Size limit, const std::string& file = {});

/// Reads any bytes whose `kind_of` is not `Kind::kNone`.
Result<Foreign> from_bytes(std::string_view bytes, const Options& options, Size picture_limit);

/// The bytes of a save, scene, pack or file to import. What cannot be any of them is refused
/// after its first block.
Result<std::string> read_any_file(const std::string& path);

}  // namespace scree::importers
