// Changing the pack of a living world. The player's text is laid over the pack as it was.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scree/pack.h"

namespace scree::editor {

struct Session;

struct Workshop {
  std::string text{};
  Error error{};
  std::optional<Pack> base{};     ///< What the text is laid over.
  std::optional<Pack> running{};  ///< What the last good text gave.
  /// While this lasts, further typing joins the same step of Undo.
  double seconds_typing = 0;
};

void set_workshop_text(Session& session, std::string_view text);
/// Adds an element's table to the text, unless it is there.
void edit_element(Session& session, ElementId element);
void add_element(Session& session);
/// Starts afresh if the world's pack is no longer the workshop's own.
void follow_pack(Session& session);

/// Gives the world another pack, as one step of Undo.
void change_pack(Session& session, const Result<Pack>& pack);

}  // namespace scree::editor
