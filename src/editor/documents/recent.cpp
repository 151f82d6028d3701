#include "editor/documents/recent.h"

#include <algorithm>
#include <utility>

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

}  // namespace

void RecentWorlds::list(Card card) {
  unlist(card.key);
  const auto older = std::find_if(cards_.begin(), cards_.end(), [&](const Card& other) {
    return other.milliseconds <= card.milliseconds;
  });
  cards_.insert(older, std::move(card));
}

void RecentWorlds::add(const Card& card) {
  // A file needs one entry, however often it is opened.
  for (std::size_t i = cards_.size(); i-- > 0 && !card.location.empty();) {
    const Card& other = cards_[i];
    if (other.key != card.key && other.location == card.location && !other.unsaved)
      forget(other.key);
  }
  list(card);
  make_room();
}

const Card* RecentWorlds::find(std::string_view key) const {
  for (const Card& card : cards_) {
    if (card.key == key) return &card;
  }
  return nullptr;
}

std::vector<Item> RecentWorlds::items() const {
  std::vector<Item> items;
  for (const Card& card : cards_) {
    const std::string age = age_of(card, options_.now());
    items.push_back(choice("fetch", card.key, card.title));
    items.back().detail = card.unsaved ? tr("Autosaved {when}", age) : tr("Used {when}", age);
  }
  return items;
}

void RecentWorlds::fetch(std::string_view key) {
  fetching_ = key;
  may_offer = false;
  outbox_.request({.kind = Request::Kind::kFetch, .name = fetching_});
}

void RecentWorlds::fetch_latest() {
  if (!cards_.empty()) fetch(cards_.front().key);
}

std::string RecentWorlds::offer() const {
  if (!may_offer || cards_.empty()) return {};
  const Card& card = cards_.front();
  return tr("Go on with “{title}” from {when}?", card.title, age_of(card, options_.now()));
}

void RecentWorlds::unlist(std::string_view key) {
  if (const Card* card = find(key)) cards_.erase(cards_.begin() + (card - cards_.data()));
  outbox_.invalidate_lists();
}

void RecentWorlds::forget(std::string key) {
  unlist(key);
  outbox_.request({.kind = Request::Kind::kForget, .name = std::move(key)});
}

/// What goes is the least loss among the older half: a world that a file holds too, or else the one
/// with the fewest edits. A long evening of doodles then cannot push out a week's work.
void RecentWorlds::make_room() {
  const auto worth = [](const Card& card) { return card.unsaved ? card.effort : -1; };
  while (cards_.size() > kMaxKeptWorlds) {
    const auto least =
        std::min_element(cards_.rbegin(), cards_.rend() - kMaxKeptWorlds / 2,
                         [&](const Card& a, const Card& b) { return worth(a) < worth(b); });
    forget(least->key);
  }
}

}  // namespace scree::editor
