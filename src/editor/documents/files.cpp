#include "editor/documents/files.h"

#include <algorithm>
#include <utility>

#include "base/catalogue.h"
#include "base/text.h"
#include "editor/documents/titles.h"
#include "editor/workshop/pack_change.h"
#include "io/open.h"
#include "pack/tables.h"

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
    caption = {.title = caption.title};
  }
  // The name that a save was given outranks the title inside it.
  if (caption.title.empty() || lower_case(opening.file_name).ends_with(".scree")) {
    caption.title = stem_of(opening.file_name);
  }
  caption.title = tidy_title(caption.title);
  return {.caption = std::move(caption),
          .location = opening.location,
          .hint = std::move(hint),
          .report = opening.report};
}

}  // namespace

void Files::start_with(const Opening& opening) {
  workspace_.start_document(document_of(opening));
  welcome(opening);
}

void Files::open(Opening opening) {
  outbox_.withdraw_complaint();
  workspace_.replace(std::move(opening.scene.world), document_of(opening));
  welcome(opening);
}

void Files::welcome(const Opening& opening) {
  recent_.may_offer = opening.origin == Origin::kUnasked;
  autosave_.wanted = !opening.location.empty() || opening.origin == Origin::kForeign;
  if (opening.origin == Origin::kForeign) playback_.paused = true;
  if (!opening.report.empty()) outbox_.show_panel("report");
}

void Files::open_file(Opening opening) {
  open(std::move(opening));
  autosave_.wanted = true;
}

void Files::open_built_in(std::string_view name) {
  Result<Scene> scene = built_in_scene(name);
  if (!scene) return outbox_.complain(scene.error());
  open({*std::move(scene), Origin::kBuiltIn});
  playback_.paused = false;
}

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
  open_file({.scene = *std::move(scene), .file_name = file, .location = std::string(location)});
  return true;
}

bool Files::open_kept(std::string_view key, std::string_view bytes) {
  const Card* listed = recent_.find(key);
  const Card card = listed != nullptr ? *listed : Card{};
  Result<Scene> scene = open_scene(bytes, {}, card.title);
  if (!scene) {
    outbox_.complain(scene.error());
    return false;
  }
  open({.scene = *std::move(scene), .location = card.location});
  // It is kept already, until the player changes it.
  autosave_.wanted = false;
  autosave_.effort = card.effort;
  if (card.unsaved) workspace_.mark_unsaved();
  return true;
}

void Files::new_world(std::string_view size) {
  const std::optional<Size> wanted = parse_size(size);
  if (!wanted) return outbox_.complain(tr("A size is a width and a height, such as 320x180."));
  const std::int64_t most = options_.max_cells;
  if (check_world_size(*wanted) && std::int64_t{wanted->width} * wanted->height > most) {
    return outbox_.complain(tr("A world can have at most {number} cells here.", most));
  }
  Result<World> world = World::create(workspace_.pack(), {.size = *wanted});
  if (!world) return outbox_.complain(world.error());
  open({.scene = {*std::move(world)}});
  playback_.paused = false;
}

void Files::clear() {
  workspace_.clear();
  // An empty world is not worth offering at the next start.
  autosave_.wanted = false;
}

void Files::save(bool ask_where) {
  const Document& document = workspace_.document();
  saving_ = document.id;
  saving_edits_ = workspace_.edits();
  outbox_.request({.kind = Request::Kind::kSave,
                   .name = workspace_.document().file_name(".scree"),
                   .location = ask_where ? "" : document.location,
                   .data = scree::save(workspace_.world(), document.caption)});
}

void Files::saved(std::string_view file_name, std::string_view location) {
  outbox_.tell(tr("Saved {file}", file_name));
  Document& document = workspace_.document();
  // The player may have opened another world while the dialog was up.
  if (saving_ != document.id) return;
  workspace_.mark_saved(saving_edits_);
  // A new file names the world. Saving it again leaves alone a name that was typed since.
  const bool same_file =
      std::exchange(document.location, location) == location && !location.empty();
  rename(same_file ? document.caption.title : stem_of(file_name));
}

void Files::rename(std::string_view title) {
  workspace_.document().caption.title = tidy_title(title);
  autosave_.note_renaming();
}

void Files::share() {
  outbox_.request({.kind = Request::Kind::kShare,
                   .name = workspace_.document().file_name(".scree"),
                   .data = scree::save(workspace_.world(), workspace_.document().caption)});
}

void Files::export_scene() {
  outbox_.request({.kind = Request::Kind::kExport,
                   .name = workspace_.document().file_name(".toml"),
                   .data = write_scene(workspace_.world(), workspace_.document().caption)});
}

void Files::export_pack() {
  outbox_.request({.kind = Request::Kind::kExport,
                   .name = workspace_.document().file_name(" pack.toml"),
                   .data = workspace_.pack().tables().source});
}

}  // namespace scree::editor
