#include "editor/workshop/form/fields.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "editor/ui/tints.h"
#include "editor/workshop/form/guide.h"
#include "editor/workshop/form/scale.h"
#include "pack/references.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

using detail::Node;
using detail::number_node;
using detail::Property;
using detail::text_node;
using ValueKind = detail::Domain::Kind;

Node list_node(std::vector<Node> items = {}) {
  return {.kind = Node::Kind::kArray, .items = std::move(items)};
}

/// As it is written, or else by default.
std::string_view word_of(const Node& value, const Property& row) {
  if (value.kind == Node::Kind::kText) return value.text;
  return row.by_default.text != nullptr ? row.by_default.text : "";
}

/// Of a key that is not written, and whose default is no one value.
std::string default_words(const Property& row) {
  return *row.by_default.words.english != '\0' ? unmarked(tr(row.by_default.words)) : "";
}

}  // namespace

Node starting_table(const Property& row) {
  if (const Node* start = guide("starts").find(row.key)) return *start;
  Node table;
  for (const Property& member : row.domain.members()) {
    if (!member.required) continue;
    const auto& words = member.domain.choices;
    table.set(member.key, text_node(words.empty() ? "empty" : words[0]));
  }
  return table;
}

Node* Fields::table_switch(const Property& row, const FormTable& table, std::string note) {
  const bool is_on = table.node.find(row.key) != nullptr;
  out_.row({}, std::move(note));
  if (out_.button(join({table.id, row.key}), {.kind = Control::Kind::kSwitch,
                                              .label = label_of(join({table.path, row.key})),
                                              .checked = is_on})) {
    if (is_on) table.node.remove(row.key);
    if (!is_on) table.node.set(row.key, starting_table(row));
  }
  Node* const inner = table.node.find(row.key);
  return inner != nullptr && inner->kind == Node::Kind::kTable ? inner : nullptr;
}

void Fields::field(const Property& row, const FormTable& table, std::optional<std::string> note) {
  const std::string path = join({table.path, row.key});
  const std::string id = join({table.id, row.key});
  const bool is_plain = note && note->empty() && !wording_of(path).unset_is_most;
  if (!note) note = unmarked(tr(row.meaning));
  if (row.domain.kind == ValueKind::kTable) {
    Node* const inner = table_switch(row, table, *std::move(note));
    if (inner == nullptr) return;
    ++out_.depth;
    for (const Property& member : row.domain.members())
      field(member, {*inner, path + '.', id + '.'});
    --out_.depth;
    return;
  }
  const Key key{row,
                member_or_none(table.node, row.key),
                table.node.find(row.key) != nullptr,
                path,
                id,
                label_of(path)};
  const bool is_flag = row.domain.kind == ValueKind::kFlag;
  out_.row(is_flag ? "" : key.label, *std::move(note));
  const bool resets =
      key.is_written && !row.required && !is_flag && !is_plain && out_.reset(id + ":reset");
  Edit edit = controls(key);
  const bool is_blank = edit && !row.required &&
                        (edit->kind == Node::Kind::kArray ? edit->items.empty()
                         : edit->kind == Node::Kind::kText
                             ? edit->text.empty()
                             : is_flag && edit->integer == 0 && row.by_default.number == 0);
  if (resets || is_blank) return table.node.remove(row.key);
  if (edit) table.node.set(row.key, *std::move(edit));
}

Fields::Edit Fields::controls(const Key& key) {
  const Property& row = key.row;
  switch (row.domain.kind) {
    case ValueKind::kFlag: {
      const bool is_on = key.is_written ? key.value.integer != 0 : row.by_default.number != 0;
      const Control look{.kind = Control::Kind::kSwitch, .label = key.label, .checked = is_on};
      return out_.button(key.id, look) ? Edit(detail::flag_node(!is_on)) : Edit();
    }
    case ValueKind::kText: {
      const bool is_named_by_id = !key.is_written && key.path == "name";
      const auto typed = out_.add(
          key.id, {.kind = Control::Kind::kText,
                   .label = key.label,
                   .value = is_named_by_id ? local_name(pack_, element_) : key.value.text});
      const auto most = static_cast<std::size_t>(row.domain.most);
      return typed ? Edit(text_node(trimmed(first_characters(*typed, most)))) : Edit();
    }
    case ValueKind::kElement: {
      Control look = out_.look_of(word_of(key.value, row));
      if (!key.is_written && row.by_default.text == nullptr) look.label = tr("Choose…");
      const auto chosen = out_.pick(key.id, std::move(look), Also::kNoMore);
      return chosen ? Edit(text_node(*chosen)) : Edit();
    }
    case ValueKind::kColor:
      return color(key);
    case ValueKind::kChoice:
      return choice(key);
    case ValueKind::kSelectors:
      return selectors(key);
    case ValueKind::kCounts:
      return counts(key);
    case ValueKind::kRange:
    case ValueKind::kVector:
      return pair(key);
    case ValueKind::kNumbers:
    case ValueKind::kColors:
    case ValueKind::kTags:
    case ValueKind::kNames:
      return series(key);
    default:
      return slider(key, key.id, key.is_written ? number_of(key.value) : row.by_default.number);
  }
}

Fields::Edit Fields::slider(const Key& key, const std::string& id, double value) {
  const Scale scale(pack_, element_, key.path, key.row.domain, out_.state().degrees);
  // The default of these two goes by the element's kind.
  const detail::Element& element = pack_.tables().elements[element_];
  const bool is_by_kind = !key.is_written && (key.path == "density" || key.path == "dispersion");
  if (is_by_kind) value = key.path == "density" ? element.density : element.dispersion;
  if (!key.is_written && wording_of(key.path).unset_is_most) value = key.row.domain.most;
  Control look = scale.slider(value);
  look.label = key.label;
  if (std::string words = default_words(key.row); !key.is_written && !is_by_kind && !words.empty())
    look.value = std::move(words);
  const auto position = out_.add(id, std::move(look));
  return position ? Edit(number_node(scale.at(*position))) : Edit();
}

Fields::Edit Fields::pair(const Key& key) {
  const bool is_range = key.row.domain.kind == ValueKind::kRange;
  Node both = key.value;
  both.kind = Node::Kind::kArray;
  both.items.resize(2, number_node(is_range ? key.row.domain.least : 0));
  const std::string names[2] = {is_range ? tr("The shortest") : tr("To the right"),
                                is_range ? tr("The longest") : tr("Downward")};
  Edit edit;
  ++out_.depth;
  for (const int end : {0, 1}) {
    out_.row(names[end]);
    const Key half{key.row, key.value, key.is_written, key.path, key.id, names[end]};
    const Edit moved =
        slider(half, join({key.id, ":", std::to_string(end)}), both.items[end].number);
    if (!moved) continue;
    edit = both;
    edit->items[end] = *moved;
    if (is_range && edit->items[0].number > edit->items[1].number) edit->items[1 - end] = *moved;
  }
  --out_.depth;
  return edit;
}

Fields::Edit Fields::color(const Key& key) {
  const Color now = pack_.info(element_).color;
  std::optional<Color> chosen;
  for (const Tint& tint : kTints) {
    const std::optional<Color> color = parse_hex_color(tint.color);
    if (out_.button(
            join({key.id, ":", tint.color}),
            {.label = tr(tint.name), .color = color, .checked = color == now, .compact = true}))
      chosen = color;
  }
  if (const auto mixed = out_.add(
          key.id, {.kind = Control::Kind::kColor, .label = tr("Any colour"), .color = now}))
    chosen = parse_hex_color(*mixed);
  return chosen ? Edit(text_node(hex_color(*chosen))) : Edit();
}

Fields::Edit Fields::choice(const Key& key) {
  const std::string now = lower_case(word_of(key.value, key.row));
  Edit edit;
  for (const std::string_view word : key.row.domain.choices) {
    if (out_.button(join({key.id, ":", word}),
                    {.label = choice_label(word), .checked = word == now}))
      edit = text_node(word);
  }
  return edit;
}

Fields::Edit Fields::selectors(const Key& key) {
  Node kept = list_node();
  bool changed = false;
  for (const Node& item : key.is_written ? detail::as_list(key.value) : std::span<const Node>()) {
    Control look = out_.look_of(item.text);
    look.icon = "close";
    const bool drops = out_.button(join({key.id, ":drop:", item.text}), std::move(look));
    if (!drops) kept.items.push_back(item);
    changed |= drops;
  }
  if (static_cast<double>(kept.items.size()) >= key.row.domain.most) return {};
  const auto chosen = out_.pick(key.id, {.label = tr("Add…"), .icon = "add"}, Also::kTags);
  const auto is_chosen = [&](const Node& item) { return item.text == chosen; };
  if (chosen && std::none_of(kept.items.begin(), kept.items.end(), is_chosen))
    kept.items.push_back(text_node(*chosen));
  return changed || chosen ? Edit(kept) : Edit();
}

Fields::Edit Fields::counts(const Key& key) {
  const std::span<const Node> now = detail::as_list(key.value);
  Node kept = list_node();
  bool changed = false;
  for (int count = 0; count <= static_cast<int>(key.row.domain.most); ++count) {
    const bool is_on = key.is_written && std::any_of(now.begin(), now.end(), [&](const Node& item) {
                         return item.integer == count;
                       });
    const std::string digit = std::to_string(count);
    const bool flips = out_.button(join({key.id, ":", digit}), {.label = digit, .checked = is_on});
    if (is_on != flips) kept.items.push_back(number_node(count));
    changed |= flips;
  }
  return changed ? Edit(kept) : Edit();
}

/// As one line, with commas between.
Fields::Edit Fields::series(const Key& key) {
  std::string line;
  for (const Node& item : key.is_written ? detail::as_list(key.value) : std::span<const Node>()) {
    line += join({line.empty() ? "" : ", ",
                  item.kind == Node::Kind::kText ? item.text : detail::toml_value(item)});
  }
  auto typed = out_.add(key.id, {.kind = Control::Kind::kText, .label = key.label, .value = line});
  if (!typed) return {};
  Node list = list_node();
  while (!typed->empty()) {
    const std::string_view item = trimmed(take_until(*typed, ','));
    if (!item.empty()) list.items.push_back(text_node(item));
  }
  return list;
}

}  // namespace scree::editor
