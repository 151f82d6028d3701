// The rules that run strip by strip. Each has a file of its name.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Lifetimes, burning and emission.
void burn(Strip& strip);
/// Powders and liquids drop, topple and slide.
void fall(Strip& strip);
/// Gases rise with a wobble, and spread under a ceiling.
void rise(Strip& strip);

}  // namespace scree::detail
