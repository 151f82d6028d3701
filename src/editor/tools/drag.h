// One use of a tool, from press to release, in cells.
#pragma once

#include <cstdint>

#include "editor/input/input.h"
#include "editor/lab/lab.h"
#include "editor/tools/adjuster.h"
#include "editor/tools/grab.h"
#include "editor/tools/pins.h"
#include "editor/tools/selection.h"
#include "editor/view/playback.h"

namespace scree::editor {

struct DragState {
  Gesture gesture = Gesture::kNone;
  Gesture otherwise = Gesture::kNone;  ///< What a press on a switch becomes if it moves off.
  Ink ink{};
  Point start{};
  Point end{};
  bool released = false;  ///< It is a stroke that is over, but for the paint that waits.
  bool begun = false;     ///< It has changed the world, and Undo knows of it.
  std::uint32_t sprays = 0;
  int reach = 0;   ///< How many cells the pointer may have missed by.
  Rect covered{};  ///< Holds all that a stroke has passed over.
};

class Drag {
 public:
  Drag(Workspace& workspace, const Playback& playback, Hand& hand, Selection& selection, Pins& pins,
       Adjuster& adjuster, Lab& lab, const Settings& settings, Outbox& outbox)
      : workspace_(workspace),
        playback_(playback),
        hand_(hand),
        selection_(selection),
        pins_(pins),
        adjuster_(adjuster),
        lab_(lab),
        settings_(settings),
        outbox_(outbox),
        grab_(workspace, outbox) {}

  [[nodiscard]] const DragState& state() const { return state_; }
  /// The cells that are yet to be painted: of a line, a box or an ellipse, or of a stroke that
  /// waits for a long step to end.
  [[nodiscard]] Spans shape_so_far() const;

  void start(Point at, Button button, Modifiers modifiers, int reach);
  void move(Point to);
  /// How fast the pointer is moving. A stroke throws flowing liquid with it.
  void set_cells_a_second(Velocity velocity) { cells_a_second_ = velocity; }
  /// A brush that is held still goes on working, once a step, and a hand goes on pulling.
  void hold(bool paused);
  /// Lays down the paint that has waited, and ends its stroke if that is over.
  void catch_up();
  void finish();
  /// Takes up the element under the pointer, whatever the drag began as.
  void finish_by_picking();
  /// Keeps what a stroke has painted, lets go of a solid, and drops a shape that is not yet drawn.
  void cancel();
  /// Whether `revert` could take back a drag that started now.
  [[nodiscard]] bool could_revert() const { return workspace_.history().could_revert(); }
  /// Leaves no trace of it.
  void revert();

 private:
  [[nodiscard]] Ink ink_for(Point at, bool opposite) const;
  [[nodiscard]] Velocity throw_velocity() const;
  void lay_down(Spans spans);
  void lay_down_waiting();
  void brush_to(Point to);
  void flood(Point at, const Ink& ink);
  void pick(Point at);

  Workspace& workspace_;
  const Playback& playback_;
  Hand& hand_;
  Selection& selection_;
  Pins& pins_;
  Adjuster& adjuster_;
  Lab& lab_;
  const Settings& settings_;
  Outbox& outbox_;
  Grab grab_;
  DragState state_;
  std::vector<Spans> waiting_;
  Velocity cells_a_second_;
};

}  // namespace scree::editor
