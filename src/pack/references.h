// The places where a pack's document names an element or a tag, by the table of properties.
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "base/toml/document.h"

namespace scree::detail {

/// The items of a list. As in reading, any other value counts as a list of one.
std::span<Node> as_list(Node& node);
std::span<const Node> as_list(const Node& node);

/// The tags that some reaction or property names, in lower case and without "tag:".
std::set<std::string> named_tags(const Node& pack);

/// All that it names, elements and tags alike, each as its `name_key`.
std::set<std::string> mentions(const Node& pack);

/// Changes every mention of an id or a "tag:NAME", but not the element or the `tags` that define
/// it.
void rename_references(Node& pack, std::string_view from, const std::string& to);

/// Takes out the reactions that name a "tag:NAME", and its other mentions.
void remove_references(Node& pack, std::string_view tag);

}  // namespace scree::detail
