#include "editor/workshop/workshop.h"

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "editor/workshop/pack_change.h"
#include "pack/source.h"

namespace scree::editor {
namespace {

constexpr double kTypingPause = 4;

constexpr std::string_view kNewProperties = R"(color = "#7ddc4f"
jitter = 12
movement = "liquid" # none, powder, liquid or gas
density = 120
dispersion = 1
)";

constexpr std::string_view kPropertiesToTry = R"(# viscosity = 0.8
# glow = 0.5
# temperature = 400
# lifetime = [120, 240]
)";

/// A whole pack that was pasted in says for itself what it extends.
Result<Pack> compile_text(const Pack& base, std::string_view text) {
  const Result<detail::Node> document = detail::parse_pack_document(text, "");
  if (!document) return document.error();
  return document->find("extends") != nullptr ? Pack::parse(text) : detail::edit_pack(base, text);
}

std::string with_table(std::string_view text, std::string_view table) {
  const std::size_t end = text.find_last_not_of(" \r\n");
  return join(
      {text.substr(0, end + 1), end == std::string_view::npos ? "" : "\n\n", trimmed(table), "\n"});
}

}  // namespace

SCREE_ANNEX(workshop_text) void Workshop::set_text(std::string_view text) {
  const Pack before = workspace_.pack();
  if (!base_) base_ = before;
  text_ = text;
  const Result<Pack> pack = compile_text(*base_, text_);
  error_ = pack ? Error{} : pack.error();
  outbox_.withdraw_complaint();
  if (const std::string notice = pack ? warning_notice(*pack) : ""; !notice.empty())
    outbox_.complain(notice);
  if (!pack || same_rules(*pack, before)) return;

  if (seconds_typing_ <= 0 || typing_epoch_ != workspace_.epoch()) workspace_.begin_edit();
  running_ = *pack;
  workspace_.apply(pack_change(before, *pack));
  workspace_.document().own_pack = true;
  seconds_typing_ = kTypingPause;
  typing_epoch_ = workspace_.epoch();

  // An element that has just appeared is the one that the player wants to try.
  for (int number = 1; number < workspace_.pack().size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    const ElementInfo& info = workspace_.pack().info(element);
    if (info.hidden || before.find(info.id)) continue;
    hand_.choose_painting_tool();
    hand_.element = element;
  }
}

void Workshop::edit_element_in_hand() {
  const Pack& pack = workspace_.pack();
  const std::string heading = join({"[elements.", pack.info(hand_.element).id, "]"});
  if (lower_case(text_).find(heading) != std::string::npos) return;
  set_text(with_table(text_, detail::element_source(pack, hand_.element)));
}

void Workshop::add_element() {
  std::string id = "slime";
  for (int number = 2; workspace_.pack().find(id) || text_.find(id + "]") != std::string::npos;
       ++number) {
    id = join({"slime_", std::to_string(number)});
  }
  set_text(with_table(
      text_,
      join({"[elements.", id, "]\ndescription = ", detail::toml_string(tr("My own invention.")),
            "\ncategory = ", detail::toml_string(tr("Mine")), "\n", kNewProperties, "# ",
            tr("Take the # off a line to try it."), "\n", kPropertiesToTry})));
}

void Workshop::follow_pack() {
  if (running_ && same_rules(*running_, workspace_.pack())) return;
  const bool in_use = !text_.empty();
  text_.clear();
  error_ = {};
  base_.reset();
  running_.reset();
  seconds_typing_ = 0;
  if (in_use) edit_element_in_hand();
}

}  // namespace scree::editor
