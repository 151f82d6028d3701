// Hears what some steps do in a part of a world.
#pragma once

#include <array>
#include <cstdint>

#include "grid/grid.h"
#include "scree/world.h"
#include "sound/cue.h"

namespace scree::sound {

/// Events tell of what is sudden. Sliding, sloshing and burning make none, so for those it compares
/// a sample of the awake segments before and after. Both samples have a fixed size, and are
/// weighted to stand for the rest.
class Listener {
 public:
  /// The world collects events from here to `end`, and so at no other time.
  void begin(World& world, Rect view);
  /// Sets the cue's steps, and adds to its amounts. The world must still have the same size.
  void end(World& world, Cue& cue);

 private:
  static constexpr int kMostProbes = 256;

  struct Probe {
    Point start;
    std::array<detail::CellKey, detail::kSegmentWidth> keys;
  };

  void read(const Probe& probe, const detail::Grid& grid, Cue& cue) const;
  void add(Cue& cue, Sound sound, Point at, float amount) const;

  Rect view_{};
  std::uint64_t first_step_ = 0;
  int stride_ = 1;  ///< One awake segment in so many has a probe.
  int probes_placed_ = 0;
  std::array<Probe, kMostProbes> probes_{};
};

}  // namespace scree::sound
