#include "editor/documents/recent.h"

#include <utility>

#include "base/annex.h"
#include "base/catalogue.h"

namespace scree::editor {
namespace {

std::string age_of(const Card& card, double now) {
  const auto minutes =
      static_cast<std::int64_t>(now - static_cast<double>(card.milliseconds) / 1000) / 60;
  if (minutes < 1) return tr("just now");
  if (minutes < 60) return tr_plural("{count} minute ago", "{count} minutes ago", minutes);
  const std::int64_t hours = minutes / 60;
  if (hours < 24) return tr_plural("{count} hour ago", "{count} hours ago", hours);
  return tr_plural("{count} day ago", "{count} days ago", hours / 24);
}

std::string title_of(const Card& card) {
  return card.title.empty() ? tr("Recovered world") : card.title;
}

Item action_item(const char* command, std::string_view label) {
  Item item = choice(command, {}, label);
  item.id = command;
  return item;
}

}  // namespace

std::vector<Item> RecentWorlds::cards() const {
  std::vector<Item> items;
  for (const bool pinned : {true, false}) {
    for (const KeptWorlds::Version* world : kept_.worlds()) {
      if (kept_.is_pinned(world->card.identity) != pinned) continue;
      Item item = choice("fetch", world->card.key, title_of(world->card));
      item.detail = state_of(*world);
      item.group = pinned ? "pinned" : "recent";
      item.heading = pinned ? tr("Pinned") : tr("Recent");
      items.push_back(std::move(item));
    }
  }
  return items;
}

Image RecentWorlds::thumbnail(std::string_view key) const {
  const KeptWorlds::Version* version = kept_.find(key);
  return version != nullptr ? version->card.thumbnail.unpack() : Image{};
}

void RecentWorlds::open(std::string_view key) {
  fetching_ = key;
  dismiss_offer();
  // The world on screen may be that very version, with edits that the store has yet to get.
  autosave_.flush();
  const KeptWorlds::Version* version = kept_.find(fetching_);
  if (version != nullptr && version->unwritten) {
    files_.open_kept(fetching_, std::string(*version->unwritten));
  } else {
    outbox_.request({.kind = Request::Kind::kFetch, .name = fetching_});
  }
}

void RecentWorlds::open_latest() {
  if (const Card* latest = kept_.latest()) open(latest->key);
}

std::string RecentWorlds::offer() const {
  if (dismissed_ || !workspace_.document().placeholder) return {};
  const Card* latest = kept_.latest();
  if (latest == nullptr) return {};
  return tr("Go on with “{title}” from {when}?", title_of(*latest),
            age_of(*latest, options_.now()));
}

void RecentWorlds::choose(std::string_view key) {
  const KeptWorlds::Version* version = kept_.find(key);
  if (version == nullptr) return;
  chosen_ = version->card.identity;
  deleting_ = false;
  outbox_.show_panel("kept");
}

std::string RecentWorlds::chosen_title() const {
  if (chosen_.empty()) return {};
  const KeptWorlds::Versions all = kept_.versions_of(chosen_);
  return all.empty() ? "" : title_of(all.front()->card);
}

std::vector<Item> RecentWorlds::actions() const {
  const std::size_t count = kept_.versions_of(chosen_).size();
  if (count == 0) return {};
  if (deleting_) {
    return {
        action_item("kept_confirm_delete",
                    tr_plural("Delete it for good", "Delete all {count} versions for good", count)),
        action_item("kept_cancel_delete", tr("Keep it"))};
  }
  Item pin = action_item("kept_pin", tr("Pinned"));
  pin.detail = tr("A pinned world comes first, and never makes way for others.");
  pin.checked = kept_.is_pinned(chosen_);
  return {pin, action_item("kept_delete", tr("Delete…"))};
}

std::vector<Item> RecentWorlds::versions() const {
  std::vector<Item> items;
  for (const KeptWorlds::Version* version : kept_.versions_of(chosen_)) {
    items.push_back(choice("fetch", version->card.key,
                           tr_plural("{count} edit", "{count} edits", version->card.effort)));
    items.back().detail = state_of(*version);
  }
  return items;
}

SCREE_ANNEX(rename_kept) void RecentWorlds::rename(std::string_view title) {
  if (chosen_.empty()) return;
  const std::string tidy = tidy_title(title);
  autosave_.flush();
  kept_.rename(chosen_, tidy);
  for (auto& [id, document] : workspace_.documents()) {
    if (document.lineage.identity == chosen_) document.caption.title = tidy;
  }
  autosave_.count_as_kept();
}

SCREE_ANNEX(delete_kept) void RecentWorlds::confirm_delete() {
  if (!std::exchange(deleting_, false) || chosen_.empty()) return;
  autosave_.flush();
  kept_.forget(chosen_);
  // One that is still on screen is kept again only if the player goes on changing it.
  for (auto& [id, document] : workspace_.documents()) {
    if (document.lineage.identity != chosen_) continue;
    document.lineage = {};
    document.wanted = false;
  }
  outbox_.show_panel("recent");
}

std::string RecentWorlds::state_of(const KeptWorlds::Version& version) const {
  if (version.failed) return tr("Not saved: only this window has it");
  const std::string age = age_of(version.card, options_.now());
  return version.card.unsaved ? tr("Autosaved {when}", age) : tr("Used {when}", age);
}

}  // namespace scree::editor
