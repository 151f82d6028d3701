#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Scope kOnlySolids{kSolids, msg("it applies only to solids")};
constexpr Prerequisite kIsRigid{[](auto& e, auto&) { return e.rigid; },
                                msg(R"(it is not "rigid")")};
constexpr Prerequisite kPackHasPieces{[](auto&, auto& pack) { return pack.has_pieces; },
                                      msg(R"(nothing in the pack is "rigid")")};

constexpr Property kSolidRows[] = {
    {.key = "rigid",
     .domain = domain::kFlag,
     .field = kField<&Element::rigid>,
     .meaning = msg("The solid joins those that it touches, and falls with them as one piece when "
                    "nothing holds it. A solid without this stays put, and holds those that have "
                    "it, unless it has a `lifetime` or a `blast`, or `travels`"),
     .scope = kOnlySolids,
     .needs = {[](auto& e, auto&) { return e.blast == 0 && !e.travels; },
               msg(R"(it has a "blast", or "travels")")}},
    {.key = "friction",
     .domain = domain::number(0, 2, kThousandths),
     .field = kField<&Element::friction>,
     .by_default = 0.5,
     .meaning = msg("The coefficient of friction on itself. Between two solids, it is the square "
                    "root of their product"),
     .scope = kOnlySolids,
     .needs = kPackHasPieces,
     .describe =
         [](auto& e, Page& page) {
           if (e.rigid && e.friction < kThousandths / 8) page.does(tr("Is slippery."));
         }},
    {.key = "bounce",
     .domain = domain::number(0, 0.95, kThousandths),
     .field = kField<&Element::bounce>,
     .meaning = msg("The share of its speed that comes back from a blow. Of two solids, the "
                    "greater counts"),
     .scope = kOnlySolids,
     .needs = kPackHasPieces,
     .describe =
         [](auto& e, Page& page) {
           if (e.rigid && e.bounce >= kThousandths / 2) page.does(tr("Bounces."));
         }},
    {.key = "brittle",
     .domain = domain::kFlag,
     .field = kField<&Element::brittle>,
     .meaning = msg("A piece of it shatters after a fall of about five cells for each point of its "
                    "`strength`. Without this, it takes nine times as far"),
     .scope = kOnlySolids,
     .needs = {[](auto& e, auto&) { return e.rigid && e.strength; },
               msg(R"(it needs both "rigid" and "strength")")},
     .describe =
         [](auto& e, Page& page) {
           if (e.rigid && e.brittle && e.strength) page.does(tr("Shatters in a hard fall."));
         }},
    {.key = "roots",
     .domain = domain::kFlag,
     .field = kField<&Element::roots>,
     .meaning = msg("A piece that has grown or been put on grains stands for as long as any are "
                    "under it, however it leans and whatever floods it"),
     .scope = kOnlySolids,
     .needs = kIsRigid},
};

}  // namespace

Properties solid_properties() { return kSolidRows; }

}  // namespace scree::detail
