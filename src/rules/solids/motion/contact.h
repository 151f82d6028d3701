// Where a piece meets the ground or another piece, or is about to.
#pragma once

#include <vector>

#include "rules/solids/motion/body.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {

/// In cells: along a flat face, contacts lie no further apart than this.
inline constexpr int kContactPitch = 24;
/// In cells: how far two surfaces can be apart and still have a contact.
inline constexpr double kContactReach = 1.35;

struct Contact {
  Body* other = nullptr;
  Vec point{};
  Vec normal{};  ///< The way that the other pushes.
  double gap = 0;
  /// Above 0 on grains, which give way to any greater force.
  double bearing = 0;
  /// The two cells, each in its own frame.
  Point cell{};
  Point other_cell{};
  ElementId element = kEmpty;
  ElementId other_element = kEmpty;

  // For the solver.
  Vec arm{};
  Vec other_arm{};
  double friction = 0;
  double belt = 0;  ///< The speed at which the other surface runs along.
  double normal_mass = 0;
  double tangent_mass = 0;
  double push = 0;  ///< The impulses of a substep.
  double rub = 0;

  [[nodiscard]] bool on_grains() const { return bearing > 0; }
};

class Collider {
 public:
  Collider(const Site& site, const Ground& ground) : site_(site), ground_(ground) {}

  /// These append the few contacts that stand for all, with no `other` yet. For one with grains,
  /// that is their `bed_of`.
  void with_ground(const Body& body, std::vector<Contact>& contacts);
  void with_piece(const Body& body, const Body& other, std::vector<Contact>& contacts);

 private:
  /// Contacts that push much the same way, and lie near each other.
  struct Manifold {
    Vec normal;
    int stretch;
    bool on_grains;
    double bearing = 0;
    std::array<int, 4> best{};
    std::array<double, 4> scores{};
  };

  void meet_grains(const Body& body, const Face& face, Vec point, Vec normal);
  void reduce(const Body& body, std::vector<Contact>& contacts);

  const Site& site_;
  const Ground& ground_;
  std::vector<Contact> found_;
  std::vector<Manifold> manifolds_;
};

}  // namespace scree::detail::rigid
