// Mice, pens, fingers and the arrow keys, turned into drags of a tool and moves of the camera.
#pragma once

#include <optional>
#include <vector>

#include "editor/input/trail.h"
#include "editor/tools/drag.h"
#include "editor/view/camera.h"

namespace scree::editor {

class Pointers {
 public:
  Pointers(Camera& camera, Drag& drag, Hand& hand) : camera_(camera), drag_(drag), hand_(hand) {}

  void handle(const PointerEvent& event);
  void handle(const WheelEvent& event);
  void advance(double seconds);

  /// Painting from the keyboard: these move the pointer, and press it or let it go.
  void nudge(Point direction);
  void toggle_press();

  /// Ends the drag or the pinch that is under way.
  void cancel();
  void end_pinch() { pinch_.reset(); }
  /// Also forgets where every pointer is.
  void release_all();

  [[nodiscard]] std::optional<Spot> hover() const { return hover_; }
  /// A finger cannot hover, so the place that it last left is still pointed at.
  [[nodiscard]] std::optional<Spot> pointed_at() const { return hover_ ? hover_ : lifted_; }
  /// How many cells the pointer in use may miss a solid or a pin by.
  [[nodiscard]] int reach() const;
  [[nodiscard]] bool pressing() const { return press_.has_value(); }

 private:
  /// The pointer that is using the tool.
  struct Press {
    PointerEvent down;
    Spot last;
    Trail trail;
    bool travelled = false;
    /// A finger waits a moment before it paints, in case a second one follows it.
    double wait = 0;
    std::vector<Spot> path{};
    double age = 0;  ///< In seconds.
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

  void start_press();
  void move_press(Spot to);
  void pass_on_velocity();
  void end_press(Spot at);
  void move_pinch(bool last);
  /// Returns whether the event is part of a gesture of several fingers.
  bool track_fingers(const PointerEvent& event);

  Camera& camera_;
  Drag& drag_;
  Hand& hand_;
  std::optional<Spot> hover_;
  std::optional<Spot> lifted_;
  std::optional<Press> press_;
  std::vector<Finger> fingers_;
  std::optional<Pinch> pinch_;
  double notches_ = 0;  ///< Of the wheel, not yet a whole one.
};

}  // namespace scree::editor
