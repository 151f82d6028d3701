// The rules that run strip by strip. Each has a file of its name.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Lifetimes, burning and emission.
void burn(Strip& strip);
/// Neighbours turn each other into something else.
void react(Strip& strip);
/// Liquid that is flying sideways follows its arc.
void jet(Strip& strip);
/// Powders and liquids drop, topple and spread.
void fall(Strip& strip);
/// Gases rise with a wobble, and spread under a ceiling.
void rise(Strip& strip);
/// Gases wander and mix.
void diffuse(Strip& strip);

}  // namespace scree::detail
