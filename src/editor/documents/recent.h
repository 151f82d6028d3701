// The list of kept worlds, and the offer to go on with the last.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/card.h"
#include "editor/options.h"
#include "editor/outbox.h"

namespace scree::editor {

inline constexpr std::size_t kMaxKeptWorlds = 40;

class RecentWorlds {
 public:
  RecentWorlds(const Options& options, Outbox& outbox) : options_(options), outbox_(outbox) {}

  /// Notes a world that any session has stored.
  void list(Card card);
  /// The same for one that this session has just stored, for which others may have to go.
  void add(const Card& card);
  [[nodiscard]] const Card* find(std::string_view key) const;
  [[nodiscard]] std::vector<Item> items() const;

  void fetch(std::string_view key);
  void fetch_latest();
  void fetch_failed() { unlist(fetching_); }

  /// "Go on with …?", or nothing.
  [[nodiscard]] std::string offer() const;
  /// The player has not yet begun, nor turned the offer down.
  bool may_offer = false;

 private:
  void unlist(std::string_view key);
  void forget(std::string key);
  void make_room();

  const Options& options_;
  Outbox& outbox_;
  std::vector<Card> cards_;  ///< The newest first.
  std::string fetching_;
};

}  // namespace scree::editor
