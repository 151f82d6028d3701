// Reading and writing many cells in one call.
#include <algorithm>
#include <cmath>

#include "grid/grid.h"
#include "scree/world.h"

namespace scree {
namespace {

Status check_span(Rect area, std::size_t values) {
  const std::int64_t cells = area.empty() ? 0 : std::int64_t{area.width} * area.height;
  if (static_cast<std::uint64_t>(cells) == values) return Done{};
  return Error{"the area has " + std::to_string(cells) + " cells, but there are " +
               std::to_string(values) + " values"};
}

/// Calls `visit(first cell, values)` for the part of each row that lies in the world.
template <typename Value, typename Visit>
void for_each_row_in(const World& world, Rect area, std::span<Value> values, const Visit& visit) {
  const Rect inside = intersect(area, world.grid().bounds());
  for (int y = inside.y; y < inside.bottom(); ++y) {
    const std::int64_t start = (std::int64_t{y} - area.y) * area.width + inside.x - area.x;
    visit(Point{inside.x, y}, values.subspan(start, inside.width));
  }
}

}  // namespace

Status World::read_cells(Rect area, std::span<ElementId> elements) const {
  if (Status fits = check_span(area, elements.size()); !fits) return fits;
  if (intersect(area, grid().bounds()) != area) std::fill(elements.begin(), elements.end(), kEmpty);
  for_each_row_in(*this, area, elements, [&](Point at, std::span<ElementId> row) {
    const detail::Cell* const cells = grid().cells(at.y) + at.x;
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = detail::element_of(cells[i]);
  });
  return Done{};
}

Status World::read_temperatures(Rect area, std::span<float> celsius) const {
  if (Status fits = check_span(area, celsius.size()); !fits) return fits;
  std::fill(celsius.begin(), celsius.end(), static_cast<float>(air_temperature()));
  for_each_row_in(*this, area, celsius, [&](Point at, std::span<float> row) {
    for (float& value : row) {
      value = static_cast<float>(detail::to_celsius(grid().temperature(at)));
      ++at.x;
    }
  });
  return Done{};
}

Status World::write_cells(Rect area, std::span<const ElementId> elements) {
  if (Status fits = check_span(area, elements.size()); !fits) return fits;
  for (const ElementId element : elements) {
    if (element >= pack().size())
      return Error{"the pack has no element numbered " + std::to_string(element)};
  }
  for_each_row_in(*this, area, elements, [&](Point at, std::span<const ElementId> row) {
    const int length = static_cast<int>(row.size());
    for (int start = 0, end = 0; start < length; start = std::max(end, start + 1)) {
      end = start;
      while (end < length && row[end] == row[start] && element_at({at.x + end, at.y}) != row[end])
        ++end;
      if (end > start) fill({at.x + start, at.y, end - start, 1}, {row[start]});
    }
  });
  return Done{};
}

Status World::write_temperatures(Rect area, std::span<const float> celsius) {
  if (Status fits = check_span(area, celsius.size()); !fits) return fits;
  for_each_row_in(*this, area, celsius, [&](Point at, std::span<const float> row) {
    for (const float value : row) {
      // Setting it afresh would lose the latent heat that a cell has taken in.
      if (!std::isnan(value) && value != static_cast<float>(temperature_at(at)))
        set_temperature(at, value);
      ++at.x;
    }
  });
  return Done{};
}

}  // namespace scree
