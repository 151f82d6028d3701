// The solver's lists: which bodies move, and where they meet.
#include <algorithm>

#include "rules/solids/loads/gas_load.h"
#include "rules/solids/loads/surroundings.h"
#include "rules/solids/motion/solver.h"

namespace scree::detail::rigid {
namespace {

/// In cells. With a substep at the top speed, it makes the reach of a contact.
constexpr double kLeeway = 0.35;
constexpr double kGrainFriction = 0.6;

double friction_of(const Materials& materials, const Contact& contact) {
  // Nothing should hang on the sides of the world, which cannot be seen.
  if (contact.other_element == kEmpty && contact.normal.y > -0.5) return 0;
  const auto own = [&](ElementId id) {
    return from_units(id == kEmpty ? kThousandths / 2 : materials.element(id).friction,
                      kThousandths);
  };
  return std::sqrt(own(contact.element) *
                   (contact.on_grains() ? kGrainFriction : own(contact.other_element)));
}

double belt_of(const Site& site, const Contact& contact) {
  const Element& other = site.world.materials.element(contact.other_element);
  const Point at = contact.other_cell;
  if (other.machine != Machine::kConveyor || contact.other->shape != nullptr ||
      (other.needs_current && site.grid.reading(at) == 0))
    return 0;
  return dot(vec(faced({1, 0}, site.grid.facing(at))), beside(contact.normal)) *
         site.grid.setting(at) / kStepsPerSecond;
}

void weigh(const Body& body, Contact& contact) {
  const auto mass_along = [&](Vec way) {
    const double yield =
        body.yield(contact.arm, way) + contact.other->yield(contact.other_arm, way);
    return yield > 1e-18 ? 1 / yield : 0;
  };
  contact.normal_mass = mass_along(contact.normal);
  contact.tangent_mass = mass_along(beside(contact.normal));
}

/// The nearest new contact of the same kind takes over an old one's impulses.
void inherit(const Contact& old, std::vector<Contact>& contacts) {
  Contact* heir = nullptr;
  double nearest = kContactPitch * kContactPitch;
  for (Contact& contact : contacts) {
    const double distance = dot(contact.point - old.point, contact.point - old.point);
    if (contact.other != old.other || contact.on_grains() != old.on_grains() ||
        dot(contact.normal, old.normal) < 0.8 || distance >= nearest) {
      continue;
    }
    nearest = distance;
    heir = &contact;
  }
  if (heir == nullptr) return;
  heir->push += old.push;
  heir->rub += old.rub;
}

int gap_between(Rect a, Rect b) {
  return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

/// One of eight, by the way that something points.
int octant_of(Vec way) {
  const Point step = nearest(way * 1.3);
  return static_cast<int>(std::find(kHeadings.begin(), kHeadings.end() - 1, step) -
                          kHeadings.begin());
}

}  // namespace

Solver::Solver(const Site& site, const Ground& ground)
    : site_(site),
      ground_(ground),
      collider_(site, ground),
      bodies_(1),
      by_place_(site.pieces.all().size()) {
  for (const Grip& grip : site.grid.records().get<Grip>()) grip_ = grip;
}

Body& Solver::body(Owner id) {
  const int place = site_.pieces.place_of(id);
  if (place < 0 || site_.shape(id).cells.empty()) return bodies_.front();
  if (by_place_[place] == nullptr) {
    Body& body = bodies_.emplace_back(*site_.pieces.find(id), site_.shape(id));
    body.velocity = {};
    body.spin = 0;
    by_place_[place] = &body;
  }
  return *by_place_[place];
}

void Solver::set_moving(Body& body) {
  if (body.moves || body.shape == nullptr) return;
  const Piece& piece = *site_.pieces.find(body.id);
  if (piece.state != PieceState::kAwake) site_.wake(body.id);
  if (moving.size() == kMostMoving) return;
  moving.push_back(&body);
  body.moves = true;
  body.velocity = body.start_velocity.linear;
  body.spin = body.start_velocity.angular;
  if (const Rect near = grown(piece.area, 3);
      ground_.any_loose_in(site_.world, near) || is_near_space(site_.grid, near)) {
    const Surroundings around = surroundings_of(site_, body);
    body.loads = around.loads;
    body.is_wet = around.wet_faces > 0;
  }
  // What it carries must be moved too.
  body.set_ballast(1 + most(body.loads.force.linear.y, 0.0) / (kFall * body.shape->mass));

  pairs.push_back({&body, &bodies_.front()});
  const Rect reach = grown(piece.area, 2 * static_cast<int>(kTopRimSpeed) + 2);
  for (const Piece& near : site_.pieces.all()) {
    if (!overlap(reach, near.area)) continue;
    Body& other = this->body(near.id);
    if (other.moves || other.shape == nullptr) continue;
    // The one with fewer faces does the looking.
    const bool looks = std::pair(body.shape->faces.size(), body.id) <
                       std::pair(other.shape->faces.size(), other.id);
    pairs.push_back(
        {looks ? &body : &other, looks ? &other : &body, gap_between(piece.area, near.area) - 5.0});
  }
}

void Solver::find_contacts() {
  bool renewed = false;
  // NOLINTNEXTLINE(modernize-loop-convert): whatever is woken adds to the list.
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    if (pairs[i].leeway > 0) continue;
    renewed = renewed || !pairs[i].contacts.empty();
    renew(pairs[i]);
    renewed = renewed || !pairs[i].contacts.empty();
  }
  if (!renewed) return;
  touching_.clear();
  for (Pair& pair : pairs) {
    if (!pair.contacts.empty()) touching_.push_back(&pair);
  }
  weigh_pinched();
  for (Pair* const pair : touching_) {
    for (Contact& contact : pair->contacts) weigh(*pair->body, contact);
  }
}

void Solver::renew(Pair& pair) {
  Body& own = *pair.body;
  old_contacts_.clear();
  old_contacts_.swap(pair.contacts);
  pair.leeway = kLeeway;
  if (pair.other->shape != nullptr) {
    const int gap = gap_between(own.bounds(), pair.other->bounds());
    if (gap < 3) collider_.with_piece(own, *pair.other, pair.contacts);
    pair.leeway = most(gap - 2.0, kLeeway);
  } else if (!ground_.any_in(site_.world, grown(own.bounds(), 2 + kSubsteps))) {
    pair.leeway = kSubsteps;
  } else if (ground_.any_in(site_.world, grown(own.bounds(), 2))) {
    collider_.with_ground(own, pair.contacts);
  }
  if (pair.contacts.empty()) return;

  for (Contact& contact : pair.contacts) {
    contact.other = contact.on_grains() ? &body(bed_of(site_, contact.other_cell).value_or(kBuilt))
                                        : pair.other;
    // A twig that drops on a tree does not uproot it.
    if (const Body& other = *contact.other;
        other.shape != nullptr && other.shape->roots && 4 * own.shape->mass < other.shape->mass &&
        site_.pieces.find(other.id)->state == PieceState::kStanding)
      contact.other = &bodies_.front();
    contact.arm = contact.point - own.place;
    contact.other_arm = contact.point - contact.other->place;
    contact.friction = friction_of(site_.world.materials, contact);
    contact.belt = belt_of(site_, contact);
    has_belts_ = has_belts_ || contact.belt != 0;
    set_moving(*contact.other);
  }
  set_moving(own);
  if (std::exchange(pair.is_new, false)) recall_touches(pair);
  for (const Contact& old : old_contacts_) inherit(old, pair.contacts);
}

void Solver::recall_touches(Pair& pair) {
  for (const Touch& touch : site_.pieces.find(pair.body->id)->touches) {
    if (touch.push == 0 || (touch.on_grains ? kBuilt : touch.other) != pair.other->id) continue;
    old_contacts_.push_back({.other = &body(touch.other),
                             .point = vec(touch.at) * (1.0 / kTouchUnit),
                             .normal = vec(touch.normal) * (1.0 / kTouchUnit),
                             .bearing = touch.on_grains ? 1.0 : 0.0,
                             .push = from_units(touch.push, kTouchUnit),
                             .rub = from_units(touch.rub, kTouchUnit)});
  }
}

/// The solver would take too many rounds to stop something heavy through something light. So what
/// is pinched by a far heavier body acts heavier itself.
void Solver::weigh_pinched() {
  constexpr double kGreatestRatio = 5;
  constexpr int kLongestChain = 4;
  constexpr std::uint8_t kAhead = 0b10000011;  // An octant, and the two beside it.
  const auto for_each_push = [&](const auto& visit) {
    for (Pair* const pair : touching_) {
      for (const Contact& contact : pair->contacts) {
        if (contact.gap > 0.6) continue;
        visit(*pair->body, *contact.other, contact.normal);
        visit(*contact.other, *pair->body, -contact.normal);
      }
    }
  };
  const auto outweighs = [](const Body& heavy, const Body& light) {
    return light.moves && heavy.moves &&
           heavy.shape->mass * heavy.ballast >
               1.01 * kGreatestRatio * light.shape->mass * light.ballast;
  };
  bool any = false;
  for_each_push([&](const Body& light, const Body& heavy, Vec /*way*/) {
    any = any || outweighs(heavy, light);
  });
  if (!any) return;

  for (Body* const body : moving) body->pushed_toward = 0;
  for_each_push(
      [](Body& body, const Body& /*by*/, Vec way) { body.pushed_toward |= 1U << octant_of(way); });
  for (int link = 0; link < kLongestChain && std::exchange(any, false); ++link) {
    for_each_push([&](Body& light, const Body& heavy, Vec way) {
      if (!outweighs(heavy, light)) return;
      // What strikes must do so with its own mass.
      if (length(light.velocity) > length(heavy.velocity) + heavy.rim_speed() + 0.5) return;
      if ((light.pushed_toward & std::rotl(kAhead, octant_of(-way))) == 0) return;
      light.set_ballast(heavy.shape->mass * heavy.ballast / (kGreatestRatio * light.shape->mass));
      any = true;
    });
  }
}

}  // namespace scree::detail::rigid
