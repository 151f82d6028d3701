#include "importers/powder_toy_record.h"

#include <initializer_list>

namespace scree::importers {
namespace {

/// The bits of a record's descriptor, which say what follows.
enum Field : std::uint8_t {
  kWideTemperature = 0,
  kLife = 1,
  kWideLife = 2,
  kTmp = 3,
  kWideTmp = 4,
  kCtype = 5,
  kPaint = 6,
  kVelocityX = 7,
  kVelocityY = 8,
  kWideCtype = 9,
  kTmp2 = 10,
  kWideTmp2 = 11,
  kWidestTmp = 12,
  kTmp3And4 = 13,
  kWideNumber = 14,
  kWideDescriptor = 15,
  kWideTmp3And4 = 16,
};

/// The next bytes, each moved up by its shift.
std::uint32_t take_bits(ByteReader& in, std::initializer_list<int> shifts) {
  std::uint32_t bits = 0;
  for (const int shift : shifts) bits |= std::uint32_t{in.byte()} << shift;
  return bits;
}

}  // namespace

PowderToyRecord take_powder_toy_record(ByteReader& in) {
  PowderToyRecord record{.number = in.byte()};
  std::uint32_t descriptor = take_bits(in, {0, 8});
  const auto has = [&](auto... fields) { return (((descriptor >> fields & 1) != 0) && ...); };

  if (has(kWideNumber)) record.number |= take_bits(in, {8});
  record.celsius = has(kWideTemperature)
                       ? static_cast<float>(take_bits(in, {0, 8}) - 273.15)
                       : static_cast<float>(21 + static_cast<std::int8_t>(in.byte()));
  if (has(kWideDescriptor)) descriptor |= take_bits(in, {16});
  if (has(kLife)) record.life = in.byte();
  if (has(kLife, kWideLife)) record.life |= take_bits(in, {8});
  if (has(kTmp)) record.tmp = in.byte();
  if (has(kTmp, kWideTmp)) record.tmp |= take_bits(in, {8});
  if (has(kTmp, kWideTmp, kWidestTmp)) record.tmp |= take_bits(in, {24, 16});
  if (has(kCtype)) record.ctype = in.byte();
  if (has(kCtype, kWideCtype)) record.ctype |= take_bits(in, {24, 16, 8});
  if (has(kPaint)) {
    record.paint_alpha = in.byte();
    record.paint = {in.byte(), in.byte(), in.byte()};
  }
  if (has(kVelocityX)) record.velocity.x = (in.byte() - 127) / 16.0;
  if (has(kVelocityY)) record.velocity.y = (in.byte() - 127) / 16.0;
  if (has(kTmp2)) in.byte();
  if (has(kTmp2, kWideTmp2)) in.byte();
  if (has(kTmp3And4)) in.bytes(4);
  if (has(kTmp3And4, kWideTmp3And4)) in.bytes(4);
  return record;
}

}  // namespace scree::importers
