#include "world/transplant.h"

#include <algorithm>
#include <vector>

#include "base/sort.h"

namespace scree::detail {
namespace {

template <typename Record>
std::vector<Record> list_in(const Records& records) {
  return {records.get<Record>().begin(), records.get<Record>().end()};
}

template <typename Record>
Rect extent_of(const Record& one) {
  if constexpr (requires { one.area; }) {
    return one.area;
  } else {
    return {one.at.x, one.at.y, 1, 1};
  }
}

bool encloses(Rect outer, Rect inner) { return !inner.empty() && intersect(outer, inner) == inner; }

Rect moved_by(Rect area, Point by) {
  return {area.x + by.x, area.y + by.y, area.width, area.height};
}

template <typename Record>
void shift(Record& one, Point by) {
  if constexpr (requires { one.area; }) {
    one.area = moved_by(one.area, by);
  } else {
    one.at = one.at + by;
  }
}

/// Foreign bytes may put a piece anywhere, and its world's save must still open.
void shift(Piece& piece, Point by) {
  const auto move = [&](Point& at, int unit) {
    const int most = record::kFarthest * unit;
    at = {std::clamp(at.x + by.x * unit, -most, most), std::clamp(at.y + by.y * unit, -most, most)};
  };
  constexpr std::int64_t kMost = kPoseUnit * record::kFarthest;
  piece.area = moved_by(piece.area, by);
  piece.x = std::clamp(piece.x + by.x * kPoseUnit, -kMost, kMost);
  piece.y = std::clamp(piece.y + by.y * kPoseUnit, -kMost, kMost);
  move(piece.placement.origin, 1);
  for (Stray& stray : piece.strays) move(stray.at, 1);
  for (Touch& touch : piece.touches) move(touch.at, kTouchUnit);
}

template <typename Visit>
void for_each_kind(const Visit& visit) {
  visit(Piece{});
  visit(Toss{});
  visit(Space{});
  visit(Ray{});
  visit(Doorway{});
  visit(Sign{});
  visit(Charge{});
}

Toss toss_for(const Piece& piece, Rect part) {
  const auto units = [](std::int64_t speed) {
    return static_cast<int>(
        std::clamp<std::int64_t>(speed / (kPoseUnit / kVelocityUnit), -kMaxVelocity, kMaxVelocity));
  };
  return {part, {units(piece.right), units(piece.down)}};
}

template <typename Visit>
void for_each_point(Rect area, const Visit& visit) {
  for (Point at{0, area.y}; at.y < area.bottom(); ++at.y) {
    for (at.x = area.x; at.x < area.right(); ++at.x) visit(at);
  }
}

template <typename Record>
void set_at_most(Records& records, std::vector<Record> list) {
  if (list.size() > Record::kMaxCount) list.resize(Record::kMaxCount);
  records.set(std::move(list));
}

/// Adds the newcomers, each with its own id if that is free. Returns the id for each old one, or 0.
template <typename Record>
std::vector<int> add_renumbered(std::vector<Record>& all, std::span<const Record> newcomers,
                                int first, int last) {
  std::vector<bool> taken(last + 1);
  for (const Record& one : all) taken[one.id] = true;
  std::vector<int> ids(last + 1);
  int free = first;
  for (Record one : newcomers) {
    if (all.size() == Record::kMaxCount || ids[one.id] != 0) continue;
    while (taken[free]) ++free;
    const int id = ids[one.id] = taken[one.id] ? free : one.id;
    taken[id] = true;
    one.id = static_cast<decltype(one.id)>(id);
    all.push_back(std::move(one));
  }
  return ids;
}

}  // namespace

Records records_within(const Records& all, Rect area) {
  const Point back{-area.x, -area.y};
  Records records;
  for_each_kind([&]<typename Record>(const Record& /*kind*/) {
    std::vector<Record> inside = list_in<Record>(all);
    std::erase_if(inside, [&](const Record& one) { return !encloses(area, extent_of(one)); });
    for (Record& one : inside) shift(one, back);
    records.set(std::move(inside));
  });
  std::vector<Toss> tosses = list_in<Toss>(records);
  for (const Piece& piece : all.get<Piece>()) {
    const Rect part = intersect(piece.area, area);
    if (!part.empty() && part != piece.area)
      tosses.push_back(toss_for(piece, moved_by(part, back)));
  }
  set_at_most(records, std::move(tosses));
  return records;
}

Transplant::Transplant(Grid& grid, Rect area) : grid_(grid), area_(area), records_(grid.records()) {
  std::vector<Piece> pieces = list_in<Piece>(records_);
  std::vector<Toss> tosses = list_in<Toss>(records_);
  std::erase_if(pieces, [&](const Piece& piece) {
    if (intersect(piece.area, area).empty()) return false;
    if (!encloses(area, piece.area)) tosses.push_back(toss_for(piece, piece.area));
    const Rect all = intersect(piece.area, grid.bounds());
    for_each_point(all, [&](Point at) {
      if (owner_of(grid.bond(at)) != piece.id) return;
      grid.set_bond(at, grid.is_rigid(at) ? with_owner(grid.bond(at), kPaintedLoose) & ~kCut : 0);
    });
    grid.edited(all);
    const auto grips = records_.get<Grip>();
    if (!grips.empty() && grips[0].owner == piece.id) records_.set(std::vector<Grip>());
    return true;
  });
  records_.set(std::move(pieces));
  set_at_most(records_, std::move(tosses));
  for_each_kind([&]<typename Record>(const Record& /*kind*/) {
    std::vector<Record> rest = list_in<Record>(records_);
    std::erase_if(rest, [&](const Record& one) { return encloses(area, extent_of(one)); });
    records_.set(std::move(rest));
  });
}

void Transplant::finish(const Records& copied, Point corner) {
  Records placed = records_within(copied, moved_by(area_, {-corner.x, -corner.y}));
  for_each_kind([&]<typename Record>(const Record& /*kind*/) {
    std::vector<Record> list = list_in<Record>(placed);
    for (Record& one : list) shift(one, {area_.x, area_.y});
    placed.set(list);
    if constexpr (!requires(Record one) { one.id; }) {
      list.insert(list.begin(), records_.get<Record>().begin(), records_.get<Record>().end());
      set_at_most(records_, std::move(list));
    }
  });
  add_pieces(placed);
  add_spaces(placed);
  loosen_border();
  grid_.set_records(records_, area_);
}

void Transplant::add_pieces(const Records& copied) {
  if (grid_.row(Plane::kBond, 0) == nullptr) return;
  std::vector<Piece> pieces = list_in<Piece>(records_);
  const std::size_t own = pieces.size();
  const std::vector<int> ids = add_renumbered(pieces, copied.get<Piece>(), kFirstPiece, kOwnerBits);
  for (Piece& piece : std::span(pieces).subspan(own)) {
    std::erase_if(piece.touches, [&](const Touch& touch) {
      return is_piece(touch.other) && ids[touch.other] == 0;
    });
    for (Touch& touch : piece.touches) {
      if (is_piece(touch.other)) touch.other = static_cast<Owner>(ids[touch.other]);
    }
  }
  records_.set(std::move(pieces));
  for_each_point(area_, [&](Point at) {
    const Bond bond = grid_.bond(at);
    if (!is_piece(owner_of(bond))) return;
    const auto id = static_cast<Owner>(ids[owner_of(bond)]);
    grid_.set_bond(at, id != 0              ? with_owner(bond, id)
                       : grid_.is_rigid(at) ? with_owner(bond, kPaintedLoose) & ~kCut
                                            : 0);
  });
}

void Transplant::add_spaces(const Records& copied) {
  if (grid_.row(Plane::kSpace, 0) == nullptr) return;
  std::vector<Space> spaces = list_in<Space>(records_);
  const std::size_t own = spaces.size();
  const std::vector<int> ids = add_renumbered(spaces, copied.get<Space>(), 1, kIdBits);
  for (Space& space : std::span(spaces).subspan(own))
    space.datum = static_cast<Label>(ids[space.datum]);
  sort_all(spaces, [](const Space& a, const Space& b) { return a.id < b.id; });
  records_.set(std::move(spaces));
  for_each_point(area_, [&](Point at) {
    Label& label = grid_.plane<Label>(Plane::kSpace, at.y)[at.x];
    const int id = ids[label & kIdBits];
    if (label != 0) label = static_cast<Label>(id != 0 ? (label & kUnder) | id : 0);
  });
}

void Transplant::loosen_border() {
  if (grid_.row(Plane::kBond, 0) == nullptr) return;
  const Rect world = grid_.bounds();
  const Rect outer = grown(area_, 1);
  // Both sides of each seam. The world's own edge holds as it did.
  for (const Rect seam :
       {Rect{outer.x, outer.y, outer.width, 2}, Rect{outer.x, outer.y, 2, outer.height},
        Rect{outer.x, outer.bottom() - 2, outer.width, 2},
        Rect{outer.right() - 2, outer.y, 2, outer.height}}) {
    const Rect inside = intersect(seam, world);
    if (std::min(inside.width, inside.height) < 2) continue;
    for_each_point(inside, [&](Point at) {
      if (grid_.is_rigid(at) && owner_of(grid_.bond(at)) == kBuilt)
        grid_.set_bond(at, grid_.bond(at) | kCut | kWasHolding);
    });
    grid_.edited(inside);
  }
}

}  // namespace scree::detail
