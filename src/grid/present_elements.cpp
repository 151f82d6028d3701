#include "grid/present_elements.h"

#include <algorithm>

#include "grid/mask.h"

namespace scree::detail {

PresentElements::PresentElements(const PackTables& pack)
    : noted_(pack.elements.size()), added_(noted_.size()), reactions_(pack) {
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
  reactions_.add(materials.pack().tables(), newcomer);
}

}  // namespace scree::detail
