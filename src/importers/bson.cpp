#include "importers/bson.h"

#include <cmath>
#include <cstring>

#include <string>

#include "base/bytes.h"
#include "base/catalogue.h"

namespace scree::importers {
namespace {

enum BsonType : std::uint8_t {
  kDouble = 0x01,
  kString = 0x02,
  kDocument = 0x03,
  kArray = 0x04,
  kBinary = 0x05,
  kBoolean = 0x08,
  kNull = 0x0A,
  kInt32 = 0x10,
  kInt64 = 0x12,
};

/// The Powder Toy's own limits.
constexpr int kMaxBsonDepth = 100;
constexpr int kMaxBsonValues = 1'000'000;

std::uint32_t take_length(ByteReader& in) {
  const std::string_view bytes = in.bytes(4);
  return in.failed() ? 0 : little_endian(bytes, 4);
}

/// A length, of which `overhead` is not content, then the content and a zero.
std::string_view take_terminated(ByteReader& in, std::uint32_t overhead) {
  const std::uint32_t length = take_length(in);
  if (length < overhead) in.fail();
  const std::string_view content = in.bytes(length - overhead);
  if (in.byte() != 0) in.fail();
  return content;
}

std::string_view take_content(ByteReader& in, std::uint8_t type) {
  switch (type) {
    case kNull:
      return {};
    case kBoolean:
      return in.bytes(1);
    case kInt32:
      return in.bytes(4);
    case kDouble:
    case kInt64:
      return in.bytes(8);
    case kString:
      return take_terminated(in, 1);
    case kDocument:
    case kArray:
      return take_terminated(in, 5);
    case kBinary: {
      const std::uint32_t length = take_length(in);
      in.byte();  // The subtype.
      return in.bytes(length);
    }
    default:
      in.fail();
      return {};
  }
}

}  // namespace

std::uint32_t little_endian(std::string_view bytes, std::size_t count) {
  std::uint32_t number = 0;
  while (count > 0) number = number << 8 | static_cast<std::uint8_t>(bytes[--count]);
  return number;
}

Result<Bson> Bson::parse(std::string_view bytes) {
  ByteReader in(bytes);
  Bson root;
  root.type_ = kDocument;
  root.content_ = take_content(in, kDocument);
  if (in.failed()) return Error{tr("its data is cut short, or is not BSON")};
  int values = 0;
  if (const Status whole = root.check(1, values); !whole) return whole.error();
  return root;
}

std::optional<Bson> Bson::take(std::string_view& rest) {
  const std::size_t key_end = rest.find('\0', 1);
  if (key_end == rest.npos) return {};
  Bson item;
  item.type_ = static_cast<std::uint8_t>(rest[0]);
  item.key_ = rest.substr(1, key_end - 1);
  ByteReader in(rest.substr(key_end + 1));
  item.content_ = take_content(in, item.type_);
  if (in.failed()) return {};
  rest.remove_prefix(rest.size() - in.remaining());
  return item;
}

Status Bson::check(int depth, int& values) const {
  if (depth > kMaxBsonDepth) {
    return Error{tr("its data is nested too deeply: the limit is {limit}", kMaxBsonDepth)};
  }
  for (std::string_view rest = content_; !rest.empty();) {
    if (++values > kMaxBsonValues) {
      return Error{tr("it holds too many values: the limit is {limit}", kMaxBsonValues)};
    }
    const std::optional<Bson> item = take(rest);
    if (!item) return Error{tr("one of its fields cannot be read")};
    if (!item->is_document()) continue;
    if (Status whole = item->check(depth + 1, values); !whole) return whole;
  }
  return Done{};
}

bool Bson::is_document() const { return type_ == kDocument || type_ == kArray; }

std::vector<Bson> Bson::items() const {
  std::vector<Bson> all;
  std::string_view rest = is_document() ? content_ : "";
  while (const std::optional<Bson> item = take(rest)) all.push_back(*item);
  return all;
}

Bson Bson::operator[](std::string_view key) const {
  std::string_view rest = is_document() ? content_ : "";
  while (const std::optional<Bson> item = take(rest)) {
    if (item->key_ == key) return *item;
  }
  return {};
}

std::optional<int> Bson::integer() const {
  if (type_ != kInt32 && type_ != kInt64) return {};
  return static_cast<int>(little_endian(content_, 4));
}

std::optional<double> Bson::number() const {
  constexpr std::uint8_t kDoubleType = 0x01;
  if (type_ != kDoubleType) return integer();
  const std::uint64_t bits =
      std::uint64_t{little_endian(content_.substr(4), 4)} << 32 | little_endian(content_, 4);
  double value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string_view Bson::text() const { return type_ == kString ? content_ : ""; }

std::string_view Bson::binary() const { return type_ == kBinary ? content_ : ""; }

}  // namespace scree::importers
