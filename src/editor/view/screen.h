// The frame that a shell draws: the world, a ghost of what is about to be put in it, and outlines.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "editor/ui/output.h"

namespace scree::editor {

struct Session;

/// A translucent preview. It is laid over the renderer's picture and lifted off before the next.
struct Ghost {
  /// All that decides how it looks.
  struct Pose {
    Rect cells{};
    Point start{};
    int variant = 0;
    bool operator==(const Pose&) const = default;
  };
  Pose pose{};
  Rect pixels{};
  std::vector<std::pair<std::size_t, std::uint32_t>> covered{};
};

struct Screen {
  Renderer renderer;
  Frame frame;
  Ghost ghost;
  std::uint64_t steps = 0;  ///< The world's, at the last frame.
  bool lively = true;       ///< The last step changed the picture, as a flicker does at rest too.
};

const Frame& draw_frame(Session& session);

}  // namespace scree::editor
