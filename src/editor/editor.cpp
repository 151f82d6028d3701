#include "editor/editor.h"

#include <algorithm>
#include <utility>

#include "editor/documents/documents.h"
#include "editor/documents/imports.h"
#include "editor/documents/stretch.h"
#include "editor/input/bindings.h"
#include "editor/session.h"
#include "editor/text.h"
#include "editor/ui/lists.h"
#include "editor/view/playback.h"

namespace scree::editor {
namespace {

/// A shell may sleep while the editor is idle. That time is not owed to the world.
constexpr double kLongestWake = 0.05;
/// A scene's thumbnail shows it a little way in, if it is small enough to get there at once.
constexpr int kThumbnailCellSteps = 320 * 180 * 90;

std::string_view failure_of(Request::Kind kind) {
  using Kind = Request::Kind;
  switch (kind) {
    case Kind::kShowPanel:
      return "That could not be shown: ";
    case Kind::kFullScreen:
      return "Full screen was refused: ";
    case Kind::kChooseFile:
    case Kind::kFetch:
      return "That could not be opened: ";
    case Kind::kSave:
      return "The world was not saved: ";
    case Kind::kExport:
      return "Nothing was exported: ";
    case Kind::kScreenshot:
      return "There is no screenshot: ";
    case Kind::kRecordFrame:
    case Kind::kRecordEnd:
      return "There is no recording: ";
    case Kind::kShare:
      return "There is no link: ";
    case Kind::kStoreSettings:
      return "Settings will not be kept: ";
    case Kind::kKeep:
      return "Autosave failed: ";
    case Kind::kForget:
      break;
  }
  return "An old autosave was not removed: ";
}

}  // namespace

Editor::Editor(Options options, Opening first) {
  if (first.origin == Opening::Origin::kUnasked) stretch_to_fill(first.scene.world, options.room);
  session_ = std::make_unique<Session>(std::move(options), std::move(first.scene.world));
  introduce(*session_, first);
}

Editor::~Editor() = default;

void Editor::resize(Size view, Insets insets) {
  const Rect before = session_->camera.free_area();
  session_->camera.resize(view, insets);
  if (session_->camera.free_area() == before) return;
  session_->pointers.pinch.reset();
  ++session_->lists_revision;
}

void Editor::pointer(const PointerEvent& event) { handle_pointer(*session_, event); }

void Editor::wheel(const WheelEvent& event) { handle_wheel(*session_, event); }

bool Editor::key(const KeyEvent& event) { return handle_key(*session_, event); }

void Editor::lose_focus() {
  cancel_drag(*session_);
  session_->pointers = {};
}

bool Editor::run(std::string_view command, std::string_view argument) {
  return run_command(*session_, command, argument);
}

void Editor::advance(double seconds) {
  Session& session = *session_;
  if (!(seconds > 0)) return;
  if (session.was_idle) seconds = std::min(seconds, kLongestWake);
  advance_pointers(session, seconds);
  play(session, seconds);
  advance_recording(session, seconds);
  advance_autosave(session, seconds);
  session.workshop.seconds_typing -= seconds;
  // After a long wait, such as for a dialog, the notice that came of it must still be seen.
  session.notice.seconds_left -= std::min(seconds, 0.25);
  if (session.notice.seconds_left <= 0) session.notice = {};
  session.was_idle = idle();
}

bool Editor::idle() const {
  const Session& session = *session_;
  const bool still = session.paused || (session.world.at_rest() && !session.screen.lively);
  return still && !session.pointers.press && !session.recording.running &&
         session.notice.text.empty() && !autosave_pending(session);
}

const Frame& Editor::frame() { return draw_frame(*session_); }

Readout Editor::readout() const { return readout_of(*session_); }

std::vector<Item> Editor::list(List which) const { return list_of(*session_, which); }

std::uint32_t Editor::lists_revision() const { return session_->lists_revision; }

Image Editor::thumbnail(List which, std::string_view id) {
  if (which == List::kPictureChoices) return preview_picture(*session_, id);
  if (which == List::kKeptWorlds) {
    const Card* card = find_card(*session_, id);
    return card != nullptr ? card->thumbnail : Image{};
  }
  Result<Scene> scene = built_in_scene(id);
  if (!scene) return {};
  World& world = scene->world;
  world.set_execution({.threads = 1});
  world.step(std::min(90, kThumbnailCellSteps / (world.size().width * world.size().height)));
  return thumbnail_of(world);
}

const std::string& Editor::workshop_text() const { return session_->workshop.text; }

std::vector<Request> Editor::take_requests() {
  Session& session = *session_;
  if (std::string text = session.settings.text(); text != session.stored_settings) {
    session.stored_settings = text;
    session.request(Request::Kind::kStoreSettings, {}, std::move(text));
  }
  return std::exchange(session.requests, {});
}

bool Editor::open(std::string_view bytes, std::string_view file_name, std::string_view location) {
  return open_bytes(*session_, bytes, file_name, location);
}

void Editor::open(Opening opening) { open_file(*session_, std::move(opening)); }

void Editor::open_picture(Image image, std::string_view file_name) {
  offer_picture(*session_, std::move(image), file_name);
}

void Editor::use_pack(const Result<Pack>& pack) { change_pack(*session_, pack); }

void Editor::saved(std::string_view file_name, std::string_view location) {
  world_saved(*session_, file_name, location);
}

bool Editor::open_kept(std::string_view key, std::string_view bytes) {
  return open_kept_world(*session_, key, bytes);
}

void Editor::list_kept(std::string_view key, std::string_view card) {
  // A damaged card must not hide a world that may be whole.
  list_card(*session_, Card::parse(key, card).value_or(Card{
                           .key = std::string(key), .title = "Recovered world", .unsaved = true}));
}

void Editor::flush() { flush_autosave(*session_); }

void Editor::report_failure(Request::Kind kind, std::string_view why) {
  Session& session = *session_;
  if (kind == Request::Kind::kKeep) autosave_failed(session);
  if (kind == Request::Kind::kFetch) unlist_card(session, session.autosave.fetching);
  if (kind == Request::Kind::kRecordFrame) session.recording = {};
  session.complain(join({failure_of(kind), why}));
  ++session.lists_revision;
}

const World& Editor::world() const { return session_->world; }

Point Editor::view_position(Point cell) const {
  const Box box = session_->camera.box_of({cell.x, cell.y, 1, 1});
  return {static_cast<int>(box.x + box.width / 2), static_cast<int>(box.y + box.height / 2)};
}

}  // namespace scree::editor
