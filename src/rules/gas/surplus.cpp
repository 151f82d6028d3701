// A cell holds one cell of gas, however hard it is pressed. So to make way for a piston, some is
// taken off the grid and kept in the space's record, until there is room for it again.
#include <algorithm>
#include <set>

#include "rules/gas/labels.h"
#include "rules/gas/spaces.h"

namespace scree::detail {
namespace {

/// It keeps its temperature, and the space its pressure.
void exchange_gas(Strip& world, Point at, ElementId element) {
  const Index cell = world.index(at);
  if (world.heat != nullptr)
    world.heat[cell] = world.materials.thermal(element).energy(world.grid.temperature(at));
  world.planes.cells[cell] =
      world.materials.new_cell(element, world.dice.roll(Purpose::kBirth, cell));
  world.planes.keys[cell] = world.materials.key(element);
  world.planes.cleared.for_each([cell](auto* plane) { plane[cell] = 0; });
  world.grid.present().note(element);
  world.mark_changed(world.segment_at(at), bit(Strip::cell_of(at)));
}

void take_off(Strip& world, Space& space, Point at) {
  const ElementId element = world.element(at);
  if (world.materials.element(element).max_lifetime > 0) return;
  auto own = std::find_if(space.surpluses.begin(), space.surpluses.end(),
                          [&](const Surplus& other) { return other.element == element; });
  if (own == space.surpluses.end() && space.surpluses.size() < Space::kMostSurpluses)
    own = space.surpluses.insert(own, {element});
  if (own == space.surpluses.end() || own->cells == kLargestSpace) return;
  ++own->cells;
  ++space.empties;
  exchange_gas(world, at, kEmpty);
}

/// The most plentiful comes first, which keeps a mixture mixed.
void put_back(Strip& world, std::vector<Surplus>& surpluses, Point at) {
  const auto most = std::max_element(surpluses.begin(), surpluses.end(),
                                     [](auto& a, auto& b) { return a.cells < b.cells; });
  if (most->cells > 0 && is_gas(world.materials.key(most->element)))
    exchange_gas(world, at, most->element);
  if (--most->cells <= 0) surpluses.erase(most);
}

}  // namespace

void make_way(Strip& world, Space& space) {
  constexpr int kRowsAhead = 2;
  int wanted = 0;
  for (const Piece& piece : world.grid.records().get<Piece>()) {
    if (piece.state != PieceState::kAwake || space.leaks || space.seal != Seal::kSolid) continue;
    const int rows =
        static_cast<int>(std::max(std::abs(piece.right), std::abs(piece.down)) / kPoseUnit) +
        kRowsAhead;
    const Rect near = intersect(grown(piece.area, rows), space.area);
    // What is all inside it, or all around it, is not squeezed.
    if (near.empty() || intersect(piece.area, space.area) == piece.area ||
        intersect(piece.area, space.area) == space.area)
      continue;
    wanted += rows * std::max(near.width, near.height);
    for_each_segment_in(world, near, [&](const Segment& s, Mask cells) {
      for_each_cell(cells & world.classes(s).gas & labelled(world, s, space.id), [&](int x) {
        if (space.empties < wanted) take_off(world, space, s.point(x));
      });
    });
  }
  if (space.surpluses.empty() || space.empties <= 2 * wanted) return;
  for_each_segment_in(world, space.area, [&](const Segment& s, Mask cells) {
    cells &= world.empty(s) & labelled(world, s, space.id);
    if (cells != 0 && wanted > 0)
      cells = world.dice.choose(cells, kCertain / 4, Purpose::kChoke, ~s.at);
    for_each_cell(cells, [&](int x) {
      if (space.surpluses.empty() || space.empties <= 2 * wanted) return;
      put_back(world, space.surpluses, s.point(x));
      --space.empties;
    });
  });
}

void let_out(Strip& world, const Forerunner& vented) {
  std::vector<Surplus> surpluses = vented.space.surpluses;
  if (surpluses.empty()) return;
  std::vector<Point> reached;
  std::set<Index> seen;
  const auto reach = [&](Point at) {
    if (is_air(world.key(at)) && seen.insert(world.index(at)).second) reached.push_back(at);
  };
  for (const auto& [s, cells] : vented.cells)
    for_each_cell(cells, [&, here = s](int x) { reach(here.point(x)); });
  for (std::size_t i = 0; i < reached.size() && !surpluses.empty(); ++i) {
    if (world.key(reached[i]) == kEmptyKey) put_back(world, surpluses, reached[i]);
    for (const Point side : kSidesOfCell) reach(reached[i] + side);
  }
}

}  // namespace scree::detail
