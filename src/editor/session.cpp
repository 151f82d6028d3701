#include "editor/session.h"

#include <utility>

namespace scree::editor {

Session::Session(Options given, Opening first)
    : options(std::move(given)),
      settings(Settings::parse(options.settings)),
      workspace(std::move(first.scene.world), options, outbox) {
  workspace.observe({
      .interrupting =
          [this] {
            pointers.cancel();
            hand.selection.floating.reset();
          },
      .leaving = [this] { autosave.end_version(); },
      .undoing = [this] { autosave.keep_peak(); },
      .entered =
          [this] {
            recent.dismiss_offer();
            autosave.enter_document();
            lab.forget_readings();
          },
      .changed = [this](const Pack& before) { follow_world(before); },
      .stepped =
          [this] {
            if (!lab.instruments().empty()) lab.note_step();
            if (workspace.lesson() != nullptr) tutor.check();
          },
      .replaced =
          [this] {
            hand.selection.area = {};
            pins.reset();
            screen.reset();
            camera.fit();
            if (workspace.lesson() != nullptr) tutor.begin();
          },
  });
  camera.show_world(workspace.world().size());
  files.start_with(first);
  workshop.follow_pack();
  if (workspace.lesson() != nullptr) tutor.begin();
}

void Session::follow_world(const Pack& before) {
  camera.show_world(workspace.world().size());
  hand.selection.area = intersect(hand.selection.area, workspace.bounds());
  if (&workspace.pack().tables() == &before.tables()) return;
  // A stroke under way holds ids of the old pack.
  pointers.cancel();
  hand.follow_pack(before, workspace.pack());
  palette.category.clear();
  workshop.follow_pack();
  outbox.invalidate_lists();
}

}  // namespace scree::editor
