// Big blocks of zeros, whose allocation can fail without ending the program.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace scree::detail {

inline bool all_zero(const std::byte* bytes, std::size_t length) {
  return bytes[0] == std::byte{0} && std::memcmp(bytes, bytes + 1, length - 1) == 0;
}

class Buffer {
 public:
  Buffer() = default;

  /// Aligned to a cache line. Tests false if memory has run out.
  explicit Buffer(std::size_t bytes);

  explicit operator bool() const { return block_ != nullptr; }
  [[nodiscard]] std::size_t bytes() const { return block_ ? bytes_ : 0; }

  template <typename T>
  [[nodiscard]] T* as() const {
    return static_cast<T*>(data_);
  }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::unique_ptr<void, Free> block_;
  void* data_ = nullptr;
  std::size_t bytes_ = 0;
};

}  // namespace scree::detail
