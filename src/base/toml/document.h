// A TOML document as a small tree that keeps the order of its keys and where each was written.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scree/result.h"

namespace scree::detail {

struct Node {
  enum class Kind : std::uint8_t { kTable, kArray, kText, kInteger, kNumber, kFlag, kDate };

  Kind kind = Kind::kTable;
  std::string key{};          ///< In its table. The items of an array carry the array's key.
  std::string text{};         ///< Of `kText`.
  std::int64_t integer = 0;   ///< Of `kInteger`, and 0 or 1 for `kFlag`.
  double number = 0;          ///< Of `kNumber` and `kInteger`.
  std::vector<Node> items{};  ///< Of `kTable` and `kArray`, as written.

  std::shared_ptr<const std::string> file{};
  int line = 0;
  int last_line = 0;
  int joined_line = 0;  ///< Of `kText`: its first line that a backslash joins to the next.

  [[nodiscard]] const Node* find(std::string_view name) const;
  [[nodiscard]] Node* find(std::string_view name);
  /// Gives a key of a table its value, where it stands or else at the end.
  Node& set(std::string_view name, Node value);
  /// Takes a key out of a table, if it is there.
  void remove(std::string_view name);
  /// An error that points at this node.
  [[nodiscard]] Error error(std::string message) const;
};

Node text_node(std::string_view text);
/// An integer, if it is a whole number.
Node number_node(double number);
Node flag_node(bool on);
/// An empty table, if there is no such key.
const Node& member_or_none(const Node& table, std::string_view key);

/// Reads TOML however it was saved, with bounded depth, time and memory.
Result<Node> parse_toml(std::string_view bytes, const std::string& file);

/// TOML that parses back to the same tree.
std::string write_toml(const Node& table);
/// A TOML string, with its quotes.
std::string toml_string(std::string_view text);
std::string toml_key(const std::string& key);
/// On one line.
std::string toml_value(const Node& node);

/// Puts the keys of a table, and of all inside it but the table `except`, in lower case.
Status fold_keys(Node& table, std::string_view except = {});

}  // namespace scree::detail
