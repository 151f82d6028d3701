#include "base/catalogue.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace scree {
namespace {

Translation& current_translation() {
  static Translation translation;
  return translation;
}

/// Takes text off the front up to and with the next placeholder, whose name it returns. What came
/// before that goes to `plain`.
std::string_view take_placeholder(std::string_view& text, std::string& plain) {
  while (!text.empty()) {
    if (text.front() == '{') {
      const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
      if (end > 1 && end != text.npos && text[end] == '}') {
        const std::string_view name = text.substr(1, end - 1);
        text.remove_prefix(end + 1);
        return name;
      }
    }
    plain += text.front();
    text.remove_prefix(1);
  }
  return {};
}

}  // namespace

void use_translation(Translation translation) { current_translation() = std::move(translation); }

std::string tr_content(std::string_view text) {
  const Translation& translation = current_translation();
  return translation && !text.empty() ? translation({.english = text, .is_content = true})
                                      : std::string(text);
}

std::string MessageArgument::text() const {
  return number_ ? std::to_string(*number_) : std::string(text_);
}

std::string translate(const Phrase& phrase, std::initializer_list<MessageArgument> arguments) {
  if (phrase.english.empty()) return {};
  const bool counted = !phrase.plural.empty();
  std::vector<std::string_view> names;
  std::string text;
  for (std::string_view rest = counted ? phrase.plural : phrase.english; !rest.empty();) {
    const std::string_view name = take_placeholder(rest, text);
    const bool known = std::find(names.begin(), names.end(), name) != names.end();
    if (!name.empty() && !known && !(counted && name == "count")) names.push_back(name);
  }

  const Translation& translation = current_translation();
  const std::string pattern =
      translation ? translation(phrase) : std::string(phrase.untranslated());
  text.clear();
  for (std::string_view rest = pattern; !rest.empty();) {
    const std::string_view name = take_placeholder(rest, text);
    const std::size_t place = std::find(names.begin(), names.end(), name) - names.begin();
    if (place < std::min(names.size(), arguments.size())) {
      text += arguments.begin()[place].text();
    } else if (counted && name == "count") {
      text += std::to_string(phrase.count);
    } else if (!name.empty()) {
      text.append("{").append(name).append("}");
    }
  }
  return text;
}

}  // namespace scree
