#include "editor/session.h"

#include <utility>

#include "base/text.h"
#include "editor/text.h"

namespace scree::editor {
namespace {

constexpr double kNoticeSeconds = 3;
constexpr double kErrorSeconds = 10;

/// The element of `after` that should be in hand, now that it has taken the place of `before`.
ElementId successor(ElementId element, const Pack& before, const Pack& after) {
  const auto first = static_cast<ElementId>(after.size() > 1 ? 1 : kEmpty);
  return element == kEmpty ? first : after.find(before.info(element).id).value_or(first);
}

}  // namespace

Session::Session(Options given, World first)
    : options(std::move(given)),
      settings(Settings::parse(options.settings)),
      stored_settings(settings.text()),
      world(std::move(first)),
      pack(world.pack()),
      history(options.history_bytes) {
  hand.element = successor(kEmpty, pack, pack);
  world.set_execution(options.execution);
  camera.show_world(world.size());
}

void Session::begin_edit() {
  history.begin(world, document.serial);
  document.hint.clear();
  workshop.seconds_typing = 0;
  note_work();
}

void Session::apply(Operation operation) {
  if (const Status applied = history.apply(std::move(operation), world); !applied)
    complain(applied.error().describe());
}

void Session::note_work() {
  ++edits;
  ++autosave.effort;
  autosave.wanted = true;
  autosave.may_offer = false;
  ++lists_revision;
}

void Session::follow_world() {
  camera.show_world(world.size());
  hand.selection = intersect(hand.selection, bounds_of(world));
  if (&world.pack().tables() == &pack.tables()) return;
  // A stroke under way holds ids of the old pack.
  cancel_drag(*this);
  hand.element = successor(hand.element, pack, world.pack());
  pack = world.pack();
  palette.category.clear();
  follow_pack(*this);
  ++lists_revision;
}

void Session::arrive(const Status& status) {
  if (!status) complain(status.error().describe());
  workshop.seconds_typing = 0;
  follow_world();
}

void Session::tell(std::string_view text) { notice = {printable(text), false, kNoticeSeconds}; }

void Session::complain(std::string_view text) { notice = {printable(text), true, kErrorSeconds}; }

void Session::request(Request::Kind kind, std::string name, std::string data) {
  requests.push_back({.kind = kind, .name = std::move(name), .data = std::move(data)});
}

View Session::look() const {
  const Look plain = settings.flat ? Look::kFlat : Look::kNormal;
  return {.look = view != nullptr ? view->look : plain, .calm = calm()};
}

}  // namespace scree::editor
