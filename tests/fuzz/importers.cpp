#include <zlib.h>

#include "fuzz/promises.h"
#include "fuzz/readers.h"
#include "importers/native/open.h"
#include "io/picture_world.h"

namespace scree::fuzz {
namespace {

/// A small pack is quick to extend, and leaves most elements to stand-ins.
const importers::Options& small_import() {
  static const importers::Options options{{.pack = *Pack::load("classic"), .size = kSmallWorld}};
  return options;
}

void check_import(Result<importers::Import> import) {
  if (!import) return check_error(import.error());
  for (const char c : importers::describe(import->report)) {
    require(static_cast<unsigned char>(c) >= ' ' || c == '\n' || c == '\t',
            "a report is plain text");
  }
  check_world(import->scene.world);
}

void check_foreign(std::string_view bytes) {
  Result<importers::Foreign> foreign = importers::from_bytes(bytes, small_import(), kSmallWorld);
  if (!foreign) return check_error(foreign.error());
  const auto* image = std::get_if<Image>(&*foreign);
  if (image == nullptr) return check_import(std::get<importers::Import>(*std::move(foreign)));
  const Result<World> world =
      io::world_from_picture(*image, *small_import().overrides.pack, {kSmallWorld});
  require(static_cast<bool>(world), "a decoded picture makes a world");
}

/// Otherwise every change to a PNG would stop at its chunk's checksum.
void mend_checksums(std::string& png) {
  auto* const bytes = reinterpret_cast<Bytef*>(png.data());
  for (std::size_t at = 8; at + 12 <= png.size();) {
    std::size_t length = 0;
    for (std::size_t i = 0; i < 4; ++i) length = length << 8 | bytes[at + i];
    if (length > png.size() - at - 12) return;
    const uLong sum = crc32(0, bytes + at + 4, length + 4);
    at += length + 12;
    for (std::size_t i = 0; i < 4; ++i) bytes[at - 1 - i] = static_cast<Bytef>(sum >> (8 * i));
  }
}

}  // namespace

void powder_toy(std::string_view bytes) {
  constexpr std::size_t kHeader = 12;
  check_foreign(bytes);
  if (bytes.size() < kHeader) return;
  check_import(importers::from_powder_toy(bytes, bytes.substr(kHeader), small_import()));
}

void sandboxels(std::string_view bytes) {
  check_import(importers::from_sandboxels(bytes, small_import()));
}

void sandspiel(std::string_view bytes) {
  Image png{importers::kSandspielSize};
  png.pixels.resize(static_cast<std::size_t>(png.size.width) * png.size.height, 0xFF000000);
  for (std::size_t i = 0; i < bytes.size() && i / 3 < png.pixels.size(); ++i) {
    png.pixels[i / 3] |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (i % 3 * 8);
  }
  importers::is_sandspiel_scene(png);
  check_import(importers::from_sandspiel(png, small_import()));
}

void picture(std::string_view bytes) {
  std::string mended(bytes);
  if (importers::kind_of(bytes) == importers::Kind::kPng) mend_checksums(mended);
  check_foreign(mended);
}

}  // namespace scree::fuzz
