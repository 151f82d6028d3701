#include "world/solids.h"

#include <algorithm>
#include <cstring>

namespace scree::detail {
namespace {

template <typename Record>
void replace_list(Grid& grid, std::vector<Record> list, Rect area) {
  Records records = grid.records();
  records.set(std::move(list));
  grid.set_records(records, area);
}

}  // namespace

bool has_rigid_solid(const PackTables& pack) {
  return std::any_of(pack.elements.begin(), pack.elements.end(),
                     [](const Element& element) { return (solid_traits(element) & kRigid) != 0; });
}

void drop_idle_bonds(Grid& grid) {
  if (grid.solids_fall()) return;
  const auto [width, height] = grid.size();
  for (int y = 0; y < height && grid.row(Plane::kBond, 0) != nullptr; ++y) {
    // Zeros are not written, so that the system need not back them with memory.
    if (all_zero(grid.row(Plane::kBond, y), width * sizeof(Bond))) continue;
    std::memset(grid.raw_row(Plane::kBond, y), 0, width * sizeof(Bond));
    grid.edited({0, y, width, 1});
  }
  grid.unsettled().take([](int, int) {});
  replace_list<Piece>(grid, {}, {});
  replace_list<Toss>(grid, {}, {});
  replace_list<Grip>(grid, {}, {});
}

void bond_afresh(Grid& grid) {
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) grid.rebond({x, y}, 0, kPainted);
  }
  grid.edited(grid.bounds());
}

void toss(Grid& grid, Rect area, Point velocity) {
  const auto old = grid.records().get<Toss>();
  std::vector<Toss> tosses(old.begin(), old.end());
  // A shape is drawn a row or a cell at a time.
  const bool goes_on = !old.empty() && old.back().velocity == velocity &&
                       !intersect(grown(area, 1), old.back().area).empty();
  if (goes_on) {
    tosses.back().area = enclosing(area, old.back().area);
  } else if (tosses.size() < Toss::kMaxCount) {
    tosses.push_back({area, velocity});
  }
  replace_list(grid, std::move(tosses), area);
}

Pin pin_at(const Grid& grid, Point at) {
  const Bond bond = grid.bounds().contains(at) ? grid.bond(at) : 0;
  return (bond & kPin) != 0 ? Pin::kPin : (bond & kAxle) != 0 ? Pin::kAxle : Pin::kNone;
}

void edit(Grid& grid, const op::SetPin& change) {
  const auto [at, pin] = change;
  if (!grid.bounds().contains(at) || !grid.solids_fall() || !grid.is_rigid(at) ||
      pin == pin_at(grid, at) || !grid.use(Plane::kBond)) {
    return;
  }
  const Bond bond = grid.bond(at);
  const Bond flag = pin == Pin::kPin ? kPin : pin == Pin::kAxle ? kAxle : 0;
  const Bond word = is_new(owner_of(bond)) ? 0 : kCut | kWasHolding;
  grid.set_bond(at, (bond & ~(kPin | kAxle)) | flag | word);
  grid.edited({at.x, at.y, 1, 1});
}

void edit(Grid& grid, const op::Grab& grab) {
  using Phase = op::Grab::Phase;
  if (!grid.solids_fall()) return;
  const Point at = clamped(grab.at, grid.bounds());
  const auto old = grid.records().get<Grip>();
  std::vector<Grip> grips;
  if (grab.phase == Phase::kSteadyPaint) grips = {{kPaintedLoose, at, at}};
  if (grab.phase == Phase::kTake && at == grab.at) grips = {{kBuilt, at, at}};
  if (grab.phase == Phase::kPull && !old.empty()) grips = {{old[0].owner, old[0].handle, at}};
  replace_list(grid, std::move(grips), {at.x, at.y, 1, 1});
}

}  // namespace scree::detail
