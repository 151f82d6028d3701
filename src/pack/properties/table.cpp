#include "pack/properties/table.h"

#include <cstdlib>
#include <vector>

namespace scree::detail {

std::span<const Property* const> element_properties() {
  static const std::vector<const Property*> kAll = [] {
    std::vector<const Property*> all;
    for (const Subject& subject : kSubjects) {
      for (const Property& row : subject.rows()) all.push_back(&row);
    }
    return all;
  }();
  return kAll;
}

Message by_side(Point heading, const std::array<Message, 4>& sentences) {
  if (std::abs(heading.x) > std::abs(heading.y)) return sentences[heading.x > 0 ? 1 : 3];
  return sentences[heading.y > 0 ? 2 : 0];
}

}  // namespace scree::detail
