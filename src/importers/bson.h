// BSON as The Powder Toy writes it: keys may repeat, and those of an array may have a meaning.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "scree/result.h"

namespace scree::importers {

/// A value, which points into the bytes that it was read from. One of another type than is asked
/// for counts as absent.
class Bson {
 public:
  /// Checks the whole document, within limits on its depth and its number of values.
  static Result<Bson> parse(std::string_view bytes);

  [[nodiscard]] std::string_view key() const { return key_; }
  /// Of a document or an array.
  [[nodiscard]] std::vector<Bson> items() const;
  /// The first item with this key.
  [[nodiscard]] Bson operator[](std::string_view key) const;

  [[nodiscard]] std::optional<int> integer() const;
  /// Only a finite one.
  [[nodiscard]] std::optional<double> number() const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::string_view binary() const;

 private:
  /// Takes one entry off the front of a document's content, unless that is damaged.
  static std::optional<Bson> take(std::string_view& rest);
  Status check(int depth, int& values) const;
  [[nodiscard]] bool is_document() const;

  std::uint8_t type_ = 0;
  std::string_view key_;
  std::string_view content_;  ///< Without its length, subtype and final zero.
};

/// The first `count` bytes, which must be there, lowest first.
std::uint32_t little_endian(std::string_view bytes, std::size_t count);

}  // namespace scree::importers
