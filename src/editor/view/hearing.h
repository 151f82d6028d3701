// Whether the player hears the world, and what of it.
#pragma once

#include "editor/documents/workspace.h"
#include "editor/settings.h"
#include "editor/view/camera.h"

namespace scree::editor {

class Hearing {
 public:
  Hearing(Workspace& workspace, const Camera& camera, Settings& settings)
      : workspace_(workspace), camera_(camera), settings_(settings) {}

  void note_gesture() { gestured_ = true; }
  [[nodiscard]] bool wanted() const { return gestured_ && !muted(); }

  [[nodiscard]] bool muted() const {
    return (quiet_ ? quiet_muted_ : settings_.muted) || settings_.volume == 0;
  }
  void toggle_mute();
  /// Whoever moves the volume wants to hear it, so this unmutes too.
  void set_volume(int percent);
  /// A quiet game is muted until the player says otherwise. That choice is not kept, and leaves
  /// alone the one that is.
  void set_quiet(bool quiet) { quiet_ = quiet_muted_ = quiet; }

  /// For a cue: 0 unless there is to be sound now.
  [[nodiscard]] float volume() const;
  // These go before and after a frame's steps.
  void begin() { workspace_.begin_listening(listener_, camera_.view().area); }
  void end(sound::Cue& cue) { workspace_.end_listening(listener_, cue); }

 private:
  void set_muted(bool muted) { (quiet_ ? quiet_muted_ : settings_.muted) = muted; }

  Workspace& workspace_;
  const Camera& camera_;
  Settings& settings_;
  bool gestured_ = false;
  bool quiet_ = false;
  bool quiet_muted_ = false;
  sound::Listener listener_;
};

}  // namespace scree::editor
