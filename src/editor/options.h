// What a shell tells the editor once, at the start.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "scree/world.h"

namespace scree::editor {

struct Options {
  /// Seconds since 1970, to the millisecond or better, and never going back. It dates autosaves
  /// and limits the work of a frame. Without it, a frame takes all the steps that are due.
  std::function<double()> clock{};
  /// Letters and digits that no other window or tab uses. If empty, nothing is autosaved.
  std::string session{};
  std::string settings{};       ///< The text of the last `kStoreSettings`.
  bool reduced_motion = false;  ///< The system's preference, which a setting overrides.
  /// The view pixels that the welcome scene is stretched to fill. If empty, it keeps its size.
  Size room{};
  Execution execution{};
  std::size_t history_bytes = std::size_t{256} << 20;  ///< The cap on undo and rewind together.
  std::int64_t max_cells = kMaxWorldCells;             ///< The largest new world to offer.
  /// Is given every operation on the world on screen. Opening another is a restore.
  World::Recorder recorder{};

  [[nodiscard]] double now() const { return clock ? clock() : 0; }
};

}  // namespace scree::editor
