#include "importers/native/open.h"

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/native/codecs.h"
#include "io/open.h"
#include "platform/disk.h"
#include "scree/save.h"

namespace scree::importers {
namespace {

Status check_any_start(std::string_view start, std::uint64_t size) {
  const Kind kind = kind_of(start);
  if (kind == Kind::kNone) return io::check_world_start(start, size);
  const std::size_t limit = kind == Kind::kSandboxels ? kMaxUnpackedBytes : kMaxImportBytes;
  if (size <= limit) return Done{};
  return Error{tr("the file is too large to import: the limit is {limit}", mebibytes(limit))};
}

Result<Foreign> as_foreign(Result<Import> import) {
  if (!import) return import.error();
  Foreign foreign(*std::move(import));
  return foreign;
}

Result<Import> unpack_powder_toy(std::string_view bytes, const Options& options) {
  const Result<Bzip2Stream> stream = powder_toy_stream(bytes, options);
  if (!stream) return stream.error();
  const Result<std::string> unpacked = bunzip2(*stream);
  if (unpacked) return from_powder_toy(bytes, *unpacked, options);
  return Error{tr("this save of The Powder Toy is damaged: {cause}", unpacked.error().message),
               options.file};
}

}  // namespace

Result<Image> decode_picture(std::string_view bytes, Size limit, const std::string& file) {
  const Kind kind = kind_of(bytes);
  if (kind != Kind::kPng && kind != Kind::kJpeg)
    return Error{tr("this is not a PNG or a JPEG"), file};
  if (const Status fits = check_world_size(limit); !fits) return fits.error();
  Result<Image> image = kind == Kind::kPng ? decode_png(bytes, limit) : decode_jpeg(bytes, limit);
  if (!image) return Error{image.error().message, file};
  return image;
}

Result<Foreign> from_bytes(std::string_view bytes, const Options& options, Size picture_limit) {
  const Kind kind = kind_of(bytes);
  if (kind == Kind::kNone) return Error{tr("this is no format that Scree imports"), options.file};
  if (const Status start = check_any_start(bytes, bytes.size()); !start) {
    return Error{start.error().message, options.file};
  }
  if (kind == Kind::kPowderToy) return as_foreign(unpack_powder_toy(bytes, options));
  if (kind == Kind::kSandboxels) return as_foreign(from_sandboxels(bytes, options));

  Result<Image> image = decode_picture(bytes, picture_limit, options.file);
  if (!image) return image.error();
  if (kind == Kind::kPng && is_sandspiel_scene(*image)) {
    return as_foreign(from_sandspiel(*image, options));
  }
  return Foreign(*std::move(image));
}

Result<std::string> read_any_file(const std::string& path) {
  return read_file(path, kMaxSaveBytes, check_any_start);
}

}  // namespace scree::importers
