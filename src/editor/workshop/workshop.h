// Changing the pack of a living world. The player's text is laid over the pack as it was.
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

  void set_text(std::string_view text);
  /// Adds the table of the element in hand to the text, unless it is there.
  void edit_element_in_hand();
  void add_element();
  /// Starts afresh if the world's pack is no longer the workshop's own.
  void follow_pack();
  void advance(double seconds) { seconds_typing_ -= seconds; }

 private:
  Workspace& workspace_;
  Hand& hand_;
  Outbox& outbox_;
  std::string text_;
  Error error_;
  std::optional<Pack> base_;     ///< What the text is laid over.
  std::optional<Pack> running_;  ///< What the last good text gave.
  /// While this lasts, and the workspace stays in its epoch, typing joins the same step of Undo.
  double seconds_typing_ = 0;
  int typing_epoch_ = 0;
};

}  // namespace scree::editor
