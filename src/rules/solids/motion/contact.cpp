// Each face of a piece looks a cell ahead of itself, in the other's own frame. Two pieces thus meet
// as they truly lie, and not as they happen to be drawn.
#include "rules/solids/motion/contact.h"

#include <algorithm>
#include <optional>

namespace scree::detail::rigid {
namespace {

/// Grains bear the weight of so many cells of their own kind for each cell that lies on them,
constexpr double kBearing = 240;
/// and any way, so many for each cell of their depth.
constexpr double kPassiveBearing = 14;
/// So many cells are shouldered aside for each that is ploughed through.
constexpr double kInertialBearing = 4;

struct Hit {
  Surface surface;
  Point cell;
  ElementId element = kEmpty;
};

/// The face that lies across from one at `point`. `offer(cell, visit)` shows those of a cell.
template <typename Solid, typename Offer>
std::optional<Hit> look_ahead(Vec point, Vec normal, const Solid& solid, const Offer& offer) {
  constexpr double kDeepest = -3.5;
  const auto cell_at = [&](double depth) { return nearest(point + normal * depth); };
  double depth = -0.45;
  Point cell = cell_at(depth);
  while (!solid(cell)) {
    depth += 0.9;
    if (depth > kContactReach + 0.1) return {};
    const Point last = std::exchange(cell, cell_at(depth));
    // It must not slip between two cells that touch at a corner.
    if (solid({cell.x, last.y}) && solid({last.x, cell.y})) cell.y = last.y;
  }
  for (; depth > kDeepest && solid(cell); cell = cell_at(depth -= 0.9)) {
    std::optional<Hit> best;
    double facing = -0.3;
    offer(cell, [&](const Hit& hit) {
      if (dot(hit.surface.normal, normal) >= facing) return;
      facing = dot(hit.surface.normal, normal);
      best = hit;
    });
    if (best) return best;
  }
  return {};
}

/// In the frame of the hit. The flatter of the two surfaces gives the normal, since the other may
/// be a corner, and a corner lies half a cell beyond the middle of its face.
Contact contact_of(const Face& face, Vec point, Vec normal, const Hit& hit) {
  const bool flatter = face.span > hit.surface.span;
  const Vec way = flatter ? -normal : hit.surface.normal;
  return {
      .point = flatter ? hit.surface.point : point,
      .normal = way,
      .gap = dot(point - hit.surface.point, way) - std::abs(cross(normal, hit.surface.normal)) / 2,
      .cell = face.cell,
      .other_cell = hit.cell,
      .element = face.element,
      .other_element = hit.element};
}

/// From 0 to 1. A grain that is pushed toward the open side of a slope bears little.
double backing(const Site& site, Point grain, Vec push) {
  constexpr int kFirmBank = 14;
  if (std::abs(push.x) < 0.15) return 1;
  const Point way{push.x < 0 ? -1 : 1, 0};
  int cells = 1;
  while (cells < kFirmBank && !yields(site.key(grain + way * cells))) ++cells;
  return 1.0 * cells * cells / (kFirmBank * kFirmBank);
}

}  // namespace

void Collider::with_ground(const Body& body, std::vector<Contact>& contacts) {
  const Strip& world = site_.world;
  const auto solid = [&](Point at) { return ground_.is_solid(world, at); };
  const bool has_grains = ground_.any_loose_in(world, grown(body.bounds(), 2));
  for (const Face& face : body.shape->faces) {
    const Vec point = body.to_world(face.point);
    const Vec normal = turned(face.normal, body.turn);
    const auto offer = [&](Point cell, const auto& visit) {
      const ElementId element = site_.grid.bounds().contains(cell) ? world.element(cell) : kEmpty;
      for (const Point out : kSidesOfCell) {
        if (dot(vec(out), normal) > -0.2 || solid(cell + out)) continue;
        visit(Hit{surface_of(solid, cell, out), cell, element});
      }
    };
    if (const auto hit = look_ahead(point, normal, solid, offer)) {
      found_.push_back(contact_of(face, point, normal, *hit));
    }
    if (has_grains && normal.y > -0.5) meet_grains(body, face, point, normal);
  }
  reduce(body, contacts);
}

void Collider::meet_grains(const Body& body, const Face& face, Vec point, Vec normal) {
  Point cell = nearest(point + normal * 0.5);
  // The piece may be drawn a little ahead of where it is.
  if (site_.key(cell) == kFixedKey) {
    if (!site_.is_rigid(cell, body.id)) return;
    cell = nearest(point + normal * 1.2);
  }
  if (bed_of(site_, cell).value_or(body.id) == body.id) return;
  const double downward = most(normal.y, 0.0);
  const double speed = most(dot(body.velocity_at(point - body.place), normal), 0.0);
  const double cells = kBearing * downward * downward +
                       kPassiveBearing * cover_at(site_, cell).depth +
                       kInertialBearing * speed * speed / kFall;
  found_.push_back({.point = point,
                    .normal = -normal,
                    .bearing = cells * backing(site_, cell, normal) *
                               std::max(site_.element(cell).density, 1) * kFall,
                    .cell = face.cell,
                    .other_cell = cell,
                    .element = face.element,
                    .other_element = site_.world.element(cell)});
}

void Collider::with_piece(const Body& body, const Body& other, std::vector<Contact>& contacts) {
  const Shape& theirs = *other.shape;
  const Vec turn = turned_back(body.turn, other.turn);
  const Vec origin = other.to_own(body.to_world({}));
  const Rect near = grown(theirs.box, 2);
  const auto solid = [&](Point own) { return theirs.holds(own); };
  const auto offer = [&](Point cell, const auto& visit) {
    for (const Face& face : theirs.faces_of(cell)) visit(Hit{face, cell, face.element});
  };
  for (const Face& face : body.shape->faces) {
    const Vec point = origin + turned(face.point, turn);
    if (!near.contains(nearest(point))) continue;
    const Vec normal = turned(face.normal, turn);
    const auto hit = look_ahead(point, normal, solid, offer);
    if (!hit) continue;
    Contact& contact = found_.emplace_back(contact_of(face, point, normal, *hit));
    contact.point = other.to_world(contact.point);
    contact.normal = turned(contact.normal, other.turn);
  }
  reduce(body, contacts);
}

/// Of each manifold it keeps the two ends of what touches, and what would touch next on each side.
void Collider::reduce(const Body& body, std::vector<Contact>& contacts) {
  constexpr std::array kLeans{-0.01, 0.01, -0.3, 0.3};
  constexpr double kAlike = 0.94;
  for (int i = 0; i < static_cast<int>(found_.size()); ++i) {
    const Contact& contact = found_[i];
    const auto along = [&](Vec normal) { return cross(normal, contact.point - body.place); };
    const auto stretch = [&](Vec normal) { return nearest(along(normal) / kContactPitch); };
    auto own = std::find_if(manifolds_.rbegin(), manifolds_.rend(), [&](const Manifold& each) {
      return each.on_grains == contact.on_grains() && dot(each.normal, contact.normal) > kAlike &&
             each.stretch == stretch(each.normal);
    });
    const bool is_first = own == manifolds_.rend();
    if (is_first) {
      manifolds_.push_back({contact.normal, stretch(contact.normal), contact.on_grains()});
      own = manifolds_.rbegin();
    }
    own->bearing += contact.bearing;
    for (std::size_t lean = 0; lean < kLeans.size(); ++lean) {
      const double score = contact.gap + kLeans[lean] * along(own->normal);
      if (!is_first && score >= own->scores[lean]) continue;
      own->scores[lean] = score;
      own->best[lean] = i;
    }
  }
  for (Manifold& manifold : manifolds_) {
    const auto first = contacts.size();
    for (auto* kept = manifold.best.begin(); kept != manifold.best.end(); ++kept) {
      if (std::find(manifold.best.begin(), kept, *kept) == kept) contacts.push_back(found_[*kept]);
    }
    for (auto i = first; i < contacts.size(); ++i) {
      contacts[i].bearing = manifold.bearing / static_cast<double>(contacts.size() - first);
    }
  }
  found_.clear();
  manifolds_.clear();
}

}  // namespace scree::detail::rigid
