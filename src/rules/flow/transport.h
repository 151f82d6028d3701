// Moves particles to where they are owed. A particle steps into the air, and the hole that it
// leaves walks upstream until it comes out at a surface. Every move is a trade, of two neighbours
// or of two like cells of one body, so nothing is lost or passes a wall however poor the pressure.
#pragma once

#include <vector>

#include "rules/flow/bulk.h"
#include "rules/flow/places.h"

namespace scree::detail {

class Transport {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const {
    return tags_.bytes() + labelled_.memory() + leads_.capacity() * sizeof(Index);
  }

  void move(const Fluid& fluid, const Bulk& bulk);

 private:
  void tag_cells(const Fluid& fluid, const Bulk& bulk, const Places& places);
  void find_starts(const Fluid& fluid, const Bulk& bulk, Places& places);
  /// Carries out on every plane the trades that were made among the tags.
  void commit(const Fluid& fluid, const Places& places);

  Buffer tags_;
  CellSet labelled_;
  std::vector<SegmentCells> flooding_;
  std::vector<Places::Inlets> inlets_;  ///< By body of bulk.
  std::vector<Index> leads_;
  std::vector<Index> laggards_;
  std::vector<Index> bubbly_;
  std::vector<std::pair<std::int32_t, std::int32_t>> moves_;  ///< To, and from.
  std::vector<std::uint64_t> carried_;
};

/// Steps each of `leads` into the air as far as it is owed, with all that follow it.
void walk_holes(Places& places, std::vector<Index>& leads);
/// Flow in a closed loop never meets the air. This turns the rings that pass through `laggards`.
/// If there are more of those than `most_links`, it stops once it has followed so many.
void turn_rings(Places& places, const std::vector<Index>& laggards, std::size_t most_links);

}  // namespace scree::detail
