// Changing the pack of a living world, at every keystroke.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/documents/workspace.h"
#include "editor/outbox.h"
#include "editor/tools/hand.h"

namespace scree::editor {

class Workshop {
 public:
  Workshop(Workspace& workspace, Hand& hand, Outbox& outbox)
      : workspace_(workspace), hand_(hand), outbox_(outbox) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Empty while the text is the running pack.
  [[nodiscard]] const Error& error() const { return error_; }
  /// That of the table that `edit_element_in_hand` last found or added, from 1.
  [[nodiscard]] int line() const { return line_; }

  void set_text(std::string_view text);
  /// Adds the table of the element in hand to the text, unless it is there.
  void edit_element_in_hand();
  void add_element();
  /// Takes up the text of the world's pack, if another hand has changed that.
  void follow_pack();
  void advance(double seconds);

 private:
  /// The moment before the line in hand was touched. Each keystroke in that line starts from it
  /// again, so "6" has done nothing by the time that it is "6000".
  struct LineStart {
    Snapshot world;
    std::string text;
  };

  void take_up_draft();
  void start_keystroke(std::string_view text);
  void offer_newcomers(const Pack& before);

  Workspace& workspace_;
  Hand& hand_;
  Outbox& outbox_;
  std::string text_;
  Error error_;
  int line_ = 0;
  std::optional<LineStart> line_start_;
  bool is_applying_ = false;
  /// While this lasts, and the workspace stays in its epoch, typing joins the same step of Undo.
  double seconds_typing_ = 0;
  int typing_epoch_ = 0;
};

}  // namespace scree::editor
