// Other sandboxes' saves, and pictures, as worlds. Nothing here reads a file or needs a codec:
// the caller undoes bzip2 and decodes pictures, as native/open.h does outside a browser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "importers/kind.h"
#include "scree/scene.h"

namespace scree::importers {

/// The largest file that is imported, and the most that one may unpack to.
inline constexpr std::size_t kMaxImportBytes = std::size_t{200} << 20;

struct Options {
  /// Without a pack, the standard one is used. Without a size, the world is as large as the save,
  /// or as the picture once it is shrunk.
  Overrides overrides{};
  /// A larger picture is shrunk to fit this, unless `overrides` has a size.
  Size picture_limit{1920, 1080};
  /// "nearest", or the id of an element to tint. If absent it is "nearest", except that a
  /// picture which holds a Sandspiel scene is read as that.
  std::optional<std::string> picture{};
  std::string file{};  ///< Named in errors, and the title of a world that has none.
};

/// Numbers of particles, by the other game's identifiers. These are printable.
using Counts = std::map<std::string, std::int64_t>;

struct Report {
  std::string game{};      ///< Empty for a picture.
  Counts source_counts{};  ///< All that the file holds.
  Counts unmapped{};       ///< Those with no counterpart, which become inert stand-ins.
  Counts stacked{};        ///< Those left out because another particle or a wall has their cell.
  std::vector<std::string> notes{};  ///< Whatever else did not carry over, a sentence each.
};

/// The report for people, as lines of plain text. Empty for a picture that fitted as it was.
std::vector<std::string> describe(const Report& report);

/// The world's pack is the one asked for, with an element added for each kind of stand-in.
struct Import {
  Scene scene;
  Report report{};
};

/// The compressed part of a save of The Powder Toy.
struct Bzip2Stream {
  std::string_view bytes;
  std::size_t unpacked_size = 0;  ///< As the file states it. Stop unpacking there.
};

/// Refuses a save that is too old, too new or too large before anything is unpacked.
Result<Bzip2Stream> powder_toy_stream(std::string_view file, const Options& options = {});
Result<Import> from_powder_toy(std::string_view file, std::string_view unpacked,
                               const Options& options = {});

Result<Import> from_sandboxels(std::string_view file, const Options& options = {});

/// Red, green, blue and alpha, row by row from the top, neither premultiplied nor colour-managed.
struct Pixels {
  Size size;
  std::span<const std::uint8_t> rgba;
};

/// A Sandspiel scene or any other picture. For a stamp, copy the whole of the world.
Result<Import> from_pixels(Pixels pixels, const Options& options = {});

}  // namespace scree::importers
