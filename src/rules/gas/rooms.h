// The spaces that a step ends with, as they are worked out from those that it began with. Each
// function has a file of its name.
#pragma once

#include <span>
#include <vector>

#include "rules/gas/pockets.h"

namespace scree::detail {

/// How many of some cells had the label of one earlier space.
struct Overlap {
  Label id;
  int air = 0;    ///< Cells that are air or gas now, and were part of it.
  int under = 0;  ///< Any that lay under it.
};

/// A space with its cells.
struct Room {
  Space space;
  CellRuns cells;
  CellRuns under{};
  Index first = 0;
  Index first_of_datum = -1;  ///< Below 0 for the open air.
  std::vector<Overlap> overlaps{};
  bool is_new = true;
};

/// A space as it was.
struct Forerunner {
  Space space;
  CellRuns cells{};  ///< All that have its label, under it too.
  int air = 0;       ///< Those that were part of it, and are air or gas now.
};

/// What may have changed the world since its spaces were last followed.
enum class Cause : std::uint8_t {
  kRules,  ///< What comes into a space squeezes its gas.
  kEdits,  ///< What is painted takes the place of gas, and what is erased leaves air.
};

/// Decides which pockets are spaces. The rooms are in order of their first cells.
std::vector<Room> lay_out(const Strip& world, std::vector<Vessel>& vessels);

/// Gives rooms their ids, and their share of the gas of those before them. `filled` has the cells
/// near a space that were not air as the step began. Returns those whose surplus has found no heir.
std::vector<const Forerunner*> inherit(const Strip& world, std::span<Room> rooms,
                                       std::span<const Forerunner> forerunners, Cause cause,
                                       const CellSet& filled);

/// Writes the rooms' labels in place of their forerunners', and finds their areas. `seen` must be
/// empty, and is left so.
void relabel(Strip& world, const CellSet& seen, std::span<Room> rooms,
             std::span<const Forerunner> forerunners);

/// Works out what the rules see of a room. If `time_passes`, fires breathe and pumps work first.
void apply_gas_law(const Strip& world, Room& room, bool time_passes);

/// Pumps fresh air in, or what is there out, until a space holds so much.
void ventilate(Space& space, std::int64_t gas);

}  // namespace scree::detail
