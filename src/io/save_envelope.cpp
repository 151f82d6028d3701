// What surrounds a save's content: signature, version, length and checksum.
#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

#include "base/bytes.h"
#include "base/text.h"
#include "io/save_file.h"
#include "scree/save.h"

namespace scree::io {
namespace {

/// The first byte is never text, and the last shows if line ends were converted.
constexpr std::string_view kSignature = "\x89SCREE\n";
constexpr std::uint8_t kSaveVersion = 1;
constexpr std::size_t kLengthOffset = kSignature.size() + 1;
constexpr std::size_t kHeaderBytes = kLengthOffset + 8;
constexpr std::size_t kChecksumBytes = 8;

std::uint64_t checksum(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

std::uint64_t stated_length(std::string_view start) {
  return ByteReader(start.substr(kLengthOffset)).fixed();
}

}  // namespace

bool is_save(std::string_view bytes) {
  return !bytes.empty() && kSignature.starts_with(bytes.substr(0, kSignature.size() - 1));
}

Status check_save_start(std::string_view start, std::uint64_t size) {
  if (start.size() < kHeaderBytes) return Error{"the save is truncated: it ends inside its header"};
  if (!start.starts_with(kSignature)) {
    return Error{"the save is damaged: it seems to have been copied as text"};
  }
  const auto version = static_cast<std::uint8_t>(start[kSignature.size()]);
  if (version > kSaveVersion) {
    return Error{"the save is from a newer Scree: its format is version " +
                 std::to_string(version) + ", and this one reads up to " +
                 std::to_string(kSaveVersion)};
  }
  const std::uint64_t length = stated_length(start);
  if (version == 0 || length < kHeaderBytes + kChecksumBytes) {
    return Error{"the save is damaged: its header makes no sense"};
  }
  if (length > kMaxSaveBytes) {
    return Error{"the save is damaged or too large: it claims to be over the limit of " +
                 mebibytes(kMaxSaveBytes)};
  }
  if (size > length) {
    return Error{"the save is damaged: it is larger than the " + std::to_string(length) +
                 " bytes that its header states"};
  }
  return Done{};
}

std::string begin_save() {
  std::string bytes = std::string(kSignature) + static_cast<char>(kSaveVersion);
  bytes.resize(kHeaderBytes);
  return bytes;
}

void seal_save(std::string& bytes) {
  std::string length;
  put_fixed(length, bytes.size() + kChecksumBytes);
  bytes.replace(kLengthOffset, length.size(), length);
  put_fixed(bytes, checksum(bytes));
}

Result<std::string_view> unseal_save(std::string_view bytes) {
  if (const Status start = check_save_start(bytes, bytes.size()); !start) return start.error();
  if (bytes.size() < stated_length(bytes)) {
    return Error{"the save is truncated: it has " + std::to_string(bytes.size()) + " of its " +
                 std::to_string(stated_length(bytes)) + " bytes"};
  }
  const std::string_view checked = bytes.substr(0, bytes.size() - kChecksumBytes);
  if (ByteReader(bytes.substr(checked.size())).fixed() != checksum(checked)) {
    return Error{"the save is damaged: its checksum does not match"};
  }
  return checked.substr(kHeaderBytes);
}

}  // namespace scree::io
