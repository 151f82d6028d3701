// How the built-in packs grow without changing what an older pack that extends them means.
// docs/compatibility.md has the rules.
#pragma once

#include <string>
#include <vector>

#include "base/toml/document.h"

namespace scree::detail {

/// That of Scree 1.0, and of any pack that states none.
inline constexpr int kFirstEdition = 1;
/// That of Scree 1.1. What the built-in packs gain after a release needs a new one.
inline constexpr int kNewestEdition = 2;

/// Something that a built-in pack did not always have.
struct Addition {
  std::string element;
  std::string part;  ///< A key or "tag:NAME", or empty for the whole element.
  int edition = kFirstEdition;
};

/// A pack with all that it extends merged in.
struct FlatPack {
  Node document{};
  std::vector<Addition> additions{};
  std::vector<Error> warnings{};
};

/// Takes `edition` out of a pack.
Result<int> take_edition(Node& document);

/// Takes `since` and `gained` out of the elements of a built-in pack.
Result<std::vector<Addition>> take_additions(Node& document);

/// Readies `base` to be extended by `over`, which knows nothing of what came after `edition`.
void adapt_to_edition(FlatPack& base, const Node& over, int edition);

}  // namespace scree::detail
