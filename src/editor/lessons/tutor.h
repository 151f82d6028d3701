// Leads a pupil through the steps of the world's lesson.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/workspace.h"
#include "editor/settings.h"
#include "editor/tools/hand.h"

namespace scree::editor {

class Tutor {
 public:
  Tutor(Workspace& workspace, Hand& hand, const Settings& settings, Outbox& outbox)
      : workspace_(workspace), hand_(hand), settings_(settings), outbox_(outbox) {}

  // Call these only while `Workspace::lesson` has one.

  /// Its world has come on screen, or its author is about to try it.
  void begin();
  /// Looks at the goals, if the world may have changed.
  void check();
  void note_command(std::string_view id);
  /// "next", "again" or "leave".
  void act(std::string_view action);
  void describe(Readout& readout) const;
  [[nodiscard]] std::vector<Item> actions() const;

  /// Takes the world back to where the pupil began, if that is known. False if it is not.
  bool go_back();

 private:
  struct Start {
    WorldId document;
    Snapshot world;
  };

  [[nodiscard]] const detail::LessonStep* step() const;
  [[nodiscard]] bool has_start() const {
    return start_ && start_->document == workspace_.document().id;
  }
  void finish_step();

  Workspace& workspace_;
  Hand& hand_;
  const Settings& settings_;
  Outbox& outbox_;
  std::optional<Start> start_;
  std::optional<std::uint64_t> met_since_;  ///< The step since which the goals have held.
  std::array<std::uint64_t, 3> checked_{};
  std::vector<std::optional<double>> amounts_;  ///< Of the goals.
};

}  // namespace scree::editor
