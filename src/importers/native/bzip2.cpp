#include <bzlib.h>

#include <array>

#include "base/catalogue.h"
#include "importers/native/codecs.h"

namespace scree::importers {

Result<std::string> bunzip2(Bzip2Stream stream) {
  bz_stream bz{};
  if (BZ2_bzDecompressInit(&bz, 0, 0) != BZ_OK) return Error{tr("there is not enough memory")};
  bz.next_in = const_cast<char*>(stream.bytes.data());
  bz.avail_in = static_cast<unsigned>(stream.bytes.size());
  std::string unpacked;
  std::array<char, 1 << 16> block;
  int status = BZ_OK;
  do {
    bz.next_out = block.data();
    bz.avail_out = block.size();
    status = BZ2_bzDecompress(&bz);
    unpacked.append(block.data(), block.size() - bz.avail_out);
  } while (status == BZ_OK && bz.avail_out == 0 && unpacked.size() <= stream.unpacked_size);
  BZ2_bzDecompressEnd(&bz);

  if (unpacked.size() > stream.unpacked_size)
    return Error{tr("it is larger than its header states")};
  if (status == BZ_OK) return Error{tr("it is truncated")};
  if (status != BZ_STREAM_END) return Error{tr("its bzip2 stream is corrupt")};
  return unpacked;
}

}  // namespace scree::importers
