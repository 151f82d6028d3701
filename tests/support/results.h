// Ways to look at a Result.
#pragma once

#include <stdexcept>
#include <string>

#include "scree/result.h"

namespace scree::test {

/// The value. An error ends the test, with its message.
template <typename T>
T value_of(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().describe());
  return *std::move(result);
}

/// The error in full, or "no error".
template <typename T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : result.error().describe();
}

}  // namespace scree::test
