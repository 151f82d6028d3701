// The pins and axles of the world on screen, and the tool that changes them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/documents/workspace.h"

namespace scree::editor {

class Pins {
 public:
  Pins(Workspace& workspace, Outbox& outbox) : workspace_(workspace), outbox_(outbox) {}

  /// The cells that have a pin or an axle. It looks only at what has changed since the last call.
  const std::vector<Point>& all();
  /// Call it when the world is another object.
  void reset() { revision_ = 0; }

  /// The cell that a click is meant for: the nearest pin within `reach` cells, or else solid.
  [[nodiscard]] std::optional<Point> target(Point at, int reach) const;
  /// From none to a pin, to an axle, and to none again.
  void cycle(Point at, int reach);
  void pull(Point at, int reach);

  /// While the world plays, a stroke that starts in mid-air is pinned before it has reached
  /// whatever it is to stand on. These two have it end as it would while paused.
  void begin_stroke() { before_stroke_ = all(); }
  void end_stroke(Rect area, ElementId element);

 private:
  void set(Point at, Pin pin);

  Workspace& workspace_;
  Outbox& outbox_;
  std::vector<Point> all_;
  std::vector<Point> before_stroke_;
  std::uint64_t revision_ = 0;
};

}  // namespace scree::editor
