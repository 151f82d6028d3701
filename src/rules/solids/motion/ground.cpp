#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {
namespace {

bool is_still_grain(const Site& site, Point at) {
  if (class_of(site.key(at)) != kPowderClass) return false;
  const Packed* const velocities = site.grid.plane<Packed>(Plane::kVelocity, at.y);
  return (site.world.speeds == nullptr || site.world.speeds[site.world.index(at)] == 0) &&
         (velocities == nullptr || velocities[at.x] == 0);
}

}  // namespace

std::optional<Point> foot_of(const Site& site, Point at) {
  if (!is_still_grain(site, at)) return {};
  for (int depth = 0; depth < kDeepestColumn; ++depth) {
    ++at.y;
    const CellKey key = site.world.key(at);
    if (yields(key)) return {};
    if (key == kFixedKey) break;
  }
  return at;
}

std::optional<Owner> bed_of(const Site& site, Point at) {
  const std::optional<Point> foot = foot_of(site, at);
  if (!foot) return {};
  return site.world.key(*foot) == kFixedKey ? owner_of(site.grid.bond(*foot)) : kBuilt;
}

Cover cover_at(const Site& site, Point at) {
  Cover cover;
  for (; cover.depth < kDeepestColumn && is_still_grain(site, at); ++cover.depth, --at.y) {
    cover.mass += site.element(at).density;
  }
  return cover;
}

Mask bonded(const Strip& world, const Segment& s, Bond bits) {
  const Bond* const bonds = world.grid.plane<Bond>(Plane::kBond) + s.at;
  std::array<std::uint8_t, kSegmentWidth> flags{};
  for_each_lane(0, kSegmentWidth, [&](Index i) { flags[i] = (bonds[i] & bits) != 0; });
  return world.kernels.at_least(flags.data(), 1);
}

bool Ground::reserve(const Grid& grid) {
  buffer_ = Buffer(grid.activity().slots() * sizeof(Look));
  return static_cast<bool>(buffer_);
}

Ground::Look Ground::look_afresh(const Strip& world, const Segment& s) const {
  constexpr Bond kBitsOfPieces = kOwnerBits & ~(kFirstPiece - 1);
  const Classes classes = world.classes(s);
  Mask solid = classes.fixed != 0 ? classes.fixed & ~bonded(world, s, kBitsOfPieces) : 0;
  if (solid != 0 && world.present.any(kFleeting)) solid &= ~world.having(s, solid, kFleeting);
  return {solid, classes.powder(), classes.liquid, stamp_};
}

bool Ground::any_in(const Strip& world, Rect area) const {
  return intersect(area, world.grid.bounds()) != area || any_in(world, area, &Look::solid);
}

bool Ground::any_loose_in(const Strip& world, Rect area) const {
  return any_in(world, intersect(area, world.grid.bounds()), &Look::liquid);
}

bool Ground::any_in(const Strip& world, Rect area, Mask Look::*other) const {
  for (int column = area.x / kSegmentWidth; column * kSegmentWidth < area.right(); ++column) {
    const Mask cells = cells_within(area, column);
    for (int y = area.bottom() - 1; y >= area.y; --y) {
      const Look& found = look(world, world.segment(column, y));
      if (((found.*other | found.grains) & cells) != 0) return true;
    }
  }
  return false;
}

}  // namespace scree::detail::rigid
