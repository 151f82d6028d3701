#include "pack/editions.h"

#include <algorithm>
#include <set>

#include "base/catalogue.h"
#include "base/text.h"
#include "pack/properties/table.h"
#include "pack/references.h"

namespace scree::detail {
namespace {

/// Put before the id or the tag of a newcomer whose own is taken.
constexpr std::string_view kAside = "standard_";

/// No element had this key in the first edition, so a built-in pack need not declare it.
constexpr const char* kAliasesKey = "aliases";

std::string selector_of(std::string_view tag) { return join({kTagPrefix, lower_case(tag)}); }

std::span<const Node> tags_of(const Node& element) {
  const Node* tags = element.find("tags");
  return tags == nullptr ? std::span<const Node>() : as_list(*tags);
}

bool has_tag(const Node& element, std::string_view tag) {
  const std::span<const Node> tags = tags_of(element);
  return std::any_of(tags.begin(), tags.end(),
                     [&](const Node& own) { return lower_case(own.text) == tag; });
}

bool any_has_tag(const Node& elements, std::string_view tag) {
  return std::any_of(elements.items.begin(), elements.items.end(),
                     [&](const Node& element) { return has_tag(element, tag); });
}

bool changes_only_appearance(const Node& amendment) {
  const Properties rows = appearance_properties();
  return std::all_of(amendment.items.begin(), amendment.items.end(), [&](const Node& item) {
    return std::any_of(rows.begin(), rows.end(), [&](auto& row) { return row.key == item.key; });
  });
}

class EditionAdapter {
 public:
  EditionAdapter(FlatPack& base, Node& inherited, const Node& own, int edition)
      : base_(base), inherited_(inherited), own_(own), edition_(edition) {}

  void adapt() {
    const std::set<std::string> newer_tags = find_newer_tags();
    for (const Node& element : own_.items) {
      if (is_newer(element.key, "")) {
        set_element_aside(element);
      } else if (!changes_only_appearance(element)) {
        withhold_gains(element);
      }
    }
    for (const std::string& tag : newer_tags) {
      if (!any_has_tag(inherited_, tag)) {
        // The reactions of a family with no members left would not load.
        remove_references(base_.document, selector_of(tag));
      } else if (any_has_tag(own_, tag)) {
        set_tag_aside(tag);
      }
    }
  }

 private:
  [[nodiscard]] bool is_newer(std::string_view element, std::string_view part) const {
    return std::any_of(base_.additions.begin(), base_.additions.end(), [&](const Addition& added) {
      return added.edition > edition_ && added.element == element && added.part == part;
    });
  }

  /// Those that nothing had in the edition.
  [[nodiscard]] std::set<std::string> find_newer_tags() const {
    std::set<std::string> newer;
    std::set<std::string> older;
    for (const Node& element : inherited_.items) {
      for (const Node& tag : tags_of(element)) {
        const bool added = is_newer(element.key, "") || is_newer(element.key, "tags") ||
                           is_newer(element.key, selector_of(tag.text));
        (added ? newer : older).insert(lower_case(tag.text));
      }
    }
    for (const std::string& tag : older) newer.erase(tag);
    return newer;
  }

  void set_element_aside(const Node& own) {
    std::string id = join({kAside, own.key});
    while (inherited_.find(id) != nullptr || own_.find(id) != nullptr) id += '_';
    inherited_.find(own.key)->key = id;
    rename_references(base_.document, own.key, id);
    for (Addition& added : base_.additions) {
      if (added.element == own.key) added.element = id;
    }
    base_.warnings.push_back(own.error(
        tr("{element} is this pack's own, and the newer built-in element of that name is {other} "
           "here; to change that one instead, put \"edition = {edition}\" at the top",
           in_quotes(own.key), in_quotes(id), kNewestEdition)));
  }

  void set_tag_aside(const std::string& tag) {
    std::string other = join({kAside, tag});
    while (any_has_tag(inherited_, other) || any_has_tag(own_, other)) other += '_';
    for (Node& element : inherited_.items) {
      if (!has_tag(element, tag)) continue;
      for (Node& written : as_list(*element.find("tags"))) {
        if (lower_case(written.text) == tag) written.text = other;
      }
    }
    rename_references(base_.document, selector_of(tag), selector_of(other));
    for (Addition& added : base_.additions) {
      if (added.part == selector_of(tag)) added.part = selector_of(other);
    }
    const auto first = std::find_if(own_.items.begin(), own_.items.end(),
                                    [&](const Node& element) { return has_tag(element, tag); });
    base_.warnings.push_back(first->find("tags")->error(
        tr("the tag {tag} is this pack's own, and the newer built-in tag of that name is {other} "
           "here; to join that family instead, put \"edition = {edition}\" at the top",
           in_quotes(tag), in_quotes(other), kNewestEdition)));
  }

  /// Any of them might conflict with the amendment, which was made without them.
  void withhold_gains(const Node& amendment) {
    std::vector<Addition> kept;
    for (Addition& added : base_.additions) {
      if (added.element != amendment.key || added.edition <= edition_) {
        kept.push_back(std::move(added));
        continue;
      }
      remove_part(*inherited_.find(added.element), added.part);
      // Aliases are no loss: a search falls back on the standard pack's.
      if (amendment.find(added.part) != nullptr || added.part == kAliasesKey) continue;
      base_.warnings.push_back(
          amendment.error(tr("{element} goes without {key}, which is newer than this pack; to have "
                             "it, put \"edition = {edition}\" at the top",
                             in_quotes(added.element), in_quotes(added.part), kNewestEdition)));
    }
    base_.additions = std::move(kept);
  }

  static void remove_part(Node& element, const std::string& part) {
    Node* tags = element.find("tags");
    if (!part.starts_with(kTagPrefix) || tags == nullptr) return element.remove(part);
    const auto is_part = [&](const Node& tag) { return selector_of(tag.text) == part; };
    if (is_part(*tags)) return element.remove("tags");
    std::erase_if(tags->items, is_part);
  }

  FlatPack& base_;
  Node& inherited_;  ///< The elements of `base_`.
  const Node& own_;  ///< Those of the pack that extends it.
  int edition_;
};

}  // namespace

Result<int> take_edition(Node& document) {
  const Node* written = document.find("edition");
  if (written == nullptr) return kFirstEdition;
  if (written->kind == Node::Kind::kInteger && written->integer > kNewestEdition) {
    return written->error(
        tr("the pack is of edition {edition}, and needs a newer Scree: this one reads up to "
           "edition {newest}",
           written->integer, kNewestEdition));
  }
  ReadContext context;
  const int edition = Value(*written, context).integer(kFirstEdition, kNewestEdition);
  if (context.error) return *context.error;
  document.remove("edition");
  return edition;
}

Result<std::vector<Addition>> take_additions(Node& document) {
  std::vector<Addition> additions;
  Node* elements = document.find("elements");
  if (elements == nullptr) return additions;
  ReadContext context;
  for (Node& element : elements->items) {
    const auto add = [&](const std::string& part, Value edition) {
      additions.push_back({element.key, part, edition.integer(kFirstEdition + 1, kNewestEdition)});
    };
    const Value table(element, context);
    if (const auto since = table.find("since")) add("", *since);
    if (table.find(kAliasesKey)) additions.push_back({element.key, kAliasesKey, kFirstEdition + 1});
    if (const auto gained = table.find("gained")) {
      for (const Value& edition : gained->members()) {
        const std::string& part = edition.node().key;
        add(part, edition);
        if (!part.starts_with(kTagPrefix) || !has_tag(element, part.substr(kTagPrefix.size()))) {
          table.require(part);
        }
      }
    }
    element.remove("since");
    element.remove("gained");
  }
  if (context.error) return *context.error;
  return additions;
}

void adapt_to_edition(FlatPack& base, const Node& over, int edition) {
  Node* inherited = base.document.find("elements");
  const Node* own = over.find("elements");
  if (inherited == nullptr || own == nullptr || own->kind != Node::Kind::kTable) return;
  // A pack in between may have written `elements` as no table, which the compiler will refuse.
  std::erase_if(base.additions,
                [&](const Addition& added) { return inherited->find(added.element) == nullptr; });
  EditionAdapter(base, *inherited, *own, edition).adapt();
  // A key that the pack sets is its own from here on.
  std::erase_if(base.additions, [&](const Addition& added) {
    const Node* amendment = own->find(added.element);
    return amendment != nullptr && !added.part.empty() && amendment->find(added.part) != nullptr;
  });
}

}  // namespace scree::detail
