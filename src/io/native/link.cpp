#include "io/native/link.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/catalogue.h"
#include "base/text.h"

namespace scree::io {
namespace {

constexpr int kGzipWindow = MAX_WBITS + 16;

/// Deflate packs at most 1,032 bytes into one, so no link that can be made unpacks to more.
constexpr std::size_t kMaxUnpackedBytes = std::size_t{256} << 20;
static_assert(kMaxLinkLength / 4 * 3 * 1032 <= kMaxUnpackedBytes);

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
  pump(stream, deflate, save, packed, kMaxLinkLength);
  deflateEnd(&stream);
  return fragment_holding(packed);
}

Result<std::string> read_link(std::string_view link) {
  if (!is_link(link)) return Error{tr("this link holds no world")};
  const std::string packed = packed_in(link);
  if (packed.size() >= 2 && !packed.starts_with("\x1F\x8B")) return packed;
  z_stream stream{};
  inflateInit2(&stream, kGzipWindow);
  std::string bytes;
  const bool whole = pump(stream, inflate, packed, bytes, kMaxUnpackedBytes);
  inflateEnd(&stream);
  if (whole) return bytes;
  if (bytes.size() > kMaxUnpackedBytes) {
    return Error{
        tr("the link unpacks to more than the limit of {limit}", mebibytes(kMaxUnpackedBytes))};
  }
  return Error{tr("the link is damaged or cut short; ask for all of it, or for the file")};
}

}  // namespace scree::io
