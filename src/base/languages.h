// The languages that po/ has a catalogue for.
#pragma once

#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree {

struct Language {
  std::string_view code;  ///< The name of its catalogue.
  std::string_view name;  ///< In itself.
  char decimal_mark = '.';
  bool keeps_capitals = false;  ///< A noun has one in mid-sentence too.
};

inline constexpr Language kLanguages[] = {
    {"en", "English"},      {"de", "Deutsch", ',', true},
    {"es", "Español", ','}, {"pt_BR", "Português (Brasil)", ','},
    {"zh_CN", "简体中文"},
};

/// The first that there is of a list such as "fr-CH,de_AT.UTF-8:en". Failing all, English.
const Language& best_language(std::string_view preferences);
const Language& current_language();

/// For the whole process, like `use_translation`. `catalogue` is a gettext .mo file, or empty for
/// English. One that is damaged changes nothing.
Status use_language(const Language& language, std::string_view catalogue);

/// Rounded to a `parts`th, with the language's decimal mark.
std::string local_number(double number, double parts);

}  // namespace scree
