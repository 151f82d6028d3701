// Part of each module that has words for the player.

#include "base/catalogue.h"
#include "base/languages.h"
#include "exchange.h"
#include "words/pseudo.h"

namespace scree::web {

/// With its catalogue, which only a module that has its annex can read. False if that is damaged.
SCREE_EXPORT(useLanguage) bool scree_use_language(Text code, Text catalogue) {
  const std::string name = take(code);
  const std::string bytes = take(catalogue);
  if (name != "pseudo") return static_cast<bool>(use_language(best_language(name), bytes));
  use_translation(pseudo_translation);
  return true;
}

}  // namespace scree::web
