// A language for tests and translators' tools: English in brackets. Whatever shows without them
// has missed the catalogue, and whatever stops working had taken a label for an id.
#pragma once

#include <string>

#include "base/catalogue.h"

namespace scree {

/// "Pause" gives "«Pause»".
inline std::string pseudo_translation(const Phrase& phrase) {
  if (phrase.is_content) return std::string(phrase.english);
  return std::string("«").append(phrase.untranslated()).append("»");
}

}  // namespace scree
