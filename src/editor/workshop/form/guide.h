// What the form adds to the table of properties: plain words for the common keys, and the kinds
// and familiar things of workshop/guide.toml.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pack/property.h"

namespace scree::editor {

const detail::Node& guide(std::string_view part);

struct Wording {
  std::string_view path;  ///< Such as "when_hot.at".
  Message label{};
  Message zero{};  ///< What 0 means, where that is no amount.
  bool unset_is_most = false;
  // How a value compares with a familiar thing.
  Message below = msg("less than {element}");
  Message same = msg("like {element}");
  Message above = msg("more than {element}");
};

const Wording& wording_of(std::string_view path);
/// The plain words for a key, or else the key itself.
std::string label_of(std::string_view path);
/// Those for one of the words that it may have.
std::string choice_label(std::string_view word);
std::string subject_label(std::string_view subject);

/// A sentence of the reference, without its marks and links.
std::string unmarked(std::string_view markdown);

/// Null if there is no such row.
const detail::Property* find_row(detail::Properties rows, std::string_view key);
const detail::Property* find_element_row(std::string_view key);

}  // namespace scree::editor
