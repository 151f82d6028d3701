// Turning machines, and changing their settings.
#pragma once

#include <optional>
#include <string>

#include "editor/documents/workspace.h"
#include "editor/tools/hand.h"

namespace scree::editor {

/// Such as "facing up · 30 cells/s". Empty for a cell that has neither.
std::string settings_text(const World& world, Point at);
/// Likewise, of what the hand would paint.
std::string facing_text(const Hand& hand, const Pack& pack);

class Adjuster {
 public:
  Adjuster(Workspace& workspace, Hand& hand, Outbox& outbox)
      : workspace_(workspace), hand_(hand), outbox_(outbox) {}

  /// Goes to the next stop up (1) or down (-1), and round at the end. A machine that is set to an
  /// element takes the one in hand, or forgets its own. One with no setting turns.
  void click(Point at, int reach, int way);
  /// Points a machine at a cell. False if it faces no way.
  bool aim(Point at, int reach, Point toward);

  /// Whether the one that was last clicked has a number.
  [[nodiscard]] bool can_nudge() const;
  void nudge(int way);

  /// The machine under the pointer, or else the one that was last clicked, or else what is in hand.
  [[nodiscard]] bool can_turn(std::optional<Point> pointer) const;
  void turn(std::optional<Point> pointer);

 private:
  [[nodiscard]] std::optional<Point> machine_to_turn(std::optional<Point> pointer) const;
  void adjust(const op::Adjust& change);

  Workspace& workspace_;
  Hand& hand_;
  Outbox& outbox_;
  Point last_{-1, -1};
};

}  // namespace scree::editor
