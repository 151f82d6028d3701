// Numbers and strings as the bytes of a save, the same on every machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace scree {

/// Eight bytes, lowest first.
inline void put_fixed(std::string& out, std::uint64_t number) {
  for (int shift = 0; shift < 64; shift += 8) out += static_cast<char>(number >> shift);
}

/// Seven bits to a byte, lowest first; the top bit says that more follow.
inline void put_number(std::string& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) out += static_cast<char>(number | 0x80);
  out += static_cast<char>(number);
}

/// As a number: 0, -1, 1, -2 and so on become 0, 1, 2, 3.
inline void put_signed(std::string& out, std::int64_t number) {
  put_number(out,
             static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63));
}

inline void put_string(std::string& out, std::string_view text) {
  put_number(out, text.size());
  out += text;
}

/// Reads what the above write. Once anything is missing or out of range it has failed for good,
/// and gives zeros and empty strings.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool failed() const { return failed_; }
  [[nodiscard]] std::size_t remaining() const { return rest_.size(); }
  void fail() {
    failed_ = true;
    rest_ = {};
  }

  std::string_view bytes(std::uint64_t count) {
    if (count > rest_.size()) fail();
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::uint8_t byte() {
    const std::string_view taken = bytes(1);
    return taken.empty() ? 0 : static_cast<std::uint8_t>(taken[0]);
  }

  std::uint64_t fixed() {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 8) number |= std::uint64_t{byte()} << shift;
    return number;
  }

  std::uint64_t number(std::uint64_t most = UINT64_MAX) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const std::uint8_t part = byte();
      number |= std::uint64_t{part & 0x7FU} << shift;
      if (part >= 0x80) continue;
      if (number <= most) return number;
      break;
    }
    fail();
    return 0;
  }

  std::int64_t signed_number() {
    const std::uint64_t folded = number();
    return static_cast<std::int64_t>(folded >> 1 ^ (0 - (folded & 1)));
  }

  std::string_view string() { return bytes(number()); }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

}  // namespace scree
