#include "io/native/link.h"

#define ZLIB_CONST
#include <zlib.h>

#include <cstdint>

#include "pack/text.h"

namespace scree::io {
namespace {

constexpr std::string_view kLinkMarker = "#world=";
constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int kGzipWindow = MAX_WBITS + 16;

/// No link that is short enough to be made unpacks to more.
constexpr std::size_t kMaxUnpackedBytes = std::size_t{64} << 20;

std::string to_base64(std::string_view bytes) {
  std::string text;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64Url[bits >> (count - 6) & 63];
  }
  if (count > 0) text += kBase64Url[bits << (6 - count) & 63];
  return text;
}

/// Passes over the line breaks that mail adds, and stops at whatever follows the link.
std::string from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char c : text) {
    if (c == '\n' || c == '\r' || c == ' ') continue;
    const std::size_t digit = kBase64Url.find(c);
    if (digit == kBase64Url.npos) break;
    bits = bits << 6 | static_cast<std::uint32_t>(digit);
    if (count += 6; count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

/// Runs a zlib stream until it ends, fails or has given more than `limit`. True if it ended.
bool pump(z_stream& stream, int (*work)(z_streamp, int), std::string_view in, std::string& out,
          std::size_t limit) {
  constexpr uInt kBlock = 1 << 16;
  stream.next_in = reinterpret_cast<const Bytef*>(in.data());
  stream.avail_in = static_cast<uInt>(in.size());
  int state = Z_OK;
  do {
    out.resize(out.size() + kBlock);
    stream.next_out = reinterpret_cast<Bytef*>(&out[out.size() - kBlock]);
    stream.avail_out = kBlock;
    state = work(&stream, Z_FINISH);
    out.resize(out.size() - stream.avail_out);
  } while (state != Z_STREAM_END && stream.avail_out == 0 && out.size() <= limit);
  return state == Z_STREAM_END && out.size() <= limit;
}

}  // namespace

Result<std::string> link_fragment(std::string_view save) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL,
               Z_DEFAULT_STRATEGY);
  std::string packed;
  const bool fits =
      pump(stream, deflate, save, packed, (kMaxLinkLength - kLinkMarker.size()) / 4 * 3);
  deflateEnd(&stream);
  if (!fits) {
    return Error{"this world is too large for a link, which holds " +
                 std::to_string(kMaxLinkLength) + " characters; share it as a file"};
  }
  return std::string(kLinkMarker) + to_base64(packed);
}

bool is_link(std::string_view text) { return text.find(kLinkMarker) != text.npos; }

Result<std::string> read_link(std::string_view link) {
  if (!is_link(link)) return Error{"this link holds no world"};
  const std::string packed = from_base64(link.substr(link.find(kLinkMarker) + kLinkMarker.size()));
  if (!packed.empty() && !packed.starts_with("\x1F\x8B")) return packed;
  z_stream stream{};
  inflateInit2(&stream, kGzipWindow);
  std::string bytes;
  const bool whole = pump(stream, inflate, packed, bytes, kMaxUnpackedBytes);
  inflateEnd(&stream);
  if (whole) return bytes;
  if (bytes.size() > kMaxUnpackedBytes) {
    return Error{"the link unpacks to more than the limit of " +
                 detail::mebibytes(kMaxUnpackedBytes)};
  }
  return Error{"the link is damaged or cut short; ask for all of it, or for the file"};
}

}  // namespace scree::io
