// Takes rays through one step. It changes nothing, so the order of the rays does not matter to
// what they meet, and the renderer can draw the very paths that the next step will take.
#pragma once

#include <vector>

#include "rules/solids/vec.h"

namespace scree::detail::apparatus {

/// A straight part of a ray's way. Its ends are in `Ray::kUnit`s from the world's corner.
struct Leg {
  Point from;
  Point to;
  RayKind kind;
  int wavelength;
  int strength;
};

struct Absorption {
  Point at;
  Energy heat;
  int strength;
};

/// All that comes of a step.
struct Traces {
  std::vector<Ray> rays;
  std::vector<Absorption> absorptions;
  std::vector<Point> fissions;
  std::vector<Leg> legs;
};

/// `legs` is filled only if the paths are wanted.
Traces trace_rays(const Grid& grid, bool wants_paths);

/// A ray from the middle of a cell. `degrees` are anticlockwise from the right.
Ray ray_from(Point at, int degrees, RayKind kind);

/// What light takes a cell for: its refractive index, or one of these.
inline constexpr int kOpaqueMedium = 0;
inline constexpr int kMirrorMedium = 1;
int medium_of(const Element& element, ElementId id);

}  // namespace scree::detail::apparatus
