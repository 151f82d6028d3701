#include "editor/documents/autosave.h"

#include <algorithm>
#include <utility>

#include "editor/session.h"
#include "editor/text.h"
#include "editor/ui/lists.h"

namespace scree::editor {
namespace {

constexpr double kSecondsAfterFailure = 20;

/// From 3 seconds for a small world to 10 for a huge one, whose saves would wear a disk.
double seconds_between_saves(Size size) {
  return std::min(3 + static_cast<double>(size.width) * size.height / 2e6, 10.0);
}

bool changed_since_kept(const Session& session) {
  const Autosave& autosave = session.autosave;
  return autosave.wanted && !session.options.session.empty() &&
         !session.world.changed_since(autosave.revision).empty();
}

void forget(Session& session, std::string key) {
  unlist_card(session, key);
  session.request(Request::Kind::kForget, std::move(key));
}

/// What goes is the least loss among the older half: a world that a file holds too, or else the one
/// with the fewest edits. A long evening of doodles then cannot push out a week's work.
void make_room(Session& session) {
  const std::vector<Card>& cards = session.autosave.cards;
  const auto worth = [](const Card& card) { return card.unsaved ? card.effort : -1; };
  while (cards.size() > kMaxKeptWorlds) {
    const auto least =
        std::min_element(cards.rbegin(), cards.rend() - kMaxKeptWorlds / 2,
                         [&](const Card& a, const Card& b) { return worth(a) < worth(b); });
    forget(session, least->key);
  }
}

void start_writing(Session& session) {
  Autosave& autosave = session.autosave;
  autosave.writer.emplace(session.history.snapshot(session.world), session.document.caption);
  autosave.revision = session.world.revision();
  autosave.seconds_waited = 0;
  autosave.card = {.key = join({session.options.session, "-", std::to_string(autosave.slot)}),
                   .title = session.document.caption.title,
                   .location = session.document.location,
                   .milliseconds = static_cast<std::int64_t>(session.now() * 1000),
                   .effort = autosave.effort,
                   .unsaved = session.edits != session.saved_edits,
                   .thumbnail = thumbnail_of(session.world)};
}

void finish_writing(Session& session) {
  Autosave& autosave = session.autosave;
  const Card& card = autosave.card;
  session.request(Request::Kind::kKeep, card.key, autosave.writer->finish());
  session.requests.back().card = card.bytes();
  autosave.writer.reset();

  // A file needs one entry, however often it is opened.
  for (std::size_t i = autosave.cards.size(); i-- > 0 && !card.location.empty();) {
    const Card& other = autosave.cards[i];
    if (other.key != card.key && other.location == card.location && !other.unsaved) {
      forget(session, other.key);
    }
  }
  list_card(session, card);
  make_room(session);
}

std::string age_of(const Card& card, double now) {
  const double minutes = (now - static_cast<double>(card.milliseconds) / 1000) / 60;
  if (minutes < 1) return "just now";
  const auto ago = [](double amount, std::string_view unit) {
    return join({std::to_string(static_cast<int>(amount)), unit, amount < 2 ? " ago" : "s ago"});
  };
  if (minutes < 60) return ago(minutes, " minute");
  return minutes < 24 * 60 ? ago(minutes / 60, " hour") : ago(minutes / (24 * 60), " day");
}

}  // namespace

void advance_autosave(Session& session, double seconds) {
  Autosave& autosave = session.autosave;
  if (autosave.writer) {
    if (!autosave.writer->write_some()) finish_writing(session);
  } else if (autosave.seconds_waited > 0 || changed_since_kept(session)) {
    autosave.seconds_waited += seconds;
    if (autosave.seconds_waited >= seconds_between_saves(session.world.size()))
      start_writing(session);
  }
}

bool autosave_pending(const Session& session) {
  return session.autosave.writer || changed_since_kept(session);
}

void flush_autosave(Session& session) {
  if (changed_since_kept(session)) start_writing(session);
  if (session.autosave.writer) finish_writing(session);
}

void set_world_aside(Session& session) {
  flush_autosave(session);
  Autosave& autosave = session.autosave;
  ++autosave.slot;
  autosave.effort = 0;
  autosave.wanted = false;
  autosave.revision = 0;
  autosave.seconds_waited = 0;
}

void autosave_failed(Session& session) {
  session.autosave.revision = 0;
  session.autosave.seconds_waited = -kSecondsAfterFailure;
}

void list_card(Session& session, Card card) {
  unlist_card(session, card.key);
  std::vector<Card>& cards = session.autosave.cards;
  const auto older = std::find_if(cards.begin(), cards.end(), [&](const Card& other) {
    return other.milliseconds <= card.milliseconds;
  });
  cards.insert(older, std::move(card));
}

const Card* find_card(const Session& session, std::string_view key) {
  for (const Card& card : session.autosave.cards) {
    if (card.key == key) return &card;
  }
  return nullptr;
}

void unlist_card(Session& session, std::string_view key) {
  std::vector<Card>& cards = session.autosave.cards;
  if (const Card* card = find_card(session, key))
    cards.erase(cards.begin() + (card - cards.data()));
  ++session.lists_revision;
}

std::vector<Item> kept_worlds(const Session& session) {
  std::vector<Item> items;
  for (const Card& card : session.autosave.cards) {
    items.push_back(choice("fetch", card.key, card.title));
    items.back().detail =
        join({card.unsaved ? "Autosaved " : "Used ", age_of(card, session.now())});
  }
  return items;
}

std::string resume_offer(const Session& session) {
  if (!session.autosave.may_offer || session.autosave.cards.empty()) return {};
  const Card& card = session.autosave.cards.front();
  return join({"Go on with “", card.title, "” from ", age_of(card, session.now()), "?"});
}

}  // namespace scree::editor
