#include "editor/documents/kept_worlds.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace scree::editor {
namespace {

std::string card_ending(std::string_view card) {
  constexpr std::size_t kLength = 32;
  return std::string(card.substr(card.size() - std::min(card.size(), kLength)));
}

}  // namespace

void KeptWorlds::list(std::string_view key, std::string_view card) {
  const Version* known = find(key);
  const bool own_write = known != nullptr && known->unwritten;
  // Word of an earlier write, or of a listing from before this one.
  if (own_write && known->card.bytes() != card) return;
  Version version{Card::parse(key, card), card_ending(card)};
  const std::string identity = version.card.identity;
  insert(std::move(version));
  if (!own_write) return;
  // Nothing goes before what is to take its place is safe.
  thin_out(identity);
  make_room();
}

void KeptWorlds::unlist(std::string_view key) {
  if (const Version* known = find(key))
    versions_.erase(versions_.begin() + (known - versions_.data()));
  outbox_.invalidate_lists();
}

void KeptWorlds::keep(Card card, std::string save) {
  const Version* known = find(card.key);
  card.pinned = is_pinned(card.identity);
  Version version{.card = std::move(card),
                  .unwritten = std::move(save),
                  .failed = known != nullptr && known->failed};
  write(version);
  insert(std::move(version));
}

void KeptWorlds::note_failure() {
  for (Version& version : versions_) version.failed = version.unwritten.has_value();
}

bool KeptWorlds::any_failed() const {
  return std::any_of(versions_.begin(), versions_.end(),
                     [](const Version& each) { return each.failed; });
}

void KeptWorlds::retry() {
  for (Version& version : versions_) {
    if (version.failed) write(version);
  }
}

void KeptWorlds::rename(std::string_view identity, std::string_view title) {
  for (Version& version : versions_) {
    if (version.card.identity != identity) continue;
    version.card.title = title;
    return write(version);
  }
}

void KeptWorlds::pin(std::string_view identity, bool pinned) {
  for (Version& version : versions_) {
    if (version.card.identity != identity || version.card.pinned == pinned) continue;
    version.card.pinned = pinned;
    write(version);
  }
}

void KeptWorlds::forget(std::string_view identity) {
  const Versions all = versions_of(identity);
  // From the back, so that those still to go stay where they are.
  for (auto version = all.rbegin(); version != all.rend(); ++version) forget(**version);
}

const KeptWorlds::Version* KeptWorlds::find(std::string_view key) const {
  for (const Version& version : versions_) {
    if (version.card.key == key) return &version;
  }
  return nullptr;
}

KeptWorlds::Versions KeptWorlds::versions_of(std::string_view identity) const {
  Versions found;
  for (const Version& version : versions_) {
    if (version.card.identity == identity) found.push_back(&version);
  }
  return found;
}

KeptWorlds::Versions KeptWorlds::worlds() const {
  Versions found;
  for (const Version& version : versions_) {
    const auto same = [&](const Version* other) {
      return other->card.identity == version.card.identity;
    };
    if (std::none_of(found.begin(), found.end(), same)) found.push_back(&version);
  }
  return found;
}

const Card* KeptWorlds::saved_as(std::string_view ending) const {
  for (const Version* world : worlds()) {
    const Card& card = world->card;
    if (!ending.empty() && !card.unsaved && card.file.ending == ending) return &card;
  }
  return nullptr;
}

bool KeptWorlds::is_pinned(std::string_view identity) const {
  return std::any_of(versions_.begin(), versions_.end(), [&](const Version& each) {
    return each.card.pinned && each.card.identity == identity;
  });
}

void KeptWorlds::insert(Version version) {
  unlist(version.card.key);
  const auto older = std::find_if(versions_.begin(), versions_.end(), [&](const Version& other) {
    return other.card.milliseconds <= version.card.milliseconds;
  });
  versions_.insert(older, std::move(version));
}

void KeptWorlds::write(Version& version) {
  Request request{
      .kind = Request::Kind::kKeep, .name = version.card.key, .card = version.card.bytes()};
  if (version.unwritten) {
    request.data = *version.unwritten;
  } else {
    request.kind = Request::Kind::kRelabel;
    request.expected = version.ending;
  }
  version.ending = card_ending(request.card);
  outbox_.request(std::move(request));
  outbox_.invalidate_lists();
}

void KeptWorlds::forget(const Version& version) {
  // A key of this window's may still hold an earlier save, and no other window writes there.
  const std::string key = version.card.key;
  outbox_.request({.kind = Request::Kind::kForget,
                   .name = key,
                   .expected = version.unwritten ? "" : version.ending});
  unlist(key);
}

bool KeptWorlds::is_superseded(const Version& version) const {
  const std::string stamp = version.card.stamp();
  return std::any_of(versions_.begin(), versions_.end(), [&](const Version& other) {
    const std::vector<std::string>& ancestors = other.card.ancestors;
    return !other.unwritten &&
           std::find(ancestors.begin(), ancestors.end(), stamp) != ancestors.end();
  });
}

/// What goes is the version that added the fewest edits to the one before it. One that was only
/// watched, or undone, thus goes before the work that it came from.
void KeptWorlds::thin_out(std::string_view identity) {
  for (Versions all = versions_of(identity); all.size() > kMaxVersions;
       all = versions_of(identity)) {
    const Version* least = nullptr;
    int least_gain = INT_MAX;
    for (std::size_t i = all.size(); i-- > 0;) {
      const int gain = all[i]->card.effort - (i + 1 < all.size() ? all[i + 1]->card.effort : 0);
      if (gain >= least_gain || !is_superseded(*all[i])) continue;
      least = all[i];
      least_gain = gain;
    }
    if (least == nullptr) return;
    forget(*least);
  }
}

/// What goes is the least loss among the older half: a world that a file holds too, or else the one
/// with the fewest edits. A long evening of doodles then cannot push out a week's work.
void KeptWorlds::make_room() {
  const auto worth = [&](const Version* world) {
    int most = 0;
    bool unsaved = false;
    for (const Version* version : versions_of(world->card.identity)) {
      most = std::max(most, version->card.effort);
      unsaved = unsaved || (version->card.unsaved && !is_superseded(*version));
    }
    return unsaved ? most : -1;
  };
  for (;;) {
    Versions all = worlds();
    std::erase_if(all, [&](const Version* world) {
      return world->unwritten || is_pinned(world->card.identity);
    });
    if (all.size() <= kMaxKeptWorlds) return;
    const auto least =
        std::min_element(all.rbegin(), all.rend() - kMaxKeptWorlds / 2,
                         [&](const Version* a, const Version* b) { return worth(a) < worth(b); });
    forget(std::string((*least)->card.identity));
  }
}

}  // namespace scree::editor
