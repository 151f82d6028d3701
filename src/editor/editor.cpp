#include "editor/editor.h"

#include <algorithm>
#include <utility>

#include "base/annex.h"
#include "editor/documents/stretch.h"
#include "editor/session.h"
#include "editor/ui/lists.h"
#include "editor/view/thumbnail.h"
#include "editor/workshop/assist.h"
#include "editor/workshop/excerpt.h"
#include "editor/workshop/pack_change.h"

namespace scree::editor {
namespace {

/// A shell may sleep while the editor is idle. That time is not owed to the world.
constexpr double kLongestWake = 0.05;
/// A scene's thumbnail shows it a little way in, if it is small enough to get there at once.
constexpr int kThumbnailCellSteps = 320 * 180 * 90;

bool works_in_panel(const Command& command, const KeyEvent& event) {
  const bool types = !event.text.empty() && !event.modifiers.control;
  const std::string_view id = command.id;
  return !types && (id == "cancel" || id == "show_help" || id == "save" || id == "save_as");
}

Message failure_of(Request::Kind kind) {
  using Kind = Request::Kind;
  switch (kind) {
    case Kind::kShowPanel:
      return msg("That could not be shown: {cause}");
    case Kind::kFullScreen:
      return msg("Full screen was refused: {cause}");
    case Kind::kChooseFile:
    case Kind::kFetch:
      return msg("That could not be opened: {cause}");
    case Kind::kSave:
      return msg("The world was not saved: {cause}");
    case Kind::kExport:
      return msg("Nothing was exported: {cause}");
    case Kind::kScreenshot:
      return msg("There is no screenshot: {cause}");
    case Kind::kRecordFrame:
    case Kind::kRecordEnd:
      return msg("There is no recording: {cause}");
    case Kind::kShare:
    case Kind::kShareElement:
      return msg("There is no link: {cause}");
    case Kind::kSpeak:
      return msg("The language was not changed: {cause}");
    case Kind::kStoreSettings:
      return msg("Settings will not be kept: {cause}");
    case Kind::kKeep:
      return msg("Autosave failed: {cause}");
    case Kind::kRelabel:
      return msg("That was not changed: {cause}");
    case Kind::kForget:
      break;
  }
  return msg("An old autosave was not removed: {cause}");
}

}  // namespace

Editor::Editor(Options options, Opening first) {
  if (first.origin == Opening::Origin::kUnasked) stretch_to_fill(first.scene.world, options.room);
  session_ = std::make_unique<Session>(std::move(options), std::move(first));
}

Editor::~Editor() = default;

void Editor::resize(Size view, Insets insets, double density) {
  session_->camera.density = density;
  const Rect before = session_->camera.free_area();
  session_->camera.resize(view, insets);
  if (session_->camera.free_area() == before) return;
  session_->pointers.end_pinch();
  session_->outbox.invalidate_lists();
}

void Editor::pointer(const PointerEvent& event) { session_->pointers.handle(event); }

void Editor::wheel(const WheelEvent& event) { session_->pointers.handle(event); }

bool Editor::key(const KeyEvent& event) {
  if (session_->bindings.rebind_to(event)) return true;
  const Command* command = session_->bindings.command_for(event);
  if (command == nullptr || (event.in_panel && !works_in_panel(*command, event))) return false;
  if (!event.repeat || command->repeats) run(command->id);
  return true;
}

void Editor::key_up(const KeyEvent& event) {
  if (const Command* command = session_->bindings.command_for({event.code, event.text}))
    release_command(*session_, *command);
}

void Editor::lose_focus() {
  session_->pointers.release_all();
  session_->steering.release_all();
}

void Editor::note_gesture() { session_->hearing.note_gesture(); }

bool Editor::wants_sound() const { return session_->hearing.wanted(); }

bool Editor::run(std::string_view command, std::string_view argument) {
  session_->drag.catch_up();
  return run_command(*session_, command, argument);
}

void Editor::advance(double seconds, sound::Cue* cue) {
  Session& session = *session_;
  if (cue != nullptr) *cue = {.volume = session.hearing.volume()};
  if (!(seconds > 0)) return;
  if (session.was_idle) seconds = std::min(seconds, kLongestWake);
  session.pointers.advance(seconds);
  const bool heard = cue != nullptr && cue->volume > 0;
  if (heard) session.hearing.begin();
  session.playback.advance(seconds, [&] {
    session.drag.hold(session.workspace.paused);
    if (!session.workspace.paused) session.steering.hold();
  });
  if (heard) session.hearing.end(*cue);
  session.outbox.advance(seconds);
  session.mid_step_seconds += seconds;
  session.was_idle = false;
  if (session.workspace.is_mid_step()) return;
  seconds = std::exchange(session.mid_step_seconds, 0);
  session.drag.catch_up();
  session.capture.advance(seconds);
  session.autosave.advance(seconds);
  session.workshop.advance(seconds);
  if (session.workspace.lesson() != nullptr) session.tutor.check();
  session.was_idle = idle();
}

bool Editor::idle() const {
  const Session& session = *session_;
  const bool still =
      session.workspace.paused || (session.workspace.world().at_rest() && !session.screen.lively());
  // Instruments and a lesson's goals go by the clock, even in a world at rest.
  const bool is_timed = !session.workspace.paused && (!session.lab.instruments().empty() ||
                                                      session.workspace.lesson() != nullptr);
  return still && !is_timed && !session.workspace.is_mid_step() && !session.pointers.pressing() &&
         !session.capture.recording() && session.outbox.notice().text.empty() &&
         !session.autosave.pending();
}

const Frame& Editor::frame() {
  Session& session = *session_;
  return session.playback.timing(
      [&]() -> const Frame& { return session.screen.draw(session.playback.effects()); });
}

Readout Editor::readout() const { return readout_of(*session_); }

std::vector<Item> Editor::list(List which) const { return list_of(*session_, which); }

std::uint32_t Editor::lists_revision() const { return session_->outbox.lists_revision(); }

SCREE_ANNEX(thumbnail)
Image Editor::thumbnail(List which, std::string_view id) {
  const Pack& pack = session_->workspace.pack();
  const std::optional<double> now =
      session_->appearance.calm() ? std::nullopt : std::optional(session_->options.now());
  if (which == List::kElementPage)
    return session_->showcase.picture(pack, pack.find(id).value_or(kEmpty), now);
  if (which == List::kChamber) {
    return session_->showcase.picture(pack, session_->workshop.subject(), now,
                                      session_->workbench.trial());
  }
  if (which == List::kShelf) return session_->shelf.thumbnail(id);
  if (which == List::kPictureChoices) return session_->picture.preview(id);
  if (which != List::kGallery && which != List::kLessons) return session_->recent.thumbnail(id);
  Result<Scene> scene = built_in_scene(id);
  if (!scene) return {};
  World& world = scene->world;
  world.set_execution({.threads = 1});
  world.step(std::min(90, kThumbnailCellSteps / (world.size().width * world.size().height)));
  return thumbnail_of(world);
}

const std::string& Editor::workshop_text() const { return session_->workshop.text(); }

Form Editor::form(FormId which) const {
  if (which == FormId::kWorkshop) return session_->workbench.form();
  if (which == FormId::kLab) return session_->lab_form.pass();
  SettingsForms& forms = session_->settings_forms;
  return which == FormId::kWorld ? forms.world() : forms.preferences();
}

std::string Editor::language_in(std::string_view settings) {
  return Settings::parse(settings).language;
}

Advice Editor::workshop_advice(std::string_view before, std::string_view after) const {
  return advice_at(session_->workspace.pack(), before, after);
}

std::vector<Token> Editor::highlight(std::string_view line) { return tokens_of(line); }

bool Editor::is_one_element(std::string_view bytes) { return is_excerpt(bytes); }

std::vector<Request> Editor::take_requests() {
  Session& session = *session_;
  if (std::string text = session.settings.text(); text != session.stored_settings) {
    session.stored_settings = text;
    session.outbox.request({.kind = Request::Kind::kStoreSettings, .data = std::move(text)});
  }
  return session.outbox.take_requests();
}

bool Editor::open(std::string_view bytes, std::string_view file_name, std::string_view location) {
  if (is_excerpt(bytes)) return session_->workshop.take_excerpt(bytes);
  return session_->files.open_bytes(bytes, file_name, location);
}

void Editor::open(Opening opening) { session_->files.open_file(std::move(opening)); }

void Editor::open_picture(Image image, std::string_view file_name) {
  session_->picture.offer(std::move(image), file_name);
}

void Editor::use_pack(const Result<Pack>& pack) {
  change_pack(pack, session_->workspace, session_->outbox);
}

void Editor::saved(std::string_view file_name, std::string_view location, int ticket) {
  session_->files.saved(file_name, location, ticket);
}

bool Editor::open_kept(std::string_view key, std::string_view bytes) {
  if (Shelf::owns(key)) return session_->shelf.fetched(key, bytes);
  return session_->files.open_kept(key, bytes);
}

void Editor::list_kept(std::string_view key, std::string_view card) {
  if (Shelf::owns(key)) return session_->shelf.list(key, card);
  session_->kept.list(key, card);
}

void Editor::unlist_kept(std::string_view key) {
  if (Shelf::owns(key)) return session_->shelf.list(key, {});
  const KeptWorlds::Version* version = session_->kept.find(key);
  if (version != nullptr && !version->unwritten) session_->kept.unlist(key);
}

void Editor::flush() {
  session_->drag.catch_up();
  session_->autosave.flush();
}

void Editor::report_failure(Request::Kind kind, std::string_view why) {
  Session& session = *session_;
  if (kind == Request::Kind::kKeep) session.autosave.failed();
  if (kind == Request::Kind::kFetch) session.recent.fetch_failed();
  if (kind == Request::Kind::kRecordFrame) session.capture.abandon_recording();
  const bool of_shelf = kind == Request::Kind::kKeep && session.shelf.abandon_write();
  session.outbox.complain(
      tr(of_shelf ? msg("That was not put on the shelf: {cause}") : failure_of(kind), why));
  session.outbox.invalidate_lists();
}

const World& Editor::world() const {
  session_->workspace.finish_step();
  return session_->workspace.world();
}

Point Editor::view_position(Point cell) const {
  const Box box = session_->camera.box_of({cell.x, cell.y, 1, 1});
  return {static_cast<int>(box.x + box.width / 2), static_cast<int>(box.y + box.height / 2)};
}

}  // namespace scree::editor
