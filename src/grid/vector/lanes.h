// Between the cells of a segment and the lanes of a vector.
// kernels.cpp includes this within the namespace of each instruction set, so it has no guard.

namespace hn = hwy::HWY_NAMESPACE;
template <typename T>
using Tag = hn::CappedTag<T, kSegmentWidth>;
using Bytes = Tag<std::uint8_t>;
using Words = Tag<std::uint32_t>;
using Ints = Tag<std::int32_t>;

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
