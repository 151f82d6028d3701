#include "editor/documents/documents.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "editor/session.h"
#include "editor/text.h"
#include "io/open.h"
#include "pack/tables.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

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

/// Undo and Redo may lead into another document, which must not take this one's key.
void travel(Session& session, int serial, Status (History::*move)(World&, WorldId&)) {
  cancel_drag(session);
  if (serial != session.document.serial) set_world_aside(session);
  WorldId id = session.document.serial;
  session.others[id] = session.document;
  const Status moved = (session.history.*move)(session.world, id);
  session.document = session.others[id];
  session.arrive(moved);
  session.note_work();
}

/// About as large on the screen as the first brush is in the default world.
int brush_for(Size world) {
  const int usual = Hand{}.size;
  return std::clamp(usual * std::min(world.width, world.height) / WorldOptions{}.size.height, usual,
                    kMaxBrushSize);
}

std::string name_with(const Session& session, std::string_view extension) {
  return file_name_for(session.document.caption.title, extension);
}

}  // namespace

void introduce(Session& session, const Opening& opening) {
  using Origin = Opening::Origin;
  Caption caption = opening.scene.caption;
  std::string hint = caption.hint.empty() ? caption.description : caption.hint;
  // The words of a built-in scene would not be true of what the player makes of it.
  if (opening.origin == Origin::kBuiltIn || opening.origin == Origin::kUnasked)
    caption = {.title = caption.title};
  // The name that a save was given outranks the title inside it.
  if (caption.title.empty() || lower_case(opening.file_name).ends_with(".scree")) {
    caption.title = stem_of(opening.file_name);
  }
  caption.title = tidy_title(caption.title);
  session.document = {.serial = ++session.documents,
                      .caption = std::move(caption),
                      .location = opening.location,
                      .hint = std::move(hint),
                      .report = opening.report};
  session.saved_edits = session.edits;
  session.autosave.may_offer = opening.origin == Origin::kUnasked;
  session.autosave.wanted = !opening.location.empty() || opening.origin == Origin::kForeign;
  if (opening.origin == Origin::kForeign) session.paused = true;
  if (!opening.report.empty()) session.request(Request::Kind::kShowPanel, "report");
}

void open_world(Session& session, Opening opening) {
  cancel_drag(session);
  if (session.notice.is_error) session.notice = {};
  set_world_aside(session);
  session.history.begin(session.world, session.document.serial);
  session.others[session.document.serial] = session.document;
  session.history.replaced();
  session.world = std::move(opening.scene.world);
  session.world.set_execution(session.options.execution);
  introduce(session, opening);
  session.hand.selection = {};
  session.screen.renderer.reset();
  session.arrive(Done{});
  session.camera.fit();
  ++session.lists_revision;
}

void open_file(Session& session, Opening opening) {
  open_world(session, std::move(opening));
  session.autosave.wanted = true;
}

void open_built_in(Session& session, std::string_view name) {
  Result<Scene> scene = built_in_scene(name);
  if (!scene) return session.complain(scene.error().describe());
  open_world(session, {*std::move(scene), Opening::Origin::kBuiltIn});
  session.paused = false;
}

void new_world(Session& session, std::string_view size) {
  const std::optional<Size> wanted = parse_size(size);
  if (!wanted) return session.complain("A size is a width and a height, such as 320x180.");
  const std::int64_t most = session.options.max_cells;
  if (check_world_size(*wanted) && std::int64_t{wanted->width} * wanted->height > most) {
    return session.complain(
        join({"A world can have at most ", std::to_string(most), " cells here."}));
  }
  Result<World> world = World::create(session.pack, {.size = *wanted});
  if (!world) return session.complain(world.error().describe());
  if (*wanted != session.world.size()) session.hand.size = brush_for(*wanted);
  open_world(session, {.scene = {*std::move(world)}});
  session.paused = false;
}

void clear_world(Session& session) {
  cancel_drag(session);
  set_world_aside(session);
  session.begin_edit();
  session.apply(op::Fill{bounds_of(session.world)});
  // An empty world is not worth offering at the next start.
  session.autosave.wanted = false;
}

bool open_bytes(Session& session, std::string_view bytes, std::string_view file_name,
                std::string_view location) {
  const std::string file(file_name);
  const io::Format format = io::identify(bytes);
  if (format == io::Format::kPack) {
    const Result<Pack> pack = Pack::parse(bytes, file);
    change_pack(session, pack);
    return static_cast<bool>(pack);
  }
  Result<Scene> scene = open_scene(bytes, {}, file);
  if (!scene) {
    session.complain(scene.error().describe());
    return false;
  }
  // Save must never write a .scree over somebody's scene.
  if (format != io::Format::kSave) location = {};
  open_file(session,
            {.scene = *std::move(scene), .file_name = file, .location = std::string(location)});
  return true;
}

void fetch_world(Session& session, std::string_view key) {
  session.autosave.fetching = key;
  session.autosave.may_offer = false;
  session.request(Request::Kind::kFetch, std::string(key));
}

bool open_kept_world(Session& session, std::string_view key, std::string_view bytes) {
  const Card* listed = find_card(session, key);
  const Card card = listed != nullptr ? *listed : Card{};
  Result<Scene> scene = open_scene(bytes, {}, card.title);
  if (!scene) {
    session.complain(scene.error().describe());
    return false;
  }
  open_world(session, {.scene = *std::move(scene), .location = card.location});
  // It is kept already, until the player changes it.
  session.autosave.wanted = false;
  session.autosave.effort = card.effort;
  if (card.unsaved) ++session.edits;
  return true;
}

void undo_edit(Session& session) { travel(session, session.history.undo_target(), &History::undo); }

void redo_edit(Session& session) { travel(session, session.history.redo_target(), &History::redo); }

void save_world(Session& session, bool ask_where) {
  session.saving = {session.document.serial, session.edits};
  session.request(Request::Kind::kSave, name_with(session, ".scree"),
                  save(session.world, session.document.caption));
  if (!ask_where) session.requests.back().location = session.document.location;
}

void world_saved(Session& session, std::string_view file_name, std::string_view location) {
  session.tell(join({"Saved ", file_name}));
  // The player may have opened another world while the dialog was up.
  if (session.saving.first != session.document.serial) return;
  session.saved_edits = session.saving.second;
  // A new file names the world. Saving it again leaves alone a name that was typed since.
  const bool same_file =
      std::exchange(session.document.location, location) == location && !location.empty();
  rename_world(session, same_file ? session.document.caption.title : stem_of(file_name));
}

void rename_world(Session& session, std::string_view title) {
  session.document.caption.title = tidy_title(title);
  session.autosave.wanted = true;
  session.autosave.revision = 0;
}

void share_world(Session& session) {
  session.request(Request::Kind::kShare, name_with(session, ".scree"),
                  save(session.world, session.document.caption));
}

void export_scene(Session& session) {
  session.request(Request::Kind::kExport, name_with(session, ".toml"),
                  write_scene(session.world, session.document.caption));
}

void export_pack(Session& session) {
  session.request(Request::Kind::kExport, name_with(session, " pack.toml"),
                  session.pack.tables().source);
}

}  // namespace scree::editor
