#include "pack/properties/table.h"

namespace scree::detail {
namespace {

void describe_fan(const Element& e, Page& page) {
  if (!e.blows || *e.blows == Point{}) return;
  page.does(tr(by_side(*e.blows, {msg("Blows air upward."), msg("Blows air to the right."),
                                  msg("Blows air downward."), msg("Blows air to the left.")})));
}

constexpr Property kAirRows[] = {
    {.key = "drag",
     .domain = domain::number(0, 1, 256),
     .field = kField<&Element::drag>,
     .meaning = msg("The share of the wind's speed that a gas or powder takes on. Such a powder "
                    "also falls more slowly"),
     .scope = {kGases | kPowders, msg("the wind carries only gases and powders")},
     .describe =
         [](auto& e, Page& page) {
           if (e.drag > 0) page.does(tr("Drifts on the wind."));
         }},
    {.key = "blows",
     .domain = {Domain::Kind::kVector, -kMaxWindSpeed, kMaxWindSpeed, msg("cells a step"),
                kWindUnit},
     .field = kField<&Element::blows>,
     .by_default = kNoValue,
     .meaning = msg("A fan: air passes through it, at this speed"),
     .needs = {[](auto&, auto& pack) { return pack.has_wind; },
               msg(R"(nothing in the pack has "drag")")},
     .describe = describe_fan},
};

}  // namespace

Properties air_properties() { return kAirRows; }

}  // namespace scree::detail
