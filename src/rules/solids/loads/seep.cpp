#include "rules/solids/loads/seep.h"

#include "grid/barometer.h"
#include "rules/solids/raster.h"

namespace scree::detail::rigid {
namespace {

/// In cells. A longer joint is taken to be a fit.
constexpr int kLongestJoint = 16;
constexpr int kDeepestPuddle = 16;

void trickle(const Site& site, Point wet, Point dry) {
  if (!is_liquid(site.key(wet)) || !site.element(wet).flows || site.world.has_moved(wet)) return;
  for (int depth = 0; depth < kDeepestPuddle && is_liquid(site.key(dry)); ++depth) --dry.y;
  if (!is_air(site.key(dry)) || site.world.has_moved(dry)) return;
  // The hole that it leaves must be filled from higher than where it goes.
  for (Point above = wet; above.y >= dry.y;) {
    if (!is_liquid(site.key({above.x, --above.y}))) return;
  }
  if (const Space* const space = site.grid.space_at(dry); space != nullptr && !space->leaks) {
    // The air of a bell keeps it out. Several may trickle at once.
    constexpr int kMostAtOnce = 4;
    const std::int64_t lift = pressure_of(std::int64_t{wet.y - dry.y} * site.grid.density(wet));
    if (pressure_at(site.grid, wet) - lift <= space->pressure_with(-kMostAtOnce)) return;
  }
  site.world.move(wet, dry);
}

}  // namespace

void seep(const Site& site, Owner id) {
  const Shape& shape = site.shape(id);
  const Raster raster(site.pieces.find(id)->placement);
  for (const std::vector<int>& outline : shape.outlines) {
    std::optional<Point> open;
    int joint = 0;
    // Round again a little, for a joint in which the outline begins.
    for (std::size_t i = 0; i < outline.size() + kLongestJoint; ++i) {
      const Face& face = shape.faces[outline[i % outline.size()]];
      const Point at = raster.to_grid(face.cell + face.out);
      if (site.is_rigid(at, id)) continue;
      if (site.key(at) == kFixedKey) {
        ++joint;
        continue;
      }
      if (open && joint > 0 && joint <= kLongestJoint) {
        trickle(site, *open, at);
        trickle(site, at, *open);
      }
      open = at;
      joint = 0;
    }
  }
}

}  // namespace scree::detail::rigid
