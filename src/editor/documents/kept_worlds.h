// The kept versions of every world, as far as this window knows them, and the requests that change
// the shell's store. A window writes only under keys of its own, and changes or deletes another's
// only if that is still as it was listed, so no two windows can undo each other's work.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/card.h"
#include "editor/outbox.h"

namespace scree::editor {

/// Pinned worlds do not count.
inline constexpr std::size_t kMaxKeptWorlds = 40;
/// A version that no later one came from is kept even beyond this.
inline constexpr std::size_t kMaxVersions = 8;

class KeptWorlds {
 public:
  struct Version {
    Card card;
    std::string ending{};  ///< Of the card as the store has it.
    /// The save, until the store has been seen to hold it.
    std::optional<std::string> unwritten{};
    bool failed = false;
  };
  /// The newest first.
  using Versions = std::vector<const Version*>;

  explicit KeptWorlds(Outbox& outbox) : outbox_(outbox) {}

  /// Notes what the store holds under a key. For one of this window's writes, that confirms it.
  void list(std::string_view key, std::string_view card);
  void unlist(std::string_view key);

  void keep(Card card, std::string save);
  /// Some write has failed. All that are not confirmed count as such until they are.
  void note_failure();
  [[nodiscard]] bool any_failed() const;
  void retry();

  void rename(std::string_view identity, std::string_view title);
  void pin(std::string_view identity, bool pinned);
  void forget(std::string_view identity);

  [[nodiscard]] const Version* find(std::string_view key) const;
  [[nodiscard]] const Card* latest() const {
    return versions_.empty() ? nullptr : &versions_[0].card;
  }
  [[nodiscard]] Versions versions_of(std::string_view identity) const;
  /// The newest version of each.
  [[nodiscard]] Versions worlds() const;
  /// The card of a world whose newest version is all in the file with this ending.
  [[nodiscard]] const Card* saved_as(std::string_view ending) const;
  [[nodiscard]] bool is_pinned(std::string_view identity) const;

 private:
  void insert(Version version);
  void write(Version& version);
  void forget(const Version& version);
  [[nodiscard]] bool is_superseded(const Version& version) const;
  void thin_out(std::string_view identity);
  void make_room();

  Outbox& outbox_;
  std::vector<Version> versions_;  ///< The newest first.
};

}  // namespace scree::editor
