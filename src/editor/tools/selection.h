// Selecting, and the clipboard.
#pragma once

#include <memory>
#include <optional>

#include "editor/documents/workspace.h"
#include "editor/tools/hand.h"
#include "world/stamp.h"

namespace scree::editor {

class Selection {
 public:
  Selection(Workspace& workspace, Hand& hand, Outbox& outbox)
      : workspace_(workspace), hand_(hand), state_(hand.selection), outbox_(outbox) {}

  void select(Rect area);
  void select_all();
  /// With nothing selected, these two wait for the player to drag a box.
  void copy();
  void cut();
  void erase();

  /// What is selected, turned as it is shown. If that is too much, it says so.
  std::optional<Stamp> as_shown();
  /// Null until something has been copied.
  [[nodiscard]] const Stamp* clipboard() const { return clipboard_.get(); }
  /// Changes with the clipboard, and with what floats.
  [[nodiscard]] int stamp_revision() const { return stamp_revision_; }
  void hold(Stamp stamp);
  void start_pasting();
  void paste_at(Point middle);
  /// Turns what is being pasted, or else the selection. A flip happens in place. A rotation would
  /// cover other cells, so the selection floats, and the world stays as it is until `put_down`.
  void turn(Turn how);
  void float_to(Point middle);
  void put_down();

 private:
  std::optional<Stamp> lift();
  /// Returns whether the clipboard now holds the selection.
  bool take(SelectionState::Pending command);

  Workspace& workspace_;
  Hand& hand_;
  SelectionState& state_;
  Outbox& outbox_;
  std::shared_ptr<const Stamp> clipboard_;
  int stamp_revision_ = 0;
};

}  // namespace scree::editor
