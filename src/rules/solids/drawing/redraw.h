// Moves the cells of pieces to where their bodies now are. It is one permutation of the grid, so
// nothing is made or lost, heat included.
#pragma once

#include <vector>

#include "rules/solids/drawing/displace.h"

namespace scree::detail::rigid {

/// It holds only scratch.
class Redraw {
 public:
  void run(const Site& site, std::span<Body* const> bodies);

 private:
  struct Plan {
    const Body* body;
    Shape* shape;
    Placement was;
    Placement now;
    std::vector<Point> left{};  ///< Where its cells were.
    std::vector<int> blocked{};
    std::vector<Evicted> evicted{};
  };

  static void lift_fleeting(const Site& site, Plan& plan);
  static void sweep(const Site& site, Plan& plan);
  static void lay(const Site& site, Plan& plan);
  void lay_blocked(const Site& site, Plan& plan) const;
  static void record(const Site& site, const Plan& plan);
  void make_room(const Site& site);
  void permute(const Site& site);
  static void finish(const Site& site, const Plan& plan);

  std::vector<Plan> plans_;
  Shuffle shuffle_;
  std::vector<std::uint64_t> carried_;
};

}  // namespace scree::detail::rigid
