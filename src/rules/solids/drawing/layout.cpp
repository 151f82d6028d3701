#include "rules/solids/drawing/layout.h"

#include <algorithm>

namespace scree::detail::rigid {
namespace {

/// In cells: how far a piece's middle, and its rim by turning, may be from where they are drawn.
constexpr double kLag = 0.6;
constexpr double kLagOfRim = 0.4;

/// Two that touch may round toward each other. One then gives way whole, and not cell by cell.
void give_way(const Site& site, const Shape& shape, Placement& placement) {
  const Raster raster(placement);
  const auto clashes = [&](Point shift) {
    return std::count_if(shape.rim.begin(), shape.rim.end(), [&](int cell) {
      return site.key(raster.to_grid(shape.cells[cell]) + shift) == kFixedKey;
    });
  };
  auto fewest = (clashes({}) + 1) / 3;
  if (fewest == 0 || shape.axle) return;
  const Point origin = placement.origin;
  for (const Point shift : kSidesOfCell) {
    const auto count = clashes(shift);
    if (count >= fewest) continue;
    fewest = count;
    placement.origin = origin + shift;
  }
}

struct Edge {
  int cell;
  double jut;  ///< How far its cell lies beyond the true edge.
  Point notch;
  double depth;  ///< Likewise the cell before it.
};

void fill_notches(std::span<Edge> edges, std::vector<Point>& drawn) {
  constexpr int kReach = 3;          // In faces.
  constexpr double kWorthIt = 0.15;  // In cells.
  const int count = static_cast<int>(edges.size());
  const auto around = [&](int i) -> Edge& {
    return edges[i + (i < 0 ? count : 0) - (i >= count ? count : 0)];
  };
  for (int i = 0; i < count && count > 2 * kReach; ++i) {
    Edge* deepest = &edges[i];
    for (int near = i - kReach; near <= i + kReach; ++near) {
      if (around(near).depth < deepest->depth) deepest = &around(near);
    }
    const Point way = deepest->notch - drawn[edges[i].cell];
    if (edges[i].jut - deepest->depth < kWorthIt || std::abs(way.x) + std::abs(way.y) > 2 * kReach)
      continue;
    const Point notch = drawn[edges[i].cell] = deepest->notch;
    for (int near = i - kReach; near <= i + kReach; ++near) {
      if (around(near).notch == notch) around(near).depth = 1e9;
      if (around(near).cell == edges[i].cell) around(near).jut = -1e9;
    }
  }
}

/// Shears leave an edge ragged. So a cell that juts beyond the true edge goes into a notch nearby.
void trim(const Site& site, Shape& shape, const Placement& placement) {
  const Raster raster(placement);
  const Vec turn = turn_of(placement);
  std::vector<Edge> edges;
  for (const std::vector<int>& outline : shape.outlines) {
    edges.clear();
    edges.reserve(outline.size());
    for (const int number : outline) {
      const Face& face = shape.faces[number];
      if (face.is_thin) continue;
      const Vec normal = turned(face.normal, turn);
      const double level = dot(face.point, face.normal) + dot(vec(placement.origin), normal);
      const Point notch = raster.to_grid(face.cell + face.out);
      edges.push_back({face.number, dot(vec(shape.drawn[face.number]), normal) - level, notch,
                       site.key(notch) == kFixedKey ? 1e9 : dot(vec(notch), normal) - level});
    }
    fill_notches(edges, shape.drawn);
  }
}

}  // namespace

Placement placement_of(const Body& body, const Placement& was) {
  const Shape& shape = *body.shape;
  Placement now;
  Vec turn = body.turn;
  for (; now.quarters < 3 && turn.x < std::abs(turn.y); ++now.quarters) turn = {turn.y, -turn.x};
  // What is all but square to the grid is drawn so, with clean edges.
  const bool is_square = std::abs(turn.y) * shape.radius < kLagOfRim;
  now.sine = is_square ? 0 : static_cast<int>(to_units(turn.y, kSineUnit, kMostSine));
  if (!is_square && was.sine != 0 && length(body.turn - turn_of(was)) * shape.radius < kLagOfRim)
    now = was;

  const Point middle = nearest(shape.pivot);
  const Vec wanted = body.to_world(vec(middle));
  const Point drawn = Raster(was).to_grid(middle);
  const auto follow = [](double to, int from) {
    return std::abs(to - from) < kLag ? from : nearest(to);
  };
  now.origin = now.origin + Point{follow(wanted.x, drawn.x), follow(wanted.y, drawn.y)} -
               Raster(now).to_grid(middle);
  return now;
}

void lay_out(const Site& site, Shape& shape, Placement& placement) {
  give_way(site, shape, placement);
  const Raster raster(placement);
  with_vectors(site.world.kernels, [&] {
    std::transform(shape.cells.begin(), shape.cells.end(), shape.drawn.begin(),
                   [raster](Point own) { return raster.to_grid(own); });
  });
  if (placement.sine != 0) trim(site, shape, placement);
}

}  // namespace scree::detail::rigid
