// The reactions between the elements that are present. A family can make millions of pairs, so
// they are kept as sets of elements, and never listed.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/mask.h"
#include "pack/tables.h"

namespace scree::detail {

class PresentReactions {
 public:
  explicit PresentReactions(const PackTables& pack);
  void add(const PackTables& pack, ElementId newcomer);

  [[nodiscard]] bool any() const { return any_; }
  /// Whether an element is the first side of any, with something that is present.
  [[nodiscard]] bool has_partners(ElementId first) const { return has_partners_[first] != 0; }
  [[nodiscard]] bool reacts(ElementId first, ElementId second) const {
    return holds(partners_, first, second);
  }
  /// The places in the pack of those whose first side it is, in order.
  [[nodiscard]] std::span<const std::uint16_t> of(ElementId first) const { return own_[first]; }
  [[nodiscard]] bool is_second(std::size_t reaction, ElementId element) const {
    return holds(seconds_, reaction, element);
  }

 private:
  /// Sets of elements, one after another, of `words_` each.
  using Sets = std::vector<Mask>;

  [[nodiscard]] bool holds(const Sets& sets, std::size_t set, ElementId element) const {
    return has(sets[set * words_ + element / kSegmentWidth], element % kSegmentWidth);
  }
  void include(Sets& sets, std::size_t set, ElementId element) const {
    sets[set * words_ + element / kSegmentWidth] |= bit(element % kSegmentWidth);
  }
  void pair(ElementId first, ElementId second);

  std::size_t words_;
  Sets firsts_;    ///< By reaction.
  Sets seconds_;   ///< By reaction.
  Sets partners_;  ///< By element.
  std::vector<std::vector<std::uint16_t>> own_;
  std::vector<std::uint8_t> has_partners_;
  bool any_ = false;
};

}  // namespace scree::detail
