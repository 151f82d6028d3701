// What lies against a piece as it is drawn: liquid that bears it up and drags on it, grains that
// weigh on it, and whatever holds it up.
#pragma once

#include "rules/solids/motion/body.h"

namespace scree::detail::rigid {

struct Surroundings {
  Loads loads;
  Vec pressure;      ///< The share of the force that comes from liquid's weight, and from gas.
  int supports = 0;  ///< Faces that lie against a solid, or on a bed.
  int wet_faces = 0;
  int afloat_on = 0;  ///< Those of them that look down.
  bool is_immersed = true;
  double densest_liquid = 0;
  bool touches_held = false;
};

Surroundings surroundings_of(const Site& site, const Body& body);

/// Has the liquid around a body take up some of its speed.
void stir(const Site& site, const Body& body);

}  // namespace scree::detail::rigid
