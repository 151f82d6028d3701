#include "base/annex.h"
#include "pack/properties/table.h"

namespace scree::detail {

SCREE_ANNEX(store_translations)
void store_translations(Value value, const Domain& domain, Destination destination) {
  constexpr std::string_view kKeys[] = {"name", "description", "category"};
  std::vector<LocalWords>& all = std::get<Element*>(destination)->translations;
  for (const Value& table : value.members()) {
    table.allow_only(kKeys);
    const auto text = [&](std::string_view key, int most) {
      const std::optional<Value> found = table.find(key);
      return found ? found->label(most) : "";
    };
    all.push_back({name_key(table.node().key), text("name", kMaxNameLength),
                   text("description", 400), text("category", kMaxNameLength)});
  }
  if (const auto most = static_cast<std::size_t>(domain.most); all.size() > most)
    value.fail(tr("too many {key}: the limit is {limit}", value.node().key, most));
}

namespace {

/// By `Texture`.
constexpr std::string_view kTextureNames[] = {"plain", "courses", "grain", "sheen",  "clear",
                                              "coals", "foam",    "flame", "billows"};

void store_texture(Value value, const Domain& domain, Destination destination) {
  std::get<Element*>(destination)->texture = static_cast<Texture>(read_scalar(value, domain));
}

constexpr Property kAppearanceRows[] = {
    {.key = "name",
     .domain = domain::text(kMaxNameLength),
     .field = kField<&ElementInfo::name>,
     .by_default = msg("from the id"),
     .meaning = msg("Shown in the palette")},
    {.key = "aliases",
     .domain = {Domain::Kind::kNames, 0, 8},
     .field = kField<&ElementInfo::aliases>,
     .by_default = kNoValue,
     .meaning = msg("Other names, by which a search or a scene finds it")},
    {.key = "description",
     .domain = domain::text(400),
     .field = kField<&ElementInfo::description>,
     .by_default = kNoValue,
     .meaning = msg("One line on what it does")},
    {.key = "category",
     .domain = domain::text(kMaxNameLength),
     .field = kField<&ElementInfo::category>,
     .by_default = kNoValue,
     .meaning = msg("Its group in the palette")},
    {.key = "translations",
     .domain = {Domain::Kind::kTranslations, 0, 64},
     .field = {store_translations},
     .by_default = kNoValue,
     .meaning = msg("Its `name`, `description` and `category` in other languages, as in "
                    "`translations.de.name = \"Nebel\"`")},
    {.key = "hidden",
     .domain = domain::kFlag,
     .field = kField<&ElementInfo::hidden>,
     .meaning = msg("Left out of the palette, for a passing state such as a lit lamp")},
    {.key = "color",
     .domain = domain::kColor,
     .field = kField<&ElementInfo::color>,
     .by_default = "#a0a0a0",
     .meaning = msg("The colour of its cells")},
    {.key = "jitter",
     .domain = domain::integer(0, 255),
     .field = kField<&Element::jitter>,
     .meaning = msg("How far a grain's shade may lie from the colour")},
    {.key = "flickers",
     .domain = domain::kFlag,
     .field = kField<&Element::flickers>,
     .meaning = msg("Takes a new shade every step")},
    {.key = "glow",
     .domain = domain::number(0, 1, 256),
     .field = kField<&Element::glow>,
     .by_default = msg("0.8 if `burning`, else 0"),
     .meaning = msg("The light that it casts. Without it, all but gases glow from 450 °C")},
    {.key = "opacity",
     .domain = domain::number(0, 1, 256),
     .field = kField<&Element::opacity>,
     .by_default = msg("0.6 for a gas that does not glow, else 1"),
     .meaning = msg("How much it hides of what is behind it")},
    {.key = "texture",
     .domain = domain::choice(kTextureNames),
     .field = {store_texture},
     .by_default = msg("by what it does"),
     .meaning = msg("How it is [drawn](look.md#textures)")},
};

}  // namespace

Properties appearance_properties() { return kAppearanceRows; }

}  // namespace scree::detail
