// The Powder Toy's saves and stamps: a header, then one BSON document in bzip2.
#include <algorithm>
#include <array>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/import_builder.h"
#include "importers/powder_toy_palette.h"
#include "importers/powder_toy_record.h"

namespace scree::importers {
namespace {

constexpr std::size_t kOpsHeaderBytes = 12;
constexpr int kBlockSide = 4;
constexpr int kNewestPowderToy = 100;

/// By their codes. The mapping knows them by these names.
constexpr std::array<std::string_view, 19> kWalls{
    "",
    "conductive wall",
    "powered gate",
    "detector wall",
    "streamline",
    "fan wall",
    "liquid filter",
    "absorbing wall",
    "solid wall",
    "air filter",
    "powder filter",
    "conductor wall",
    "powered trap",
    "gas filter",
    "gravity wall",
    "energy filter",
    "air-blocking wall",
    "",
    "stasis wall",
};

constexpr std::pair<std::uint8_t, std::uint8_t> kOldWallCodes[] = {
    {122, 1}, {123, 2}, {124, 3},  {125, 4},  {127, 5},  {255, 5},  {128, 6},  {129, 7},
    {131, 8}, {132, 9}, {133, 10}, {134, 11}, {135, 12}, {140, 13}, {142, 14}, {145, 15},
};

Error damaged_save(const std::string& cause) {
  return {tr("this save of The Powder Toy is damaged: {cause}", cause)};
}

int byte_at(std::string_view bytes, std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); }

Result<Bzip2Stream> read_header(std::string_view file) {
  if (kind_of(file) != Kind::kPowderToy) return Error{tr("this is not a save of The Powder Toy")};
  if (!file.starts_with("OPS")) {
    return Error{
        tr("this save is in The Powder Toy's old {format} format (version 77 and before), which is "
           "too old to import: open it in that game and save it again",
           file.substr(0, 3))};
  }
  if (file.size() < kOpsHeaderBytes) return damaged_save(tr("it is truncated inside its header"));
  if (file[3] != '1') {
    return Error{
        tr("this save is in The Powder Toy's format {format}, which is too new to import: Scree "
           "reads OPS1",
           in_quotes(file.substr(0, 4)))};
  }
  if (byte_at(file, 5) != kBlockSide) {
    return Error{
        tr("this save of The Powder Toy has blocks of {side} pixels, and only those of 4 are read",
           byte_at(file, 5))};
  }
  const std::size_t unpacked_size = little_endian(file.substr(8), 4);
  if (file[6] == 0 || file[7] == 0 || unpacked_size == 0)
    return damaged_save(tr("its size is zero"));
  if (unpacked_size > kMaxUnpackedBytes) {
    return Error{
        tr("this save of The Powder Toy is too large: it claims to unpack to more than the limit "
           "of {limit}",
           mebibytes(kMaxUnpackedBytes))};
  }
  return Bzip2Stream{file.substr(kOpsHeaderBytes), unpacked_size};
}

/// Tells what each record is, and remembers the answers: a save may hold millions.
class Classifier {
 public:
  Classifier(const Bson& save, PowderToyVersion version, ImportBuilder& builder)
      : identifiers_(powder_toy_palette(save["palette"], version)),
        number_mask_((1U << std::clamp(save["pmapbits"].integer().value_or(8), 1, 16)) - 1),
        has_embers_(version.major >= 81),
        builder_(&builder) {}

  ImportBuilder::Species species_of(const PowderToyRecord& record) {
    const std::string_view name = identifier(record.number);
    if (!has_embers_ && was_ember(name, record)) return builder_->species("EMBR");
    // A spark is a state of the conductor under it, and lava of whatever melted.
    const bool is_state = name == "SPRK" || name == "LAVA";
    const std::uint32_t inner = is_state ? record.ctype & number_mask_ : 0;
    const auto [known, is_new] = species_.try_emplace(record.number << 16 | inner);
    if (!is_new) return known->second;

    std::string mapped_as(inner == 0 ? "" : identifier(inner).substr(0, kLongestInner));
    if (name == "LAVA" && !mapped_as.empty()) mapped_as.insert(0, "LAVA of ");
    const std::string number = "element " + std::to_string(record.number);
    return known->second = builder_->species(name.empty() ? number : name, mapped_as);
  }

  /// What a cloner, a converter or a ray that makes particles is set to.
  std::optional<ImportBuilder::Species> product_of(const PowderToyRecord& record) {
    constexpr std::array<std::string_view, 7> kMakers{"CLNE", "BCLN", "PCLN", "PBCN",
                                                      "CONV", "CRAY", "DTEC"};
    const std::uint32_t number = record.ctype & number_mask_;
    if (number == 0 ||
        std::find(kMakers.begin(), kMakers.end(), identifier(record.number)) == kMakers.end())
      return {};
    return species_of({.number = number});
  }

 private:
  static constexpr std::size_t kLongestInner = 64;

  static bool was_ember(std::string_view name, const PowderToyRecord& record) {
    return (name == "DUST" && record.life > 0) || (name == "BOMB" && record.tmp != 0) ||
           (name == "FIRW" && static_cast<std::int32_t>(record.tmp) >= 2);
  }

  [[nodiscard]] std::string_view identifier(std::uint32_t number) const {
    return number < identifiers_.size() ? identifiers_[number] : "";
  }

  std::vector<std::string_view> identifiers_;
  std::uint32_t number_mask_;
  bool has_embers_;
  ImportBuilder* builder_;
  std::map<std::uint32_t, ImportBuilder::Species> species_;
};

Status read_particles(const Bson& save, Size size, PowderToyVersion version,
                      ImportBuilder& builder) {
  ByteReader records(save["parts"].binary());
  ByteReader counts(save["partsPos"].binary());
  if (records.remaining() == 0 && counts.remaining() == 0) return Done{};
  if (counts.remaining() < std::size_t{3} * size.width * size.height) {
    return damaged_save(tr("the positions of its particles are cut short"));
  }
  Classifier classifier(save, version, builder);
  for (int cell = 0; cell < size.width * size.height; ++cell) {
    const std::string_view count = counts.bytes(3);
    for (int n = byte_at(count, 0) << 16 | byte_at(count, 1) << 8 | byte_at(count, 2); n > 0; --n) {
      const PowderToyRecord record = take_powder_toy_record(records);
      if (records.failed()) return damaged_save(tr("its particles are cut short"));
      if (record.number == 0) continue;
      builder.add({.at = {cell % size.width, cell / size.width},
                   .species = classifier.species_of(record),
                   .celsius = record.celsius,
                   .paint = record.paint,
                   .paint_alpha = record.paint_alpha,
                   .velocity = record.velocity,
                   .makes = classifier.product_of(record)});
    }
  }
  if (records.remaining() > 0) return damaged_save(tr("it has more particles than positions"));
  return Done{};
}

Status read_walls(std::string_view codes, Size blocks, ImportBuilder& builder) {
  if (codes.empty()) return Done{};
  if (codes.size() < static_cast<std::size_t>(blocks.width) * blocks.height) {
    return damaged_save(tr("its walls are cut short"));
  }
  for (int block = 0; block < blocks.width * blocks.height; ++block) {
    std::size_t code = byte_at(codes, block);
    for (const auto& [then, now] : kOldWallCodes) {
      if (code == then) code = now;
    }
    if (code >= kWalls.size() || kWalls[code].empty()) continue;
    builder.add_scenery({block % blocks.width * kBlockSide, block / blocks.width * kBlockSide,
                         kBlockSide, kBlockSide},
                        builder.species(kWalls[code]));
  }
  return Done{};
}

/// A button or a link is written as "{b|text}" or "{c:123|text}".
std::string_view without_link(std::string_view sign) {
  const std::size_t bar = sign.find('|');
  if (!sign.starts_with('{') || !sign.ends_with('}') || bar == sign.npos) return sign;
  return sign.substr(bar + 1, sign.size() - bar - 2);
}

Caption read_words(const Bson& save, ImportBuilder& builder) {
  constexpr std::size_t kMostSigns = 16;
  constexpr std::size_t kLongestSign = 45;
  Caption caption{.title = std::string(save["authors"]["title"].text())};
  // The title of a save that was never uploaded is its path.
  if (caption.title.ends_with(".cps") || caption.title.ends_with(".stm")) {
    caption.title = title_from(caption.title);
  }
  std::vector<Bson> signs = save["signs"].items();
  signs.resize(std::min(signs.size(), kMostSigns));
  for (const Bson& sign : signs) {
    const std::string_view text = without_link(first_characters(sign["text"].text(), kLongestSign));
    if (!caption.description.empty()) caption.description += " · ";
    caption.description += text;
    builder.add_label({sign["x"].integer().value_or(0), sign["y"].integer().value_or(0)}, text);
  }
  return caption;
}

void read_settings(const Bson& save, ImportBuilder& builder) {
  constexpr int kAllEdges = 15;
  const int gravity = save["gravityMode"].integer().value_or(0);
  if (gravity >= 1 && gravity <= 3)
    builder.note(tr("The save has its gravity changed. Here things fall straight down."));
  const int edges = save["edgeMode"].integer().value_or(0);
  if (edges == 2) builder.note(tr("The save's edges wrap around. Here they are walls."));
  if (edges != 1 && edges != 2) builder.open_edges = kAllEdges;
  if (const std::optional<double> kelvins = save["ambientAirTemp"].number())
    builder.air_celsius = *kelvins - 273.15;
  if (!save["pressMap"].binary().empty() || !save["fanMap"].binary().empty())
    builder.note(tr("The air's pressure and wind are left out."));
}

Result<Import> read_powder_toy(std::string_view file, std::string_view unpacked,
                               const Options& options) {
  if (const Result<Bzip2Stream> header = read_header(file); !header) return header.error();
  const Result<Bson> save = Bson::parse(unpacked);
  if (!save) return damaged_save(save.error().message);
  const int needed = (*save)["minimumVersion"]["major"].integer().value_or(0);
  if (needed > kNewestPowderToy) {
    return Error{
        tr("this save needs version {needed} of The Powder Toy, which is too new to import: Scree "
           "reads up to version {newest}",
           needed, kNewestPowderToy)};
  }
  const Bson origin = (*save)["origin"];
  const PowderToyVersion version{origin["majorVersion"].integer().value_or(byte_at(file, 4)),
                                 origin["minorVersion"].integer().value_or(0)};
  const Size blocks{byte_at(file, 6), byte_at(file, 7)};
  const Size size{blocks.width * kBlockSide, blocks.height * kBlockSide};

  Result<ImportBuilder> builder = ImportBuilder::create("powder-toy", options);
  if (!builder) return builder.error();
  Status read = read_walls((*save)["wallMap"].binary(), blocks, *builder);
  if (read) read = read_particles(*save, size, version, *builder);
  if (!read) return read.error();
  read_settings(*save, *builder);
  return builder->finish(size, read_words(*save, *builder));
}

}  // namespace

Result<Bzip2Stream> powder_toy_stream(std::string_view file, const Options& options) {
  Result<Bzip2Stream> stream = read_header(file);
  if (!stream) return Error{stream.error().message, options.file};
  return stream;
}

Result<Import> from_powder_toy(std::string_view file, std::string_view unpacked,
                               const Options& options) {
  return blame_file(read_powder_toy(file, unpacked, options), options);
}

}  // namespace scree::importers
