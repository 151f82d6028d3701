#include "grid/present_reactions.h"

namespace scree::detail {

PresentReactions::PresentReactions(const PackTables& pack)
    : words_(pack.elements.size() / kSegmentWidth + 1),
      firsts_(pack.reactions.size() * words_),
      seconds_(firsts_.size()),
      partners_(pack.elements.size() * words_),
      own_(pack.elements.size()),
      has_partners_(pack.elements.size()) {}

void PresentReactions::add(const PackTables& pack, ElementId newcomer) {
  Sets after(words_);
  Sets before(words_);
  for (std::size_t number = 0; number < pack.reactions.size(); ++number) {
    const bool is_first = takes_part(pack, newcomer, pack.reactions[number].sides[0]);
    const bool is_second = takes_part(pack, newcomer, pack.reactions[number].sides[1]);
    if (is_first) {
      include(firsts_, number, newcomer);
      own_[newcomer].push_back(static_cast<std::uint16_t>(number));
    }
    if (is_second) include(seconds_, number, newcomer);
    for (std::size_t word = 0; word < words_ && (is_first || is_second); ++word) {
      if (is_first) after[word] |= seconds_[number * words_ + word];
      if (is_second) before[word] |= firsts_[number * words_ + word];
    }
  }
  for (std::size_t id = 0; id < own_.size(); ++id) {
    const auto other = static_cast<ElementId>(id);
    if (holds(after, 0, other)) pair(newcomer, other);
    if (holds(before, 0, other)) pair(other, newcomer);
  }
}

void PresentReactions::pair(ElementId first, ElementId second) {
  include(partners_, first, second);
  has_partners_[first] = 1;
  any_ = true;
}

}  // namespace scree::detail
