// A change that alters the number of cells is tried on just what it needs, and then every change is
// tried on what it leaves, and so on. What merely appears or vanishes is plain to see, and left
// out.
#include "pack/cycles.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/catalogue.h"
#include "base/sort.h"
#include "base/toml/document.h"
#include "pack/references.h"

namespace scree::detail {
namespace {

/// These keep the search in proportion to the pack.
constexpr std::size_t kMostBags = 200;
constexpr std::size_t kLargestBag = 4;
constexpr std::size_t kMostChanges = 20'000;
constexpr std::size_t kMostChangesOfOne = 32;
constexpr std::size_t kMostCycles = 20;

/// Cells, in order of their elements.
using Bag = std::vector<ElementId>;

struct Change {
  Bag from;
  Bag into;
  const Node* written;
};

Bag bag_of(std::initializer_list<ElementId> cells) {
  Bag bag(cells);
  std::erase(bag, kEmpty);
  sort_all(bag);
  return bag;
}

bool holds(const Bag& bag, const Bag& part) {
  return std::includes(bag.begin(), bag.end(), part.begin(), part.end());
}

Bag without(const Bag& bag, const Bag& part) {
  Bag rest;
  std::set_difference(bag.begin(), bag.end(), part.begin(), part.end(), std::back_inserter(rest));
  return rest;
}

class Changes {
 public:
  explicit Changes(const PackTables& pack) : pack_(pack), by_first_(pack.elements.size()) {
    ElementId id = kEmpty;
    for (const Node& table : pack.document->find("elements")->items) add_element(++id, table);
    const Node* const reactions = pack.document->find("reactions");
    for (std::size_t i = 0; i < pack.reactions.size(); ++i) {
      add_reaction(pack.reactions[i], as_list(*reactions)[i]);
    }
  }

  [[nodiscard]] const std::vector<Change>& all() const { return all_; }

  /// The shortest way from what a change needs to more of that, or less. Empty if there is none.
  [[nodiscard]] std::vector<Bag> cycle_through(const Change& first) const {
    std::vector<std::pair<Bag, std::size_t>> found{{first.from, 0}, {first.into, 0}};
    std::set<Bag> seen{first.from, first.into};
    for (std::size_t at = 1; at < found.size() && found.size() < kMostBags; ++at) {
      const Bag bag = found[at].first;
      if (at > 1 && (holds(bag, first.from) || holds(first.from, bag))) {
        std::vector<Bag> way;
        for (; at != 0; at = found[at].second) way.insert(way.begin(), found[at].first);
        way.insert(way.begin(), first.from);
        return way;
      }
      for (const ElementId cell : bag) {
        for (const std::size_t number : by_first_[cell]) {
          const Change& change = all_[number];
          if (!holds(bag, change.from)) continue;
          Bag next = without(bag, change.from);
          for (const ElementId id : change.into)
            next.insert(std::upper_bound(next.begin(), next.end(), id), id);
          if (next.size() <= kLargestBag && seen.insert(next).second)
            found.emplace_back(std::move(next), at);
        }
      }
    }
    return {};
  }

 private:
  void add(const Bag& from, const Bag& into, const Node& written) {
    Change change{without(from, into), without(into, from), &written};
    if (change.from.empty() || change.into.empty() || all_.size() == kMostChanges) return;
    std::vector<std::size_t>& known = by_first_[change.from.front()];
    if (known.size() < kMostChangesOfOne) known.push_back(all_.size());
    all_.push_back(std::move(change));
  }

  void add_element(ElementId id, const Node& table) {
    const Element& element = pack_.elements[id];
    const auto becomes = [&](bool happens, ElementId product) {
      if (happens) add({id}, bag_of({product}), table);
    };
    for (const auto& change : {element.when_hot, element.when_cold}) {
      if (!change) continue;
      add({id}, bag_of({change->into, change->gives_off}), table);
      becomes(change->residue_chance > 0, change->residue);
    }
    becomes(element.max_lifetime > 0, element.decays_into);
    becomes(element.max_lifetime > 0 && element.residue_chance > 0, element.residue);
    becomes(element.flammability > 0 || element.ignites_at, element.burns_into);
    becomes(element.strength.has_value(), element.breaks_into);
    for (const auto& product : {element.on_impact, element.when_powered, element.when_unpowered}) {
      becomes(product.has_value(), product.value_or(kEmpty));
    }
  }

  /// Only the first few of a family, which all fare alike.
  [[nodiscard]] Bag members_of(const Reactant& side) const {
    constexpr std::size_t kMostMembers = 16;
    if (side.tag.empty() || !side.into) return {side.into ? side.element : kEmpty};
    Bag members;
    for (ElementId id = 1; id < pack_.elements.size() && members.size() < kMostMembers; ++id) {
      if (takes_part(pack_, id, side)) members.push_back(id);
    }
    return members;
  }

  /// One that trades with a solution is left out, as its cells are not all of its matter.
  void add_reaction(const Reaction& reaction, const Node& table) {
    if (reaction.unbalanced || reaction.chance == 0 || reaction.uses || reaction.yields) return;
    const auto& [a, b] = reaction.sides;
    const Bag products = bag_of({a.into.value_or(kEmpty), b.into.value_or(kEmpty)});
    const Bag seconds = members_of(b);
    for (const ElementId first : members_of(a)) {
      for (const ElementId second : seconds) add(bag_of({first, second}), products, table);
    }
  }

  const PackTables& pack_;
  std::vector<Change> all_;
  std::vector<std::vector<std::size_t>> by_first_;
};

std::string spelt(const PackTables& pack, const Bag& bag) {
  std::string text;
  for (const ElementId id : bag) text += (text.empty() ? "" : " + ") + pack.elements[id].info.id;
  return text;
}

}  // namespace

std::vector<Error> find_cycles(const PackTables& pack) {
  std::vector<Error> warnings;
  const Changes changes(pack);
  std::set<const Node*> named;
  for (const Change& change : changes.all()) {
    if (change.from.size() == change.into.size() || named.contains(change.written)) continue;
    const std::vector<Bag> way = changes.cycle_through(change);
    if (way.empty()) continue;
    std::string steps;
    for (const Bag& bag : way) steps += (steps.empty() ? "" : " → ") + spelt(pack, bag);
    warnings.push_back(
        change.written->error(way.back().size() > way.front().size()
                                  ? tr("this starts a cycle that makes matter: {steps}; if that is "
                                       "meant, give a reaction in it unbalanced = true",
                                       steps)
                                  : tr("this starts a cycle that loses matter: {steps}; if that is "
                                       "meant, give a reaction in it unbalanced = true",
                                       steps)));
    named.insert(change.written);
    if (named.size() == kMostCycles) break;
  }
  return warnings;
}

}  // namespace scree::detail
