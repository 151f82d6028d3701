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
  /// That, without the tables that the player has only looked at.
  [[nodiscard]] const std::string& own_text() const { return own_text_; }
  /// The element that the workshop is about: the last one shown or made, or else the one in hand.
  [[nodiscard]] ElementId subject() const;
  /// Empty while the text is the running pack.
  [[nodiscard]] const Error& error() const { return error_; }
  /// That of the table that `show` last found or added, from 1.
  [[nodiscard]] int line() const { return line_; }

  void set_text(std::string_view text);
  /// A change by the form, which is refused unless it works. If it `goes_on` with the last, both
  /// are one step of Undo.
  Status edit(std::string_view text, bool goes_on);
  /// Makes it the subject, and adds its table to the text unless it is there.
  void show(ElementId element);
  /// Adds an element from the shelf, a file or a link and takes it in hand, or says why not.
  bool take_excerpt(std::string_view excerpt);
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

  /// Returns whether the text works.
  bool apply(std::string_view text, bool may_rename);
  void take_up_draft();
  void start_keystroke(std::string_view text);
  void offer_newcomers(const Pack& before);

  Workspace& workspace_;
  Hand& hand_;
  Outbox& outbox_;
  std::string text_;
  std::string own_text_;
  std::string subject_;
  bool subject_is_away_ = false;  ///< Undo has taken it, and Redo may bring it back.
  Error error_;
  int line_ = 0;
  std::optional<LineStart> line_start_;
  bool is_applying_ = false;
  /// While this lasts, and the workspace stays in its epoch, typing joins the same step of Undo.
  double seconds_typing_ = 0;
  int typing_epoch_ = 0;
};

}  // namespace scree::editor
