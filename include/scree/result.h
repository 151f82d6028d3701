// Errors as values. Nothing in Scree throws for bad input.
#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>

namespace scree {

/// What went wrong, and where if a file is to blame.
struct Error {
  std::string message{};  ///< The cause, in words for the user.
  std::string file{};     ///< Empty if no file is involved.
  int line = 0;           ///< From 1; 0 if unknown.

  /// "file:line: message", leaving out what is unknown.
  [[nodiscard]] std::string describe() const {
    if (file.empty()) return line > 0 ? "line " + std::to_string(line) + ": " + message : message;
    return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message;
  }
};

/// A value, or the error that prevented it. Test it before use.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  [[nodiscard]] const Error& error() const { return error_; }

  T& operator*() & { return *operator->(); }
  const T& operator*() const& { return *operator->(); }
  T&& operator*() && { return std::move(*operator->()); }
  T* operator->() {
    assert(value_);
    return &*value_;
  }
  const T* operator->() const {
    assert(value_);
    return &*value_;
  }

 private:
  std::optional<T> value_;
  Error error_;
};

/// The value of an action that returns nothing: `return Done{};`.
struct Done {};
using Status = Result<Done>;

}  // namespace scree
