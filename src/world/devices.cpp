#include "world/devices.h"

#include "base/annex.h"
#include "grid/compass.h"
#include "grid/voltage.h"
#include "world/edit.h"

namespace scree {
namespace detail {

std::vector<Point> patch_at(const Grid& grid, Point start) {
  const ElementId own = element_of(grid.particle(start).cell);
  const Sensing forms = grid.materials().element(own).senses.value_or(Sensing{});
  std::vector<bool> is_found(static_cast<std::size_t>(grid.index(0, grid.size().height)));
  std::vector<Point> patch{start};
  is_found[grid.index(start.x, start.y)] = true;
  for (std::size_t i = 0; i < patch.size(); ++i) {
    for (const Point step : kHeadings) {
      const Point at = patch[i] + step;
      if (!grid.bounds().contains(at) || is_found[grid.index(at.x, at.y)] ||
          grid.facing(at) != grid.facing(start))
        continue;
      const ElementId id = element_of(grid.cells(at.y)[at.x]);
      if (id != own && id != forms.into && id != forms.otherwise) continue;
      is_found[grid.index(at.x, at.y)] = true;
      patch.push_back(at);
    }
  }
  return patch;
}

SCREE_ANNEX(adjust) void edit(Grid& grid, const op::Adjust& change) {
  if (!grid.bounds().contains(change.at)) return;
  const Element& element = grid.materials().element(element_of(grid.particle(change.at).cell));
  if (!dial_of(element) && (grid.traits(change.at) & kFaces) == 0) return;
  const bool aims = change.setting && dial_of(element).kind == Dial::Kind::kAngle;
  for (const Point at : change.whole ? patch_at(grid, change.at) : std::vector{change.at}) {
    if (change.facing || aims) grid.set_facing(at, aims ? 0 : *change.facing % kFacings);
    if (change.setting)
      grid.set_setting(
          at, aims ? (*change.setting % kFullCircle + kFullCircle) % kFullCircle : *change.setting);
    grid.edited({at.x, at.y, 1, 1});
  }
}

}  // namespace detail

std::optional<double> World::voltage_at(Point at) const {
  if (!grid().bounds().contains(at)) return std::nullopt;
  const auto voltage = grid().value<detail::Measure>(detail::Plane::kVoltage, at);
  return voltage != 0 ? std::optional((voltage - 1.0) / detail::kVolt) : std::nullopt;
}

// The sum across the current, for as far as that goes the same way.
double World::current_at(Point at) const {
  if (!voltage_at(at)) return 0;
  const Point way = detail::downhill_at(grid(), at);
  const auto current = [&](Point cell) {
    return 1.0 * grid().value<detail::Measure>(detail::Plane::kCurrent, cell) / detail::kAmpere;
  };
  double sum = current(at);
  for (const Point aside : {Point{way.y, way.x}, Point{-way.y, -way.x}}) {
    for (Point next{at.x + aside.x, at.y + aside.y};
         voltage_at(next) && detail::downhill_at(grid(), next) == way;
         next = {next.x + aside.x, next.y + aside.y})
      sum += current(next);
  }
  return sum;
}

std::optional<int> World::setting_at(Point at) const {
  const detail::Dial dial = detail::dial_at(*this, at);
  if (!dial) return std::nullopt;
  const int setting = grid().setting(at);
  return dial.kind == detail::Dial::Kind::kAngle ? detail::faced_angle(setting, grid().facing(at))
                                                 : setting;
}

std::optional<Side> World::facing_at(Point at) const {
  const std::optional<Point> front = detail::front_of(grid().materials().element(element_at(at)));
  if (!front || detail::dial_at(*this, at).kind == detail::Dial::Kind::kAngle) return std::nullopt;
  return static_cast<Side>(
      detail::facing_toward(detail::kHeadings[0], detail::faced(*front, grid().facing(at))));
}

RayCounts World::rays() const {
  RayCounts counts;
  for (const detail::Ray& ray : grid().records().get<detail::Ray>())
    ++(ray.kind == detail::RayKind::kLight ? counts.light : counts.neutrons);
  return counts;
}

}  // namespace scree
