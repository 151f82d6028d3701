// JSON as a series of values, so that a large file needs no tree in memory.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree::importers {

/// One step from a container to a value in it.
struct JsonStep {
  std::string key{};  ///< In an object.
  int index = -1;     ///< In an array.
};

/// The way from the top of the document to a value.
using JsonPath = std::span<const JsonStep>;

struct JsonValue {
  enum class Type : std::uint8_t { kNull, kNumber, kText, kObject, kArray, kEndOfObject };
  Type type = Type::kNull;
  double number = 0;  ///< False and true count as 0 and 1.
  std::string_view text{};
};

/// A number, or a text that spells one, as JavaScript would take it.
std::optional<double> number_in(const JsonValue& value);

/// Visits every value, a container before what it holds. The depth is limited.
Status walk_json(std::string_view json,
                 const std::function<void(JsonPath, const JsonValue&)>& visit);

}  // namespace scree::importers
