// Keeping the player's work. Each world of each session has a key of its own in the shell's store,
// so nothing overwrites another window's world, or the one that was there before Clear, New or
// Open.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/card.h"
#include "editor/ui/output.h"
#include "scree/save.h"

namespace scree::editor {

struct Session;

inline constexpr std::size_t kMaxKeptWorlds = 40;

struct Autosave {
  std::vector<Card> cards{};  ///< The newest first.
  bool may_offer = false;     ///< The player has not yet begun, nor turned the offer down.
  std::string fetching{};     ///< The key that was last asked for.

  // Of the world on screen.
  int slot = 1;
  int effort = 0;
  bool wanted = false;  ///< It is the player's own, rather than a scene that was only watched.
  std::uint64_t revision = 0;  ///< The world's when it was last kept; 0 if that is out of date.
  double seconds_waited = 0;

  /// A save that is being written, a little in each frame.
  std::optional<SaveWriter> writer{};
  Card card{};
};

void advance_autosave(Session& session, double seconds);
/// Whether there is anything left to keep.
bool autosave_pending(const Session& session);
/// Keeps the world at once, if it has changed.
void flush_autosave(Session& session);
/// Keeps the world as it is for good: whatever follows goes under a new key.
void set_world_aside(Session& session);
void autosave_failed(Session& session);

void list_card(Session& session, Card card);
const Card* find_card(const Session& session, std::string_view key);
void unlist_card(Session& session, std::string_view key);
std::vector<Item> kept_worlds(const Session& session);
/// "Go on with …?", or nothing.
std::string resume_offer(const Session& session);

}  // namespace scree::editor
