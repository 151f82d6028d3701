#include "editor/workshop/workbench.h"

#include <utility>

#include "base/annex.h"
#include "base/text.h"
#include "editor/workshop/draft.h"
#include "editor/workshop/form/sheet.h"
#include "pack/source.h"
#include "words/local_words.h"

namespace scree::editor {

using detail::Node;

void Workbench::open() {
  workshop_.show(hand_.element);
  state_.offer({});
  if (page_ == Page::kShelf) page_ = Page::kForm;
}

SCREE_ANNEX(use_form) void Workbench::use(std::string_view control_and_value) {
  if (trimmed(control_and_value).empty()) return state_.offer({});
  pass(control_and_value);
}

SCREE_ANNEX(form) Form Workbench::pass(std::string_view use) {
  // The pass may give the world another.
  const Pack pack = workspace_.pack();
  const bool shows_element = page_ == Page::kForm || page_ == Page::kRules;
  state_.degrees = settings_.degrees;
  Form form{.command = "form",
            .page = std::to_string(static_cast<int>(page_)),
            .shows_text = page_ == Page::kText};
  if (shows_element) form.page += pack.info(workshop_.subject()).id;

  FormBuilder top(pack, state_, use);
  tabs(top);
  trials(top);
  std::vector<FormRow> fixed = top.finish();
  form.tabs = std::move(fixed[0].controls);
  if (shows_element && workshop_.subject() != kEmpty) form.trials = std::move(fixed[1].controls);

  FormBuilder out(pack, state_, use);
  if (shows_element) element_page(out, use);
  if (page_ == Page::kShelf) shelf_page(out);
  form.rows = out.finish();
  return form;
}

void Workbench::tabs(FormBuilder& out) {
  const auto tab = [&](Page page, const char* id, std::string label) {
    if (!out.button(id, {.label = std::move(label), .checked = page == page_})) return;
    page_ = page;
    state_.offer({});
    if (page == Page::kText) workshop_.show(workshop_.subject());
  };
  out.row();
  tab(Page::kForm, "page:form", tr("Form"));
  tab(Page::kRules, "page:rules", tr("Rules"));
  tab(Page::kText, "page:text", tr("Text"));
  tab(Page::kShelf, "page:shelf", tr("Shelf"));
}

void Workbench::trials(FormBuilder& out) {
  const auto offer = [&](Trial trial, const char* id, const char* icon, std::string label) {
    const bool is_on = trial == (trial_ == Trial::kReaction ? Trial::kOwn : trial_);
    if (out.button(id,
                   {.label = std::move(label), .icon = icon, .checked = is_on, .compact = true}))
      trial_ = trial;
  };
  out.row();
  offer(Trial::kOwn, "trial:own", "play", tr("Watch it"));
  offer(Trial::kLiquid, "trial:liquid", "tool_tint", tr("Drop it in a pool"));
  offer(Trial::kFlame, "trial:flame", "tool_heat", tr("Light it"));
  offer(Trial::kHeat, "trial:heat", "view_thermal", tr("Heat it"));
  offer(Trial::kCold, "trial:cold", "tool_cool", tr("Cool it"));
}

void Workbench::element_page(FormBuilder& out, std::string_view use) {
  const Pack pack = workspace_.pack();
  const std::string text = workshop_.own_text();
  const Result<Node> document = detail::parse_pack_document(text, "");
  if (!document || !workshop_.error().message.empty() || workshop_.subject() == kEmpty) {
    out.row({}, tr("The form comes back once the mistake in the text is mended."));
    if (out.button("to_text", {.label = tr("Go to the text"), .primary = true}))
      page_ = Page::kText;
    return;
  }
  // A player who has just come back looks here for what they made.
  if (const std::string offer = recent_.offer(); !offer.empty()) {
    out.row(offer, tr("Your elements are part of the world that you made them in."));
    if (out.button("resume", {.label = tr("Go on")})) return recent_.open_latest();
  }
  Sheet sheet(out, pack, workshop_.subject(), *document);
  if (state_.unfinished && state_.unfinished->context != sheet.table.key + text)
    state_.unfinished.reset();
  out.row();
  // What is typed next must not go to the old element.
  const bool is_choosing_kind = state_.choosing == "new" || state_.choosing == "copy";
  if (new_element_button(sheet)) trial_ = Trial::kOwn;
  own_elements(sheet);
  if (page_ == Page::kForm && !is_choosing_kind) {
    element_rows(sheet);
    element_actions(sheet);
  }
  if (page_ == Page::kRules && !is_choosing_kind) rule_rows(sheet);
  if (!use.empty()) apply(sheet, text, use);
}

void Workbench::apply(const Sheet& sheet, const std::string& text, std::string_view use) {
  const std::string control(take_until(use, '\n'));
  // A slider or a field goes on with its last change. Each press is a step of Undo by itself.
  const bool goes_on =
      std::exchange(last_control_, control) == control && !use.empty() && page_ == Page::kForm;
  const Status changed = workshop_.edit(sheet.edited(text), goes_on);
  if (changed) {
    trial_ = sheet.trial.value_or(trial_);
    if (page_ == Page::kRules) state_.unfinished.reset();
  } else if (page_ == Page::kRules && sheet.others.empty()) {
    state_.unfinished = {sheet.table.key + text, member_or_none(sheet.table, "rules"),
                         changed.error().message};
  } else {
    outbox_.complain(tr("That cannot be: {cause}", changed.error().message));
  }
}

/// The one in the form, and the others that the text has.
void Workbench::own_elements(Sheet& sheet) {
  const Node& written = member_or_none(sheet.written, "elements");
  for (int number = 1; number < sheet.pack.size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    const ElementInfo& info = sheet.pack.info(element);
    if (element != sheet.number && (info.hidden || written.find(info.id) == nullptr)) continue;
    if (!sheet.out.button("element:" + info.id, {.label = local_name(sheet.pack, element),
                                                 .color = info.color,
                                                 .checked = element == sheet.number}))
      continue;
    workshop_.show(element);
    hand_.choose_element(sheet.pack, element);
    state_.offer({});
  }
}

void Workbench::element_actions(Sheet& sheet) {
  FormBuilder& out = sheet.out;
  const std::string& id = sheet.table.key;
  out.heading(local_name(sheet.pack, sheet.number));
  out.row();
  if (out.button("shelve", {.label = tr("Keep it on the shelf"), .icon = "shelve"}))
    shelf_.put_element(sheet.number);
  if (out.button("share", {.label = tr("Share it by link"), .icon = "link"}))
    shelf_.share_element(sheet.number);
  if (member_or_none(sheet.written, "elements").find(id) == nullptr) return;
  const bool is_own = !is_inherited(sheet.pack, sheet.number);
  if (!out.button("remove", {.label = is_own ? tr("Remove it") : tr("Put it back as it was"),
                             .icon = is_own ? "clear" : "undo"}))
    return;
  sheet.dropped.push_back(id);
  if (has_own_blast(sheet)) sheet.dropped.push_back(sheet.pack.info(sheet.element().burns_into).id);
  if (is_own) std::erase_if(sheet.reactions, [&](const Node& one) { return involves(one, id); });
}

void Workbench::shelf_page(FormBuilder& out) {
  const ElementId subject = workshop_.subject();
  const bool has_selection = !hand_.selection.area.empty();
  out.row();
  if (subject != kEmpty &&
      out.button("shelve", {.label = tr("Keep {element}", local_name(workspace_.pack(), subject)),
                            .icon = "shelve"}))
    shelf_.put_element(subject);
  if (has_selection &&
      out.button("shelve_selection", {.label = tr("Keep the selection"), .icon = "shelve"}))
    shelf_.put_selection();
  if (!has_selection &&
      out.button("select", {.label = tr("Select a stamp"), .icon = "tool_select"})) {
    hand_.choose_tool(Tool::kSelect);
    outbox_.tell(tr("Drag a box around a part of the world, then keep it on the shelf"));
  }

  const std::vector<Card> cards = shelf_.cards();
  if (cards.empty()) out.row({}, tr("What you keep here is at hand in every world."));
  for (const bool stamps : {false, true}) {
    bool is_first = true;
    for (const Card& card : cards) {
      if (Shelf::is_stamp(card.key) != stamps) continue;
      if (std::exchange(is_first, false)) out.heading(stamps ? tr("Stamps") : tr("Elements"));
      shelved(out, card);
    }
  }
}

void Workbench::shelved(FormBuilder& out, const Card& card) {
  const std::string& key = card.key;
  const auto use = [&](std::string_view name, Control look, Shelf::Use what) {
    if (out.button(join({key, name}), std::move(look))) shelf_.fetch(key, what);
  };
  out.row(card.title);
  out.add(key, {.kind = Control::Kind::kPicture, .label = card.title, .value = key});
  use(":take", {.label = tr("Use")}, Shelf::Use::kTake);
  if (!Shelf::is_stamp(key)) {
    use(":share", {.label = tr("Share it by link"), .icon = "link", .compact = true},
        Shelf::Use::kShare);
  }
  use(":export", {.label = tr("Export"), .icon = "export_pack", .compact = true},
      Shelf::Use::kExport);
  if (!out.offer(key + ":remove", {.label = tr("Delete…"), .icon = "clear", .compact = true}))
    return;
  out.begin_choices();
  if (out.button("keep", {.label = tr("Keep it")})) state_.offer({});
  if (out.button("delete", {.label = tr("Delete it from the shelf")})) shelf_.remove(key);
  out.end_choices();
}

}  // namespace scree::editor
