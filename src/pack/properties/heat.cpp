#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Property kPhaseChangeRows[] = {
    {.key = "at",
     .domain = domain::kTemperature,
     .field = kField<&PhaseChange::at>,
     .required = true,
     .meaning = msg("The cell stays at this temperature until its latent heat has gone in or out")},
    {.key = "into",
     .domain = domain::kElement,
     .field = kField<&PhaseChange::into>,
     .required = true,
     .meaning = msg("What it then becomes")},
    {.key = "latent_heat",
     .domain = domain::number(0, kMaxJoules, kJoule, msg("J/cm³")),
     .field = kField<&PhaseChange::latent_heat>,
     .meaning = msg("Give the way back the same figure, and no energy is lost")},
    {.key = "residue",
     .domain = domain::kElement,
     .field = kField<&PhaseChange::residue>,
     .by_default = "empty",
     .meaning = msg("What some cells become instead, as some steam becomes cloud")},
    {.key = "residue_chance",
     .domain = domain::kChance,
     .field = kField<&PhaseChange::residue_chance>,
     .meaning = msg("The share of the cells that become the `residue`")},
    {.key = "gives_off",
     .domain = domain::kElement,
     .field = kField<&PhaseChange::gives_off>,
     .by_default = "empty",
     .meaning = msg("A second cell, as mud gives off steam. The change waits for an empty cell "
                    "beside it, or up to 16 above")},
};

constexpr Domain kPhaseChange = domain::table([] { return Properties(kPhaseChangeRows); });
constexpr Message kHoldsItsTemperature = msg("it holds its temperature");

bool gives(const std::optional<PhaseChange>& change, ElementId id) {
  return change && (change->into == id || change->gives_off == id ||
                    (change->residue_chance > 0 && change->residue == id));
}

void describe_phase_change(const std::optional<PhaseChange>& change, Page& page, Message whole,
                           Message with_residue) {
  if (!change) return;
  page.turns_into(change->into, change->residue_chance > 0 ? with_residue : whole,
                  page.degrees(change->at), page.percent(change->residue_chance),
                  page.name(change->residue));
  if (change->gives_off != kEmpty)
    page.turns(tr("It then gives off {element}.", page.name(change->gives_off)));
}

void describe_when_hot(const Element& e, Page& page) {
  describe_phase_change(e.when_hot, page, msg("{element} above {temperature}."),
                        msg("{element} above {temperature}, leaving {share} as {residue}."));
}

void describe_when_cold(const Element& e, Page& page) {
  describe_phase_change(e.when_cold, page, msg("{element} below {temperature}."),
                        msg("{element} below {temperature}, leaving {share} as {residue}."));
}

void describe_temperature(const Element& e, Page& page) {
  if (!e.temperature) return;
  page.does(
      tr(e.holds_temperature ? msg("Stays at {temperature}.") : msg("Starts at {temperature}."),
         page.degrees(*e.temperature)));
}

void describe_conductivity(const Element& e, Page& page) {
  if (!e.conductivity) return;
  if (e.conductivity == 0) return page.does(tr("Lets no heat through."));
  page.does(tr("Conducts heat at {conductivity} W/(m·K), and holds {capacity} J/(cm³·K).",
               page.figure(*e.conductivity / 1000.0, 1000),
               page.figure(static_cast<double>(e.heat_capacity) / kUnitCapacity, 10)));
}

void describe_ignition(const Element& e, Page& page) {
  if (!e.ignites_at) return;
  page.turns_into(e.burns_into, msg("{element} when it ignites, at {temperature}."),
                  page.degrees(*e.ignites_at));
}

bool lasts_until_it_ignites(const Element& e, const PackFeatures& /*pack*/) {
  return !e.ignites_at || !e.when_hot || e.when_hot->at >= *e.ignites_at;
}

bool can_get_hot(const Element& e, const PackFeatures& /*pack*/) {
  return !e.holds_temperature || (e.when_hot && e.temperature.value_or(0) > e.when_hot->at);
}

bool can_get_cold(const Element& e, const PackFeatures& /*pack*/) {
  return !e.holds_temperature || (e.when_cold && e.temperature.value_or(0) < e.when_cold->at);
}

constexpr Property kHeatRows[] = {
    {.key = "temperature",
     .domain = domain::kTemperature,
     .field = kField<&Element::temperature>,
     .by_default = msg("the air's 20"),
     .meaning = msg(
         "The temperature of a new cell. Without it, a cell made from another keeps that one's"),
     .describe = describe_temperature},
    {.key = "holds_temperature",
     .domain = domain::kFlag,
     .field = kField<&Element::holds_temperature>,
     .meaning = msg("Stays at its `temperature`, and so heats or cools for ever")},
    {.key = "conductivity",
     .domain = domain::number(0, 2500, 1000, msg("W/(m·K)")),
     .field = kField<&Element::conductivity>,
     .by_default = msg("0.5, if the pack gives any"),
     .meaning = msg("0 is a perfect insulator. Nothing conducts in a pack that gives none"),
     .describe = describe_conductivity},
    {.key = "heat_capacity",
     .domain = domain::number(0.1, 8, kUnitCapacity, msg("J/(cm³·K)")),
     .field = kField<&Element::heat_capacity>,
     .by_default = 2,
     .meaning = msg("Specific heat times density")},
    {.key = "ignites_at",
     .domain = domain::kTemperature,
     .field = kField<&Element::ignites_at>,
     .by_default = msg("never"),
     .meaning = msg("Becomes its `burns_into`, with no flame near"),
     .needs = {lasts_until_it_ignites, msg("it turns into something else before it gets that hot")},
     .describe = describe_ignition},
    {.key = "when_hot",
     .domain = kPhaseChange,
     .field = kField<&Element::when_hot>,
     .by_default = kNoValue,
     .meaning = msg("Melting or boiling"),
     .needs = {can_get_hot, kHoldsItsTemperature},
     .describe = describe_when_hot,
     .origin = {[](auto& e, ElementId id) { return gives(e.when_hot, id); },
                msg("Heating {elements}.")}},
    {.key = "when_cold",
     .domain = kPhaseChange,
     .field = kField<&Element::when_cold>,
     .by_default = kNoValue,
     .meaning = msg("Freezing or condensing"),
     .needs = {can_get_cold, kHoldsItsTemperature},
     .constraint = {[](auto& e) { return !e.when_hot || e.when_hot->at >= e.when_cold->at; },
                    msg("when_cold must be at a temperature no higher than when_hot")},
     .describe = describe_when_cold,
     .origin = {[](auto& e, ElementId id) { return gives(e.when_cold, id); },
                msg("Cooling {elements}.")}},
};

}  // namespace

Properties heat_properties() { return kHeatRows; }

}  // namespace scree::detail
