#include "world/stamp.h"

#include <cmath>

#include "grid/grid.h"
#include "grid/state.h"

namespace scree {
namespace {

using detail::Facing;

Facing facing_after(Turn how) {
  if (how == Turn::kRotate) return 1;
  return how == Turn::kFlipHorizontal ? detail::kMirrored : detail::kMirrored + 2;
}

Stamp::Grain turned_grain(Stamp::Grain grain, Facing turn, const Pack& pack) {
  grain.facing = detail::combined(grain.facing, turn);
  const bool is_motor = detail::dial_of(pack.tables().elements[grain.element]).kind ==
                        detail::Dial::Kind::kTurnsAMinute;
  if (is_motor && grain.setting && (turn & detail::kMirrored) != 0)
    grain.setting = static_cast<std::int16_t>(-*grain.setting);
  // A creature keeps its heading in the same bits.
  if (pack.tables().elements[grain.element].travels ||
      pack.tables().elements[grain.element].creature) {
    detail::TravelState course = detail::travel_state_of(detail::with_state(0, grain.state));
    course.heading = detail::faced_heading(course.heading, turn);
    grain.state = static_cast<std::uint16_t>(course.state());
  }
  return grain;
}

void copy_solutes(const detail::Grid& grid, Point at, Point place,
                  std::vector<Stamp::Solute>& solutes) {
  const detail::Index cell = grid.index(at.x, at.y);
  detail::for_each_cell(grid.solutions_in_use(), [&](int number) {
    if (grid.solute(number)[cell] == 0) return;
    const double cells = static_cast<double>(grid.amount(cell, number)) / detail::kWholeCell;
    solutes.push_back({place, grid.materials().solutions()[number].of, cells});
  });
}

}  // namespace

Stamp Stamp::copy(const World& world, Rect area) {
  Stamp stamp{world.pack(), {area.width, area.height}};
  stamp.grains.reserve(static_cast<std::size_t>(area.width) * area.height);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      stamp.grains.push_back(
          {world.element_at({x, y}),
           static_cast<std::int16_t>(std::lround(world.temperature_at({x, y}))),
           world.tint_at({x, y}),
           static_cast<std::uint16_t>(detail::state_of(world.grid().cells(y)[x])),
           world.grid().facing({x, y}), world.pin_at({x, y})});
      if ((world.grid().traits({x, y}) & detail::kKeepsSetting) != 0)
        stamp.grains.back().setting = static_cast<std::int16_t>(world.grid().setting({x, y}));
      copy_solutes(world.grid(), {x, y}, {x - area.x, y - area.y}, stamp.solutes);
    }
  }
  // A door that is open is copied shut.
  for (const detail::Doorway& doorway : world.grid().records().get<detail::Doorway>()) {
    const Point at = doorway.at;
    if (!area.contains(at)) continue;
    stamp.grains[(at.y - area.y) * area.width + at.x - area.x] = {
        doorway.element, static_cast<std::int16_t>(kAirTemperature)};
  }
  return stamp;
}

Stamp Stamp::turned(Turn how) const {
  Stamp turned{pack, how == Turn::kRotate ? Size{size.height, size.width} : size};
  turned.grains.reserve(grains.size());
  for (int y = 0; y < turned.size.height; ++y) {
    for (int x = 0; x < turned.size.width; ++x) {
      const int mirrored_x = turned.size.width - 1 - x;
      const Point from = how == Turn::kRotate           ? Point{y, mirrored_x}
                         : how == Turn::kFlipHorizontal ? Point{mirrored_x, y}
                                                        : Point{x, size.height - 1 - y};
      turned.grains.push_back(turned_grain(at(from), facing_after(how), pack));
    }
  }
  for (Solute solute : solutes) {
    const auto [x, y] = solute.at;
    solute.at = how == Turn::kRotate           ? Point{size.height - 1 - y, x}
                : how == Turn::kFlipHorizontal ? Point{size.width - 1 - x, y}
                                               : Point{x, size.height - 1 - y};
    turned.solutes.push_back(solute);
  }
  return turned;
}

std::optional<Color> Stamp::color_at(Point place) const {
  const Grain& grain = at(place);
  if (grain.element == kEmpty) return {};
  return grain.tint.value_or(pack.info(grain.element).color);
}

}  // namespace scree
