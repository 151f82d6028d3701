// Takes the place of the C library's strtod, which brings 128-bit arithmetic with it. The page
// rounds to the same number. It reads all of the text or none.

#include <cmath>
#include <cstring>

#include "exchange.h"

/// As JavaScript's `Number`: NaN unless all of the text is one.
SCREE_IMPORT(number) double page_number(const char* text, std::size_t size);

/// The linker's `--wrap` sends all calls here.
extern "C" double __wrap_strtod(const char* text, char** end) {
  const std::size_t size = std::strlen(text);
  const double number = page_number(text, size);
  if (end != nullptr) *end = const_cast<char*>(std::isnan(number) ? text : text + size);
  return number;
}
