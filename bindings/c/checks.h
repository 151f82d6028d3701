// What keeps a foreign caller's mistakes from reaching the engine. Only this library throws, and
// nothing that it throws leaves it.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree::c {

inline thread_local std::string last_error;

template <typename Body>
bool guarded(const Body& body) noexcept {
  try {
    body();
    return true;
  } catch (const std::bad_alloc&) {
    last_error = "out of memory";  // Short enough to need none.
  } catch (const std::exception& error) {
    last_error = error.what();
  }
  return false;
}

template <typename T>
T value_of(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().describe());
  return *std::move(result);
}

template <typename T>
T& given(T* pointer, const char* name = "the place for the result") {
  if (pointer == nullptr) throw std::invalid_argument(std::string(name) + " is null");
  return *pointer;
}

template <typename T>
std::span<T> array_of(T* data, std::size_t count) {
  return count == 0 ? std::span<T>() : std::span<T>(&given(data, "the array"), count);
}

inline std::string_view bytes_of(const void* data, std::size_t size) {
  return size == 0 ? ""
                   : std::string_view(&given(static_cast<const char*>(data), "the array"), size);
}

template <typename Choice>
Choice at_most(int number, Choice last, const char* name) {
  if (number >= 0 && number <= static_cast<int>(last)) return static_cast<Choice>(number);
  throw std::out_of_range(std::string(name) + " must be from 0 to " +
                          std::to_string(static_cast<int>(last)) + ", not " +
                          std::to_string(number));
}

}  // namespace scree::c
