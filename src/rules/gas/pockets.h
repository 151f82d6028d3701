// Finds the air that is shut in, and what shuts it in.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/flood.h"

namespace scree::detail {

/// What gas is taken to get through. Each includes those before it.
enum class Medium : std::uint8_t { kAir, kGrains, kLiquid };

/// In cells: the shallowest air that a loose piece carries under it.
inline constexpr int kLeastBellDepth = 5;

/// Air and gas that hang together.
struct Pocket {
  CellRuns cells;  ///< With the grains, drops and porous solids that gas gets through.
  Index first{};   ///< The least index of those, by which pockets have an order.
  int volume = 0;
  int roof = 0;  ///< Its faces under a solid.
  /// Nothing but a few loose cells lie on top of it or stand beside it. Any other is about to rise,
  /// or lies behind a waterfall, and is no more sealed than it would be in a world with depth.
  bool is_held = false;
};

/// The pockets that are parted only by liquid, or one alone if that liquid leads to the open air.
struct Vessel {
  Seal seal = Seal::kSolid;
  std::vector<Pocket> pockets{};
  CellRuns liquid{};       ///< Only if its seal is solid.
  int size = 0;            ///< Of its pockets and that liquid.
  bool is_sought = false;  ///< It was found by a search for new spaces, and not by following one.
  bool swells = false;     ///< Vapour has just been let into it.
};

/// Whether its walls are so ragged that it is a pore of some rubble or sponge, and no vessel.
[[nodiscard]] bool is_crevice(const Strip& world, const Vessel& vessel);

class Pockets {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const;

  /// Adds the vessels of those of some cells that are shut in, and have not been come to yet.
  /// `seen` must be empty, and is left so. With `needs_roof` it passes over mere bubbles.
  void find(const Strip& world, const CellSet& seen, SegmentCells seeds, std::vector<Vessel>& found,
            bool needs_roof = false);
  /// Lets it come again to those that it passed over.
  void forget_bubbles();
  /// Forgets what it has come to. Call it before the world changes.
  void forget();

 private:
  /// All that joins a cell, unless it leads to the open air.
  std::optional<CellRuns> spread(const Strip& world, const CellSet& seen, SegmentCells start,
                                 Medium medium);
  [[nodiscard]] Vessel vessel_of(const Strip& world, const CellSet& seen, CellRuns air);
  [[nodiscard]] Vessel divided(const Strip& world, const CellSet& seen, const CellRuns& whole);
  void mark(Medium medium, const Segment& s, Mask cells);

  /// By `Medium`: the cells that are known to be open. Those of air that are shut in are marked
  /// too, once their vessel has been found.
  std::array<CellSet, 3> done_;
  std::array<std::vector<Segment>, 3> marked_;
  std::vector<SegmentCells> pending_;
  CellRuns reached_;
  CellRuns bubbles_;
};

/// Whether the solids around some cells are all one thing, but for pieces that fit as pistons do.
bool is_airtight(const Strip& world, const CellRuns& cells);

/// The cells of a segment that gas gets through.
Mask passable(const Strip& world, const Segment& s, Medium medium = Medium::kAir);

}  // namespace scree::detail
