#include "base/toml/edit.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.h"
#include "base/toml/syntax.h"

namespace scree::detail {
namespace {

/// Tables have headings down to here: an element, or a reaction.
constexpr std::size_t kSectionDepth = 2;

std::size_t end_of_line(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

/// The first of `stops` that is outside any string, or else the end.
std::size_t find_bare(std::string_view text, std::size_t at, std::string_view stops) {
  for (; at < text.size() && stops.find(text[at]) == std::string_view::npos; ++at) {
    if (text[at] != '"' && text[at] != '\'') continue;
    at = skip_string(text, at);
    if (at < text.size() && text[at] == '\n') --at;
  }
  return std::min(at, text.size());
}

std::size_t end_of_value(std::string_view text, std::size_t at) {
  int open = 0;
  for (; (at = find_bare(text, at, "[]{}#\n")) < text.size(); ++at) {
    const char c = text[at];
    if (open <= 0 && (c == '#' || c == '\n')) break;
    if (c == '#') at = end_of_line(text, at);
    if (c == '[' || c == '{') ++open;
    if (c == ']' || c == '}') --open;
  }
  return std::min(at, text.size());
}

/// Each on a line of its own.
std::string comments_in(std::string_view text) {
  std::string comments;
  for (std::size_t at = 0; (at = find_bare(text, at, "#")) < text.size();) {
    const std::size_t end = end_of_line(text, at);
    comments += join({text.substr(at, end - at), "\n"});
    at = end;
  }
  return comments;
}

/// `lengths` has each list of tables so far.
KeyPath heading_path(std::string_view heading, std::map<KeyPath, int>& lengths) {
  const bool adds = heading.starts_with("[[");
  const KeyPath keys = split_key(heading.substr(adds ? 2 : 1));
  KeyPath path;
  for (const std::string& key : keys) {
    path.push_back(key);
    if (adds && &key == &keys.back()) ++lengths[path];
    if (const auto list = lengths.find(path); list != lengths.end())
      path.push_back(std::to_string(list->second - 1));
  }
  return path;
}

bool leads_to(const KeyPath& start, const KeyPath& path) {
  return start.size() <= path.size() && std::equal(start.begin(), start.end(), path.begin());
}

std::string dotted(const KeyPath& path, std::size_t from) {
  std::string text;
  for (std::size_t i = from; i < path.size(); ++i)
    text += join({i > from ? "." : "", toml_key(path[i])});
  return text;
}

/// A list of tables gets a line for each.
std::string laid_out(const Node& value) {
  if (value.kind != Node::Kind::kArray || value.items.empty() ||
      value.items[0].kind != Node::Kind::kTable)
    return toml_value(value);
  std::string text = "[\n";
  for (const Node& item : value.items) text += join({"  ", toml_value(item), ",\n"});
  return text + ']';
}

std::string section_of(const KeyPath& path, const Node& table) {
  // The tables of a list carry its key.
  std::string text = table.key == path[0] && parse_integer(path[1])
                         ? join({"[[", toml_key(path[0]), "]]\n"})
                         : join({"[", dotted(path, 0), "]\n"});
  for (const Node& item : table.items)
    text += join({toml_key(item.key), " = ", laid_out(item), "\n"});
  return text;
}

/// The first statement and the last of a table that is all in one place, under its own heading.
std::pair<const Statement*, const Statement*> extent_of(const std::vector<Statement>& all,
                                                        const KeyPath& path) {
  const auto inside = [&](const Statement& one) { return leads_to(path, one.path); };
  const auto first = std::find_if(all.begin(), all.end(), inside);
  if (first == all.end() || !first->is_heading() || first->path != path) return {};
  const auto after = std::find_if_not(first, all.end(), inside);
  if (std::any_of(after, all.end(), inside)) return {};
  return {&*first, &*(after - 1)};
}

const Node* descend(const Node* node, const KeyPath& path) {
  for (const std::string& key : path) {
    if (node == nullptr) break;
    const std::size_t place = parse_integer(key).value_or(0);
    if (node->kind != Node::Kind::kArray) {
      node = node->find(key);
    } else {
      node = place < node->items.size() ? &node->items[place] : nullptr;
    }
  }
  return node;
}

class Rewriter {
 public:
  Rewriter(std::string text, const Node& wanted) : text_(std::move(text)), wanted_(wanted) {}

  std::string run(const Node& was) {
    compare({}, &was, &wanted_);
    return std::move(text_);
  }

 private:
  void compare(const KeyPath& path, const Node* was, const Node* is) {
    if (was != nullptr && is != nullptr && toml_value(*was) == toml_value(*is)) return;
    const bool in_place = was != nullptr && is != nullptr && was->kind == is->kind;
    if (is == nullptr || path.size() > kSectionDepth || (path.size() == kSectionDepth && !in_place))
      return put(path, is);
    if (!in_place && was != nullptr) put(path, nullptr);
    const Node none;
    const Node& old = in_place ? *was : none;
    if (is->kind == Node::Kind::kArray) return compare_lists(path[0], old.items, is->items);
    const auto member = [&](const std::string& key) {
      KeyPath longer = path;
      longer.push_back(key);
      compare(longer, old.find(key), is->find(key));
    };
    for (const Node& item : is->items) member(item.key);
    for (const Node& item : old.items) {
      if (is->find(item.key) == nullptr) member(item.key);
    }
  }

  void compare_lists(const std::string& key, const std::vector<Node>& were,
                     const std::vector<Node>& are) {
    std::size_t old = 0;
    for (std::size_t i = 0; i < are.size() || old < were.size(); ++old) {
      const KeyPath path{key, std::to_string(i)};
      const bool is_dropped = old < were.size() && were.size() - old > are.size() - i &&
                              (i == are.size() || toml_value(were[old]) != toml_value(are[i]));
      if (is_dropped) {
        put(path, nullptr);
      } else {
        compare(path, old < were.size() ? &were[old] : nullptr, &are[i++]);
      }
    }
  }

  void put(const KeyPath& path, const Node* value) {
    if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
    const std::vector<Statement> all = statements_of(text_);
    for (const Statement& one : all) {
      if (one.is_heading() || !leads_to(one.path, path) || (one.path == path && value == nullptr))
        continue;
      const std::size_t length = one.value_end - one.value;
      const std::string comments = comments_in(std::string_view(text_).substr(one.value, length));
      if (const Node* whole = descend(&wanted_, one.path))
        text_.replace(one.value, length, laid_out(*whole)).insert(one.begin, comments);
      return;
    }
    take_out(all, path);
    if (value != nullptr) put_in(path, *value);
  }

  /// The comments of a key stay. Those of a whole table go with it.
  void take_out(const std::vector<Statement>& all, const KeyPath& path) {
    if (const auto [first, last] = extent_of(all, path); first && path.size() == kSectionDepth) {
      const std::size_t end = std::min(text_.find_first_not_of("\r\n", last->end), text_.size());
      text_.erase(first->lead, end - first->lead);
      return;
    }
    for (auto one = all.rbegin(); one != all.rend(); ++one) {
      if (!leads_to(path, one->path)) continue;
      const std::size_t length = one->end - one->begin;
      text_.replace(one->begin, length, comments_in(text_.substr(one->begin, length)));
    }
  }

  void put_in(const KeyPath& path, const Node& value) {
    if (path.size() == kSectionDepth && value.kind == Node::Kind::kTable) {
      text_ = with_passage(text_, section_of(path, value));
      return;
    }
    // After the last line of the nearest section that can hold it.
    std::size_t at = 0;
    std::size_t depth = 0;
    for (const Statement& one : statements_of(text_)) {
      KeyPath section = one.path;
      section.resize(one.depth);
      if (one.depth < depth || !leads_to(section, path)) continue;
      at = one.end;
      depth = one.depth;
    }
    text_.insert(at, join({dotted(path, depth), " = ", laid_out(value), "\n"}));
  }

  std::string text_;
  const Node& wanted_;
};

}  // namespace

KeyPath split_key(std::string_view dotted) {
  KeyPath path;
  for (std::size_t at = 0; at <= dotted.size();) {
    const std::size_t end = find_bare(dotted, at, ".");
    std::string_view key = trimmed(dotted.substr(at, end - at));
    if (key.size() > 1 && (key[0] == '"' || key[0] == '\'')) key = key.substr(1, key.size() - 2);
    path.push_back(lower_case(key));
    at = end + 1;
  }
  return path;
}

std::vector<Statement> statements_of(std::string_view text) {
  std::vector<Statement> all;
  std::map<KeyPath, int> lengths;
  KeyPath section;
  std::size_t lead = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = std::min(text.find_first_not_of(" \t\r", at), text.size());
    const char first = start < text.size() ? text[start] : '\n';
    if (first == '\n' || first == '#') {
      at = end_of_line(text, start) + 1;
      if (first == '\n') lead = at;
      continue;
    }
    const std::size_t stop = find_bare(text, start, first == '[' ? "]#\n" : "=#\n");
    const std::string_view name = text.substr(start, stop - start);
    if (first == '[') section = heading_path(name, lengths);
    Statement one{section, section.size(), lead, at, stop, stop};
    if (first != '[') {
      for (std::string& key : split_key(name)) one.path.push_back(std::move(key));
    }
    std::size_t end = stop;
    if (text.substr(stop, 1) == "=") {
      one.value = std::min(text.find_first_not_of(" \t", stop + 1), text.size());
      end = end_of_value(text, one.value);
      one.value_end = std::max(one.value, text.find_last_not_of(" \t\r", end - 1) + 1);
    }
    lead = at = one.end = std::min(end_of_line(text, end) + 1, text.size());
    all.push_back(std::move(one));
  }
  return all;
}

std::string rewritten(std::string text, const Node& was, const Node& wanted) {
  return Rewriter(std::move(text), wanted).run(was);
}

std::string passage(std::string_view text, const KeyPath& path, const Node& table) {
  const std::vector<Statement> all = statements_of(text);
  const auto [first, last] = extent_of(all, path);
  if (first == nullptr) return section_of(path, table);
  // Comments that follow at once are its own, unless they lead to the next table.
  std::size_t end = last->end;
  const std::size_t next = last == &all.back() ? text.size() : (last + 1)->lead;
  while (end < next && text[end] == '#') end = end_of_line(text, end) + 1;
  return std::string(text.substr(first->lead, end - first->lead));
}

std::string with_passage(std::string_view text, std::string_view more) {
  const std::size_t end = text.find_last_not_of(" \r\n");
  return join(
      {text.substr(0, end + 1), end == std::string_view::npos ? "" : "\n\n", trimmed(more), "\n"});
}

std::string with_table_renamed(std::string text, const KeyPath& path, std::string_view name) {
  const std::vector<Statement> all = statements_of(text);
  for (auto one = all.rbegin(); one != all.rend(); ++one) {
    if (!one->is_heading() || !leads_to(path, one->path)) continue;
    const std::size_t start = text.find_first_not_of(" \t[", one->begin);
    KeyPath keys = split_key(std::string_view(text).substr(start, one->value - start));
    keys[path.size() - 1] = name;
    text.replace(start, one->value - start, dotted(keys, 0));
  }
  return text;
}

}  // namespace scree::detail
