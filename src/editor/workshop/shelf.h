// The player's own elements and stamps, kept from world to world. Each lies in the shell's store
// under a key of its own, like a kept world, so no two windows can undo each other's work.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/card.h"
#include "editor/tools/selection.h"
#include "editor/workshop/workshop.h"

namespace scree::editor {

inline constexpr std::size_t kMaxShelved = 200;

class Shelf {
 public:
  enum class Use : std::uint8_t { kTake, kShare, kExport };

  Shelf(const Workspace& workspace, Workshop& workshop, Selection& selection,
        const Options& options, Outbox& outbox)
      : workspace_(workspace),
        workshop_(workshop),
        selection_(selection),
        options_(options),
        outbox_(outbox) {}

  static bool owns(std::string_view key) { return key.starts_with("shelf-"); }
  static bool is_stamp(std::string_view key) { return key.starts_with("shelf-stamp-"); }

  /// Notes what the store holds under a key, or with no card that it is gone.
  void list(std::string_view key, std::string_view card);
  /// The newest first.
  [[nodiscard]] std::vector<Card> cards() const;
  [[nodiscard]] Image thumbnail(std::string_view key) const;

  void put_element(ElementId element);
  void put_selection();
  /// Whether a write is under way, which then counts as having failed.
  bool abandon_write();
  void remove(const std::string& key);

  /// Asks the shell for it. `fetched` then does the rest.
  void fetch(const std::string& key, Use use);
  bool fetched(std::string_view key, std::string_view bytes);
  void share_element(ElementId element);

 private:
  void put(std::string_view kind, Card card, std::string bytes);
  [[nodiscard]] std::optional<std::string> excerpt(ElementId element);
  bool take_stamp(std::string_view bytes);

  const Workspace& workspace_;
  Workshop& workshop_;
  Selection& selection_;
  const Options& options_;
  Outbox& outbox_;
  std::map<std::string, std::string> cards_;  ///< By key, as the store has them.
  std::string writing_;
  int written_ = 0;
  Use use_ = Use::kTake;
};

}  // namespace scree::editor
