// The kernels in Highway's portable vectors. Highway includes this file once for each
// instruction set; `vector_kernels` then lists those that the processor has.
#include <cstring>

#include "grid/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/kernels_vector.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scree::detail::HWY_NAMESPACE {
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

// Highway's emulation is slower than the plain scalar kernels.
const Kernels* kernels() { return nullptr; }

#else

namespace hn = hwy::HWY_NAMESPACE;
template <typename T>
using Tag = hn::CappedTag<T, kSegmentWidth>;
using Bytes = Tag<std::uint8_t>;
using Words = Tag<std::uint32_t>;

/// A vector's mask as the cells from `x` on.
template <typename D>
HWY_INLINE Mask to_cells(D d, hn::Mask<D> lanes, std::size_t x) {
  Mask cells = 0;
  hn::StoreMaskBits(d, lanes, reinterpret_cast<std::uint8_t*>(&cells));
  return cells << x;
}

template <typename D>
HWY_INLINE hn::Mask<D> to_lanes(D d, Mask cells, std::size_t x) {
  cells >>= x;
  return hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&cells));
}

HWY_INLINE hn::Mask<Bytes> is_class(hn::Vec<Bytes> keys, CellKey wanted) {
  const Bytes d;
  return hn::Eq(hn::And(keys, hn::Set(d, kClassBits)), hn::Set(d, wanted));
}

/// A key without its class if the cell falls, and else 0, which outranks nothing.
HWY_INLINE hn::Vec<Bytes> weight(hn::Vec<Bytes> keys) {
  const Bytes d;
  // Of the four classes, only liquid and powder have this bit set after adding one.
  const auto faller = hn::TestBit(hn::Add(keys, hn::Set(d, 1)), hn::Set(d, 2));
  return hn::IfThenElseZero(faller, hn::AndNot(hn::Set(d, kClassBits), keys));
}

HWY_INLINE hn::Mask<Bytes> outranks(hn::Vec<Bytes> weights, const CellKey* there) {
  const Bytes d;
  const auto other = hn::LoadU(d, there);
  return hn::AndNot(hn::TestBit(other, hn::Set(d, kPowderClass)), hn::Lt(other, weights));
}

Classes classes(const CellKey* keys) {
  const Bytes d;
  Classes found{};
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto key = hn::LoadU(d, keys + x);
    found.empty |= to_cells(d, hn::Eq(key, hn::Zero(d)), x);
    found.gas |= to_cells(d, is_class(key, kGasClass), x);
    found.liquid |= to_cells(d, is_class(key, kLiquidClass), x);
    found.fixed |= to_cells(d, is_class(key, kFixedClass), x);
  }
  found.gas &= ~found.empty;
  return found;
}

Sinking sinking(const CellKey* here, const CellKey* there) {
  const Bytes d;
  Sinking found{};
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto weights = weight(hn::LoadU(d, here + x));
    found.fallers |= to_cells(d, hn::Ne(weights, hn::Zero(d)), x);
    found.open |= to_cells(d, outranks(weights, there + x), x);
  }
  return found;
}

Sides sinking_aside(const CellKey* here, const CellKey* there) {
  const Bytes d;
  Sides found{};
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto weights = weight(hn::LoadU(d, here + x));
    found.left |= to_cells(d, outranks(weights, there + x - 1), x);
    found.right |= to_cells(d, outranks(weights, there + x + 1), x);
  }
  return found;
}

/// Returns the cells of `from` that are not 0 afterwards.
template <typename T>
HWY_INLINE Mask trade_plane(T* from, T* to, Mask cells) {
  const Tag<T> d;
  Mask filled = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto lanes = to_lanes(d, cells, x);
    const auto mine = hn::LoadU(d, from + x);
    const auto theirs = hn::LoadU(d, to + x);
    hn::StoreU(hn::IfThenElse(lanes, theirs, mine), d, from + x);
    hn::StoreU(hn::IfThenElse(lanes, mine, theirs), d, to + x);
    filled |= to_cells(d, hn::Ne(theirs, hn::Zero(d)), x);
  }
  return filled & cells;
}

Mask trade(const Cargo& cargo, Index from, Index to, Mask cells) {
  const Mask displaced = trade_plane(cargo.keys + from, cargo.keys + to, cells);
  trade_plane(cargo.cells + from, cargo.cells + to, cells);
  for (int i = 0; i < cargo.wide_count; ++i) {
    trade_plane(cargo.wide[i] + from, cargo.wide[i] + to, cells);
  }
  for (int i = 0; i < cargo.narrow_count; ++i) {
    trade_plane(cargo.narrow[i] + from, cargo.narrow[i] + to, cells);
  }
  return displaced;
}

/// One vector of the row `own` after its cells have taken from `other` in a fan's directions.
template <typename T>
HWY_INLINE hn::Vec<Tag<T> > gather(const T* own, const T* other, Fan fan, std::size_t x) {
  const Tag<T> d;
  auto taken = hn::LoadU(d, own + x);
  taken = hn::IfThenElse(to_lanes(d, fan.straight, x), hn::LoadU(d, other + x), taken);
  taken = hn::IfThenElse(to_lanes(d, fan.left, x), hn::LoadU(d, other + x - 1), taken);
  return hn::IfThenElse(to_lanes(d, fan.right, x), hn::LoadU(d, other + x + 1), taken);
}

template <typename T>
HWY_INLINE Mask trade_plane_fan(T* from, T* to, Fan fan) {
  const Tag<T> d;
  const Fan back{.left = fan.right << 1, .straight = fan.straight, .right = fan.left >> 1};
  const std::size_t lanes = hn::Lanes(d);
  Mask filled = 0;
  auto mine = gather(from, to, fan, 0);
  auto theirs = gather(to, from, back, 0);
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += lanes) {
    // A vector reads one cell of the one before it, so it is loaded before that is stored.
    const auto my_result = mine;
    const auto their_result = theirs;
    if (x + lanes < kSegmentWidth) {
      mine = gather(from, to, fan, x + lanes);
      theirs = gather(to, from, back, x + lanes);
    }
    hn::StoreU(my_result, d, from + x);
    hn::StoreU(their_result, d, to + x);
    filled |= to_cells(d, hn::Ne(my_result, hn::Zero(d)), x);
  }
  return filled & fan.all();
}

Mask trade_fan(const Cargo& cargo, Index from, Index to, const Fan& moves) {
  const Fan fan = moves;
  const Mask displaced = trade_plane_fan(cargo.keys + from, cargo.keys + to, fan);
  trade_plane_fan(cargo.cells + from, cargo.cells + to, fan);
  for (int i = 0; i < cargo.wide_count; ++i) {
    trade_plane_fan(cargo.wide[i] + from, cargo.wide[i] + to, fan);
  }
  for (int i = 0; i < cargo.narrow_count; ++i) {
    trade_plane_fan(cargo.narrow[i] + from, cargo.narrow[i] + to, fan);
  }
  return displaced;
}

HWY_INLINE hn::Vec<Words> elements(const Cell* cells) {
  const Words d;
  return hn::And(hn::LoadU(d, cells), hn::Set(d, kElementBits));
}

int census(const Cell* cells, Mask among, Group* groups) {
  const Words d;
  int count = 0;
  while (among != 0) {
    const ElementId element = element_of(cells[first_of(among)]);
    Mask found = 0;
    HWY_UNROLL(16)
    for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
      found |= to_cells(d, hn::Eq(elements(cells + x), hn::Set(d, element)), x);
    }
    groups[count++] = {element, found & among};
    among &= ~found;
  }
  return count;
}

Mask same_element(const Cell* here, const Cell* there) {
  const Words d;
  Mask same = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    same |= to_cells(d, hn::Eq(elements(here + x), elements(there + x)), x);
  }
  return same;
}

Ageing age(Cell* cells, Mask among) {
  const Words d;
  const auto one_step = hn::Set(d, Cell{1} << kStateShift);
  Ageing found{};
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto cell = hn::LoadU(d, cells + x);
    const auto life = hn::ShiftRight<kStateShift>(cell);
    const auto mortal = hn::And(to_lanes(d, among, x), hn::Ne(life, hn::Zero(d)));
    hn::StoreU(hn::IfThenElse(mortal, hn::Sub(cell, one_step), cell), d, cells + x);
    found.mortal |= to_cells(d, mortal, x);
    found.expired |= to_cells(d, hn::Eq(life, hn::Set(d, 1)), x);
  }
  found.expired &= among;
  return found;
}

Mask at_least(const std::uint8_t* values, std::uint8_t least) {
  const Bytes d;
  Mask less = 0;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    less |= to_cells(d, hn::Lt(hn::LoadU(d, values + x), hn::Set(d, least)), x);
  }
  return ~less;
}

void count_up(std::uint8_t* values, Mask once, Mask twice) {
  const Bytes d;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    // A true lane is -1.
    const auto minus = hn::Add(hn::VecFromMask(d, to_lanes(d, once, x)),
                               hn::VecFromMask(d, to_lanes(d, twice, x)));
    hn::StoreU(hn::Sub(hn::LoadU(d, values + x), minus), d, values + x);
  }
}

void assign(std::uint8_t* values, Mask cells, std::uint8_t value) {
  const Bytes d;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto old = hn::LoadU(d, values + x);
    hn::StoreU(hn::IfThenElse(to_lanes(d, cells, x), hn::Set(d, value), old), d, values + x);
  }
}

const Kernels* kernels() {
  static const Kernels kVector{hwy::TargetName(HWY_TARGET),
                               classes,
                               sinking,
                               sinking_aside,
                               trade,
                               trade_fan,
                               census,
                               same_element,
                               age,
                               at_least,
                               count_up,
                               assign};
  return &kVector;
}

#endif
}  // namespace scree::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scree::detail {

std::vector<const Kernels*> vector_kernels() {
  std::vector<const Kernels*> found;
#if HWY_ARCH_X86
  using Choice = std::pair<std::int64_t, const Kernels* (*)()>;
  for (const auto& [target, kernels] :
       {Choice{HWY_AVX3, HWY_CHOOSE_AVX3(kernels)}, Choice{HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
        Choice{HWY_SSE4, HWY_CHOOSE_SSE4(kernels)}}) {
    if (kernels != nullptr && (hwy::SupportedTargets() & target) != 0) found.push_back(kernels());
  }
#else
  if (const Kernels* kernels = HWY_STATIC_DISPATCH(kernels)()) found.push_back(kernels);
#endif
  return found;
}

}  // namespace scree::detail
#endif
