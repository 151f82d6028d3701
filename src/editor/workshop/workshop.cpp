#include "editor/workshop/workshop.h"

#include "base/text.h"
#include "editor/session.h"
#include "editor/text.h"
#include "pack/source.h"
#include "pack/tables.h"

namespace scree::editor {
namespace {

constexpr double kTypingPause = 4;

constexpr std::string_view kNewElement = R"(]
description = "My own invention."
category = "Mine"
color = "#7ddc4f"
jitter = 12
movement = "liquid" # none, powder, liquid or gas
density = 120
dispersion = 1
# Take the # off a line to try it.
# viscosity = 0.8
# glow = 0.5
# temperature = 400
# lifetime = [120, 240]
)";

bool same_rules(const Pack& a, const Pack& b) { return a.tables().source == b.tables().source; }

/// A whole pack that was pasted in says for itself what it extends.
Result<Pack> compile_text(const Pack& base, std::string_view text) {
  const Result<detail::Node> document = detail::parse_pack_document(text, "");
  if (!document) return document.error();
  return document->find("extends") != nullptr ? Pack::parse(text) : detail::edit_pack(base, text);
}

/// The element whose id is all that sets two packs' lists apart, or else `kEmpty`.
ElementId renamed_element(const Pack& before, const Pack& after) {
  ElementId renamed = kEmpty;
  if (before.size() != after.size()) return kEmpty;
  for (int number = 1; number < before.size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    if (before.info(element).id == after.info(element).id) continue;
    if (renamed != kEmpty) return kEmpty;
    renamed = element;
  }
  return renamed;
}

void run_pack(Session& session, const Pack& pack) {
  // A world matches elements by id, so retyping one would empty its cells with the first letter.
  session.apply(op::SetPack{pack, renamed_element(session.pack, pack)});
  session.follow_world();
}

std::string with_table(std::string_view text, std::string_view table) {
  const std::size_t end = text.find_last_not_of(" \r\n");
  return join(
      {text.substr(0, end + 1), end == std::string_view::npos ? "" : "\n\n", trimmed(table), "\n"});
}

}  // namespace

void set_workshop_text(Session& session, std::string_view text) {
  Workshop& workshop = session.workshop;
  if (!workshop.base) workshop.base = session.pack;
  workshop.text = text;
  const Result<Pack> pack = compile_text(*workshop.base, workshop.text);
  workshop.error = pack ? Error{} : pack.error();
  if (!pack || same_rules(*pack, session.pack)) return;

  if (workshop.seconds_typing > 0) {
    session.note_work();
  } else {
    session.begin_edit();
  }
  workshop.seconds_typing = kTypingPause;
  workshop.running = *pack;
  const Pack before = session.pack;
  run_pack(session, *pack);

  // An element that has just appeared is the one that the player wants to try.
  for (int number = 1; number < session.pack.size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    if (before.find(session.pack.info(element).id)) continue;
    choose_tool(session, session.hand.painting_tool);
    session.hand.element = element;
  }
}

void edit_element(Session& session, ElementId element) {
  const std::string& text = session.workshop.text;
  const std::string heading = join({"[elements.", session.pack.info(element).id, "]"});
  if (lower_case(text).find(heading) != std::string::npos) return;
  set_workshop_text(session, with_table(text, detail::element_source(session.pack, element)));
}

void add_element(Session& session) {
  const std::string& text = session.workshop.text;
  std::string id = "slime";
  for (int number = 2; session.pack.find(id) || text.find(id + "]") != std::string::npos;
       ++number) {
    id = join({"slime_", std::to_string(number)});
  }
  set_workshop_text(session, with_table(text, join({"[elements.", id, kNewElement})));
}

void follow_pack(Session& session) {
  Workshop& workshop = session.workshop;
  if (workshop.running && same_rules(*workshop.running, session.pack)) return;
  const bool in_use = !workshop.text.empty();
  workshop = {};
  if (in_use) edit_element(session, session.hand.element);
}

void change_pack(Session& session, const Result<Pack>& pack) {
  if (!pack) return session.complain(pack.error().describe());
  if (same_rules(*pack, session.pack)) return;
  session.begin_edit();
  run_pack(session, *pack);
  session.tell(join({"The pack now has ", std::to_string(pack->size() - 1), " elements"}));
}

}  // namespace scree::editor
