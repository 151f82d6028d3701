// Mice, pens, fingers and the arrow keys, turned into drags of a tool and moves of the camera.
#pragma once

#include <optional>
#include <vector>

#include "editor/view/camera.h"

namespace scree::editor {

struct Session;

struct Pointers {
  /// The pointer that is using the tool.
  struct Press {
    PointerEvent down;
    Spot last;
    bool travelled = false;
    /// A finger waits a moment before it paints, in case a second one follows it.
    double wait = 0;
    std::vector<Spot> path{};
  };
  struct Finger {
    int id;
    Spot at;
  };
  /// How things stood when the second finger landed.
  struct Pinch {
    Camera camera;
    Spot middle;
    double spread;
  };

  std::optional<Spot> hover{};
  std::optional<Press> press{};
  std::vector<Finger> fingers{};
  std::optional<Pinch> pinch{};
  double notches = 0;  ///< Of the wheel, not yet a whole one.
};

void handle_pointer(Session& session, const PointerEvent& event);
void handle_wheel(Session& session, const WheelEvent& event);
void advance_pointers(Session& session, double seconds);

/// Painting from the keyboard: these move the pointer, and press it or let it go.
void nudge_pointer(Session& session, Point direction);
void toggle_press(Session& session);

}  // namespace scree::editor
