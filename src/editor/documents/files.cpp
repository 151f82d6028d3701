#include "editor/documents/files.h"

#include <algorithm>
#include <utility>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "editor/documents/report.h"
#include "editor/documents/titles.h"
#include "editor/workshop/draft.h"
#include "editor/workshop/pack_change.h"
#include "io/open.h"
#include "io/save/save_file.h"
#include "pack/source.h"
#include "pack/tables.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

using Origin = Opening::Origin;

/// "320x180", however it is spaced and whichever x it has.
std::optional<Size> parse_size(std::string_view typed) {
  std::string text = lower_case(typed);
  constexpr std::string_view kTimes = "×";
  if (const std::size_t at = text.find(kTimes); at != std::string::npos)
    text.replace(at, kTimes.size(), "x");
  std::string_view rest = text;
  const auto width = parse_integer(take_until(rest, 'x'));
  const auto height = parse_integer(rest);
  if (!width || !height) return {};
  const auto side = [](std::int64_t cells) {
    return static_cast<int>(std::clamp<std::int64_t>(cells, 0, INT32_MAX));
  };
  return Size{side(*width), side(*height)};
}

Document document_of(const Opening& opening) {
  Caption caption = opening.scene.caption;
  std::string hint = caption.hint.empty() ? caption.description : caption.hint;
  // The words of a built-in scene would not be true of what the player makes of it.
  if (opening.origin == Origin::kBuiltIn || opening.origin == Origin::kUnasked) {
    caption = {.title = tr_content(caption.title)};
  }
  // The name that a save was given outranks the title inside it.
  if (caption.title.empty() || lower_case(opening.file_name).ends_with(".scree")) {
    caption.title = stem_of(opening.file_name);
  }
  caption.title = tidy_title(caption.title);
  caption.paused = opening.scene.caption.paused || opening.origin == Origin::kForeign;
  return {.caption = std::move(caption),
          .file = {opening.location, opening.checksum},
          .hint = tr_content(hint),
          .hint_has_steps = opening.scene.caption.hint.find(". ") != std::string::npos,
          .report = report_of(opening),
          .placeholder = opening.origin == Origin::kUnasked,
          .wanted = !opening.location.empty() || opening.origin == Origin::kForeign};
}

}  // namespace

void Files::start_with(const Opening& opening) {
  Document& document = workspace_.document() = document_of(opening);
  workspace_.paused = document.caption.paused;
  if (!document.report.empty()) outbox_.show_panel("report");
  // This is the pack that the game was started with.
  if (opening.origin == Origin::kUnasked || opening.origin == Origin::kBuiltIn)
    usual_pack_ = workspace_.pack();
}

void Files::open(World world, Document document) {
  outbox_.withdraw_complaint();
  workspace_.replace(std::move(world), std::move(document));
}

SCREE_ANNEX(open_file) void Files::open_file(Opening opening) {
  Document document = document_of(opening);
  document.wanted = true;
  open(std::move(opening.scene.world), std::move(document));
  if (!workspace_.document().report.empty()) outbox_.show_panel("report");
}

SCREE_ANNEX(open_built_in)
void Files::open_built_in(std::string_view name) {
  Result<Scene> scene = built_in_scene(name);
  if (!scene) return outbox_.complain(scene.error());
  Opening opening{*std::move(scene), Origin::kBuiltIn};
  Document document = document_of(opening);
  World& world = opening.scene.world;
  outbox_.withdraw_complaint();
  // A lesson counts on its elements being as they were.
  const bool is_lesson = !world.grid().records().get<detail::Lesson>().empty();
  const Pack pack =
      is_lesson ? world.pack() : with_own_work(workspace_.pack(), world.pack(), outbox_);
  document.own_pack = has_draft(pack) && world.set_pack(pack);
  workspace_.replace(std::move(world), std::move(document));
  workspace_.paused = workspace_.document().caption.paused;
}

SCREE_ANNEX(open_bytes)
bool Files::open_bytes(std::string_view bytes, std::string_view file_name,
                       std::string_view location) {
  const std::string file(file_name);
  const io::Format format = io::identify(bytes);
  if (format == io::Format::kPack) {
    const Result<Pack> pack = Pack::parse(bytes, file);
    change_pack(pack, workspace_, outbox_);
    return static_cast<bool>(pack);
  }
  Result<Scene> scene = open_scene(bytes, {}, file);
  if (!scene) {
    outbox_.complain(scene.error());
    return false;
  }
  // Save must never write a .scree over somebody's scene.
  if (format != io::Format::kSave) location = {};
  open_file({.scene = *std::move(scene),
             .file_name = file,
             .location = std::string(location),
             .checksum = io::checksum_of(bytes)});
  return true;
}

SCREE_ANNEX(open_kept)
bool Files::open_kept(std::string_view key, std::string_view bytes) {
  const KeptWorlds::Version* listed = kept_.find(key);
  const Card card = listed != nullptr ? listed->card : Card::parse(key, {});
  Result<Scene> scene = open_scene(bytes, {}, card.title);
  if (!scene) {
    outbox_.complain(scene.error());
    return false;
  }
  Opening opening{*std::move(scene)};
  Document document = document_of(opening);
  // A world has one name, which may have changed since this version.
  const KeptWorlds::Versions versions = kept_.versions_of(card.identity);
  if (!versions.empty() && !versions[0]->card.title.empty())
    document.caption.title = versions[0]->card.title;
  document.file = card.file;
  document.report = card.report;
  document.wanted = true;
  document.effort = card.effort;
  document.changes = card.unsaved ? 1 : 0;
  document.lineage = card.successor();
  open(std::move(opening.scene.world), std::move(document));
  return true;
}

SCREE_ANNEX(new_world)
void Files::new_world(std::string_view size) {
  const std::optional<Size> wanted = parse_size(size);
  if (!wanted) return outbox_.complain(tr("A size is a width and a height, such as 320x180."));
  const std::int64_t most = options_.max_cells;
  if (check_world_size(*wanted) && std::int64_t{wanted->width} * wanted->height > most) {
    return outbox_.complain(tr("A world can have at most {number} cells here.", most));
  }
  const bool own_pack = workspace_.document().own_pack;
  Result<World> world =
      World::create(own_pack ? workspace_.pack() : usual_pack(), {.size = *wanted});
  if (!world) return outbox_.complain(world.error());
  // The classic rules have a wall all round.
  world->set_open(Side::kUp, static_cast<bool>(world->grid().air()));
  open(*std::move(world), {.caption = {tidy_title({})}, .own_pack = own_pack});
  workspace_.paused = false;
}

std::vector<Item> Files::pack_choices() const {
  if (same_rules(workspace_.pack(), usual_pack())) return {};
  std::vector<Item> items{choice("new_pack", "usual", tr("The usual elements")),
                          choice("new_pack", "own", tr("This world's elements"))};
  items[0].checked = !workspace_.document().own_pack;
  items[1].checked = workspace_.document().own_pack;
  return items;
}

const Pack& Files::usual_pack() const {
  if (!usual_pack_) usual_pack_ = *Pack::load(std::string(detail::kDefaultPack));
  return *usual_pack_;
}

void Files::save(bool ask_where) {
  const Document& document = workspace_.document();
  Request request{.kind = Request::Kind::kSave,
                  .name = document.file_name(".scree"),
                  .location = ask_where ? "" : document.file.location,
                  .data = scree::save(workspace_.world(), workspace_.caption()),
                  .expected = document.file.ending,
                  .ticket = ++tickets_};
  saving_[tickets_] = {document.id, document.changes, document.caption.title,
                       io::checksum_of(request.data), request.location.empty()};
  outbox_.request(std::move(request));
}

void Files::saved(std::string_view file_name, std::string_view location, int ticket) {
  outbox_.tell(tr("Saved {file}", file_name));
  const auto found = saving_.find(ticket != 0 ? ticket : tickets_);
  if (found == saving_.end()) return;
  const Saving saving = found->second;
  saving_.erase(found);
  // The player may have opened another world while the dialog was up.
  Document& document = workspace_.documents()[saving.world];
  // A new file names the world, unless another name has been typed since.
  const bool new_file = saving.asks_where || location != document.file.location;
  if (new_file && document.caption.title == saving.title)
    document.caption.title = tidy_title(stem_of(file_name));
  document.file = {std::string(location), saving.ending};
  document.saved_changes = saving.changes;
  document.wanted = true;
  document.placeholder = false;
}

SCREE_ANNEX(rename_world) void Files::rename(std::string_view title) {
  Document& document = workspace_.document();
  document.caption.title = tidy_title(title);
  document.wanted = true;
  document.placeholder = false;
}

SCREE_ANNEX(share) void Files::share() {
  send(Request::Kind::kShare, io::abridged_save(workspace_.world(), workspace_.caption()));
}

void Files::export_save() {
  send(Request::Kind::kExport, scree::save(workspace_.world(), workspace_.caption()));
}

void Files::send(Request::Kind kind, std::string save) {
  outbox_.request(
      {.kind = kind, .name = workspace_.document().file_name(".scree"), .data = std::move(save)});
}

SCREE_ANNEX(export_scene) void Files::export_scene() {
  outbox_.request({.kind = Request::Kind::kExport,
                   .name = workspace_.document().file_name(".toml"),
                   .data = write_scene(workspace_.world(), workspace_.caption())});
}

SCREE_ANNEX(export_pack) void Files::export_pack() {
  outbox_.request({.kind = Request::Kind::kExport,
                   .name = workspace_.document().file_name(" pack.toml"),
                   .data = workspace_.pack().tables().source});
}

}  // namespace scree::editor
