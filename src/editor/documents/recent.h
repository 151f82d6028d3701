// The kept worlds as the player sees them: one card for each, and the offer to go on with the last.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/autosave.h"
#include "editor/documents/files.h"

namespace scree::editor {

class RecentWorlds {
 public:
  RecentWorlds(KeptWorlds& kept, Workspace& workspace, Autosave& autosave, Files& files,
               const Options& options, Outbox& outbox)
      : kept_(kept),
        workspace_(workspace),
        autosave_(autosave),
        files_(files),
        options_(options),
        outbox_(outbox) {}

  /// Pinned worlds first, then the newest first. An id is the key of the newest version.
  [[nodiscard]] std::vector<Item> cards() const;
  [[nodiscard]] Image thumbnail(std::string_view key) const;

  void open(std::string_view key);
  void open_latest();
  void fetch_failed() { kept_.unlist(fetching_); }

  /// "Go on with …?", or nothing.
  [[nodiscard]] std::string offer() const;
  void dismiss_offer() { dismissed_ = true; }

  // One world, in a panel of its own.
  void choose(std::string_view key);
  [[nodiscard]] std::string chosen_title() const;
  [[nodiscard]] std::vector<Item> actions() const;
  [[nodiscard]] std::vector<Item> versions() const;
  void rename(std::string_view title);
  void toggle_pin() { kept_.pin(chosen_, !kept_.is_pinned(chosen_)); }
  /// Deleting cannot be undone, so it is asked for and then confirmed.
  void ask_to_delete(bool asking) { deleting_ = asking; }
  void confirm_delete();

 private:
  [[nodiscard]] std::string state_of(const KeptWorlds::Version& version) const;

  KeptWorlds& kept_;
  Workspace& workspace_;
  Autosave& autosave_;
  Files& files_;
  const Options& options_;
  Outbox& outbox_;
  std::string fetching_;
  std::string chosen_;  ///< An identity.
  bool deleting_ = false;
  bool dismissed_ = false;
};

}  // namespace scree::editor
