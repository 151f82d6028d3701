// The table of properties, a file to a subject. Rows are read, and put on a page, in this order.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "pack/property.h"

namespace scree::detail {

Properties appearance_properties();
Properties movement_properties();
Properties solid_properties();
Properties fire_properties();
Properties heat_properties();
Properties air_properties();
Properties gas_properties();
Properties chemistry_properties();
Properties blast_properties();
Properties electric_properties();
Properties circuit_properties();
Properties light_properties();
Properties nuclear_properties();
Properties machine_properties();
Properties life_properties();
Properties creature_properties();
Properties plant_properties();
Properties local_rule_properties();
Properties tag_properties();

struct Subject {
  std::string_view id;
  Properties (*rows)();
};

inline constexpr Subject kSubjects[] = {
    {"appearance", appearance_properties},
    {"movement", movement_properties},
    {"solids", solid_properties},
    {"fire", fire_properties},
    {"heat", heat_properties},
    {"air", air_properties},
    {"gases", gas_properties},
    {"chemistry", chemistry_properties},
    {"blasts", blast_properties},
    {"electricity", electric_properties},
    {"circuits", circuit_properties},
    {"light", light_properties},
    {"nuclear", nuclear_properties},
    {"machines", machine_properties},
    {"life", life_properties},
    {"creatures", creature_properties},
    {"plants", plant_properties},
    {"own_rules", local_rule_properties},
    {"tags", tag_properties},
};

/// Every key of an element.
std::span<const Property* const> element_properties();
/// Every key of a reaction.
Properties reaction_properties();
/// Every key of a solution, and of an amount of one.
Properties solution_properties();
Properties dose_properties();

// What rows of several subjects share.

/// As a pack spells them, by `Movement`.
inline constexpr std::string_view kMovementNames[] = {"none", "powder", "liquid", "gas"};

inline constexpr int kMaxJoules = 20000;
inline constexpr Domain kSomeElements{Domain::Kind::kSelectors, 0, 16};
inline constexpr Domain kLongTime = domain::integer(0, 1'000'000, msg("steps"));

inline constexpr Prerequisite kCatchesFire{
    [](auto& e, auto&) { return e.flammability > 0 || e.ignites_at.has_value(); },
    msg(R"(it has no "flammability" or "ignites_at")")};
inline constexpr Prerequisite kPackHasCurrent{[](auto&, auto& pack) { return pack.has_current; },
                                              msg(R"(nothing in the pack has "supplies_current")")};

inline constexpr Scope kOnlySolids{kSolids, msg("only a solid can do that")};

/// Of a sentence for each of up, right, down and left, the one that is nearest to a heading.
Message by_side(Point heading, const std::array<Message, 4>& sentences);

}  // namespace scree::detail
