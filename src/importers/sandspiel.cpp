// A Sandspiel scene is a PNG whose red is the element. Green is a shade, and blue a state.
#include <array>
#include <cstdlib>

#include "importers/import_builder.h"

namespace scree::importers {
namespace {

constexpr std::array<std::string_view, 20> kSandspielElements{
    "", "Wall",  "Sand", "Water", "Gas",  "Cloner", "Fire", "Wood",   "Lava",   "Ice",
    "", "Plant", "Acid", "Stone", "Dust", "Mite",   "Oil",  "Rocket", "Fungus", "Seed"};

std::string_view sandspiel_element(std::size_t red) {
  return red < kSandspielElements.size() ? kSandspielElements[red] : "";
}

Result<Import> read_sandspiel(const Image& png, const Options& options) {
  Result<ImportBuilder> builder = ImportBuilder::create("sandspiel", options);
  if (!builder) return builder.error();
  std::array<ImportBuilder::Species, 256> species{};
  for (std::size_t red = 1; red < species.size(); ++red) {
    const std::string_view name = sandspiel_element(red);
    species[red] = builder->species(name.empty() ? "Glitch " + std::to_string(red) : name);
  }
  const std::uint32_t* pixel = png.pixels.data();
  for (int y = 0; y < png.size.height; ++y) {
    for (int x = 0; x < png.size.width; ++x) {
      if (const std::uint32_t red = *pixel++ & 0xFF) builder->add({{x, y}, species[red]});
    }
  }
  return builder->finish(png.size, {});
}

}  // namespace

// The file has no signature, shared scenes hold ids outside the list, and a dark picture has
// little red too. But shadows are grey, and a picture seldom has no blue at all.
bool is_sandspiel_scene(const Image& png) {
  if (png.size != kSandspielSize) return false;
  int filled = 0;
  int plausible = 0;
  int stateless = 0;
  bool black = true;
  for (const std::uint32_t pixel : png.pixels) {
    if (pixel >> 24 != 0xFF) return false;
    const auto channel = [&](int shift) { return static_cast<int>(pixel >> shift & 0xFF); };
    const int red = channel(0);
    const int green = channel(8);
    const int blue = channel(16);
    black = black && red + green + blue == 0;
    if (red == 0) continue;
    ++filled;
    constexpr int kGrey = 16;
    const bool grey = blue > 0 && std::abs(green - red) <= kGrey && std::abs(blue - red) <= kGrey;
    if (grey || sandspiel_element(red).empty()) continue;
    ++plausible;
    if (blue == 0) ++stateless;
  }
  if (filled == 0) return black;
  return stateless * 5 >= filled || plausible * 20 >= filled * 19;
}

Result<Import> from_sandspiel(const Image& png, const Options& options) {
  return blame_file(read_sandspiel(png, options), options);
}

}  // namespace scree::importers
