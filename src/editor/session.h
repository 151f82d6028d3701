// The parts of one game, each given the few others that it needs. Only the tables of commands,
// lists and the readout, which wire the parts to a shell, take all of it.
#pragma once

#include <string>

#include "editor/documents/picture_import.h"
#include "editor/documents/recent.h"
#include "editor/input/bindings.h"
#include "editor/input/pointer.h"
#include "editor/lab/lab_form.h"
#include "editor/tools/steering.h"
#include "editor/ui/palette.h"
#include "editor/ui/settings_forms.h"
#include "editor/ui/showcase.h"
#include "editor/view/capture.h"
#include "editor/view/hearing.h"
#include "editor/view/playback.h"
#include "editor/view/screen.h"
#include "editor/workshop/workbench.h"

namespace scree::editor {

struct Session {
  Session(Options given, Opening first);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  // A part may know only of those above it.
  Options options;
  Outbox outbox;
  Settings settings;
  Workspace workspace;
  Playback playback{workspace, options};

  KeptWorlds kept{outbox};
  Autosave autosave{workspace, kept, options};
  Files files{workspace, kept, options, outbox};
  RecentWorlds recent{kept, workspace, autosave, files, options, outbox};

  Hand hand{workspace.pack(), settings};
  Selection selection{workspace, hand, outbox};
  Pins pins{workspace, outbox};
  Adjuster adjuster{workspace, hand, outbox};
  Lab lab{workspace, settings, outbox};
  Tutor tutor{workspace, hand, settings, outbox};
  Drag drag{workspace, playback, hand, selection, pins, adjuster, lab, settings, outbox};
  Steering steering{workspace, hand, drag, outbox};
  PictureImport picture{workspace, hand, selection, files, options, outbox};
  Workshop workshop{workspace, hand, outbox};
  Shelf shelf{workspace, workshop, selection, options, outbox};
  Workbench workbench{workspace, workshop, shelf, hand, recent, settings, outbox};

  Camera camera;
  Pointers pointers{camera, drag, hand};
  Bindings bindings{settings, outbox};
  Palette palette{workspace, hand, settings, bindings};
  Showcase showcase;

  Appearance appearance{settings, options.reduced_motion};
  Screen screen{workspace, camera, appearance, hand, selection, pins, drag, pointers, lab};
  Capture capture{workspace, appearance, outbox};
  Hearing hearing{workspace, camera, settings};

  LabForm lab_form{workspace, lab, tutor, hand, appearance, settings, outbox};
  SettingsForms settings_forms{workspace, settings, options, outbox};

  std::string stored_settings = settings.text();
  bool was_idle = false;
  double mid_step_seconds = 0;  ///< Owed to the parts that work only between steps.

 private:
  /// Brings all that depends on the world's size or pack in line with them.
  void follow_world(const Pack& before);
};

}  // namespace scree::editor
