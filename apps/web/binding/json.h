// Writes the JSON in which the page gets its answers. A general library would cost a large share of
// the download.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace scree::web {

/// One value, already written out.
struct Json {
  std::string text = "null";
};

Json json(std::string_view text);
Json json_integer(std::int64_t number);
/// To three decimal places.
Json json(double number);

template <typename Integer>
requires std::is_integral_v<Integer> Json json(Integer number) {
  if constexpr (std::is_same_v<Integer, bool>) return {number ? "true" : "false"};
  return json_integer(static_cast<std::int64_t>(number));
}

/// Where some bytes lie in the module's memory: `{at, size}`.
Json json_bytes(const void* data, std::size_t size);

/// An object or an array, in the making.
class JsonGroup {
 public:
  static JsonGroup object() { return {'{', '}'}; }
  static JsonGroup array() { return {'[', ']'}; }

  JsonGroup& add(const Json& value);
  JsonGroup& add(std::string_view key, const Json& value);
  template <typename Value>
  JsonGroup& add(std::string_view key, const Value& value) {
    return add(key, json(value));
  }
  [[nodiscard]] Json done() const { return {text_ + close_}; }

 private:
  JsonGroup(char open, char close) : text_(1, open), close_(close) {}
  std::string text_;
  char close_;
};

}  // namespace scree::web
