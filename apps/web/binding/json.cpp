#include "json.h"

#include <cmath>

namespace scree::web {

Json json(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') {
      quoted += c < 16 ? "\\u000" : "\\u001";
      quoted += "0123456789abcdef"[c % 16];
      continue;
    }
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return {quoted + '"'};
}

Json json_integer(std::int64_t number) { return {std::to_string(number)}; }

Json json(double number) { return {std::to_string(std::llround(number * 1000)) + "e-3"}; }

Json json_bytes(const void* data, std::size_t size) {
  const auto address = reinterpret_cast<std::uintptr_t>(data);
  return JsonGroup::object().add("at", address).add("size", size).done();
}

JsonGroup& JsonGroup::add(const Json& value) {
  if (text_.size() > 1) text_ += ',';
  text_ += value.text;
  return *this;
}

JsonGroup& JsonGroup::add(std::string_view key, const Json& value) {
  return add({json(key).text + ':' + value.text});
}

}  // namespace scree::web
