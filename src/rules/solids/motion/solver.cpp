#include "rules/solids/motion/solver.h"

namespace scree::detail::rigid {
namespace {

// A contact is a damped spring, as stiff as the rate divided by the softness. Much stiffer, and a
// tall stack shakes itself down; much softer, and it buckles.
constexpr double kBiasRate = 2;     ///< How many times its overlap it would undo in a step.
constexpr double kSoftness = 0.06;  ///< The share of its impulse that it forgets in each round.
/// In cells a step: how fast what overlaps is moved apart. That gives it no momentum.
constexpr double kPartingSpeed = 0.3;

/// In cells a step. Anything slower is no blow, and does not bounce.
constexpr double kSoftestBlow = 0.4;

/// The share of its spin that a piece loses in a step, to its axle or to the hand.
constexpr double kAxleDrag = 0.001;
constexpr double kHandDrag = 0.12;

void rub(Body& body, const Contact& contact, double push, double& rubbed) {
  const Vec along = beside(contact.normal);
  const double before = rubbed;
  rubbed =
      within(before - contact.tangent_mass * (parting_speed(body, contact, along) - contact.belt),
             contact.friction * push);
  exchange(body, contact, along * (rubbed - before));
}

struct Meeting {
  Body& body;
  Contact& contact;
  double speed;
  double push = 0;
  double rub = 0;
};

/// 0 unless it is about to be a blow.
double closing_speed(const Body& body, const Contact& contact) {
  const double speed = -parting_speed(body, contact, contact.normal);
  return speed > kSoftestBlow && speed * kSubstep > contact.gap && !contact.on_grains() ? speed : 0;
}

void note_energies(std::span<Body* const> bodies) {
  for (Body* const body : bodies) body->noted_energy = body->energy();
}

/// Many contacts at once, solved in few rounds, can give out more energy than they took in.
void take_back_gains(std::span<Body* const> bodies) {
  double gained = 0;
  double excess = 0;
  for (const Body* const body : bodies) {
    const double gain = body->energy() - body->noted_energy;
    gained += most(gain, 0.0);
    excess += gain;
  }
  if (excess <= 0) return;
  for (Body* const body : bodies) {
    const double now = body->energy();
    if (now <= body->noted_energy) continue;
    const double share = std::sqrt(1 - excess / gained * (1 - body->noted_energy / now));
    body->velocity = body->velocity * share;
    body->spin *= share;
  }
}

void draw_toward(Body& body, const Grip& grip) {
  constexpr double kEagerness = 0.3;  // The share of the way that it would go in a step.
  constexpr double kStrongestPull = 12 * kFall;
  const Vec arm = body.to_world(vec(grip.handle)) - body.place;
  const Vec wanted = at_most((vec(grip.target) - body.place - arm) * kEagerness, kTopSpeed);
  const Vec lack = wanted - body.velocity_at(arm);
  // Along the arm and across it, the two do not disturb each other.
  const Vec along = unit(arm);
  const auto impulse = [&](Vec way) {
    return way * (dot(lack, way) / most(body.yield(arm, way), 1e-18));
  };
  const Vec across = impulse(beside(along));
  body.push(at_most(body.shape->axle ? across : across + impulse(along),
                    kStrongestPull * kSubstep * body.shape->mass * body.ballast),
            arm);
  body.spin *= 1 - kHandDrag * kSubstep;
}

}  // namespace

void Solver::run() {
  for (int substep = 0; substep < kSubsteps; ++substep) {
    find_contacts();
    deal_blows();
    for (Body* const body : moving) accelerate(*body);
    note_energies(moving);
    for (Pair* const pair : touching_) {
      for (Contact& contact : pair->contacts) {
        exchange(*pair->body, contact,
                 contact.normal * contact.push + beside(contact.normal) * contact.rub);
      }
    }
    solve(true);
    solve(true);
    keep_out_of_ground();
    advance();
    solve(false);
    if (!has_belts_) take_back_gains(moving);
    if (substep == kSubsteps / 2) plough();
  }
  for (Body* const body : moving) body->keep_to_top_speed();
}

void Solver::accelerate(Body& body) const {
  const Shape& shape = *body.shape;
  Twist force = body.loads.force;
  force.add({0, shape.mass * kFall}, turned(shape.centre - shape.pivot, body.turn));
  const std::array<Twist, 3>& drag = body.loads.drag;
  force.linear += -(drag[0].linear * body.velocity.x + drag[1].linear * body.velocity.y +
                    drag[2].linear * body.spin);
  force.angular -= drag[0].angular * body.velocity.x + drag[1].angular * body.velocity.y +
                   drag[2].angular * body.spin;
  // Drag is taken partly at the speed that it leads to, so that the thickest cannot overshoot.
  const auto gain = [](double pull, double inverse, double resistance) {
    return pull * kSubstep * inverse / (1 + 2 * kSubstep * resistance * inverse);
  };
  body.velocity.x += gain(force.linear.x, body.inverse_mass, drag[0].linear.x);
  body.velocity.y += gain(force.linear.y, body.inverse_mass, drag[1].linear.y);
  body.spin += gain(force.angular, body.inverse_inertia, drag[2].angular);
  body.spin += within(body.driven_spin - body.spin, body.torque * body.inverse_inertia * kSubstep);
  if (shape.axle) body.spin *= 1 - kAxleDrag * kSubstep;
  if (grip_ && grip_->owner == body.id) draw_toward(body, *grip_);
}

/// Stops what is about to strike, and then gives back a share of the impulse that that took. Unlike
/// a share of the speed, that cannot add energy where a corner lands.
void Solver::deal_blows() {
  constexpr int kRounds = 8;
  bool any = false;
  for (Pair* const pair : touching_) {
    for (const Contact& contact : pair->contacts) {
      if (closing_speed(*pair->body, contact) > 0)
        any = pair->body->is_struck = pair->other->is_struck = true;
    }
  }
  if (!any) return;

  std::vector<Meeting> meetings;
  const auto is_struck = [](const Body* body) { return body->moves && body->is_struck; };
  for (Pair* const pair : touching_) {
    if (!is_struck(pair->body) && !is_struck(pair->other)) continue;
    for (Contact& contact : pair->contacts) {
      const double speed = closing_speed(*pair->body, contact);
      if (speed > 0 || (contact.gap < 0.1 && !contact.on_grains()))
        meetings.push_back({*pair->body, contact, speed});
    }
  }
  note_energies(moving);
  for (int round = 0; round < kRounds; ++round) {
    for (auto& [body, contact, speed, push, rubbed] : meetings) {
      const double before = push;
      push = most(before - contact.normal_mass * parting_speed(body, contact, contact.normal), 0.0);
      exchange(body, contact, contact.normal * (push - before));
      // Friction waits until the push is shared out, or a flat landing would be thrown aside.
      if (round >= kRounds / 2) rub(body, contact, push, rubbed);
    }
  }
  const Materials& materials = site_.world.materials;
  for (auto& [body, contact, speed, push, rubbed] : meetings) {
    body.is_struck = contact.other->is_struck = false;
    if (speed == 0 || push == 0) continue;
    const double bounce = from_units(std::max(materials.element(contact.element).bounce,
                                              materials.element(contact.other_element).bounce),
                                     kThousandths);
    exchange(body, contact, contact.normal * (push * bounce));
    blows.push_back({&body, contact, speed, push * speed / 2});
  }
  take_back_gains(moving);
}

/// Grains give way, so what ploughs into them takes a softer blow, all through the step.
void Solver::plough() {
  constexpr double kSoftening = 0.75;
  for (Pair* const pair : touching_) {
    for (const Contact& contact : pair->contacts) {
      if (!contact.on_grains() || contact.push == 0) continue;
      const double speed = -parting_speed(*pair->body, contact, contact.normal) * kSoftening;
      if (speed > 1)
        blows.push_back({pair->body, contact, speed, contact.push * kSubsteps * speed});
    }
  }
}

void Solver::solve(bool pushes_apart) {
  for (Pair* const pair : touching_) {
    Body& body = *pair->body;
    for (Contact& contact : pair->contacts) {
      const double speed = parting_speed(body, contact, contact.normal);
      const double before = contact.push;
      if (contact.on_grains()) {
        contact.push = least(before - contact.normal_mass * speed, contact.bearing * kSubstep);
      } else if (!pushes_apart && speed < -kSoftestBlow && before == 0) {
        continue;  // It is the next substep's blow.
      } else if (contact.gap > 0 || !pushes_apart) {
        contact.push -= contact.normal_mass * (speed + most(contact.gap, 0.0) * kSubsteps);
      } else {
        const double bias = most(contact.gap * kBiasRate, -kPartingSpeed);
        contact.push = (before - contact.normal_mass * (speed + bias)) * (1 - kSoftness);
      }
      contact.push = most(contact.push, 0.0);
      if (contact.push != before) exchange(body, contact, contact.normal * (contact.push - before));
    }
    for (Contact& contact : pair->contacts) {
      if (contact.push > 0 || contact.rub != 0) rub(body, contact, contact.push, contact.rub);
    }
  }
}

/// The ground has the last word, so that nothing can be crushed through a wall.
void Solver::keep_out_of_ground() {
  constexpr double kDeepest = -0.3;
  constexpr int kRounds = 4;
  for (Pair* const pair : touching_) {
    if (pair->other->shape != nullptr) continue;
    Body& body = *pair->body;
    bool sinks = true;
    for (int round = 0; sinks && round < kRounds; ++round) {
      sinks = false;
      for (const Contact& contact : pair->contacts) {
        if (contact.on_grains()) continue;
        const double excess = -parting_speed(body, contact, contact.normal) -
                              most(contact.gap - kDeepest, 0.0) * kSubsteps;
        if (excess < 0.02) continue;
        body.push(contact.normal * (excess * contact.normal_mass), contact.arm);
        sinks = true;
      }
    }
    if (!sinks) continue;
    body.velocity = {};
    body.spin = 0;
  }
}

void Solver::advance() {
  for (Body* const body : moving) {
    body->keep_to_top_speed();
    body->place += body->velocity * kSubstep;
    body->turn = unit(body->turn + beside(body->turn) * (body->spin * kSubstep));
    body->turned_by += body->spin * kSubstep;
  }
  for (Pair& pair : pairs) {
    const Vec apart = pair.body->velocity - pair.other->velocity;
    pair.leeway -=
        (std::abs(apart.x) + std::abs(apart.y) + pair.body->rim_speed() + pair.other->rim_speed()) *
        kSubstep;
    for (Contact& contact : pair.contacts) {
      if (!contact.on_grains())
        contact.gap += parting_speed(*pair.body, contact, contact.normal) * kSubstep;
      contact.point = pair.body->place + contact.arm;
    }
  }
}

}  // namespace scree::detail::rigid
