#include "grid/present_elements.h"

#include <algorithm>

#include "grid/mask.h"

namespace scree::detail {

PresentElements::PresentElements(int elements)
    : noted_(static_cast<std::size_t>(elements)), added_(noted_.size()), reactions_(noted_.size()) {
  note(kEmpty);
}

void PresentElements::update(const Materials& materials) {
  while (pending_.load(std::memory_order_relaxed)) {
    pending_.store(false, std::memory_order_relaxed);
    for (std::size_t id = 0; id < noted_.size(); ++id) {
      if (noted_[id].load(std::memory_order_relaxed) && !added_[id]) {
        add(materials, static_cast<ElementId>(id));
      }
    }
  }
}

void PresentElements::add(const Materials& materials, ElementId newcomer) {
  added_[newcomer] = true;
  const CellKey key = materials.key(newcomer);
  const bool shared = key == kFixedKey ||
                      std::any_of(members_.begin(), members_.end(),
                                  [&](ElementId member) { return materials.key(member) == key; });
  key_owners_[key] = shared ? kSharedKey : newcomer;
  members_.push_back(newcomer);
  traits_ |= materials.traits(newcomer);
  for_each_cell(materials.traits(newcomer),
                [&](int trait) { by_trait_[trait].push_back(newcomer); });
  // Of all products, only this one appears in the middle of a rule that asks about its neighbours.
  if (const auto& shards = materials.element(newcomer).on_impact) note(*shards);

  const PackTables& pack = materials.pack().tables();
  for (std::uint32_t number = 0; number < pack.reactions.size(); ++number) {
    const auto& [first, second] = pack.reactions[number].sides;
    const bool is_first = takes_part(pack, newcomer, first);
    const bool is_second = takes_part(pack, newcomer, second);
    if (!is_first && !is_second) continue;
    for (const ElementId member : members_) {
      if (is_first && takes_part(pack, member, second)) add_reaction(newcomer, {member, number});
      if (is_second && member != newcomer && takes_part(pack, member, first)) {
        add_reaction(member, {newcomer, number});
      }
    }
  }
}

void PresentElements::add_reaction(ElementId first, PartnerReaction entry) {
  std::vector<PartnerReaction>& known = reactions_[first];
  const auto earlier = [&](PartnerReaction other) { return other.partner <= entry.partner; };
  known.insert(std::partition_point(known.begin(), known.end(), earlier), entry);
  any_reaction_ = true;
}

}  // namespace scree::detail
