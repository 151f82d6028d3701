// Finds the voltages in a network of resistors exactly, by taking out one node after another and
// joining its neighbours up: the star-mesh transform, in the order of a nested dissection. Nothing
// is ever subtracted, so floats are as good for copper beside brine as for copper alone.
#pragma once

#include <span>
#include <vector>

#include "rules/lanes.h"

namespace scree::detail::apparatus {

struct Network {
  struct Link {
    int to;
    float conductance;
  };
  struct Node {
    Point at;
    int first_link = 0;  ///< Its links end where the next node's begin.
    // Its conductances to the highest and to the lowest potential.
    float up = 0;
    float down = 0;
    bool jumps = false;  ///< It has a link to a cell that it does not touch.
  };

  std::vector<Node> nodes;
  std::vector<Link> links;  ///< Each is given from both ends.

  [[nodiscard]] std::span<const Link> links_of(int node) const {
    const auto end =
        node + 1 < static_cast<int>(nodes.size()) ? nodes[node + 1].first_link : links.size();
    return {links.data() + nodes[node].first_link, links.data() + end};
  }
};

/// For each node, from 0 at the lowest potential to 1 at the highest.
std::vector<double> solve(const Network& network, const Kernels& kernels);

}  // namespace scree::detail::apparatus
