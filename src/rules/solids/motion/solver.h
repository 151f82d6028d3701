// Moves bodies through one step, in substeps short enough that none can pass a wall. Contacts are
// soft constraints that start from their last impulses, as in Box2D's solver. Blows are dealt with
// apart from those, so that what is left in a contact is the load that it bears.
#pragma once

#include <deque>
#include <vector>

#include "rules/solids/motion/contact.h"

namespace scree::detail::rigid {

inline constexpr int kSubsteps = 8;
inline constexpr double kSubstep = 1.0 / kSubsteps;
/// So many pieces move in a step. The smallest of any more wait where they are.
inline constexpr std::size_t kMostMoving = 512;

/// A body, and the ground or another that is near enough to meet it in this step.
struct Pair {
  Body* body;
  Body* other;
  double leeway = 0;  ///< How far they can move before their contacts must be found afresh.
  bool is_new = true;
  std::vector<Contact> contacts{};
};

struct Blow {
  Body* body;
  Contact contact;
  double speed;
  double energy;  ///< What was lost in it.
};

class Solver {
 public:
  Solver(const Site& site, const Ground& ground);

  /// The ground, for an owner that is no piece.
  Body& body(Owner id);
  /// Wakes a body and has it take part, unless too many do.
  void set_moving(Body& body);
  void run();

  std::vector<Body*> moving;
  std::deque<Pair> pairs;
  std::vector<Blow> blows;

 private:
  void find_contacts();
  void renew(Pair& pair);
  void recall_touches(Pair& pair);
  void weigh_pinched();
  void accelerate(Body& body) const;
  void deal_blows();
  void plough();
  void solve(bool pushes_apart);
  void keep_out_of_ground();
  void advance();

  const Site& site_;
  const Ground& ground_;
  Collider collider_;
  std::deque<Body> bodies_;
  std::vector<Body*> by_place_;
  std::vector<Pair*> touching_;
  std::vector<Contact> old_contacts_;
  std::optional<Grip> grip_;
  bool has_belts_ = false;  ///< They do give energy.
};

/// The speed at which a contact's two bodies part, along `way`.
inline double parting_speed(const Body& body, const Contact& contact, Vec way) {
  return dot(body.velocity_at(contact.arm) - contact.other->velocity_at(contact.other_arm), way);
}

inline void exchange(Body& body, const Contact& contact, Vec impulse) {
  body.push(impulse, contact.arm);
  contact.other->push(-impulse, contact.other_arm);
}

}  // namespace scree::detail::rigid
