// Changes TOML where it stands, so that its comments and its layout stay as they were typed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/toml/document.h"

namespace scree::detail {

/// Keys from the root, in lower case. A table in a list goes by its place there, from "0".
using KeyPath = std::vector<std::string>;

/// A heading, or a key with its value. All but `path` and `depth` are places in the text.
struct Statement {
  KeyPath path{};
  std::size_t depth = 0;  ///< How much of the path is that of its heading.
  std::size_t lead = 0;   ///< Of the comments right above it.
  std::size_t begin = 0;
  std::size_t value = 0;
  std::size_t value_end = 0;
  std::size_t end = 0;  ///< After its last line.

  [[nodiscard]] bool is_heading() const { return depth == path.size(); }
};

/// Any text will do, even one that stops in the middle of a value.
std::vector<Statement> statements_of(std::string_view text);
KeyPath split_key(std::string_view dotted);

/// `text`, which parses as `was`, changed to parse as `wanted`. Both have their keys in lower case.
std::string rewritten(std::string text, const Node& was, const Node& wanted);

/// A table that is two keys from the root: as `text` has it, or else written afresh.
std::string passage(std::string_view text, const KeyPath& path, const Node& table);

/// `text` and then, after a blank line, `more`.
std::string with_passage(std::string_view text, std::string_view more);

/// Changes the last key of a table's path in its headings.
std::string with_table_renamed(std::string text, const KeyPath& path, std::string_view name);

}  // namespace scree::detail
