// A cell's setting. A cloner has its own in its state.
#include "grid/grid.h"
#include "grid/state.h"

namespace scree::detail {

int Grid::setting(Point at) const {
  const Cell cell = cells(at.y)[at.x];
  const Element& element = materials_.element(element_of(cell));
  if (element.copies > 0) return model_of(cell);
  const Dial dial = dial_of(element);
  const Gauge kept = value<Gauge>(Plane::kSetting, at);
  const int most = dial.kind == Dial::Kind::kElement ? materials_.pack().size() - 1 : dial.most;
  return kept == 0 ? dial.by_default : std::min(dial.least + kept - 1, most);
}

void Grid::set_setting(Point at, int setting) {
  Cell& cell = plane<Cell>(Plane::kCells, at.y)[at.x];
  const Element& element = materials_.element(element_of(cell));
  const Dial dial = dial_of(element);
  setting = std::clamp(setting, dial.least, dial.most);
  if (dial.kind == Dial::Kind::kElement && setting >= materials_.pack().size()) return;
  if (element.copies > 0) {
    cell = with_state(cell, model_state(static_cast<ElementId>(setting)));
  } else if (setting != this->setting(at) && use(Plane::kSetting)) {
    plane<Gauge>(Plane::kSetting, at.y)[at.x] =
        static_cast<Gauge>(setting == dial.by_default ? 0 : setting - dial.least + 1);
  }
}

}  // namespace scree::detail
