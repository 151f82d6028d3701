#include "editor/workshop.h"

#include "editor/session.h"
#include "editor/text.h"
#include "pack/source.h"
#include "pack/tables.h"
#include "pack/text.h"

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
)";

bool same_rules(const Pack& a, const Pack& b) { return a.tables().source == b.tables().source; }

/// A whole pack that was pasted in says for itself what it extends.
Result<Pack> compile_text(const Pack& base, std::string_view text) {
  const Result<detail::Node> document = detail::parse_pack_document(text, "");
  if (!document) return document.error();
  return document->find("extends") != nullptr ? Pack::parse(text) : detail::edit_pack(base, text);
}

void run_pack(Session& session, const Pack& pack) {
  if (const Status set = session.world.set_pack(pack); !set)
    session.complain(set.error().describe());
  session.history.changed(session.world);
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
  const auto last = static_cast<ElementId>(pack->size() - 1);
  if (!before.find(pack->info(last).id)) choose_element(session, last);
}

void edit_element(Session& session, ElementId element) {
  const std::string& text = session.workshop.text;
  const std::string heading = join({"[elements.", session.pack.info(element).id, "]"});
  if (detail::lower_case(text).find(heading) != std::string::npos) return;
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
