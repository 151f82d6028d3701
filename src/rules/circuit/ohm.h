// Real circuits: all that has a resistance and is joined to a terminal follows Ohm's and
// Kirchhoff's laws.
#pragma once

#include <vector>

#include "rules/apparatus/bench.h"
#include "rules/circuit/network.h"

namespace scree::detail::apparatus {

class RealCircuits {
 public:
  void update(const Bench& bench);

  /// How many times a circuit has been solved.
  std::int64_t solves = 0;

 private:
  /// Numbers the circuit's cells, and links them up.
  void gather(const Bench& bench, Point terminal);
  void settle(const Bench& bench);
  void share_loads(const Bench& bench, std::vector<double>& watts) const;
  [[nodiscard]] std::uint64_t fingerprint(const Bench& bench) const;

  Network network_;
  std::vector<float> ohms_;  ///< By node.
  /// Of the circuits that had their solutions in the planes after the last step, in order.
  std::vector<std::uint64_t> solved_;
};

}  // namespace scree::detail::apparatus
