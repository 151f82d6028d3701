#include <algorithm>

#include "base/text.h"
#include "base/toml/document.h"

namespace scree::detail {
namespace {

using Kind = Node::Kind;

bool holds_only_tables(const Node& node) {
  return !node.items.empty() &&
         std::all_of(node.items.begin(), node.items.end(),
                     [](const Node& item) { return item.kind == Kind::kTable; });
}

/// Tables get headers down to the level of an element or a reaction, and are inline below it.
void write_table(std::string& out, const Node& table, const std::string& path, bool has_sections) {
  const auto is_section = [&](const Node& item) {
    return has_sections && (item.kind == Kind::kTable || holds_only_tables(item));
  };
  for (const Node& item : table.items) {
    if (!is_section(item))
      out.append(toml_key(item.key)).append(" = ").append(toml_value(item)) += '\n';
  }
  for (const Node& item : table.items) {
    if (!is_section(item)) continue;
    const std::string name = path + toml_key(item.key);
    if (item.kind == Kind::kTable) {
      if (!holds_only_tables(item)) out += "\n[" + name + "]\n";
      write_table(out, item, name + '.', path.empty() || holds_only_tables(item));
      continue;
    }
    for (const Node& entry : item.items) {
      out += "\n[[" + name + "]]\n";
      write_table(out, entry, name + '.', false);
    }
  }
}

}  // namespace

std::string toml_string(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  if (is_printable_ascii(text) && text.find('"') == text.npos && text.find('\\') == text.npos)
    return join({"\"", text, "\""});
  std::string out = "\"";
  while (!text.empty()) {
    const char32_t c = take_code_point(text).value_or('?');
    if (c < 0x20 || (c >= 0x7F && c < 0xA0)) {
      out.append("\\u00").append(1, kHex[c >> 4]).append(1, kHex[c & 15]);
      continue;
    }
    if (c == '"' || c == '\\') out += '\\';
    append_code_point(out, c);
  }
  return out + '"';
}

std::string toml_key(const std::string& key) {
  const bool bare = !key.empty() && std::all_of(key.begin(), key.end(), [](char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '-';
  });
  return bare ? key : toml_string(key);
}

std::string toml_value(const Node& node) {
  if (node.kind == Kind::kText) return toml_string(node.text);
  if (node.kind == Kind::kInteger) return std::to_string(node.integer);
  if (node.kind == Kind::kFlag) return node.integer != 0 ? "true" : "false";
  if (node.kind == Kind::kNumber) {
    const std::string digits = decimal(node.number);
    return digits.find_first_not_of("-0123456789") == digits.npos ? digits + ".0" : digits;
  }
  std::string list;
  for (const Node& item : node.items) {
    if (!list.empty()) list += ", ";
    if (node.kind == Kind::kTable) list += toml_key(item.key) + " = ";
    list += toml_value(item);
  }
  return node.kind == Kind::kTable ? "{ " + list + " }" : '[' + list + ']';
}

std::string write_toml(const Node& table) {
  std::string out;
  write_table(out, table, "", true);
  return out.starts_with('\n') ? out.substr(1) : out;
}

}  // namespace scree::detail
