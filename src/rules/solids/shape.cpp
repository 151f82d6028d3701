#include "rules/solids/shape.h"

#include <algorithm>
#include <cstdlib>

namespace scree::detail::rigid {

Shape::Shape(const Strip& world, const Piece& piece) {
  find_cells(world, piece);
  if (cells.empty()) return;
  weigh(world);
  find_faces(world);
  trace_outlines();
  round_off();
  find_seams(piece.placement);
}

void Shape::find_cells(const Strip& world, const Piece& piece) {
  const Raster raster(piece.placement);
  const Rect area = intersect(piece.area, world.grid.bounds());
  std::vector<std::pair<Point, Point>> found;
  // Strays are kept row by row too.
  auto stray = piece.strays.begin();
  for (int y = area.y; y < area.bottom(); ++y) {
    const Bond* const bonds = world.grid.plane<Bond>(Plane::kBond, y);
    for (Point at{area.x, y}; at.x < area.right(); ++at.x) {
      if (owner_of(bonds[at.x]) != piece.id || !world.grid.is_rigid(at)) continue;
      while (stray != piece.strays.end() && comes_before(stray->at, at)) ++stray;
      const bool strays = stray != piece.strays.end() && stray->at == at;
      found.emplace_back(raster.to_own(at) + (strays ? stray->shift : Point{}), at);
      box = enclosing(box, found.back().first);
    }
  }

  // The bits then give each cell's place in the order, which spares a sort.
  words_ = box.width / kSegmentWidth + 1;
  bits_.resize(static_cast<std::size_t>(words_) * box.height);
  std::vector<std::pair<Point, Point>> twins;
  std::erase_if(found, [&](const auto& cell) {
    const bool twin = holds(cell.first);
    if (twin) twins.push_back(cell);
    bits_[word_of(cell.first)] |= bit((cell.first.x - box.x) % kSegmentWidth);
    return twin;
  });
  std::vector<int> before(bits_.size() + 1);
  for (std::size_t i = 0; i < bits_.size(); ++i) {
    before[i + 1] = before[i] + std::popcount(bits_[i]);
  }
  cells.resize(found.size());
  drawn.resize(found.size());
  for (const auto& [own, at] : found) {
    const std::size_t word = word_of(own);
    const int number =
        before[word] + std::popcount(bits_[word] & (bit((own.x - box.x) % kSegmentWidth) - 1));
    cells[number] = own;
    drawn[number] = at;
  }
  has_twins = !twins.empty();
  for (const auto& [own, at] : twins) {
    const auto place = std::upper_bound(cells.begin(), cells.end(), own, comes_before);
    drawn.insert(drawn.begin() + (place - cells.begin()), at);
    cells.insert(place, own);
  }
}

void Shape::weigh(const Strip& world) {
  Vec moment;
  double second_moment = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const ElementId id = world.element(drawn[i]);
    if (std::find(elements.begin(), elements.end(), id) == elements.end()) elements.push_back(id);
    const double density = std::max(world.materials.element(id).density, 1);
    const Vec at = vec(cells[i]);
    mass += density;
    moment += at * density;
    second_moment += (dot(at, at) + 1.0 / 6) * density;
    const Bond bond = world.grid.bond(drawn[i]);
    is_pinned = is_pinned || (bond & kPin) != 0 || ((bond & kAxle) != 0 && axle);
    if ((bond & kAxle) != 0) axle = static_cast<int>(i);
  }
  for (const ElementId id : elements) {
    traits |= world.materials.traits(id);
    roots = roots || world.materials.element(id).roots;
  }
  centre = moment * (1 / mass);
  pivot = axle ? vec(cells[*axle]) : centre;
  inertia = most(second_moment - mass * dot(centre, centre), mass / 6) +
            mass * dot(centre - pivot, centre - pivot);
}

void Shape::find_faces(const Strip& world) {
  const auto solid = [&](Point own) { return holds(own); };
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Point cell = cells[i];
    if (i > 0 && cell == cells[i - 1]) continue;
    const std::size_t before = faces.size();
    bool thin = false;
    for (const Point out : kSidesOfCell) {
      if (holds(cell + out)) continue;
      for (const Point behind : {cell - out, cell - out * 2}) {
        thin =
            thin || !holds(behind) || !(holds(behind + beside(out)) || holds(behind - beside(out)));
      }
      faces.push_back(
          {surface_of(solid, cell, out), cell, out, static_cast<int>(i), world.element(drawn[i])});
    }
    if (faces.size() == before) continue;
    for (std::size_t face = before; face < faces.size(); ++face) faces[face].is_thin = thin;
    rim.push_back(static_cast<int>(i));
    radius = most(radius, length(vec(cell) - pivot) + 0.7);
  }
}

std::span<const Face> Shape::faces_of(Point own) const {
  const auto first = std::partition_point(
      faces.begin(), faces.end(), [&](const Face& face) { return comes_before(face.cell, own); });
  auto end = first;
  while (end != faces.end() && end->cell == own) ++end;
  return {faces.data() + (first - faces.begin()), static_cast<std::size_t>(end - first)};
}

void Shape::trace_outlines() {
  const auto next = [&](const Face& face) {
    const Point along = beside(face.out);
    const bool inward = holds(face.cell + along + face.out);
    const bool onward = holds(face.cell + along);
    const Point cell = face.cell + (inward ? along + face.out : onward ? along : Point{});
    const Point out = inward ? along * -1 : onward ? face.out : along;
    const Face* found = faces_of(cell).data();
    while (found->out != out) ++found;
    return static_cast<int>(found - faces.data());
  };
  std::vector<bool> traced(faces.size());
  for (int first = 0; first < static_cast<int>(faces.size()); ++first) {
    if (traced[first]) continue;
    std::vector<int>& outline = outlines.emplace_back();
    for (int face = first; !traced[face]; face = next(faces[face])) {
      traced[face] = true;
      outline.push_back(face);
    }
  }
}

/// What is as near to a disc as cells can be rolls as a true one.
void Shape::round_off() {
  constexpr double kLeastRadius = 3;
  constexpr double kRoughest = 0.75;
  const Vec middle = vec({2 * box.x + box.width - 1, 2 * box.y + box.height - 1}) * 0.5;
  const auto reach = [&](const Face& face) {
    return vec(face.cell) + vec(face.out) * 0.5 - middle;
  };
  const std::vector<int>& outside = outlines.front();
  double mean = 0;
  for (const int face : outside)
    mean += length(reach(faces[face])) / static_cast<double>(outside.size());
  const auto is_off = [&](int face) {
    return std::abs(length(reach(faces[face])) - mean) > least(mean / 7, kRoughest);
  };
  if (mean < kLeastRadius || std::any_of(outside.begin(), outside.end(), is_off)) return;
  for (const int number : outside) {
    Face& face = faces[number];
    face.normal = unit(reach(face));
    face.point = middle + face.normal * mean;
    face.span = std::min(face.span, 2);
  }
}

Point Shape::walk(Point from, Point to) const {
  while (from != to) {
    const Point rest = to - from;
    Point first{within(rest.x, 1), 0};
    Point second{0, within(rest.y, 1)};
    if (std::abs(rest.y) > std::abs(rest.x)) std::swap(first, second);
    if (holds(from + first)) first = second;
    if (first == Point{} || holds(from + first)) break;
    from = from + first;
  }
  return from;
}

/// Of two cells that are drawn side by side, but have a wall between them, one is a seam.
void Shape::find_seams(const Placement& placement) {
  seams.clear();
  if (placement.sine == 0) return;
  const Raster raster(placement);
  for (const Face& face : faces) {
    if (!face.is_thin) continue;
    const Point own = face.cell + face.out;
    const Point at = raster.to_grid(own);
    for (const Point step : kSidesOfCell) {
      const Point other = raster.to_own(at + step);
      if (holds(other) || walk(own, other) == other) continue;
      seams.push_back(comes_before(at, at + step) ? at : at + step);
    }
  }
}

}  // namespace scree::detail::rigid
