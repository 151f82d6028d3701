// The rules that run strip by strip. Each has a file of its name.
#pragma once

#include <vector>

#include "rules/motion/grains.h"
#include "rules/strip.h"

namespace scree::detail {

/// The rules that packs draw as pictures. On a strip of all the columns.
void follow_local_rules(Strip& world);
/// Lifetimes, burning and emission.
void burn(Strip& strip);
/// Neighbours turn each other into something else.
void react(Strip& strip);
/// Solutes diffuse, and solutions meet what lies beside them.
void mix(Strip& strip);
/// Devices answer to current, fans blow, rockets take off, cloners copy and travellers move.
/// Returns whether it saw a charge that is ready to go off.
bool act(Strip& strip);
/// What has been thrown follows its arc. Returns the grains that are in streams, and so were left.
std::vector<Point> fly(Strip& strip);
/// Powders and liquids drop, topple and spread.
Departures fall(Strip& strip);
/// Gases rise with a wobble, and spread under a ceiling.
void rise(Strip& strip);
/// Gases wander and mix.
void diffuse(Strip& strip);
/// The wind moves what is light. It goes by the air, and not by what is awake.
void carry(Strip& strip);
/// On a strip of all the columns.
void leave_by_edges(Strip& world);

}  // namespace scree::detail
