#include "base/languages.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <vector>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/plural_rule.h"
#include "base/text.h"

namespace scree {
namespace {

const Language* language_in_use = kLanguages;

/// Gettext joins a context to its sentence with this.
constexpr std::string_view kContentContext = "content\4";

/// From a sentence, or the first of its forms, to those of its translation, with a zero between.
using Sentences = std::map<std::string, std::string, std::less<>>;

std::optional<Sentences> read_mo(std::string_view bytes) {
  constexpr std::uint64_t kMagic = 0x950412de;
  bool is_whole = true;
  const auto word = [&](std::uint64_t at) {
    std::uint64_t value = 0;
    is_whole = is_whole && at + 4 <= bytes.size();
    for (int i = 3; is_whole && i >= 0; --i)
      value = value << 8 | static_cast<std::uint8_t>(bytes[at + i]);
    return value;
  };
  const auto text = [&](std::uint64_t entry) {
    is_whole = word(entry) + word(entry + 4) <= bytes.size() && is_whole;
    return is_whole ? bytes.substr(word(entry + 4), word(entry)) : "";
  };
  is_whole = word(0) == kMagic;
  Sentences sentences;
  for (std::uint64_t i = 0; is_whole && i < word(8); ++i) {
    std::string_view english = text(word(12) + 8 * i);
    sentences.emplace(take_until(english, '\0'), text(word(16) + 8 * i));
  }
  return is_whole ? std::optional(std::move(sentences)) : std::nullopt;
}

}  // namespace

struct Catalogue {
  Sentences sentences;
  std::string plural_rule;
};

SCREE_ANNEX(look_up) std::string look_up(const Catalogue& catalogue, const Phrase& phrase) {
  const auto& [sentences, rule] = catalogue;
  const auto found =
      sentences.find(join({phrase.is_content ? kContentContext : "", phrase.english}));
  if (found == sentences.end()) return std::string(phrase.untranslated());
  std::string_view forms = found->second;
  for (auto left = phrase.plural.empty() ? 0 : plural_form(rule, phrase.count);
       left > 0 && forms.find('\0') != std::string_view::npos; --left)
    take_until(forms, '\0');
  return std::string(take_until(forms, '\0'));
}

SCREE_ANNEX(best_language) const Language& best_language(std::string_view preferences) {
  std::string list = lower_case(preferences);
  std::replace(list.begin(), list.end(), ':', ',');
  for (std::string_view rest = list; !rest.empty();) {
    const std::string_view wanted = trimmed(take_until(rest, ','));
    const std::string_view family = wanted.substr(0, wanted.find_first_of("-_.@"));
    // These write the traditional characters.
    const std::string key = name_key(wanted);
    if (key.starts_with("zhtw") || key.starts_with("zhhk") || key.starts_with("zhhant")) continue;
    for (const Language& language : kLanguages) {
      if (language.code.substr(0, 2) == family) return language;
    }
  }
  return kLanguages[0];
}

const Language& current_language() { return *language_in_use; }

SCREE_ANNEX(use_language)
Status use_language(const Language& language, std::string_view catalogue) {
  Translation translation;
  if (!catalogue.empty()) {
    std::optional<Sentences> sentences = read_mo(catalogue);
    if (!sentences) return Error{tr("the catalogue of {language} is damaged", language.name)};
    std::string_view header = (*sentences)[""];
    header.remove_prefix(std::min(header.find("plural="), header.size()));
    take_until(header, '=');
    std::string rule(take_until(header, ';'));
    translation =
        [kept = std::make_shared<Catalogue>(Catalogue{*std::move(sentences), std::move(rule)})](
            const Phrase& phrase) { return look_up(*kept, phrase); };
  }
  use_translation(std::move(translation));
  language_in_use = &language;
  return Done{};
}

std::string local_number(double number, double parts) {
  // Adding 0 turns -0 into 0.
  std::string text = decimal(std::round(number * parts) / parts + 0.0);
  std::replace(text.begin(), text.end(), '.', current_language().decimal_mark);
  return text;
}

}  // namespace scree
