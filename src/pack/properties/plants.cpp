#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Property kGrowthRows[] = {
    {.key = "soil",
     .domain = kSomeElements,
     .field = kField<&Growth::soil>,
     .by_default = kNoValue,
     .meaning = msg("What gives it sap by touching it")},
    {.key = "fed_by",
     .domain = kSomeElements,
     .field = kField<&Growth::fed_by>,
     .by_default = msg("any"),
     .meaning = msg("The parts of a plant from which it takes sap")},
    {.key = "draws",
     .domain = domain::integer(1, kMaxSap),
     .field = kField<&Growth::draws>,
     .by_default = 1,
     .meaning = msg("How much less sap it has than its best neighbour. Soil has 128")},
    {.key = "needs_light",
     .domain = domain::kFlag,
     .field = kField<&Growth::needs_light>,
     .meaning = msg("It wilts in the dark, as it does without sap")},
    {.key = "lifespan",
     .domain = kLongTime,
     .field = kField<&Growth::lifespan>,
     .by_default = msg("never"),
     .meaning = msg("When it wilts of age")},
    {.key = "wilts_into",
     .domain = domain::kElement,
     .field = kField<&Growth::wilts_into>,
     .by_default = "empty",
     .meaning = msg("What it then becomes")},
    {.key = "bears",
     .domain = domain::kElement,
     .field = kField<&Growth::bears>,
     .by_default = kNoValue,
     .meaning = msg("What it puts out beside it, wherever that would have sap")},
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&Growth::chance>,
     .by_default = 0.1,
     .meaning = msg("Of that, four times a second")},
    {.key = "upright",
     .domain = domain::kFlag,
     .field = kField<&Growth::upright>,
     .meaning = msg("It bears only upward")},
    {.key = "in",
     .domain = domain::kElement,
     .field = kField<&Growth::in>,
     .by_default = "empty",
     .meaning = msg("What the new cell takes the place of")},
    {.key = "fruit",
     .domain = domain::kElement,
     .field = kField<&Growth::fruit>,
     .by_default = kNoValue,
     .meaning = msg("What it puts out beside or below it, in the light")},
    {.key = "fruit_chance",
     .domain = domain::kChance,
     .field = kField<&Growth::fruit_chance>,
     .by_default = 0.001,
     .meaning = msg("Of that, four times a second")},
};

void describe_growth(const Element& e, Page& page) {
  if (!e.grows) return;
  const Growth& own = *e.grows;
  if (const std::string soil = page.names_in(own.soil); !soil.empty())
    page.does(tr("Takes root in {elements}.", soil));
  for (const auto& made : {own.bears, own.fruit}) {
    if (made) page.does(tr("Puts out {element} while it is alive.", page.name(*made)));
  }
  page.turns_into(own.wilts_into,
                  own.needs_light
                      ? msg("{element} if it has grown, and loses its root or its light.")
                      : msg("{element} if it has grown, and loses its root."));
  if (own.lifespan > 0) {
    page.turns_into(own.wilts_into, msg("{element} at an age of {seconds} s."),
                    own.lifespan / kStepsPerSecond);
  }
}

constexpr Property kPlantRows[] = {
    {.key = "grows",
     .domain = domain::table([] { return Properties(kGrowthRows); }),
     .field = kField<&Element::grows>,
     .by_default = kNoValue,
     .meaning = msg("It is part of a [living plant](life.md#plants)"),
     .scope = {kSolids | kPowders, msg("only a solid or a powder can grow")},
     .uses_cell_state = [](auto& e) { return e.grows.has_value(); },
     .describe = describe_growth,
     .origin = {[](auto& e, ElementId id) {
                  return e.grows && (e.grows->bears == id || e.grows->fruit == id ||
                                     e.grows->wilts_into == id);
                },
                msg("Grows on, or is left of, {elements}.")}},
};

}  // namespace

Properties plant_properties() { return kPlantRows; }

}  // namespace scree::detail
