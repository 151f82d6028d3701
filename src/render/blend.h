// Arithmetic on the row of a patch. The loops are plain so that compilers vectorise them, for the
// browser too.
#pragma once

#include <array>

#include "render/pixel.h"
#include "render/sampler.h"
#include "rules/lanes.h"

namespace scree::detail {

using Byte = std::uint8_t;
using Word = std::uint16_t;
using Row = std::array<Pixel, kPatch>;

/// Of a `WidePixel`, read in place.
using Channel [[gnu::may_alias]] = Word;
inline Channel* channels_of(WidePixel* pixels) { return reinterpret_cast<Channel*>(pixels); }

/// The product of two channels, in 256ths. Every step fits in 16 bits, as a vector's lanes do.
inline Word times(Word a, Word b) { return static_cast<Word>(a * b) >> 8; }

inline Byte sum_of(Byte a, Byte b) { return a + least(b, static_cast<Byte>(~a)); }
inline Byte excess_of(Byte a, Byte b) { return most(a, b) - b; }

/// Sets each channel of `to` to `combine(it, a's, b's)`.
template <typename Combine>
[[gnu::always_inline]] inline void for_each_channel(Pixel* to, const Pixel* a, const Pixel* b,
                                                    int count, Combine combine) {
  Byte* const channels = reinterpret_cast<Byte*>(to);
  const Byte* const first = reinterpret_cast<const Byte*>(a);
  const Byte* const second = reinterpret_cast<const Byte*>(b);
  for_each_lane(0, count * Index{sizeof(Pixel)}, [&](Index i) {
    channels[i] = static_cast<Byte>(combine(channels[i], first[i], second[i]));
  });
}
template <typename Combine>
[[gnu::always_inline]] inline void for_each_channel(Row& to, const Row& a, const Row& b,
                                                    Combine combine) {
  for_each_channel(to.data(), a.data(), b.data(), kPatch, combine);
}

inline void add_up(const Pixel* from, Pixel* to, int count) {
  for_each_channel(to, from, from, count,
                   [](Byte own, Byte more, Byte) { return sum_of(own, more); });
}

/// A pixel with one value in red, green and blue.
constexpr Pixel grey(int value) { return static_cast<Pixel>(value) * 0x010101U; }

}  // namespace scree::detail
