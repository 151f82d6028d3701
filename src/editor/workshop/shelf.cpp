#include "editor/workshop/shelf.h"

#include <algorithm>
#include <utility>

#include "base/annex.h"
#include "base/text.h"
#include "editor/documents/titles.h"
#include "editor/view/thumbnail.h"
#include "editor/workshop/draft.h"
#include "editor/workshop/excerpt.h"
#include "io/save/save_file.h"
#include "pack/tables.h"
#include "scree/save.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

Image sample_of(const Pack& pack, ElementId element) {
  Result<World> world = World::create(pack, {{24, 12}});
  if (!world) return {};
  const bool is_one_of_a_kind = pack.tables().elements[element].creature.has_value();
  world->fill(is_one_of_a_kind ? Rect{12, 11, 1, 1} : Rect{3, 3, 18, 9}, {element});
  return render(*world);
}

}  // namespace

void Shelf::list(std::string_view key, std::string_view card) {
  cards_[std::string(key)] = card;
  if (key == writing_) outbox_.tell(tr("It is on the workshop's shelf"));
  if (key == writing_) writing_.clear();
  outbox_.invalidate_lists();
}

std::vector<Card> Shelf::cards() const {
  std::vector<Card> all;
  for (const auto& [key, bytes] : cards_) {
    if (bytes.empty()) continue;
    Card card = Card::parse(key, bytes);
    if (card.title.empty()) card.title = tr("Recovered");
    const auto older = std::find_if(all.begin(), all.end(), [&](const Card& other) {
      return other.milliseconds <= card.milliseconds;
    });
    all.insert(older, std::move(card));
  }
  return all;
}

Image Shelf::thumbnail(std::string_view key) const {
  const auto found = cards_.find(std::string(key));
  return found != cards_.end() ? Card::parse(key, found->second).thumbnail.unpack() : Image{};
}

void Shelf::put(std::string_view kind, Card card, std::string bytes) {
  card.file.ending = std::to_string(io::checksum(bytes));
  const std::vector<Card> all = cards();
  if (std::any_of(all.begin(), all.end(),
                  [&](const Card& other) { return other.file.ending == card.file.ending; }))
    return outbox_.tell(tr("That is on the shelf already"));
  if (all.size() >= kMaxShelved) {
    return outbox_.complain(
        tr("The shelf is full: it holds {limit} things. Export or remove some", kMaxShelved));
  }
  card.milliseconds = static_cast<std::int64_t>(options_.now() * 1000);
  writing_ = join({"shelf-", kind, "-", options_.session, "-", std::to_string(++written_)});
  outbox_.request({.kind = Request::Kind::kKeep,
                   .name = writing_,
                   .data = std::move(bytes),
                   .card = card.bytes()});
}

bool Shelf::abandon_write() { return !std::exchange(writing_, {}).empty(); }

std::optional<std::string> Shelf::excerpt(ElementId element) {
  if (workshop_.error().message.empty())
    return excerpt_of(workspace_.pack(), workshop_.own_text(), {&element, 1});
  outbox_.complain(tr("Mend the mistake first"));
  return {};
}

void Shelf::put_element(ElementId element) {
  std::optional<std::string> bytes = excerpt(element);
  if (!bytes) return;
  const Pack& pack = workspace_.pack();
  put("element",
      {.title = tidy_title(local_name(pack, element)),
       .thumbnail = PackedImage::pack(sample_of(pack, element))},
      *std::move(bytes));
}

void Shelf::share_element(ElementId element) {
  if (std::optional<std::string> bytes = excerpt(element))
    outbox_.request({.kind = Request::Kind::kShareElement, .data = *std::move(bytes)});
}

SCREE_ANNEX(shelve_selection) void Shelf::put_selection() {
  std::optional<Stamp> stamp = selection_.as_shown();
  if (!stamp) return;
  Result<World> world = World::create(stamp->pack, {stamp->size});
  if (!world) return outbox_.complain(world.error());
  const std::string title = tr("Stamp of {size}", size_label(stamp->size));
  const Status pasted =
      world->apply(op::Paste{std::make_shared<const Stamp>(*std::move(stamp)), {0, 0}});
  if (!pasted) return outbox_.complain(pasted.error());
  put("stamp", {.title = title, .thumbnail = PackedImage::pack(thumbnail_of(*world))},
      save(*world, {.title = title, .paused = true}));
}

void Shelf::remove(const std::string& key) {
  outbox_.request({.kind = Request::Kind::kForget, .name = key, .expected = cards_[key]});
  cards_.erase(key);
}

void Shelf::fetch(const std::string& key, Use use) {
  use_ = use;
  outbox_.request({.kind = Request::Kind::kFetch, .name = key});
}

SCREE_ANNEX(shelf_fetched) bool Shelf::fetched(std::string_view key, std::string_view bytes) {
  outbox_.invalidate_lists();
  if (use_ == Use::kTake) return is_stamp(key) ? take_stamp(bytes) : workshop_.take_excerpt(bytes);
  const std::string title = Card::parse(key, cards_[std::string(key)]).title;
  outbox_.request(
      {.kind = use_ == Use::kShare ? Request::Kind::kShareElement : Request::Kind::kExport,
       .name = file_name_for(title, is_stamp(key) ? ".scree" : ".toml"),
       .data = std::string(bytes)});
  return true;
}

bool Shelf::take_stamp(std::string_view bytes) {
  const Result<Scene> scene = open_scene(bytes);
  if (!scene) {
    outbox_.complain(scene.error());
    return false;
  }
  const World& world = scene->world;
  if (std::int64_t{world.size().width} * world.size().height > Stamp::kMaxCells) return false;
  outbox_.tell(tr("Click to put it down"));
  const std::vector<std::int64_t> counts = world.counts();
  std::vector<ElementId> missing;
  for (int number = 1; number < world.pack().size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    if (counts[number] > 0 && !workspace_.pack().find(world.pack().info(element).id))
      missing.push_back(element);
  }
  if (!missing.empty())
    workshop_.take_excerpt(excerpt_of(world.pack(), draft_of(world.pack()).text, missing));
  selection_.hold(Stamp::copy(world, bounds_of(world)));
  selection_.start_pasting();
  outbox_.show_panel({});
  return true;
}

}  // namespace scree::editor
