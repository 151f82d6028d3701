#include "editor/workshop/workshop.h"

#include <algorithm>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "base/toml/edit.h"
#include "editor/workshop/draft.h"
#include "editor/workshop/excerpt.h"
#include "editor/workshop/pack_change.h"
#include "pack/source.h"
#include "pack/tables.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

constexpr double kTypingPause = 10;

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

bool differ_in_one_line(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  take_until(a, '\n');
  take_until(b, '\n');
  return a == b;
}

/// Keeps the cells of whatever the text has dropped: under its new name, or else as a leftover.
Result<op::SetPack> change_for(const World& world, std::string_view text, bool may_rename) {
  const Pack& before = world.pack();
  Draft draft = draft_of(before);
  const std::vector<std::string> were_left = std::exchange(draft.leftovers, {});
  draft.text = text;
  Result<Pack> pack = pack_from(draft, before);
  if (!pack) return pack.error();
  const op::SetPack change = pack_change(before, *pack);
  const bool is_renamed = may_rename && change.renamed != kEmpty &&
                          std::find(were_left.begin(), were_left.end(),
                                    before.info(change.renamed).id) == were_left.end();
  if (is_renamed || is_whole_pack(text)) return change;

  std::vector<std::string> dropped;
  const std::vector<std::int64_t> counts = world.counts();
  for (int number = 1; number < before.size(); ++number) {
    const std::string& id = before.info(static_cast<ElementId>(number)).id;
    if (pack->tables().document->find("elements")->find(id) != nullptr) continue;
    dropped.push_back(id);
    if (counts[number] > 0) draft.leftovers.push_back(id);
  }
  if (!draft.leftovers.empty()) pack = pack_from(draft, before);
  // They may turn into others that were dropped with them.
  draft.leftovers = dropped;
  if (!pack) pack = pack_from(draft, before);
  if (!pack) return pack.error();
  return op::SetPack{*std::move(pack)};
}

}  // namespace

void Workshop::advance(double seconds) {
  seconds_typing_ -= seconds;
  if (seconds_typing_ <= 0) line_start_.reset();
}

void Workshop::start_keystroke(std::string_view text) {
  const bool goes_on = seconds_typing_ > 0 && typing_epoch_ == workspace_.epoch();
  if (!goes_on) workspace_.begin_edit();
  if (goes_on && line_start_ && differ_in_one_line(line_start_->text, text)) {
    workspace_.apply(op::Restore{line_start_->world});
  } else {
    line_start_ = {workspace_.snapshot(), text_};
  }
}

SCREE_ANNEX(workshop_text) void Workshop::set_text(std::string_view text) {
  if (text == text_ || !apply(text, true)) return;
  if (const std::string notice = warning_notice(workspace_.pack()); !notice.empty())
    outbox_.complain(notice);
}

// The form shows for itself which keys have no effect, so it needs no warnings.
Status Workshop::edit(std::string_view text, bool goes_on) {
  if (text == own_text_) return Done{};
  if (const Result<op::SetPack> tried = change_for(workspace_.world(), text, false); !tried)
    return tried.error();
  if (!goes_on) seconds_typing_ = 0;
  text_ = own_text_;
  apply(text, false);
  return Done{};
}

bool Workshop::apply(std::string_view text, bool may_rename) {
  is_applying_ = true;
  start_keystroke(text);
  own_text_ = text_ = text;
  const Pack before = workspace_.pack();
  const Result<op::SetPack> change = change_for(
      workspace_.world(), text_, may_rename && differ_in_one_line(line_start_->text, text_));
  error_ = change ? Error{} : change.error();
  if (change) {
    workspace_.apply(*change);
  } else if (const Result<Pack> pack = with_text(before, text_)) {
    workspace_.apply(op::SetPack{*pack});
  }
  is_applying_ = false;
  workspace_.document().own_pack = true;
  seconds_typing_ = kTypingPause;
  typing_epoch_ = workspace_.epoch();

  outbox_.withdraw_complaint();
  if (!change) return false;
  if (const Draft draft = draft_of(change->pack); !draft.leftovers.empty())
    outbox_.tell(tr("{element} is no longer in the text, but stays while the world has any",
                    in_quotes(draft.leftovers[0])));
  offer_newcomers(before);
  return true;
}

SCREE_ANNEX(take_excerpt) bool Workshop::take_excerpt(std::string_view excerpt) {
  const Result<Arrival> arrival = with_excerpt(workspace_.pack(), own_text_, excerpt);
  if (const Status added = arrival ? edit(arrival->text, false) : arrival.error(); !added) {
    outbox_.complain(tr("That does not fit in this world: {cause}", added.error().message));
    return false;
  }
  seconds_typing_ = 0;
  const ElementId element = workspace_.pack().find(arrival->id).value_or(kEmpty);
  subject_ = arrival->id;
  hand_.choose_element(workspace_.pack(), element);
  outbox_.tell(tr("{element} is in your hand", local_name(workspace_.pack(), element)));
  outbox_.invalidate_lists();
  return true;
}

/// An element that has just appeared is the one that the player wants to try.
void Workshop::offer_newcomers(const Pack& before) {
  for (int number = 1; number < workspace_.pack().size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    const ElementInfo& info = workspace_.pack().info(element);
    if (info.hidden || before.find(info.id)) continue;
    hand_.choose_painting_tool();
    hand_.element = element;
    subject_ = info.id;
  }
}

ElementId Workshop::subject() const {
  return workspace_.pack().find(subject_).value_or(hand_.element);
}

void Workshop::show(ElementId element) {
  const Pack& pack = workspace_.pack();
  subject_ = pack.info(element).id;
  const std::string heading = join({"[elements.", subject_, "]"});
  // That changes no rule, so merely looking is no edit.
  if (lower_case(text_).find(heading) == std::string::npos)
    text_ = detail::with_passage(text_, detail::element_source(pack, element));
  const std::string_view above = std::string_view(text_).substr(0, lower_case(text_).find(heading));
  line_ = 1 + static_cast<int>(std::count(above.begin(), above.end(), '\n'));
}

SCREE_ANNEX(add_element) void Workshop::add_element() {
  std::string id = "slime";
  for (int number = 2; workspace_.pack().find(id) || text_.find(id + "]") != std::string::npos;
       ++number) {
    id = join({"slime_", std::to_string(number)});
  }
  set_text(detail::with_passage(
      own_text_,
      join({"[elements.", id, "]\ndescription = ", detail::toml_string(tr("My own invention.")),
            "\ncategory = ", detail::toml_string(tr("Mine")), "\n", kNewProperties, "# ",
            tr("Take the # off a line to try it."), "\n", kPropertiesToTry})));
  show(subject());
}

SCREE_ANNEX(take_up_draft) void Workshop::take_up_draft() {
  const Draft draft = draft_of(workspace_.pack());
  own_text_ = text_ = draft.text;
  if (const Result<Pack> pack = pack_from(draft, workspace_.pack()); !pack) error_ = pack.error();
}

void Workshop::follow_pack() {
  if (is_applying_) return;
  const bool in_use = !text_.empty();
  text_.clear();
  own_text_.clear();
  error_ = {};
  seconds_typing_ = 0;
  if (has_draft(workspace_.pack())) take_up_draft();
  const std::string wanted = subject_;
  const std::optional<ElementId> found = workspace_.pack().find(wanted);
  if (std::exchange(subject_is_away_, !found) && found && !wanted.empty()) hand_.element = *found;
  if (in_use && text_.empty()) show(subject());
  subject_ = wanted;
}

}  // namespace scree::editor
