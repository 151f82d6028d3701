#include "pack/properties/table.h"

namespace scree::detail {
namespace {

/// Also sets what suits the movement, for the keys after it to override.
void store_movement(Value value, const Domain& domain, Destination destination) {
  constexpr std::array kDensities{255, 150, 100, 2};
  constexpr std::array kDispersions{0, 0, 3, 2};
  Element& element = *std::get<Element*>(destination);
  const int movement = read_scalar(value, domain);
  element.info.movement = static_cast<Movement>(movement);
  element.density = kDensities[movement];
  element.dispersion = kDispersions[movement];
}

/// What has a blast is gone before it can move.
bool moves_as(const Element& e, unsigned movements) {
  return e.blast == 0 && is_among(e, movements);
}

Message gas_sentence(const Element& e) {
  if (!e.diffuses) return msg("Rises and spreads under whatever stops it.");
  if (e.density == kAirDensity) return msg("Spreads to fill a room.");
  return e.density < kAirDensity ? msg("Spreads to fill a room, and rises through air.")
                                 : msg("Spreads to fill a room, and sinks through air.");
}

void describe_movement(const Element& e, Page& page) {
  if (moves_as(e, kSolids) && !e.travels) {
    page.does(e.rigid ? tr("Stays where it is put, until it is cut free.")
                      : tr("Stays where it is put."));
  }
  if (moves_as(e, kPowders)) page.does(tr("Falls, and piles at about {angle}°.", e.repose));
  if (moves_as(e, kGases)) page.does(tr(gas_sentence(e)));
  if (!moves_as(e, kLiquids)) return;
  if (e.flows) return page.does(tr("Splashes, makes waves and finds its level."));
  page.does(e.levels ? tr("Flows, and finds its level even through a pipe.")
                     : tr("Falls and flows."));
}

void describe_viscosity(const Element& e, Page& page) {
  if (!moves_as(e, kLiquids) || e.viscosity == 0) return;
  page.does(e.viscosity > kCertain / 2 ? tr("Is very thick.") : tr("Is thick."));
}

void describe_speed(const Element& e, Page& page) {
  if (!moves_as(e, kPowders | kLiquids) || e.max_speed == 1) return;
  page.does(tr_plural("Speeds up to {count} cell a step as it falls.",
                      "Speeds up to {count} cells a step as it falls.", e.max_speed));
}

void describe_wall_friction(const Element& e, Page& page) {
  if (!moves_as(e, kPowders) || !e.wall_friction) return;
  page.does(tr("Gathers speed down a ramp steeper than {angle}°.", *e.wall_friction));
}

void describe_density(const Element& e, Page& page) {
  if (!moves_as(e, e.rigid ? kSolids : kPowders | kLiquids)) return;
  const auto compare = [&](int sign, Message sentence) {
    const std::string liquids = page.names_where([&](ElementId, const Element& other) {
      return is_among(other, kLiquids) && (other.density - e.density) * sign > 0;
    });
    if (!liquids.empty()) page.does(tr(sentence, liquids));
  };
  compare(-1, msg("Sinks in {elements}."));
  compare(1, msg("Floats on {elements}."));
}

constexpr Property kMovementRows[] = {
    {.key = "movement",
     .domain = domain::choice(kMovementNames),
     .field = {store_movement},
     .by_default = "none",
     .meaning = msg("Whether it stays put, piles up, flows or rises"),
     .describe = describe_movement},
    {.key = "dispersion",
     .domain = domain::integer(0, kMaxDispersion, msg("cells")),
     .field = kField<&Element::dispersion>,
     .by_default = msg("liquid 3, gas 2"),
     .meaning = msg("How far a blocked liquid or gas slides sideways in a step"),
     .scope = {kLiquids | kGases, msg("only liquids and gases spread")}},
    {.key = "repose",
     .domain = domain::integer(10, 90, msg("degrees")),
     .field = kField<&Element::repose>,
     .by_default = 45,
     .meaning = msg("The slope of a powder's pile. At 90 it falls, but never topples"),
     .scope = {kPowders, msg("only powders pile up")}},
    {.key = "wall_friction",
     .domain = domain::integer(5, 60, msg("degrees")),
     .field = kField<&Element::wall_friction>,
     .by_default = kNoValue,
     .meaning = msg("The powder keeps its speed along fixed surfaces, and gains more on those "
                    "steeper than this. Without it, a grain stops where it lands"),
     .scope = {kPowders, msg("it applies only to powders")},
     .describe = describe_wall_friction},
    {.key = "pours",
     .domain = domain::kFlag,
     .field = kField<&Element::pours>,
     .meaning = msg("A stream of the powder narrows as it speeds up, rather than breaking apart. "
                    "A cloner with this fills the cell under it in every step, with such a powder "
                    "or with a liquid that `flows`"),
     .needs = {[](auto& e, auto&) {
                 return e.copies > 0 || (is_among(e, kPowders) && e.max_speed > 1);
               },
               msg(R"(it is neither a cloner nor a powder with a "max_speed" above 1)")}},
    {.key = "levels",
     .domain = domain::kFlag,
     .field = kField<&Element::levels>,
     .meaning =
         msg("The liquid carries pressure: it finds its level, jets, siphons, and comes to rest"),
     .scope = {kLiquids, msg("only liquids find their level")}},
    {.key = "flows",
     .domain = domain::kFlag,
     .field = kField<&Element::flows>,
     .meaning = msg("The liquid has momentum: it splashes, makes waves and carries grains along. "
                    "Where a world's liquids are quick, it only `levels`"),
     .scope = {kLiquids, msg("only liquids flow")}},
    {.key = "viscosity",
     .domain = domain::number(0, 0.999, kCertain),
     .field = kField<&Element::viscosity>,
     .meaning =
         msg("The chance that a liquid does not give way. It still falls freely through air"),
     .scope = {kLiquids, msg("it applies only to liquids")},
     .describe = describe_viscosity},
    {.key = "lingers",
     .domain = domain::number(0, 0.999, kCertain),
     .field = kField<&Element::lingers>,
     .meaning =
         msg("The chance that a gas does not rise by itself, so that it follows the air's eddies"),
     .scope = {kGases, msg("it applies only to gases")},
     .needs = {[](auto& e, auto&) { return !e.diffuses; }, msg(R"(it "diffuses")")}},
    {.key = "max_speed",
     .domain = domain::integer(1, kMaxFallSpeed, msg("cells a step")),
     .field = kField<&Element::max_speed>,
     .by_default = 1,
     .meaning = msg(
         "The speed that a powder or liquid reaches as it falls. It gains one in about 11 steps"),
     .scope = {kPowders | kLiquids, msg("only powders and liquids fall")},
     .describe = describe_speed},
    {.key = "density",
     .domain = domain::integer(0, kMaxDensity),
     .field = kField<&Element::density>,
     .by_default = msg("none 255, powder 150, liquid 100, gas 2"),
     .meaning = msg("A powder or liquid trades places with a strictly lighter liquid or gas. A "
                    "`rigid` solid has its mass from this"),
     .describe = describe_density},
    {.key = "floats",
     .domain = domain::kFlag,
     .field = kField<&Element::floats>,
     .meaning = msg("A denser liquid sinks through this powder, and lifts it"),
     .scope = {kPowders, msg("it applies only to powders")}},
    {.key = "diffuses",
     .domain = domain::kFlag,
     .field = kField<&Element::diffuses>,
     .meaning = msg("The gas wanders and mixes. It tends up if its `density` is below air's 12, "
                    "and down if above"),
     .scope = {kGases, msg("it applies only to gases")}},
};

}  // namespace

Properties movement_properties() { return kMovementRows; }

}  // namespace scree::detail
