#include "words/local_words.h"

#include "base/catalogue.h"
#include "base/languages.h"
#include "base/text.h"
#include "pack/tables.h"

namespace scree {
namespace {

constexpr double kZeroCelsiusInKelvin = 273.15;

/// "pt" serves for "pt_BR", unless the pack has both.
std::string local_text(const Pack& pack, ElementId element, std::string detail::LocalWords::*part,
                       const std::string& written) {
  const std::string_view code = current_language().code;
  const std::string* found = nullptr;
  for (const detail::LocalWords& words : pack.tables().elements[element].translations) {
    const bool fits = words.language == name_key(code) ||
                      (found == nullptr && words.language == code.substr(0, 2));
    if (fits && !(words.*part).empty()) found = &(words.*part);
  }
  return found != nullptr ? *found : tr_content(written);
}

}  // namespace

std::string local_name(const Pack& pack, ElementId element) {
  return local_text(pack, element, &detail::LocalWords::name, pack.info(element).name);
}

std::string local_description(const Pack& pack, ElementId element) {
  return local_text(pack, element, &detail::LocalWords::description,
                    pack.info(element).description);
}

std::string local_category(const Pack& pack, ElementId element) {
  return local_text(pack, element, &detail::LocalWords::category, pack.info(element).category);
}

double from_celsius(double celsius, Degrees scale) {
  if (scale == Degrees::kFahrenheit) return celsius * 1.8 + 32;
  return scale == Degrees::kKelvin ? celsius + kZeroCelsiusInKelvin : celsius;
}

double as_celsius(double degrees, Degrees scale) {
  if (scale == Degrees::kFahrenheit) return (degrees - 32) / 1.8;
  return scale == Degrees::kKelvin ? degrees - kZeroCelsiusInKelvin : degrees;
}

std::string_view unit_of(Degrees scale) {
  constexpr const char* kUnits[] = {"°C", "°F", "K"};
  return kUnits[static_cast<int>(scale)];
}

std::string temperature_text(double celsius, Degrees scale, double parts) {
  return join({local_number(from_celsius(celsius, scale), parts), " ", unit_of(scale)});
}

}  // namespace scree
