// The Steer tool: keys that are held, or a pointer that is down, as the way that a figure goes.
#pragma once

#include <optional>

#include "editor/documents/workspace.h"
#include "editor/tools/drag.h"

namespace scree::editor {

class Steering {
 public:
  Steering(Workspace& workspace, const Hand& hand, const Drag& drag, Outbox& outbox)
      : workspace_(workspace), hand_(hand), drag_(drag), outbox_(outbox) {}

  void press(Point way);
  void release(Point way);
  void release_all() { held_ = {}; }
  /// Call it before each step.
  void hold();

 private:
  /// Says so if there is none.
  std::optional<Point> find_figure();
  [[nodiscard]] Point way_to(Point target);

  Workspace& workspace_;
  const Hand& hand_;
  const Drag& drag_;
  Outbox& outbox_;
  Point held_;
  Point tapped_;  ///< A key may be down for less than a step.
  Point last_seen_;
  bool is_missing_ = false;  ///< Since the pointer went down.
};

}  // namespace scree::editor
