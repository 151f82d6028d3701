// Part of each module that has words for the player.

#include "base/catalogue.h"
#include "exchange.h"
#include "words/pseudo.h"

namespace scree::web {

/// Any language that is not known is English.
SCREE_EXPORT(useLanguage) void scree_use_language(Text language) {
  use_translation(take(language) == "pseudo" ? Translation(pseudo_translation) : Translation());
}

}  // namespace scree::web
