// Other sandboxes' saves as worlds. Nothing here reads a file or needs a codec: the caller
// undoes bzip2 and decodes pictures, as native/open.h does outside a browser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "importers/kind.h"
#include "scree/render.h"
#include "scree/scene.h"

namespace scree::importers {

/// The largest file that is imported, and the most that a game's save may hold or unpack to.
inline constexpr std::size_t kMaxImportBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMaxUnpackedBytes = std::size_t{64} << 20;

struct Options {
  /// Without a pack, the standard one is used. Without a size, the world is as large as the save.
  Overrides overrides{};
  std::string file{};  ///< Named in errors, and the title of a world that has none.
};

/// Numbers of particles, by the other game's identifiers. These are printable.
using Counts = std::map<std::string, std::int64_t>;

struct Report {
  std::string game{};
  Counts source_counts{};            ///< All that the file holds.
  Counts unmapped{};                 ///< Those with no counterpart, which become inert stand-ins.
  Counts stacked{};                  ///< Those left out because another particle has their cell.
  std::vector<std::string> notes{};  ///< Whatever else did not carry over, a sentence each.
};

/// The report for people, in lines of plain text: a sentence, or an identifier, a tab and a count.
std::string describe(const Report& report);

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

inline constexpr Size kSandspielSize{300, 300};

/// Tells Sandspiel's data from an ordinary PNG, which io/picture_world.h turns into a world.
/// The pixels must be as the file has them: neither premultiplied nor colour-managed.
bool is_sandspiel_scene(const Image& png);
Result<Import> from_sandspiel(const Image& png, const Options& options = {});

/// A file's name without its folder and its extension, which for Sandspiel is ".data.png".
std::string title_from(std::string_view file);

}  // namespace scree::importers
