// Where a pack's text comes from, and how `extends` joins several texts into one.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/embedded.h"
#include "base/toml/document.h"
#include "scree/pack.h"

namespace scree::detail {

inline constexpr std::size_t kMaxPackBytes = std::size_t{4} << 20;

/// The pack that a world has when nothing names another.
inline constexpr std::string_view kDefaultPack = "standard";

/// What a document may name as its pack, or extend.
enum class PackLookup {
  kBuiltIn,  ///< It came as bytes, from anywhere, and must not lead to a file.
  kDisk,     ///< The user named its path, so it may also name .toml files by a path from there.
};

std::vector<std::string> built_in_packs();
bool is_built_in_pack(std::string_view name);

/// The pack that a value stands for: a built-in name, a path, or a table that is itself a pack.
Result<Pack> resolve_pack(const Node& value, PackLookup lookup,
                          std::span<const EmbeddedFile> built_in = embedded_packs());

/// A pack's text as a table with its keys in lower case.
Result<Node> parse_pack_document(std::string_view toml, const std::string& file);

/// The table of one element as the pack has it, from its `[elements.id]` line on.
std::string element_source(const Pack& pack, ElementId element);

/// `pack` with the TOML of `changes` laid over it, except that an element's table replaces the
/// old one whole, so that a key left out is gone. The changes are made to the pack as it is,
/// whatever `edition` they state. Errors point into them.
Result<Pack> edit_pack(const Pack& pack, std::string_view changes);
/// The same for a whole pack's document, which it leaves unchecked.
Result<Node> lay_over(Node whole, std::string_view changes);

/// So that no error points at a line of some other text.
void forget_places(Node& node);
/// Turns a lone reaction or solution into a list of one, to which more can be added.
void make_lists(Node& pack);

}  // namespace scree::detail
