// The elements that have appeared in a world, so that those absent from it cost nothing.
// This only ever lets a rule skip what would do nothing, so it is not part of the state.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <vector>

#include "grid/materials.h"
#include "grid/present_reactions.h"

namespace scree::detail {

class PresentElements {
 public:
  /// Starts with only the empty cell.
  explicit PresentElements(const PackTables& pack);

  /// Safe on any thread. It takes effect at the next `update`.
  void note(ElementId element) {
    if (!noted_[element].load(std::memory_order_relaxed)) {
      noted_[element].store(true, std::memory_order_relaxed);
      pending_.store(true, std::memory_order_relaxed);
    }
  }
  [[nodiscard]] bool has_pending() const { return pending_.load(std::memory_order_relaxed); }
  /// Not during a step.
  void note_trait(Traits trait) { traits_ |= trait; }
  void update(const Materials& materials);

  [[nodiscard]] const std::vector<ElementId>& all() const { return members_; }
  [[nodiscard]] bool any(Traits traits) const { return (traits_ & traits) != 0; }
  /// Those present that have the first of some traits.
  [[nodiscard]] const std::vector<ElementId>& with(Traits traits) const {
    return by_trait_[std::countr_zero(traits)];
  }
  /// While any is pending, a key may have gained a second element, so all count as shared.
  [[nodiscard]] const KeyOwners& key_owners() const {
    return has_pending() ? kAllShared : key_owners_;
  }
  [[nodiscard]] const PresentReactions& reactions() const { return reactions_; }

 private:
  static constexpr KeyOwners kAllShared = [] {
    KeyOwners owners{};
    for (ElementId& owner : owners) owner = kSharedKey;
    return owners;
  }();

  void add(const Materials& materials, ElementId newcomer);

  std::vector<std::atomic<bool>> noted_;
  std::atomic<bool> pending_ = false;
  std::vector<bool> added_;
  std::vector<ElementId> members_;
  std::array<std::vector<ElementId>, 64> by_trait_;
  PresentReactions reactions_;
  KeyOwners key_owners_ = kAllShared;
  Traits traits_ = 0;
};

}  // namespace scree::detail
