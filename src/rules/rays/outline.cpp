#include "rules/rays/outline.h"

namespace scree::detail::apparatus {
namespace {

using rigid::Vec;

/// In faces, on each side.
constexpr int kFurthestFace = 20;
/// In cells. The steps of a straight line stray by up to 1.
constexpr double kMostStray = 1.15;

/// So many more are looked at, to tell a corner.
constexpr int kFacesAhead = 4;

struct Face {
  Point cell;
  Point out;
};

Face next_face(Face face, int way, const std::function<bool(Point)>& is_inside) {
  const Point ahead = rigid::beside(face.out) * way;
  if (is_inside(face.cell + ahead + face.out)) return {face.cell + ahead + face.out, ahead * -1};
  return is_inside(face.cell + ahead) ? Face{face.cell + ahead, face.out} : Face{face.cell, ahead};
}

/// Between a face and the next. In a flight of steps, either the treads or the risers are single.
bool is_corner(const Face* face, Index way) {
  const auto run = [](const Face* from, Index step) {
    int length = 1;
    while (length < kFacesAhead && from[length * step].out == from->out) ++length;
    return length;
  };
  const int before = run(face, -way);
  const int after = run(face + way, way);
  return face->out != face[way].out && std::min(before, after) >= 2 && before + after >= 6;
}

bool is_straight(const Vec* first, const Vec* last) {
  const Vec along = rigid::unit(*last - *first);
  return std::all_of(first, last, [&](Vec point) {
    return std::abs(rigid::cross(along, point - *first)) <= kMostStray;
  });
}

}  // namespace

Vec normal_at(Point cell, Point out, const std::function<bool(Point)>& is_inside) {
  constexpr int kReach = kFurthestFace + kFacesAhead;
  std::array<Face, 2 * kReach + 1> all_faces;
  std::array<Vec, 2 * kReach + 1> all_points;
  Face* const faces = &all_faces[kReach];
  Vec* const points = &all_points[kReach];
  faces[0] = {cell, out};
  for (int i = 1; i <= kReach; ++i) {
    faces[i] = next_face(faces[i - 1], 1, is_inside);
    faces[-i] = next_face(faces[1 - i], -1, is_inside);
  }
  for (int i = -kReach; i <= kReach; ++i)
    points[i] = rigid::vec(faces[i].cell) + rigid::vec(faces[i].out) * 0.5;

  // Both ends grow in turn, each until it fails once.
  int first = 0;
  int last = 0;
  for (int far = 0; far < kFurthestFace; ++far) {
    for (const int way : {-1, 1}) {
      int& end = way < 0 ? first : last;
      if (end != far * way || is_corner(faces + end, way)) continue;
      // Round the tip of a thin line, it would come straight back.
      if (rigid::length(points[end + way] - points[0]) <= rigid::length(points[end] - points[0]))
        continue;
      end += way;
      if (!is_straight(points + first, points + last)) end -= way;
    }
  }
  if (first == last) return rigid::vec(out);

  // Least squares about the chord, with the nearest faces counting most.
  const Vec chord = rigid::unit(points[last] - points[first]);
  double weights = 0;
  Vec sum;
  Vec moments;
  for (int i = first; i <= last; ++i) {
    const double weight = kFurthestFace + 1 - std::abs(i);
    const Vec own = rigid::turned_back(points[i] - points[0], chord);
    weights += weight;
    sum += own * weight;
    moments += own * (own.x * weight);
  }
  return -rigid::beside(rigid::turned(rigid::unit(moments - sum * (sum.x / weights)), chord));
}

}  // namespace scree::detail::apparatus
