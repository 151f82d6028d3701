// Between the cells of a segment and the lanes of a vector.
// kernels.cpp includes this within the namespace of each instruction set, so it has no guard.

namespace hn = hwy::HWY_NAMESPACE;
template <typename T>
using Tag = hn::CappedTag<T, kSegmentWidth>;
using Bytes = Tag<std::uint8_t>;
using Words = Tag<std::uint32_t>;
using Ints = Tag<std::int32_t>;

/// What brings each of 32 bits to the top of a lane.
inline constexpr auto kShiftsToSign = [] {
  std::array<std::int32_t, 32> shifts{};
  for (int bit = 0; bit < 32; ++bit) shifts[bit] = 31 - bit;
  return shifts;
}();

/// A vector's mask as the cells from `x` on.
template <typename D>
HWY_INLINE Mask to_cells(D d, hn::Mask<D> lanes, std::size_t x) {
#if HWY_TARGET == HWY_WASM
  const Mask cells = wasm::bits_of<hn::MaxLanes(d)>(lanes.raw);
#else
  Mask cells = 0;
  hn::StoreMaskBits(d, lanes, reinterpret_cast<std::uint8_t*>(&cells));
#endif
#if HWY_COMPILER_GCC_ACTUAL && HWY_TARGET == HWY_AVX3
  // GCC 12 may spill a 16-bit mask and load it back as 64 bits, with junk above it.
  asm("" : "+r"(cells));
  cells &= ~Mask{0} >> (64 - hn::Lanes(d));
#endif
  return cells << x;
}

template <typename D>
HWY_INLINE hn::Mask<D> to_lanes(D d, Mask cells, std::size_t x) {
  cells >>= x;
#if HWY_TARGET == HWY_WASM
  return {wasm::lanes_of<hn::MaxLanes(d)>(cells)};
#else
  return hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&cells));
#endif
}

/// `yes` for those of the cells from `x` on that are among `cells`, and `no` for the others.
template <typename D>
HWY_INLINE hn::Vec<D> pick(D d, Mask cells, std::size_t x, hn::Vec<D> yes, hn::Vec<D> no) {
#if HWY_TARGET == HWY_AVX2
  // Blends go by the sign, so one shift of a shared half of the mask does for five instructions.
  if constexpr (sizeof(hn::TFromD<D>) == 4) {
    const Ints ints;
    const auto half = hn::Set(ints, static_cast<std::int32_t>(cells >> (x & 32)));
    const auto signs = half << hn::LoadU(ints, kShiftsToSign.data() + x % 32);
    return hn::BitCast(
        d, hn::IfNegativeThenElse(signs, hn::BitCast(ints, yes), hn::BitCast(ints, no)));
  }
#endif
  return hn::IfThenElse(to_lanes(d, cells, x), yes, no);
}
