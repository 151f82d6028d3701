// The editor as functions of numbers, for src/engine/editor.ts to call.

#include <optional>
#include <utility>

#include "base/annex.h"
#include "base/languages.h"
#include "describe.h"
#include "editor/editor.h"
#include "exchange.h"
#include "importers/kind.h"
#include "io/link.h"
#include "io/open.h"
#include "scree/save.h"
#include "source.h"

namespace scree::web {
namespace {

// A tab on a phone is ended without warning when it takes much more than this.
constexpr std::size_t kHistoryBytes = std::size_t{128} << 20;
constexpr std::int64_t kLargestNewWorld = std::int64_t{4096} * 4096;

editor::Editor* game = nullptr;

editor::Opening::Origin origin_of(const Source& scene) {
  using Origin = editor::Opening::Origin;
  if (scene.name.empty()) return Origin::kUnasked;
  return scene.bytes.empty() ? Origin::kBuiltIn : Origin::kFile;
}

editor::Modifiers modifiers(int bits) {
  return {.shift = (bits & 1) != 0, .control = (bits & 2) != 0, .alt = (bits & 4) != 0};
}

template <typename Value>
Json array_of(const std::vector<Value>& values) {
  return each(values, [](const Value& value) { return json(value); });
}

}  // namespace

/// Answers with the reason if the scene or the pack cannot be used.
SCREE_EXPORT(start)
Answer scree_start(Text session, Text settings, bool reduced_motion, Text scene_name,
                   Text scene_file, Text pack_name, Text pack_file, int width, int height) {
  editor::Options options{.clock = page_clock,
                          .session = take(session),
                          .settings = take(settings),
                          .reduced_motion = reduced_motion,
                          .room = {width, height},
                          .history_bytes = kHistoryBytes,
                          .max_cells = kLargestNewWorld};
  const Source source{take(scene_name), take(scene_file)};
  Result<Scene> scene = load_source(source, {take(pack_name), take(pack_file)});
  if (!scene) return refusal(scene.error());
  game = new editor::Editor(std::move(options), {*std::move(scene), origin_of(source)});
  return nullptr;
}

SCREE_EXPORT(resize)
void scree_resize(int width, int height, int top, int right, int bottom, double density) {
  game->resize({width, height}, {.top = top, .right = right, .bottom = bottom}, density);
}

SCREE_EXPORT(pointer)
void scree_pointer(editor::PointerAction action, double x, double y, editor::Button button,
                   int held, editor::PointerKind kind, int id) {
  game->pointer({action, x, y, button, modifiers(held), kind, id});
}

SCREE_EXPORT(wheel) void scree_wheel(double x, double y, double notches, int held) {
  game->wheel({x, y, notches, modifiers(held)});
}

SCREE_EXPORT(key) bool scree_key(Text code, Text text, int held, bool repeat, bool in_panel) {
  return game->key({take(code), take(text), modifiers(held), repeat, in_panel});
}

SCREE_EXPORT(keyUp) void scree_key_up(Text code, Text text) {
  game->key_up({take(code), take(text)});
}

SCREE_EXPORT(loseFocus) void scree_lose_focus() { game->lose_focus(); }

SCREE_EXPORT(run) bool scree_run(Text command, Text argument) {
  return game->run(take(command), take(argument));
}

SCREE_EXPORT(offersElement) bool scree_offers_element(Text id) {
  const Pack& pack = game->world().pack();
  const std::optional<ElementId> element = pack.find(take(id));
  return element && (*element == kEmpty || !pack.info(*element).hidden);
}

SCREE_EXPORT(noteGesture) void scree_note_gesture() { game->note_gesture(); }
SCREE_EXPORT(wantsSound) bool scree_wants_sound() { return game->wants_sound(); }

/// Answers with the bytes of a cue, for the mixer's module, if it is to be `heard`.
SCREE_EXPORT(advance) Answer scree_advance(double seconds, bool heard) {
  static sound::Cue cue;
  game->advance(seconds, heard ? &cue : nullptr);
  return heard ? answer(json_bytes(&cue, sizeof cue)) : nullptr;
}
SCREE_EXPORT(idle) bool scree_idle() { return game->idle(); }

SCREE_EXPORT(frame) Answer scree_frame(bool even_if_unchanged) {
  const editor::Frame& frame = game->frame();
  return frame.changed || even_if_unchanged ? answer(json(frame)) : nullptr;
}

SCREE_EXPORT(readout) Answer scree_readout() {
  static std::optional<editor::Readout> last;
  editor::Readout readout = game->readout();
  if (last == readout) return nullptr;
  last = std::move(readout);
  return answer(json(*last));
}

SCREE_EXPORT(list) Answer scree_list(editor::List which) {
  return answer(array_of(game->list(which)));
}
SCREE_EXPORT(listsRevision) std::uint32_t scree_lists_revision() { return game->lists_revision(); }
SCREE_EXPORT(workshopText) Answer scree_workshop_text() {
  return answer(json(game->workshop_text()));
}

// These are called by their names in the annex, which thus holds their JSON too.
SCREE_ANNEX(form_json) Answer scree_form(editor::FormId which) {
  return answer(json(game->form(which)));
}
SCREE_ANNEX(languageFor) Answer scree_language_for(Text chosen, Text settings, Text system) {
  const std::string code = take(chosen);
  const std::string stored = editor::Editor::language_in(take(settings));
  const std::string preferred = take(system);
  return answer(json(best_language(!code.empty()     ? code
                                   : !stored.empty() ? stored
                                                     : preferred)
                         .code));
}
SCREE_ANNEX(workshopAdvice) Answer scree_workshop_advice(Text before, Text after) {
  return answer(json(game->workshop_advice(take(before), take(after))));
}
SCREE_ANNEX(highlight) Answer scree_highlight(Text line) {
  return answer(array_of(editor::Editor::highlight(take(line))));
}

SCREE_EXPORT(thumbnail) Answer scree_thumbnail(editor::List which, Text id) {
  static Image last;
  last = game->thumbnail(which, take(id));
  return answer(json(last));
}

SCREE_EXPORT(takeRequests) Answer scree_take_requests() {
  static std::vector<editor::Request> last;
  last = game->take_requests();
  return last.empty() ? nullptr : answer(array_of(last));
}

SCREE_EXPORT(open) bool scree_open(Text bytes, Text name, Text location) {
  return game->open(take(bytes), take(name), take(location));
}

SCREE_EXPORT(kindOf) importers::Kind scree_kind_of(Text start) {
  return importers::kind_of(take(start));
}

/// Opens what the importers' module has made of another game's file.
SCREE_EXPORT(openImport) void scree_open_import(Text save, Text report) {
  Result<Scene> scene = open_scene(take(save));
  std::string lines = take(report);
  if (!scene) {
    game->report_failure(editor::Request::Kind::kChooseFile, scene.error().describe());
    return;
  }
  game->open({.scene = *std::move(scene),
              .origin = editor::Opening::Origin::kForeign,
              .report = std::move(lines)});
}

SCREE_EXPORT(openPicture) void scree_open_picture(Text pixels, int width, Text name) {
  game->open_picture(take_image(pixels, width), take(name));
}

SCREE_EXPORT(isLink) bool scree_is_link(Text text) { return io::is_link(take(text)); }

SCREE_EXPORT(isLinkFile) bool scree_is_link_file(Text bytes) {
  return io::is_link_file(take(bytes));
}

/// Answers with nothing if the link would be too long.
SCREE_EXPORT(fragmentHolding) Answer scree_fragment_holding(Text packed) {
  const Result<std::string> fragment = io::fragment_holding(take(packed));
  return fragment ? answer(json(*fragment)) : nullptr;
}

SCREE_EXPORT(packedIn) Answer scree_packed_in(Text link) {
  static std::string last;
  last = io::packed_in(take(link));
  return answer(json_bytes(last.data(), last.size()));
}

SCREE_EXPORT(saved) void scree_saved(Text name, Text location, int ticket) {
  game->saved(take(name), take(location), ticket);
}

SCREE_EXPORT(openKept) bool scree_open_kept(Text key, Text bytes) {
  return game->open_kept(take(key), take(bytes));
}

SCREE_EXPORT(listKept) void scree_list_kept(Text key, Text card) {
  game->list_kept(take(key), take(card));
}

SCREE_EXPORT(unlistKept) void scree_unlist_kept(Text key) { game->unlist_kept(take(key)); }

SCREE_EXPORT(flush) void scree_flush() { game->flush(); }

SCREE_EXPORT(reportFailure) void scree_report_failure(editor::Request::Kind kind, Text why) {
  game->report_failure(kind, take(why));
}

SCREE_EXPORT(report) Answer scree_report() { return answer(report(game->world())); }
SCREE_EXPORT(probe) Answer scree_probe(int x, int y) {
  return answer(probe(game->world(), {x, y}));
}
SCREE_EXPORT(locate) Answer scree_locate(int x, int y) {
  return answer(json(game->view_position({x, y})));
}

}  // namespace scree::web
