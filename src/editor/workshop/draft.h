// The player's text, and the pack that it is laid over. A pack carries both in its table
// `workshop`, so whatever keeps a pack keeps them: history, saves, links and exports.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/toml/document.h"
#include "scree/pack.h"

namespace scree::editor {

struct Draft {
  detail::Node base;
  std::string text{};
  /// Elements that the text no longer has, and that stay for the sake of their cells.
  std::vector<std::string> leftovers{};
};

[[nodiscard]] bool has_draft(const Pack& pack);
/// With no text, if the pack has none or has been edited elsewhere since.
[[nodiscard]] Draft draft_of(const Pack& pack);

/// Whether the pack that the text is laid over has this element.
[[nodiscard]] bool is_inherited(const Pack& pack, ElementId element);

/// The leftovers' tables are taken from `earlier`. Errors point into the text.
[[nodiscard]] Result<Pack> pack_from(const Draft& draft, const Pack& earlier);
/// The same rules, with a text that does not yet work.
[[nodiscard]] Result<Pack> with_text(const Pack& pack, std::string_view text);

/// Whether a text is a whole pack that was pasted in, and says for itself what it extends.
[[nodiscard]] bool is_whole_pack(std::string_view text);

}  // namespace scree::editor
