#include "pack/dial.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Prerequisite kHasResistance{[](auto& e, auto&) { return e.resistance > 0; },
                                      msg(R"(it has no "resistance")")};

constexpr Property kCircuitRows[] = {
    {.key = "resistance",
     .domain = domain::number(0, kMostOhms, kOhm, msg("Ω")),
     .field = kField<&Element::resistance>,
     .meaning = msg("Of one cell, from face to face. With 0 it is no part of a real circuit"),
     .describe =
         [](auto& e, Page& page) {
           if (e.resistance > 0)
             page.does(tr("Has a resistance of {ohms} Ω a cell.",
                          page.figure(1.0 * e.resistance / kOhm, 1e4)));
         }},
    {.key = "adjustable",
     .domain = domain::kFlag,
     .field = kField<&Element::adjustable>,
     .meaning = msg("Players can set its resistance"),
     .needs = kHasResistance},
    {.key = "potential",
     .domain = domain::number(0, 1000, kThousandths, msg("V")),
     .field = kField<&Element::potential>,
     .by_default = kNoValue,
     .meaning = msg("A terminal: each cell is fed at this voltage, through its own resistance"),
     .needs = kHasResistance,
     .describe =
         [](auto& e, Page& page) {
           if (e.potential)
             page.does(tr("Holds {volts} V.", page.figure(1.0 * *e.potential / kThousandths, 10)));
         }},
    {.key = "rated_power",
     .domain = domain::number(0, 10000, kThousandths, msg("W")),
     .field = kField<&Element::rated_power>,
     .meaning = msg("A patch of it uses the power that it takes, and does not get hot. With so "
                    "much it glows fully, and with a 64th it is live"),
     .needs = kHasResistance},
};

}  // namespace

Properties circuit_properties() { return kCircuitRows; }

}  // namespace scree::detail
