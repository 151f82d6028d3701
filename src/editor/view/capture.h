// Screenshots and recordings of the whole world.
#pragma once

#include "editor/documents/workspace.h"
#include "editor/view/views.h"

namespace scree::editor {

class Capture {
 public:
  Capture(const Workspace& workspace, const Appearance& appearance, Outbox& outbox)
      : workspace_(workspace), appearance_(appearance), outbox_(outbox) {}

  void take_screenshot();

  [[nodiscard]] bool recording() const { return recording_; }
  void toggle_recording();
  /// For a recording that the shell has given up.
  void abandon_recording() { recording_ = false; }
  void advance(double seconds);

 private:
  [[nodiscard]] Request picture(Request::Kind kind, Size wanted, Size limit) const;
  void stop_recording();

  const Workspace& workspace_;
  const Appearance& appearance_;
  Outbox& outbox_;
  bool recording_ = false;
  Size recorded_size_;
  double seconds_owed_ = 0;
  int frames_ = 0;
};

}  // namespace scree::editor
