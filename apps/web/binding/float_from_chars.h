// Goes ahead of toml++. Lacking this function it reads numbers through a stream, and so brings in
// all of <locale>: a tenth of the download.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000
namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const string text(first, last);
  char* end = nullptr;
  value = strtod(text.c_str(), &end);
  if (end == text.c_str()) return {first, errc::invalid_argument};
  return {first + (end - text.c_str()), isinf(value) ? errc::result_out_of_range : errc{}};
}

// toml++ names these in its printers, which nothing calls.
to_chars_result to_chars(char*, char*, float, chars_format = {}, int = 0);
to_chars_result to_chars(char*, char*, double, chars_format = {}, int = 0);

}  // namespace std
#endif
