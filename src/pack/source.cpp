#include "pack/source.h"

#include <algorithm>
#include <map>

#include "base/catalogue.h"
#include "base/embedded.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "pack/compile.h"
#include "pack/tables.h"
#include "platform/disk.h"

namespace scree::detail {
namespace {

using Kind = Node::Kind;

/// The most documents in a chain, from the first to the one that extends nothing.
constexpr std::size_t kMaxChain = 17;

/// How far down tables are merged key by key: the pack, its elements, and one element.
constexpr int kMergeProperties = 3;
constexpr int kMergeElements = 2;

/// Lays `over` on `base`. New keys go last, and a pack's own lists, such as its reactions, grow.
void merge(Node& base, Node over, int levels, bool is_pack = true) {
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < base.items.size(); ++i) places[base.items[i].key] = i;
  for (Node& item : over.items) {
    const auto place = places.find(item.key);
    if (place == places.end()) {
      base.items.push_back(std::move(item));
      continue;
    }
    Node& old = base.items[place->second];
    if (levels > 1 && old.kind == Kind::kTable && item.kind == Kind::kTable) {
      merge(old, std::move(item), levels - 1, false);
    } else if (is_pack && old.kind == Kind::kArray && item.kind == Kind::kArray) {
      for (Node& entry : item.items) old.items.push_back(std::move(entry));
    } else {
      old = std::move(item);
    }
  }
  base.file = over.file;
  base.line = over.line;
}

/// The files of a built-in pack as one document, which is empty if there is no such pack.
Result<Node> built_in_document(const std::string& name, std::span<const EmbeddedFile> files) {
  Node whole;
  for (const EmbeddedFile& file : files) {
    if (file.name != name) continue;
    Result<Node> part = parse_pack_document(file.text, std::string(file.path));
    if (!part) return part;
    merge(whole, *std::move(part), kMergeProperties);
  }
  return whole;
}

/// In "packs\new.toml", TOML has made a line end of the folder's backslash and the n.
std::optional<std::string> escape_in_path(const Node& path) {
  const std::size_t at = path.text.find_first_of("\b\t\n\f\r");
  if (at == std::string::npos) return std::nullopt;
  return tr(
      "between double quotes, the \\{letter} in this path is an escape, so put a Windows path "
      "between single quotes",
      std::string(1, "btn?fr"[path.text[at] - '\b']));
}

/// Follows `extends` from pack to pack.
class Resolver {
 public:
  Resolver(PackLookup lookup, std::span<const EmbeddedFile> built_in)
      : lookup_(lookup), built_in_(built_in) {}

  Result<FlatPack> flatten(Node document) {
    const Result<int> edition = take_edition(document);
    if (!edition) return edition.error();
    return flatten(std::move(document), *edition);
  }

  Result<FlatPack> named(const Node& name) {
    if (name.kind != Kind::kText) {
      return name.error(tr("{key} must be a pack's name or path, in quotes", in_quotes(name.key)));
    }
    if (name.file) chain_.push_back(*name.file);
    if (chain_.size() >= kMaxChain) {
      return name.error(
          tr("packs extend each other too deeply: the limit is a chain of {limit}", kMaxChain));
    }
    const std::string lower = lower_case(name.text);
    const bool on_disk = lower.ends_with(".toml");
    Result<Node> document = on_disk ? from_disk(name) : built_in_document(lower, built_in_);
    if (!document) return document.error();
    if (on_disk) return flatten(*std::move(document));
    if (document->file) return flatten_built_in(*std::move(document));

    const std::vector<std::string> names = built_in_packs();
    const std::vector<std::string_view> known(names.begin(), names.end());
    return name.error(
        with_suggestion(tr("unknown pack {name} (not built in, and not the path of a .toml file)",
                           in_quotes(name.text)),
                        name.text, known));
  }

 private:
  Result<FlatPack> flatten(Node document, int edition) {
    const Node* extends = document.find("extends");
    if (extends == nullptr) return FlatPack{std::move(document)};
    Result<FlatPack> base = named(*extends);
    if (!base) return base;
    document.remove("extends");
    adapt_to_edition(*base, document, edition);
    merge(base->document, std::move(document), kMergeProperties);
    return base;
  }

  Result<FlatPack> flatten_built_in(Node document) {
    const Result<std::vector<Addition>> added = take_additions(document);
    if (!added) return added.error();
    Result<FlatPack> flat = flatten(std::move(document), kNewestEdition);
    if (flat) flat->additions.insert(flat->additions.end(), added->begin(), added->end());
    return flat;
  }

  Result<Node> from_disk(const Node& name) {
    if (lookup_ != PackLookup::kDisk) {
      return name.error(
          tr("only a built-in pack can be named here, not the file {path}", in_quotes(name.text)));
    }
    const Result<std::string> path = find_beside(*name.file, name.text);
    if (!path) return name.error(escape_in_path(name).value_or(path.error().message));
    for (const std::string& earlier : chain_) {
      if (same_file(earlier, *path)) {
        return name.error(
            tr("a pack cannot extend itself: {path} leads back to this file, in a cycle",
               in_quotes(name.text)));
      }
    }
    const Result<std::string> text = read_file(*path, kMaxPackBytes);
    if (!text) {
      const std::optional<std::string> cause = escape_in_path(name);
      return cause ? name.error(*cause) : text.error();
    }
    return parse_pack_document(*text, *path);
  }

  PackLookup lookup_;
  std::span<const EmbeddedFile> built_in_;
  std::vector<std::string> chain_;  ///< The files that led here.
};

}  // namespace

std::vector<std::string> built_in_packs() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_packs()) {
    if (names.empty() || names.back() != file.name) names.emplace_back(file.name);
  }
  return names;
}

bool is_built_in_pack(std::string_view name) {
  const std::vector<std::string> names = built_in_packs();
  return std::find(names.begin(), names.end(), lower_case(name)) != names.end();
}

Result<Node> parse_pack_document(std::string_view toml, const std::string& file) {
  if (toml.size() > kMaxPackBytes) {
    return Error{tr("the pack is larger than the limit of {limit}", mebibytes(kMaxPackBytes)),
                 file};
  }
  Result<Node> document = parse_toml(toml, file);
  if (!document) return document;
  if (const Status folded = fold_keys(*document); !folded) return folded.error();
  return document;
}

Result<Pack> resolve_pack(const Node& value, PackLookup lookup,
                          std::span<const EmbeddedFile> built_in) {
  Resolver resolver(lookup, built_in);
  Result<FlatPack> whole =
      value.kind == Kind::kTable ? resolver.flatten(value) : resolver.named(value);
  if (!whole) return whole.error();
  return compile_pack(*std::move(whole));
}

std::string element_source(const Pack& pack, ElementId element) {
  if (element == kEmpty || element >= pack.size()) return {};
  const Node& table = pack.tables().document->find("elements")->items[element - 1];
  return write_toml({.items = {{.key = "elements", .items = {table}}}});
}

void forget_places(Node& node) {
  node.file.reset();
  node.line = 0;
  for (Node& item : node.items) forget_places(item);
}

void make_lists(Node& pack) {
  for (Node& part : pack.items) {
    if ((part.key == "reactions" || part.key == "solutions") && part.kind == Kind::kTable)
      part = {.kind = Kind::kArray, .key = part.key, .items = {part}};
  }
}

Result<Node> lay_over(Node whole, std::string_view changes) {
  Result<Node> over = parse_pack_document(changes, "");
  if (!over) return over.error();
  if (const Node* extends = over->find("extends")) {
    return extends->error(
        tr(R"(these changes already extend the world's pack: leave "extends" out)"));
  }
  if (const Result<int> edition = take_edition(*over); !edition) return edition.error();
  forget_places(whole);
  make_lists(whole);
  make_lists(*over);
  merge(whole, *std::move(over), kMergeElements);
  return whole;
}

Result<Pack> edit_pack(const Pack& pack, std::string_view changes) {
  Result<Node> whole = lay_over(*pack.tables().document, changes);
  if (!whole) return whole.error();
  return compile_pack({*std::move(whole)});
}

}  // namespace scree::detail
