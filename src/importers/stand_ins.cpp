#include "importers/stand_ins.h"

#include <algorithm>
#include <cstdint>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/mapping.h"
#include "pack/source.h"
#include "pack/tables.h"

namespace scree::importers {
namespace {

constexpr std::size_t kMostStandIns = 100;
constexpr std::size_t kLongestName = 40;

/// A muted colour that differs from name to name, and is the same in every file.
Color color_from(std::string_view identifier) {
  std::uint32_t hash = 2166136261U;
  for (const char c : identifier) hash = (hash ^ static_cast<std::uint8_t>(c)) * 16777619U;
  const auto channel = [&](int shift) {
    return static_cast<std::uint8_t>(96 + (hash >> shift) % 96);
  };
  return {channel(0), channel(10), channel(20)};
}

std::string new_id(std::string_view name, std::span<const StandIn> earlier) {
  std::string stem = std::string(kStandIn) + '_';
  for (const char c : lower_case(name.substr(0, kLongestName))) {
    stem += (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ? c : '_';
  }
  std::string id = stem;
  const auto has_id = [&](const StandIn& other) { return other.id == id; };
  for (int number = 2; std::any_of(earlier.begin(), earlier.end(), has_id); ++number) {
    id = stem + '_' + std::to_string(number);
  }
  return id;
}

std::string element_table(const std::string& id, const std::string& name,
                          const std::string& description, Color color) {
  return "[elements." + id +
         "]\nname = " + detail::toml_string(first_characters(name, detail::kMaxNameLength)) +
         "\ndescription = " + detail::toml_string(description) +
         "\ncategory = " + detail::toml_string(tr("Stand-ins")) + "\ncolor = [" +
         std::to_string(color.red) + ", " + std::to_string(color.green) + ", " +
         std::to_string(color.blue) + "]\n";
}

}  // namespace

Result<Pack> add_stand_ins(const Pack& pack, std::string_view game, std::vector<StandIn>& wanted) {
  if (wanted.empty()) return pack;
  std::string toml;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    StandIn& stand_in = wanted[i];
    if (i >= kMostStandIns) {
      stand_in.id = kStandIn;
      if (i == kMostStandIns) {
        toml += element_table(stand_in.id, tr("others (stand-in)"),
                              tr("Keeps the place of others from {game}, and does nothing.", game),
                              {140, 140, 140});
      }
      continue;
    }
    const std::string name(first_characters(stand_in.identifier, kLongestName));
    stand_in.id = new_id(name, {wanted.data(), i});
    toml +=
        element_table(stand_in.id, tr("{name} (stand-in)", name),
                      tr("Keeps the place of {name} from {game}, and does nothing.", name, game),
                      stand_in.color.value_or(color_from(name)));
  }
  Result<Pack> larger = detail::edit_pack(pack, toml);
  if (!larger)
    return Error{tr("the pack has no room for stand-ins: {cause}", larger.error().message)};
  return larger;
}

}  // namespace scree::importers
