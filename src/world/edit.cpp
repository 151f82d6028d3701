#include "world/edit.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace scree::detail {
namespace {

Temperature within_limits(double celsius) {
  if (std::isnan(celsius)) return 0;
  return from_celsius(std::clamp(celsius, kMinTemperature, kMaxTemperature));
}

/// Changes one value of a cell, and leaves the rest of the particle as it is.
template <typename T>
void set_in_plane(Grid& grid, Plane plane, Point at, T value) {
  if ((value == 0 && grid.row(plane, 0) == nullptr) || !grid.use(plane)) return;
  grid.plane<T>(plane, at.y)[at.x] = value;
  grid.edited({at.x, at.y, 1, 1});
}

void translate_row(const Grid& from, Grid& to, const std::vector<ElementId>& ids, int y) {
  Cell* const cells = to.plane<Cell>(Plane::kCells, y);
  auto* const heat = to.plane<Energy>(Plane::kHeat, y);
  for (int x = 0; x < to.size().width; ++x) {
    const ElementId old_id = element_of(cells[x]);
    const ElementId id = ids[old_id];
    if (id != old_id) cells[x] = (cells[x] & ~kElementBits) | id;
    if (heat == nullptr || heat[x] == 0) continue;
    const Thermal& thermal = to.materials().thermal(id);
    if (id == kEmpty && old_id != kEmpty) {
      heat[x] = 0;
    } else if (thermal.capacity != from.materials().thermal(old_id).capacity) {
      heat[x] = thermal.energy(from.temperature({x, y}));
    }
  }
}

}  // namespace

void fill_area(Grid& grid, Rect area, const Paint& paint) {
  const Materials& materials = grid.materials();
  area = intersect(area, grid.bounds());
  if (area.empty() || paint.element >= materials.pack().size() || !(paint.chance > 0)) return;

  const auto chance = static_cast<Chance>(std::ceil(std::min(paint.chance, 1.0) * kCertain));
  const Dice scatter(grid.clock.seed, chance < kCertain ? ++grid.clock.scatters : 0);
  const Dice dice = grid.dice();
  const Temperature temperature = paint.temperature
                                      ? within_limits(*paint.temperature)
                                      : materials.element(paint.element).temperature.value_or(0);
  const Energy heat = materials.energy_at(paint.element, temperature);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Index at = grid.index(x, y);
      if (chance < kCertain && !scatter.happens(chance, Purpose::kScatter, at)) continue;
      const Cell cell = materials.new_cell(paint.element, dice.roll(Purpose::kPaint, at));
      grid.put({x, y}, {.cell = cell, .heat = heat});
    }
  }
  grid.edited(area);
}

void set_cell_temperature(Grid& grid, Point at, double celsius) {
  if (!grid.bounds().contains(at)) return;
  const ElementId element = element_of(grid.particle(at).cell);
  set_in_plane(grid, Plane::kHeat, at, grid.materials().energy_at(element, within_limits(celsius)));
}

void set_cell_tint(Grid& grid, Point at, std::optional<Color> tint) {
  if (!grid.bounds().contains(at) || grid.particle(at).cell == 0) return;
  set_in_plane(grid, Plane::kTint, at, tint ? make_tint(*tint) : 0);
}

std::unique_ptr<Grid> translate(const Grid& grid, Pack pack) {
  std::vector<ElementId> ids;
  for (const Element& element : grid.materials().pack().tables().elements) {
    ids.push_back(pack.find(element.info.id).value_or(kEmpty));
  }
  auto translated = Grid::create(std::move(pack), grid.size());
  if (!translated) return nullptr;
  translated->clock = grid.clock;

  const auto [width, height] = grid.size();
  for (const PlaneInfo& info : kPlanes) {
    if (grid.row(info.plane, 0) == nullptr) continue;
    if (!translated->use(info.plane)) return nullptr;
    for (int y = 0; y < height; ++y) {
      std::memcpy(translated->raw_row(info.plane, y), grid.row(info.plane, y), width * info.bytes);
    }
  }
  for (int y = 0; y < height; ++y) translate_row(grid, *translated, ids, y);
  translated->adopt(grid.bounds());
  return translated;
}

}  // namespace scree::detail
