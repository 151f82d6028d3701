#include "rules/solids/pieces.h"

#include <algorithm>

namespace scree::detail::rigid {

void Pieces::load(const Grid& grid) {
  const std::span<const Piece> pieces = grid.records().get<Piece>();
  if (!places_.empty() && repairs_ == grid.repairs && pieces.data() == stored_.get<Piece>().data())
    return;
  repairs_ = grid.repairs;
  stored_ = grid.records();
  places_.assign(kOwnerBits + 1, -1);
  shapes_.clear();
  shapes_.resize(places_.size());
  list_.clear();
  for (const Piece& piece : pieces) {
    // A file may name an id twice.
    if (places_[piece.id] >= 0) continue;
    places_[piece.id] = static_cast<int>(list_.size());
    list_.push_back(piece);
  }
}

void Pieces::store(Grid& grid) {
  if (!std::exchange(changed_, false)) return;
  stored_ = grid.records();
  stored_.set(list_);
  grid.replace_records(stored_);
}

Owner Pieces::add(Piece piece) {
  const auto free = std::find(places_.begin() + kFirstPiece, places_.end(), -1);
  const auto id = piece.id = static_cast<Owner>(free - places_.begin());
  *free = static_cast<int>(list_.size());
  list_.push_back(std::move(piece));
  changed_ = true;
  return id;
}

void Pieces::remove(Owner id) {
  const int place = places_[id];
  std::swap(list_[place], list_.back());
  places_[list_[place].id] = place;
  list_.pop_back();
  places_[id] = -1;
  forget_shape(id);
  changed_ = true;
}

Shape& Pieces::shape(const Strip& world, Owner id) {
  if (!shapes_[id]) shapes_[id] = std::make_unique<Shape>(world, *find(id));
  return *shapes_[id];
}

void Site::changed(Rect area) const {
  area = intersect(area, grid.bounds());
  if (area.empty()) return;
  grid.activity().edited(area, kAllPhases);
  for (int column = area.x / kSegmentWidth; column * kSegmentWidth < area.right(); ++column) {
    const Mask cells = cells_within(area, column);
    for (int y = area.y; y < area.bottom(); ++y)
      world.mark_changed(world.segment(column, y), cells);
  }
}

Rect Site::hand_over(std::span<const Point> cells, Owner owner) const {
  Rect area;
  for (const Point at : cells) {
    grid.set_bond(at, with_owner(grid.bond(at), owner));
    area = enclosing(area, at);
  }
  changed(area);
  return area;
}

std::size_t Site::count_faces(std::span<const Point> cells) const {
  std::size_t faces = 0;
  for (const Point at : cells) {
    for (const Point side : kSidesOfCell) faces += world.key(at + side) != kFixedKey ? 1 : 0;
  }
  return faces;
}

bool Site::is_lacework(std::span<const Point> cells) const {
  constexpr std::size_t kMostFaces = 16'000;
  return cells.size() * kSidesOfCell.size() > kMostFaces && count_faces(cells) > kMostFaces;
}

bool Site::is_crowded() const {
  constexpr int kCrowd = 128;
  int awake = 0;
  for (const Piece& piece : pieces.all()) {
    if (piece.state != PieceState::kAsleep && ++awake == kCrowd) return true;
  }
  return false;
}

Owner Site::make_piece(std::span<const Point> cells, PieceState state) const {
  if (pieces.is_full() || cells.size() > kLargestPiece || is_lacework(cells)) {
    pin(cells);
    return kBuilt;
  }
  const Owner id = pieces.add({.state = state});
  Piece& piece = pieces.change(id);
  piece.area = hand_over(cells, id);
  piece.placement.origin = {piece.area.x + piece.area.width / 2,
                            piece.area.y + piece.area.height / 2};
  piece.x = piece.placement.origin.x * kPoseUnit;
  piece.y = piece.placement.origin.y * kPoseUnit;
  return id;
}

void Site::pin(std::span<const Point> cells) const {
  hand_over(cells, kBuilt);
  Vec middle;
  for (const Point at : cells) middle += vec(at);
  middle = middle * (1 / static_cast<double>(cells.size()));
  // It goes where it will last.
  const auto drawback = [&](Point at) {
    const Element& own = element(at);
    const double frailty =
        own.flammability > 0 || own.max_lifetime > 0 ? 1 : -own.strength.value_or(1000);
    return frailty * 1e9 + dot(vec(at) - middle, vec(at) - middle);
  };
  const Point at = *std::min_element(cells.begin(), cells.end(),
                                     [&](Point a, Point b) { return drawback(a) < drawback(b); });
  grid.set_bond(at, (grid.bond(at) & ~kAxle) | kPin);
}

void Site::build_in(Owner id) const {
  hand_over(shape(id).drawn, kBuilt);
  changed(pieces.find(id)->area);
  pieces.remove(id);
}

void Site::wake(Owner id) const {
  Piece& piece = pieces.change(id);
  piece.state = PieceState::kAwake;
  piece.watches = {};
  changed({piece.area.x, piece.area.y, 1, 1});
}

}  // namespace scree::detail::rigid
