// Sandboxels' saves: JSON with a grid of columns, either plain or packed into a string.
#include <algorithm>
#include <charconv>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/css_color.h"
#include "importers/import_builder.h"
#include "importers/json_walk.h"
#include "importers/sandboxels_packing.h"

namespace scree::importers {
namespace {

using Type = JsonValue::Type;

constexpr int kNewestSandboxels = 7;
constexpr std::size_t kMostCodes = 20'000;
constexpr std::size_t kMostParticles = 4'000'000;

/// The game renames these as it loads, and counts them under their new names.
constexpr std::pair<std::string_view, std::string_view> kRenamed[] = {
    {"led_r", "led"},
    {"led_g", "led"},
    {"led_b", "led"},
    {"freezer", "cooler"},
    {"superheater", "heater"},
    {"shocker", "ecloner"},
    {"tesla_coil", "ecloner"},
    {"sticky_bomb", "bomb"},
    {"cluster_bomb", "antibomb"},
    {"electro_bomb", "antibomb"},
    {"water_bomb", "antibomb"},
};

constexpr int bit_of(Side edge) { return 1 << static_cast<int>(edge); }

/// All of a save but a plain grid, which cannot be read until the codes are known.
struct SaveHeader {
  std::string version = "sb1";  ///< The first saves did not state theirs.
  Caption caption{};
  std::optional<double> width{};
  std::optional<double> height{};
  bool border = true;
  int open_edges = 0;  ///< A bit for each `Side`.
  bool wraps = false;
  std::optional<double> air_celsius{};
  int mods = 0;
  std::map<std::string, std::string, std::less<>> codes{};
  Type grid = Type::kNull;
  std::string packed{};

  void see(JsonPath path, const JsonValue& value) {
    if (path.empty()) return;
    const std::string& section = path[0].key;
    if (path.size() == 1 && section == "pixelMap") {
      grid = value.type;
      packed = value.text;
    }
    if (path.size() == 3 && section == "saveConfig" && path[1].key == "mods") ++mods;
    if (path.size() == 3 && section == "saveConfig" && path[1].key == "settings" &&
        path[2].key == "airtemp")
      air_celsius = number_in(value);
    if (path.size() != 2) return;
    const std::string& key = path[1].key;
    if (section == "saveConfig") {
      if (const std::optional<double> number = number_in(value)) see_setting(key, *number);
    }
    if (value.type != Type::kText) return;
    if (section == "meta") see_words(key, value.text);
    if (section == "codes" && codes.size() <= kMostCodes) codes[key] = value.text;
  }

  void see_setting(const std::string& key, double number) {
    if (key == "width") width = number;
    if (key == "height") height = number;
    if (key == "border") border = number != 0;
    if (key == "voidX" && number != 0) open_edges |= bit_of(Side::kLeft) | bit_of(Side::kRight);
    if (key == "voidY" && number != 0) open_edges |= bit_of(Side::kUp) | bit_of(Side::kDown);
    if (key.starts_with("loop")) wraps |= number != 0;
  }

  void see_words(const std::string& key, std::string_view text) {
    if (key == "saveVersion") version = text;
    if (key == "name") caption.title = text;
    if (key == "desc") caption.description = text;
  }

  [[nodiscard]] std::string_view decode(std::string_view code) const {
    const auto found = codes.find(code);
    return found == codes.end() ? code : found->second;
  }
};

/// Reads the array of columns. Its paths start at that array.
class GridReader {
 public:
  GridReader(const SaveHeader& header, ImportBuilder& builder)
      : envelope_(&header), builder_(&builder) {}

  void see(JsonPath path, const JsonValue& value) {
    if (!is_grid_) return;
    if (path.size() < 2) {
      is_grid_ = value.type == Type::kArray;
      if (!path.empty()) size_.width = path[0].index + 1;
    } else if (path.size() == 2) {
      see_cell({path[0].index, path[1].index}, value);
    } else if (path.size() == 3) {
      see_property(envelope_->decode(path[2].key), value);
    } else if (path.back().key == "element" && value.type == Type::kText &&
               envelope_->decode(path[2].key) == "con") {
      builder_->add_carried(species_called(value.text));
    }
  }

  [[nodiscard]] bool is_grid() const { return is_grid_ && size_.height > 0; }
  [[nodiscard]] std::size_t particles() const { return particles_; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::int64_t charged() const { return charged_; }
  [[nodiscard]] std::int64_t unread_colors() const { return unread_colors_; }

 private:
  void see_cell(Point at, const JsonValue& value) {
    size_.height = std::max(size_.height, at.y + 1);
    if (value.type == Type::kObject) {
      particle_ = {at};
      species_.reset();
    } else if (value.type == Type::kEndOfObject) {
      particle_.species = species_ ? *species_ : species_called("");
      if (++particles_ <= kMostParticles) builder_->add(particle_);
    } else if (value.type != Type::kNull && number_in(value) != 0) {
      is_grid_ = false;
    }
  }

  void see_property(std::string_view name, const JsonValue& value) {
    if (name == "element" && value.type == Type::kText) {
      species_ = species_called(envelope_->decode(value.text));
    } else if (name == "temp" && number_in(value)) {
      particle_.celsius =
          static_cast<float>(std::clamp(*number_in(value), kMinTemperature, kMaxTemperature));
    } else if (name == "color" && value.type == Type::kText) {
      const std::optional<Color> color = parse_css_color(value.text);
      particle_.paint = color.value_or(Color{});
      particle_.paint_alpha = color ? 255 : 0;
      if (!color) ++unread_colors_;
    } else if (name == "clone" && value.type == Type::kText && !value.text.empty()) {
      // Of a list, it is given the first.
      particle_.makes = species_called(value.text.substr(0, value.text.find(',')));
    } else if (const std::optional<double> number = number_in(value)) {
      if (name == "_r") particle_.group = 1 + static_cast<int>(std::clamp(*number, 0.0, 1e9));
      if (name == "burning") particle_.is_burning = *number != 0;
      if (name == "vx") particle_.velocity.x = *number;
      if (name == "vy") particle_.velocity.y = *number;
      charged_ += name == "charge" && *number != 0 ? 1 : 0;
    }
  }

  ImportBuilder::Species species_called(std::string_view name) {
    for (const auto& [then, now] : kRenamed) {
      if (name == then) name = now;
    }
    return builder_->species(name.empty() ? "unknown" : name);
  }

  const SaveHeader* envelope_;
  ImportBuilder* builder_;
  bool is_grid_ = true;
  Size size_;
  std::size_t particles_ = 0;
  std::int64_t unread_colors_ = 0;
  std::int64_t charged_ = 0;
  ImportBuilder::Particle particle_;
  std::optional<ImportBuilder::Species> species_;
};

Result<int> read_version(std::string_view text) {
  int version = 0;
  const char* const end = text.data() + text.size();
  const bool numbered = text.size() > 2 && text.starts_with("sb") &&
                        std::from_chars(text.data() + 2, end, version).ptr == end;
  if (numbered && version >= 1 && version <= kNewestSandboxels) return version;
  Message refusal =
      msg("this Sandboxels save is of version {version}, which is too new: Scree reads sb1 to "
          "sb{newest}");
  if (!numbered) {
    refusal =
        msg("this Sandboxels save is of version {version}, which is unknown: Scree reads sb1 to "
            "sb{newest}");
  } else if (text == "sb0") {
    refusal =
        msg("this Sandboxels save is of version {version}, which is too old: Scree reads sb1 to "
            "sb{newest}");
  }
  return Error{tr(refusal, in_quotes(text), kNewestSandboxels)};
}

Status read_grid(const SaveHeader& header, std::string_view json, int version, GridReader& grid) {
  if (header.grid == Type::kArray) {
    return walk_json(json, [&](JsonPath path, const JsonValue& value) {
      if (!path.empty() && path[0].key == "pixelMap") grid.see(path.subspan(1), value);
    });
  }
  const Result<std::string> unpacked = unpack_sandboxels(header.packed, version);
  if (!unpacked) return unpacked.error();
  const Status walked =
      walk_json(*unpacked, [&](JsonPath path, const JsonValue& value) { grid.see(path, value); });
  if (walked) return Done{};
  return Error{tr("this Sandboxels save is damaged: once its pixelMap is unpacked, {cause}",
                  walked.error().message)};
}

/// The game's world is one larger than the size that it states. Older grids stop short of its last
/// column and row, which then fall where Scree's own edge is.
void add_border(const SaveHeader& header, Size size, int version, ImportBuilder& builder) {
  const ImportBuilder::Species border = builder.species("the border");
  const auto reaches_edge = [&](std::optional<double> stated, int side) {
    return stated ? *stated < side : version > 2;
  };
  const auto build = [&](Side edge, Rect area) {
    if ((header.open_edges & bit_of(edge)) == 0) builder.add_scenery(area, border);
  };
  build(Side::kUp, {0, 0, size.width, 1});
  build(Side::kLeft, {0, 0, 1, size.height});
  if (reaches_edge(header.width, size.width))
    build(Side::kRight, {size.width - 1, 0, 1, size.height});
  if (reaches_edge(header.height, size.height))
    build(Side::kDown, {0, size.height - 1, size.width, 1});
}

void note_losses(const SaveHeader& header, const GridReader& grid, ImportBuilder& builder) {
  if (header.mods > 0) builder.note(tr("The save was made with mods, which are not loaded."));
  if (header.wraps) builder.note(tr("The save's edges wrap around. Here they are walls."));
  if (grid.charged() > 0) {
    builder.note(tr_plural("{count} cell loses its charge.", "{count} cells lose their charge.",
                           grid.charged()));
  }
  if (grid.unread_colors() > 0) {
    builder.note(
        tr_plural("{count} cell has a colour that cannot be read, and takes its element's own.",
                  "{count} cells have a colour that cannot be read, and take their element's own.",
                  grid.unread_colors()));
  }
}

Result<Import> read_sandboxels(std::string_view file, const Options& options) {
  if (file.size() > kMaxUnpackedBytes) {
    return Error{tr("the file is larger than the limit for a Sandboxels save of {limit}",
                    mebibytes(kMaxUnpackedBytes))};
  }
  const Result<std::string> json = decode_text(file, "");
  if (!json) return json.error();
  SaveHeader header;
  const Status walked =
      walk_json(*json, [&](JsonPath path, const JsonValue& value) { header.see(path, value); });
  if (!walked) {
    return Error{tr("this cannot be read as a Sandboxels save: {cause}", walked.error().message),
                 "", walked.error().line};
  }
  const Result<int> version = read_version(header.version);
  if (!version) return version.error();
  if (header.grid != Type::kArray && header.grid != Type::kText) {
    return Error{tr("this is JSON, but not a Sandboxels save: it has no \"pixelMap\"")};
  }
  if (header.codes.size() > kMostCodes) {
    return Error{tr("the save has too many codes: the limit is {limit}", kMostCodes)};
  }

  Result<ImportBuilder> builder = ImportBuilder::create("sandboxels", options);
  if (!builder) return builder.error();
  GridReader grid(header, *builder);
  if (const Status read = read_grid(header, *json, *version, grid); !read) return read.error();
  if (!grid.is_grid()) {
    return Error{tr("this Sandboxels save is damaged: its pixelMap is not a grid of cells")};
  }
  if (grid.particles() > kMostParticles) {
    return Error{tr("the save has too many particles: the limit is {limit}", kMostParticles)};
  }
  if (header.border) add_border(header, grid.size(), *version, *builder);
  builder->open_edges = header.open_edges;
  builder->air_celsius = header.air_celsius.value_or(kAirTemperature);
  note_losses(header, grid, *builder);
  return builder->finish(grid.size(), header.caption);
}

}  // namespace

Result<Import> from_sandboxels(std::string_view file, const Options& options) {
  return blame_file(read_sandboxels(file, options), options);
}

}  // namespace scree::importers
