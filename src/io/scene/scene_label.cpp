#include "io/scene/scene_label.h"

#include "base/annex.h"
#include "base/text.h"
#include "grid/grid.h"
#include "io/scene/scene_fill.h"

namespace scree::io {

using detail::Sign;

SCREE_ANNEX(read_labels)
std::vector<Sign> read_labels(detail::Value list, Size world, bool warns) {
  constexpr std::string_view kKeys[] = {"text", "at"};
  std::vector<Sign> labels;
  for (const detail::Value& table : list.list()) {
    table.allow_only(kKeys);
    for (const std::string_view key : kKeys) table.require(key);
    if (labels.size() == Sign::kMaxCount)
      table.fail(tr("too many labels: the limit is {limit}", Sign::kMaxCount));
    if (table.failed()) break;
    const detail::Value at = *table.find("at");
    Sign label{read_point(at, world), table.find("text")->label(Sign::kMaxCharacters)};
    if (Rect{0, 0, world.width, world.height}.contains(label.at)) {
      labels.push_back(std::move(label));
    } else if (warns) {
      at.warn(tr("this label lies beyond the world, which is {width} by {height}", world.width,
                 world.height));
    }
  }
  return labels;
}

std::string write_labels(const World& world) {
  std::string text;
  for (const Sign& label : world.grid().records().get<Sign>()) {
    text += join({"\n[[label]]\ntext = ", detail::toml_string(label.text), "\nat = [",
                  std::to_string(label.at.x), ", ", std::to_string(label.at.y), "]\n"});
  }
  return text;
}

}  // namespace scree::io
