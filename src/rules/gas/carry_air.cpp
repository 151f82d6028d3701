// A piece is drawn in its new place without the air under it, and the flow is too slow to make
// room. So liquid is traded between the inside of a moving bell and the water over it, as the
// piece's own cells displace it.
#include <algorithm>

#include "grid/barometer.h"
#include "rules/gas/labels.h"
#include "rules/gas/spaces.h"

namespace scree::detail {
namespace {

Point roof_over(const Strip& world, Point at) {
  while (yields(world.key(at))) --at.y;
  return at;
}

/// The cells of a space's liquid that lie highest, or of its air that lie lowest.
std::vector<Point> waterline(const Strip& world, const Space& space, int bottom, int count,
                             bool is_liquid) {
  std::vector<Point> found;
  const Rect area =
      intersect({space.area.x - 1, space.area.y, space.area.width + 2, bottom - space.area.y},
                world.grid.bounds());
  for (int row = 0; row < area.height && std::ssize(found) < count; ++row) {
    const int y = is_liquid ? area.y + row : area.bottom() - 1 - row;
    for_each_segment_in(world, {area.x, y, area.width, 1}, [&](const Segment& s, Mask cells) {
      const Mask own = labelled(world, s, space.id, kIdBits);
      const Mask liquid = cells & world.liquid(s);
      // Some clings to the walls, with no air over it.
      cells = is_liquid ? runs_through(widen(own), liquid)
                        : own & world.empty(s) & labelled(world, s, space.id);
      for_each_cell(cells, [&](int x) { found.push_back(s.point(x)); });
    });
  }
  found.resize(std::min<std::size_t>(found.size(), count));
  return found;
}

/// The first empty cells over the liquid outside a piece: in its wake, and then far to either side.
std::vector<Point> openings_around(const Strip& world, const Piece& piece, Label id) {
  constexpr int kWidths = 3;
  std::vector<Point> found;
  const Rect area = piece.area;
  const auto add_above = [&](Point at) {
    while (is_liquid(world.key(at)) || is_gas(world.key(at))) --at.y;
    if (world.key(at) == kEmptyKey && (world.grid.label(at) & kIdBits) != id) found.push_back(at);
  };
  const auto is_wet = [&](Point at) {
    return world.grid.bounds().contains(at) && is_liquid(world.key(at));
  };
  const bool is_under = is_wet({area.x - 1, area.y}) || is_wet({area.right(), area.y});
  for (Point at{area.x, 0}; is_under && at.x < area.right(); ++at.x) {
    for (at.y = area.y; at.y < area.bottom() && world.grid.piece_at(at) != &piece;) ++at.y;
    if (at.y < area.bottom()) add_above({at.x, at.y - 1});
  }
  for (const int side : {-1, 1}) {
    Point at{side < 0 ? area.x - 1 : area.right(), area.bottom() - 1};
    for (int far = 0; far < kWidths * area.width && is_wet(at); ++far, at.x += side) add_above(at);
  }
  return found;
}

}  // namespace

const Piece* bell_over(const Strip& world, const Space& space, Point air) {
  // A film of air under a hull, or a bubble in a crack, is none.
  if (std::min(space.area.width, space.area.height) < kLeastBellDepth ||
      space.volume < 2 * kLeastBellDepth * kLeastBellDepth)
    return nullptr;
  if (space.seal != Seal::kLiquid || space.leaks || !is_air(world.key(air))) return nullptr;
  const Point roof = roof_over(world, air);
  const Piece* const piece = roof.y >= 0 ? world.grid.piece_at(roof) : nullptr;
  return piece != nullptr && piece->state == PieceState::kAwake ? piece : nullptr;
}

void carry_air(Strip& world, const Space& space) {
  // Less is left to the flow.
  constexpr int kIgnoredPart = 24;
  constexpr int kIgnoredIfSlow = 12;
  constexpr int kLeastSpeed = kVelocityUnit / 8;
  const std::vector<Point> lowest = waterline(world, space, space.area.bottom(), 1, false);
  const Piece* const piece = !lowest.empty() ? bell_over(world, space, lowest[0]) : nullptr;
  if (piece == nullptr) return;
  const std::vector<Point> shore = waterline(world, space, piece->area.bottom(), 1, true);
  if (shore.empty()) return;
  const int speed = world.grid.velocity(roof_over(world, lowest[0])).y;
  const Pressure outside = std::max(pressure_at(world.grid, shore[0], space.id), 1);
  // With what this step's move will take, or a bell would land on a spring.
  const int lack =
      static_cast<int>(std::min<std::int64_t>(
          std::int64_t{space.volume} * space.pressure / outside - space.volume, kLargestSpace)) +
      speed * space.area.width / kVelocityUnit;
  const bool is_driven = std::abs(speed) >= kLeastSpeed && (lack > 0) == (speed > 0);
  if (std::abs(lack) <= space.volume / (is_driven ? kIgnoredPart : kIgnoredIfSlow)) return;
  // Vapour is to drive the liquid out by itself, as it does a rocket.
  if (!is_driven && space.vapour > 0) return;

  std::vector<Point> openings = openings_around(world, *piece, space.id);
  const int most = piece->area.width * kMaxFlightSpeed;
  const int way = lack > 0 ? 1 : -1;
  const auto is_later = [way](Point a, Point b) {
    return std::pair(way * a.y, a.x) < std::pair(way * b.y, b.x);
  };
  std::make_heap(openings.begin(), openings.end(), is_later);
  std::vector<Point> inside =
      waterline(world, space, piece->area.bottom() - 1, std::min(std::abs(lack), most), lack > 0);
  std::reverse(inside.begin(), inside.end());
  // The outside stays level: its lowest place is filled first, and its highest drawn from.
  while (!inside.empty() && !openings.empty()) {
    std::pop_heap(openings.begin(), openings.end(), is_later);
    Point& opening = openings.back();
    const Point outer{opening.x, opening.y + (lack > 0 ? 0 : 1)};
    if (lack > 0 ? world.key(outer) != kEmptyKey : !is_liquid(world.key(outer))) {
      openings.pop_back();
      continue;
    }
    world.move(lack > 0 ? inside.back() : outer, lack > 0 ? outer : inside.back());
    inside.pop_back();
    opening.y -= way;
    std::push_heap(openings.begin(), openings.end(), is_later);
  }
}

}  // namespace scree::detail
