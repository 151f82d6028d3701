// The player's hold on a solid, or on loose paint that is not yet finished.
#pragma once

#include "editor/documents/workspace.h"

namespace scree::editor {

class Grab {
 public:
  Grab(Workspace& workspace, Outbox& outbox) : workspace_(workspace), outbox_(outbox) {}

  /// Takes hold of a solid within `reach` cells, as a step of Undo, or says why it cannot. Returns
  /// whether the world changed.
  bool take(Point at, int reach);

  // A grip lapses, so call one of these before every step.

  /// Draws what is held after the pointer. False once nothing is held.
  bool pull(Point pointer);
  void steady_paint();

 private:
  Workspace& workspace_;
  Outbox& outbox_;
  Point offset_;  ///< From the pointer to the cell that it took, so that a near miss is no jerk.
};

}  // namespace scree::editor
