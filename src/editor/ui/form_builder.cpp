#include "editor/ui/form_builder.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/languages.h"
#include "base/text.h"
#include "editor/workshop/draft.h"
#include "editor/workshop/form/guide.h"
#include "pack/property.h"
#include "pack/tags.h"

namespace scree::editor {
namespace {

constexpr std::size_t kFirstChoices = 16;

}  // namespace

FormBuilder::FormBuilder(const Pack& pack, FormState& state, std::string_view use)
    : pack_(pack), state_(state), used_(take_until(use, '\n')), value_(use) {}

void FormBuilder::put_out_choices() {
  for (FormRow& row : choices_) rows_.push_back(std::move(row));
  choices_.clear();
}

FormRow& FormBuilder::row(std::string label, std::string note) {
  put_out_choices();
  return rows_.emplace_back(
      FormRow{.label = std::move(label), .note = std::move(note), .nested = depth > 0});
}

void FormBuilder::heading(std::string label) {
  row(std::move(label)).kind = FormRow::Kind::kHeading;
}

bool FormBuilder::fold(const std::string& id, std::string label) {
  std::vector<std::string>& folds = state_.folds;
  if (used(id) && std::erase(folds, id) == 0) folds.push_back(id);
  const bool open = std::find(folds.begin(), folds.end(), id) != folds.end();
  row().kind = FormRow::Kind::kFold;
  add(id, {.label = std::move(label), .checked = open});
  return open;
}

std::optional<std::string_view> FormBuilder::add(std::string id, Control control) {
  const bool is_used = used(id);
  control.id = std::move(id);
  current().controls.push_back(std::move(control));
  return is_used ? std::optional(value_) : std::nullopt;
}

std::optional<std::optional<double>> FormBuilder::number(std::string id, std::string label,
                                                         std::optional<double> value) {
  constexpr double kFarthest = 1e8;
  const auto typed = add(std::move(id), {.kind = Control::Kind::kText,
                                         .label = std::move(label),
                                         .value = value ? local_number(*value, 1000) : "",
                                         .compact = true});
  if (!typed) return {};
  std::string digits(trimmed(*typed));
  std::replace(digits.begin(), digits.end(), ',', '.');
  if (digits.starts_with("−")) digits.replace(0, std::size("−") - 1, "-");
  // TOML asks for a digit on each side of the point.
  const bool is_negative = digits.starts_with('-');
  digits.erase(0, is_negative ? 1 : 0);
  if (digits.ends_with('.')) digits.pop_back();
  const Result<detail::Node> read =
      detail::parse_toml(join({"n=", digits.starts_with('.') ? "0" : "", digits}), "");
  const detail::Node& node = read ? read->items[0] : detail::Node{};
  const bool is_number =
      node.kind == detail::Node::Kind::kInteger || node.kind == detail::Node::Kind::kNumber;
  if (!is_number || !(std::abs(node.number) <= kFarthest)) return std::optional<double>();
  return is_negative ? -node.number : node.number;
}

bool FormBuilder::reset(std::string id) { return used(current().reset = std::move(id)); }

void FormBuilder::words(std::string_view& sentence) {
  const std::string_view part = trimmed(take_until(sentence, kBlank[0]));
  if (part.empty()) return;
  current().controls.push_back({.kind = Control::Kind::kWords, .label = std::string(part)});
}

bool FormBuilder::offer(const std::string& id, Control look) {
  look.checked = state_.choosing == id;
  const bool was_out = *look.checked;
  if (button(id, std::move(look))) state_.offer(was_out ? "" : id);
  return was_out;
}

void FormBuilder::begin_choices(std::string label) {
  choices_.push_back({.kind = FormRow::Kind::kChoices, .label = std::move(label)});
  in_choices_ = true;
}

void FormBuilder::end_choices() { in_choices_ = false; }

Control FormBuilder::look_of(std::string_view selector) const {
  const std::string name = lower_case(selector);
  if (name == "same") return {.label = tr("What it was")};
  if (name == "empty" || name.empty()) return {.label = tr("Nothing")};
  if (name.starts_with(detail::kTagPrefix))
    return {.label = tr("Any “{tag}”", name.substr(detail::kTagPrefix.size()))};
  const std::optional<ElementId> element = pack_.find(name);
  if (!element) return {.label = printable(selector)};
  return {.label = local_name(pack_, *element), .color = pack_.info(*element).color};
}

/// The player's own come first, then the familiar ones. What merely holds the search comes last.
std::vector<std::string> FormBuilder::choices(Also also) const {
  const std::string wanted = name_key(state_.search);
  std::vector<std::string> ranks[4];
  const auto weigh = [&](std::string selector, std::string_view name, int rank) {
    const std::size_t at = std::min(name_key(name).find(wanted), name_key(selector).find(wanted));
    if (at != std::string::npos) ranks[at == 0 ? rank : 3].push_back(std::move(selector));
  };
  if (also == Also::kSame) weigh("same", look_of("same").label, 0);
  weigh("empty", look_of("empty").label, 0);
  const std::vector<detail::Node>& familiar = guide("familiar").items;
  for (int number = 1; number < pack_.size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    const ElementInfo& info = pack_.info(element);
    const bool is_familiar =
        std::any_of(familiar.begin(), familiar.end(),
                    [&](const detail::Node& id) { return id.text == info.id; });
    if (!info.hidden || !wanted.empty())
      weigh(info.id, local_name(pack_, element),
            !is_inherited(pack_, element) ? 0
            : is_familiar                 ? 1
                                          : 2);
  }
  if (also == Also::kTags) {
    for (const std::string_view tag : detail::known_tags(pack_.tables()))
      weigh(join({detail::kTagPrefix, tag}), tag, 2);
  }
  for (const int rank : {1, 2, 3})
    ranks[0].insert(ranks[0].end(), ranks[rank].begin(), ranks[rank].end());
  return ranks[0];
}

std::optional<std::string> FormBuilder::pick(const std::string& id, Control look, Also also) {
  if (!offer(id, std::move(look))) return {};
  begin_choices();
  if (const auto typed =
          add("search",
              {.kind = Control::Kind::kSearch, .label = tr("Search"), .value = state_.search}))
    state_.search = *typed;
  std::vector<std::string> all = choices(also);
  const bool has_more = !state_.shows_all && all.size() > kFirstChoices;
  if (has_more) all.resize(kFirstChoices);
  if (all.empty()) current().note = tr("No element matches.");
  std::optional<std::string> chosen;
  for (const std::string& selector : all) {
    if (button("choose:" + selector, look_of(selector))) chosen = selector;
  }
  if (has_more && button("choose_more", {.label = tr("More…")})) state_.shows_all = true;
  end_choices();
  if (chosen) state_.offer({});
  return chosen;
}

std::vector<FormRow> FormBuilder::finish() {
  put_out_choices();
  return std::move(rows_);
}

}  // namespace scree::editor
