// Importing with this machine's codecs: libbz2, libpng and libjpeg.
#pragma once

#include <string>
#include <string_view>

#include "importers/importers.h"

namespace scree::importers {

/// A world from any bytes whose `kind_of` is not `Kind::kNone`.
Result<Import> from_bytes(std::string_view bytes, const Options& options = {});

/// The bytes of a save, scene, pack or file to import. What cannot be any of them is refused
/// after its first block.
Result<std::string> read_any_file(const std::string& path);

}  // namespace scree::importers
