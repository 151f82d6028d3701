// One element on its way to another world: a small pack that holds it, with the player's own
// elements and reactions that it needs. Its `workshop.element` says which it is.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "scree/pack.h"

namespace scree::editor {

/// It is named after the first. `text` is the workshop's, which has the comments.
std::string excerpt_of(const Pack& pack, std::string_view text,
                       std::span<const ElementId> elements);

bool is_excerpt(std::string_view bytes);

struct Arrival {
  std::string text;
  std::string id;
};

/// The workshop's text with an excerpt added. Nothing that the pack has is changed: where an id is
/// taken by something else, the newcomers get a number.
Result<Arrival> with_excerpt(const Pack& pack, const std::string& text, std::string_view excerpt);

}  // namespace scree::editor
