#include "importers/json_walk.h"

#include <nlohmann/json.hpp>
#include <vector>

#include "base/catalogue.h"
#include "base/text.h"

namespace scree::importers {
namespace {

constexpr std::size_t kMaxJsonDepth = 64;

/// The events of nlohmann-json's SAX interface.
class Walker {
 public:
  using Type = JsonValue::Type;

  Walker(std::string_view json, const std::function<void(JsonPath, const JsonValue&)>& visit)
      : json_(json), visit_(&visit) {}

  bool null() { return value({}); }
  bool boolean(bool flag) { return value({Type::kNumber, flag ? 1.0 : 0.0}); }
  bool number_integer(std::int64_t n) { return value({Type::kNumber, static_cast<double>(n)}); }
  bool number_unsigned(std::uint64_t n) { return value({Type::kNumber, static_cast<double>(n)}); }
  bool number_float(double n, const std::string& /*text*/) { return value({Type::kNumber, n}); }
  bool string(const std::string& text) { return value({.type = Type::kText, .text = text}); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return value({}); }

  bool start_object(std::size_t /*size*/) { return enter(Type::kObject, -1); }
  bool start_array(std::size_t /*size*/) { return enter(Type::kArray, 0); }
  bool key(const std::string& name) {
    path_.back().key = name;
    return true;
  }
  bool end_object() {
    path_.pop_back();
    return value({Type::kEndOfObject});
  }
  bool end_array() {
    path_.pop_back();
    return advance();
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) {
    error_.message = position > json_.size()
                         ? tr("it is truncated")
                         : tr("it is not valid JSON at byte {position}", position);
    error_.line = 1 + count_line_ends(json_.substr(0, position - 1));
    return false;
  }

  [[nodiscard]] const Error& error() const { return error_; }

 private:
  bool advance() {
    if (!path_.empty() && path_.back().index >= 0) ++path_.back().index;
    return true;
  }

  bool value(const JsonValue& found) {
    (*visit_)(path_, found);
    return advance();
  }

  bool enter(Type type, int first_index) {
    if (path_.size() == kMaxJsonDepth) {
      error_.message = tr("it is nested too deeply: the limit is {limit}", kMaxJsonDepth);
      return false;
    }
    (*visit_)(path_, {type});
    path_.push_back({.index = first_index});
    return true;
  }

  std::string_view json_;
  const std::function<void(JsonPath, const JsonValue&)>* visit_;
  std::vector<JsonStep> path_;
  Error error_;
};

}  // namespace

std::optional<double> number_in(const JsonValue& value) {
  std::optional<double> number;
  const auto see = [&](JsonPath path, const JsonValue& found) {
    if (path.empty() && found.type == JsonValue::Type::kNumber) number = found.number;
  };
  see({}, value);
  if (value.type == JsonValue::Type::kText && !walk_json(value.text, see)) return {};
  return number;
}

Status walk_json(std::string_view json,
                 const std::function<void(JsonPath, const JsonValue&)>& visit) {
  Walker walker(json, visit);
  if (nlohmann::json::sax_parse(json.data(), json.data() + json.size(), &walker)) return Done{};
  return walker.error();
}

}  // namespace scree::importers
