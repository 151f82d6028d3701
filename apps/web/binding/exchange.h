// How text and bytes cross between the page and the module. Each sandbox has a module instance of
// its own, so the state here belongs to one sandbox.
#pragma once

#include <string>

#include "json.h"
#include "linkage.h"
#include "scree/render.h"
#include "scree/result.h"

/// Seconds since 1970, never going back.
SCREE_IMPORT(clock) double page_clock();

namespace scree::web {

/// A string that the page wrote through `reserve`. Passing it to a function gives it away.
using Text = std::string*;
std::string take(Text text);
/// From the bytes of an `ImageData`.
Image take_image(Text pixels, int width);

/// JSON that ends in a zero byte, valid until the next answer. Null stands for "nothing new".
using Answer = const char*;
Answer answer(Json value);
/// The answer of a function that has failed: the reason, as a string.
inline Answer refusal(const Error& error) { return answer(json(error.describe())); }

}  // namespace scree::web
