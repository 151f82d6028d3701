// Typed, checked reading of a document. The first mistake is kept and later reads return harmless
// values, so that a reader is a plain list of keys with one check at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/catalogue.h"
#include "base/text.h"
#include "base/toml/document.h"
#include "pack/tables.h"

namespace scree::detail {

/// What all the values of one document share.
struct ReadContext {
  const PackTables* pack = nullptr;  ///< Gives meaning to the names of elements.
  std::optional<Error> error{};
  std::vector<Error> warnings{};
  /// A pack goes without aliases, since what extends it may take them away.
  Naming::Kind loosest_name = Naming::Kind::kName;
};

class Value;

/// One key that a table may hold, and how it is read into a `Target`.
template <typename Target>
struct Key {
  std::string_view name;
  void (*read)(Value value, Target& target);
};

class Value {
 public:
  Value(const Node& node, ReadContext& context) : node_(&node), context_(&context) {}

  [[nodiscard]] const Node& node() const { return *node_; }
  [[nodiscard]] const PackTables& pack() const { return *context_->pack; }
  /// Another node, as a part of the same document.
  [[nodiscard]] Value with(const Node& node) const { return {node, *context_}; }
  [[nodiscard]] bool failed() const { return context_->error.has_value(); }
  /// Records a mistake at this value's line or at `line`, unless there already is one.
  void fail(std::string message, int line = 0) const;
  /// Records what is legal but surely not meant, at this value's line or at `line`.
  void warn(std::string message, int line = 0) const;
  /// Fails with a sentence such as "{key} must be below {limit}, not {value}". The first and the
  /// last placeholder are filled in here.
  template <typename... Arguments>
  void expected(Message sentence, const Arguments&... between) const {
    if (!failed()) fail(tr(sentence, in_quotes(node_->key), between..., shown()));
  }

  [[nodiscard]] bool flag() const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] double number(double least, double most) const;
  /// A number within the limits, times `scale`, rounded.
  [[nodiscard]] int scaled(double least, double most, int scale) const;
  /// In °C. Absolute zero is taken as the coldest that a world can be.
  [[nodiscard]] double celsius() const;
  /// A number from 0 to 1. Only 0 gives no chance at all.
  [[nodiscard]] Chance chance() const;
  /// Text as it was written.
  [[nodiscard]] std::string_view text() const;
  /// Text to show to people, made printable.
  [[nodiscard]] std::string label(int most_characters) const;
  /// "#rrggbb", "#rgb" or [red, green, blue].
  [[nodiscard]] Color color() const;
  /// The place of this word in `words`, in any letter case.
  [[nodiscard]] int choice(std::span<const std::string_view> words) const;
  /// The id or the name of an element, or "empty".
  [[nodiscard]] ElementId element() const;

  /// The items of an array. Any other value counts as a list of one.
  [[nodiscard]] std::vector<Value> list() const;
  /// The items of an array of exactly `count`. `otherwise` is as for `expected`.
  [[nodiscard]] std::vector<Value> tuple(std::size_t count, Message otherwise) const;
  /// The values of a table, as written.
  [[nodiscard]] std::vector<Value> members() const;
  [[nodiscard]] std::optional<Value> find(std::string_view key) const;
  /// Fails if this table lacks `key`.
  void require(std::string_view key) const;
  /// Fails if this table has any other key.
  void allow_only(std::span<const std::string_view> keys) const;

  /// Reads a table, in the order of `keys`. Any other key is a mistake.
  template <typename Target, std::size_t kCount>
  void read(const Key<Target> (&keys)[kCount], Target& target) const {
    std::string_view names[kCount];
    for (std::size_t i = 0; i < kCount; ++i) names[i] = keys[i].name;
    allow_only(names);
    for (const Key<Target>& key : keys) {
      if (const auto value = find(key.name); value && !failed()) key.read(*value, target);
    }
  }

 private:
  [[nodiscard]] std::string shown() const;
  [[nodiscard]] std::vector<Value> items() const;

  const Node* node_;
  ReadContext* context_;
};

}  // namespace scree::detail
