// What surrounds a save's content: signature, version, length and checksum.
#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

#include "base/bytes.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "io/save/save_file.h"
#include "scree/save.h"

namespace scree::io {
namespace {

/// The first byte is never text, and the last shows if line ends were converted.
constexpr std::string_view kSignature = "\x89SCREE\n";
constexpr std::uint8_t kSaveVersion = 1;
constexpr std::size_t kLengthOffset = kSignature.size() + 1;
constexpr std::size_t kHeaderBytes = kLengthOffset + 8;
constexpr std::size_t kChecksumBytes = 8;

std::uint64_t stated_length(std::string_view start) {
  return ByteReader(start.substr(kLengthOffset)).fixed();
}

}  // namespace

std::uint64_t checksum(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

void append_checksum(std::string& bytes) { put_fixed(bytes, checksum(bytes)); }

std::optional<std::string_view> without_checksum(std::string_view bytes) {
  if (bytes.size() < kChecksumBytes) return {};
  const std::string_view checked = bytes.substr(0, bytes.size() - kChecksumBytes);
  if (ByteReader(bytes.substr(checked.size())).fixed() != checksum(checked)) return {};
  return checked;
}

bool is_save(std::string_view bytes) {
  return !bytes.empty() && kSignature.starts_with(bytes.substr(0, kSignature.size() - 1));
}

std::string checksum_of(std::string_view bytes) {
  constexpr std::size_t kLength = sizeof(std::uint64_t);
  if (!is_save(bytes) || bytes.size() < kLength) return {};
  return std::string(bytes.substr(bytes.size() - kLength));
}

Status check_save_start(std::string_view start, std::uint64_t size) {
  if (start.size() < kHeaderBytes)
    return Error{tr("the save is truncated: it ends inside its header")};
  if (!start.starts_with(kSignature)) {
    return Error{tr("the save is damaged: it seems to have been copied as text")};
  }
  const auto version = static_cast<std::uint8_t>(start[kSignature.size()]);
  if (version > kSaveVersion) {
    return Error{
        tr("the save is from a newer Scree: its format is version {version}, and this one reads up "
           "to {latest}",
           version, kSaveVersion)};
  }
  const std::uint64_t length = stated_length(start);
  if (version == 0 || length < kHeaderBytes + kChecksumBytes) {
    return Error{tr("the save is damaged: its header makes no sense")};
  }
  if (length > kMaxSaveBytes) {
    return Error{tr("the save is damaged or too large: it claims to be over the limit of {size}",
                    mebibytes(kMaxSaveBytes))};
  }
  if (size > length) {
    return Error{tr_plural(
        "the save is damaged: it is larger than the {count} byte that its header states",
        "the save is damaged: it is larger than the {count} bytes that its header states", length)};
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
  append_checksum(bytes);
}

Result<std::string_view> unseal_save(std::string_view bytes) {
  if (const Status start = check_save_start(bytes, bytes.size()); !start) return start.error();
  if (bytes.size() < stated_length(bytes)) {
    return Error{tr_plural("the save is truncated: it has {found} of its {count} byte",
                           "the save is truncated: it has {found} of its {count} bytes",
                           stated_length(bytes), bytes.size())};
  }
  const std::optional<std::string_view> checked = without_checksum(bytes);
  if (!checked) {
    return Error{tr("the save is damaged: its checksum does not match")};
  }
  return checked->substr(kHeaderBytes);
}

}  // namespace scree::io
