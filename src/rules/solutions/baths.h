// A bath is all the solvent that hangs together. Only its totals can say whether it has room for a
// whole grain, or a whole crystal too many. It is found by a flood, so this rule takes the whole
// world on one thread, and only in some steps.
#pragma once

#include <optional>
#include <vector>

#include "rules/flood.h"
#include "rules/solutions/solutes.h"

namespace scree::detail {

/// What rounding may have taken from a whole cell.
inline constexpr Amount kTrace = kWholeCell >> 16;

[[nodiscard]] inline Mask solvents_in(const Strip& strip, const Segment& s) {
  return strip.having(s, strip.liquid(s), kSolvent);
}

/// A cell of a bath and a neighbour of it.
struct Shoreline {
  Point wet;
  Point dry;
};

/// Of one solute in a bath.
struct Stock {
  std::int64_t total = 0;
  std::int64_t room = 0;  ///< Below 0, it is supersaturated.
  /// What a grain takes of that, as it adds a cell to the bath.
  std::int64_t grain = kWholeCell;
  Amount least = kMostAmount;
  Amount most = 0;
  int holders = 0;  ///< The cells that have any.
};

struct Bath {
  ElementId solvent = kEmpty;
  CellRuns cells{};  ///< In the order of their places.
  int size = 0;
  std::array<Stock, kMaxSolutions> stocks{};
  std::vector<Shoreline> grains{};  ///< Those that it has room for.
  std::vector<Shoreline> membranes{};
};

class Baths {
 public:
  static constexpr int kStepsBetween = 8;

  /// Until then, whatever solvent has been woken must be kept awake.
  [[nodiscard]] static bool is_due(const Grid& grid) {
    return grid.clock.steps % kStepsBetween == 0;
  }

  /// Takes a strip of all the columns, and a set that must be empty and is left so.
  static void update(Strip& world, const CellSet& seen);
};

// Each of these has a file of its name.

void dissolve(Strip& world, const Bath& bath);
/// Turns some of what a bath cannot hold into crystals.
void deposit_crystals(Strip& world, const Bath& bath, int solution);
/// In the same file: makes one cell a crystal.
void crystallise(Strip& strip, Point at, ElementId crystal, Temperature temperature);
/// Lets solvent through membranes, toward lower pressure and stronger solution.
void seep_through(Strip& world, const std::vector<Shoreline>& membranes);

}  // namespace scree::detail
