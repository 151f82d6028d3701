// The kernels in Highway's portable vectors. Highway includes this file once for each
// instruction set; `vector_kernels` then lists those that the processor has.
#include <cstring>

#include "grid/kernels.h"
#include "grid/wasm_masks.h"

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
  if (cargo.heat != nullptr) trade_plane(cargo.heat + from, cargo.heat + to, cells);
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
  if (cargo.heat != nullptr) trade_plane_fan(cargo.heat + from, cargo.heat + to, fan);
  for (int i = 0; i < cargo.narrow_count; ++i) {
    trade_plane_fan(cargo.narrow[i] + from, cargo.narrow[i] + to, fan);
  }
  return displaced;
}

HWY_INLINE hn::Vec<Words> elements(const Cell* cells) {
  const Words d;
  return hn::And(hn::LoadU(d, cells), hn::Set(d, kElementBits));
}

HWY_INLINE Mask of_element(const Cell* cells, ElementId element) {
  const Words d;
  Mask found = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    found |= to_cells(d, hn::Eq(elements(cells + x), hn::Set(d, element)), x);
  }
  return found;
}

HWY_INLINE Mask of_key(const CellKey* keys, CellKey key) {
  const Bytes d;
  Mask found = 0;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    found |= to_cells(d, hn::Eq(hn::LoadU(d, keys + x), hn::Set(d, key)), x);
  }
  return found;
}

int census(const CellKey* keys, const Cell* cells, const KeyOwners& owners, Mask among,
           Group* groups) {
  int count = 0;
  while (among != 0) {
    const CellKey key = keys[first_of(among)];
    const bool shared = owners[key] == kSharedKey;
    const ElementId element = shared ? element_of(cells[first_of(among)]) : owners[key];
    const Mask found = shared ? of_element(cells, element) : of_key(keys, key);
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
  const Ints d;
  const auto one_step = hn::Set(d, 1 << kStateShift);
  // Read with a sign, a state that is kept is less than any life.
  auto* const words = reinterpret_cast<std::int32_t*>(cells);
  Ageing found{};
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto cell = hn::LoadU(d, words + x);
    const auto life = hn::ShiftRight<kStateShift>(cell);
    const auto mortal = hn::And(to_lanes(d, among, x), hn::Gt(life, hn::Zero(d)));
    hn::StoreU(hn::Sub(cell, hn::IfThenElseZero(mortal, one_step)), d, words + x);
    found.mortal |= to_cells(d, mortal, x);
    found.expired |= to_cells(d, hn::Eq(life, hn::Set(d, 1)), x);
  }
  found.expired &= among;
  return found;
}

Mask keeping_state(const Cell* cells) {
  const Words d;
  Mask found = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto kept = hn::Set(d, Cell{kKept} << kStateShift);
    found |= to_cells(d, hn::TestBit(hn::LoadU(d, cells + x), kept), x);
  }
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

/// `Thermal::temperature`, whose product needs 64 bits: the even lanes, then the odd.
HWY_INLINE hn::Vec<Ints> temperatures(hn::Vec<Ints> heat, const Thermal& thermal) {
  constexpr int kShift = Thermal::kInverseShift;
  const Ints d;
  const hn::Repartition<std::uint64_t, Ints> pairs;
  // Highway 1.0.3's signed MulEven is unsigned in WebAssembly, so the sign is put right afterwards.
  const Words words;
  const auto inverse = hn::Set(d, thermal.inverse_capacity);
  const auto excess = hn::And(hn::BroadcastSignBit(heat), hn::ShiftLeft<32 - kShift>(inverse));
  const auto scaled = [&](hn::Vec<Ints> energy) HWY_ATTR {
    const auto product = hn::MulEven(hn::BitCast(words, energy), hn::BitCast(words, inverse));
    return hn::Add(hn::BitCast(pairs, product), hn::Set(pairs, 1U << (kShift - 1)));
  };
  const auto even = hn::ShiftRight<kShift>(scaled(heat));
  const auto odd_heat = hn::BitCast(d, hn::ShiftRight<32>(hn::BitCast(pairs, heat)));
  const auto odd = hn::ShiftLeft<32 - kShift>(scaled(odd_heat));
  const auto free = hn::Sub(hn::OddEven(hn::BitCast(d, odd), hn::BitCast(d, even)), excess);
  return hn::Min(hn::Max(free, hn::Set(d, thermal.coldest)), hn::Set(d, thermal.hottest));
}

HWY_INLINE void store_where(hn::Mask<Ints> lanes, hn::Vec<Ints> values, std::int32_t* to) {
  const Ints d;
  hn::StoreU(hn::IfThenElse(lanes, values, hn::LoadU(d, to)), d, to);
}

void gauge(const Energy* heat, Mask cells, const Thermal& of_cells, const Gauges& to_fill) {
  const Ints d;
  // Copies, which the stores below cannot be thought to change.
  const Thermal thermal = of_cells;
  const Gauges gauges = to_fill;
  HWY_UNROLL(4)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto lanes = to_lanes(d, cells, x);
    store_where(lanes, temperatures(hn::LoadU(d, heat + x), thermal), gauges.temperature + x);
    store_where(lanes, hn::Set(d, thermal.conductance), gauges.conductance + x);
    store_where(lanes, hn::Set(d, thermal.face_limit), gauges.face_limit + x);
  }
}

HWY_INLINE hn::Vec<Ints> flow(Gauges from, std::size_t x, Gauges to, std::size_t to_x) {
  const Ints d;
  const auto difference =
      hn::Sub(hn::LoadU(d, from.temperature + x), hn::LoadU(d, to.temperature + to_x));
  const auto face =
      hn::Min(hn::Max(hn::LoadU(d, from.conductance + x), hn::LoadU(d, to.conductance + to_x)),
              hn::Min(hn::LoadU(d, from.face_limit + x), hn::LoadU(d, to.face_limit + to_x)));
  const auto size = hn::Abs(difference);
  const auto amount = hn::IfThenZeroElse(hn::Lt(size, hn::Set(d, kLeastDifference)),
                                         hn::ShiftRight<kConductanceShift>(hn::Mul(size, face)));
  return hn::IfThenElse(hn::Lt(difference, hn::Zero(d)), hn::Neg(amount), amount);
}

Flows conduct(const Gauges& this_row, const Gauges& row_above, Energy* heat, Energy* heat_above) {
  const Ints d;
  const Gauges here = this_row;
  const Gauges above = row_above;
  Flows flows{};
  // What the first cell gets from its left is that segment's business.
  std::array<Energy, kSegmentWidth + 1> from_left;
  from_left[0] = 0;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto right = flow(here, x, here, x + 1);
    const auto up = flow(here, x, above, x);
    hn::StoreU(right, d, from_left.data() + x + 1);
    hn::StoreU(hn::Sub(hn::LoadU(d, heat + x), hn::Add(right, up)), d, heat + x);
    hn::StoreU(hn::Add(hn::LoadU(d, heat_above + x), up), d, heat_above + x);
    flows.right |= to_cells(d, hn::Ne(right, hn::Zero(d)), x);
    flows.up |= to_cells(d, hn::Ne(up, hn::Zero(d)), x);
  }
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    hn::StoreU(hn::Add(hn::LoadU(d, heat + x), hn::LoadU(d, from_left.data() + x)), d, heat + x);
  }
  heat[kSegmentWidth] += from_left[kSegmentWidth];
  return flows;
}

Extremes beyond(const Energy* heat, Energy least, Energy most) {
  const Ints d;
  Extremes found{};
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto energy = hn::LoadU(d, heat + x);
    found.low |= to_cells(d, hn::Lt(energy, hn::Set(d, least)), x);
    found.high |= to_cells(d, hn::Gt(energy, hn::Set(d, most)), x);
  }
  return found;
}

Mask exceeds(const Energy* here, const Energy* there, Energy margin) {
  const Ints d;
  Mask found = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto bar = hn::Add(hn::LoadU(d, there + x), hn::Set(d, margin));
    found |= to_cells(d, hn::Gt(hn::LoadU(d, here + x), bar), x);
  }
  return found;
}

void set_energy(Energy* heat, Mask cells, Energy energy) {
  const Ints d;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    store_where(to_lanes(d, cells, x), hn::Set(d, energy), heat + x);
  }
}

const Kernels* kernels() {
  static const Kernels kVector{hwy::TargetName(HWY_TARGET),
                               HWY_ARCH_X86 != 0 && HWY_TARGET <= HWY_AVX2,
                               classes,
                               sinking,
                               sinking_aside,
                               trade,
                               trade_fan,
                               census,
                               of_key,
                               of_element,
                               same_element,
                               age,
                               keeping_state,
                               at_least,
                               count_up,
                               assign,
                               gauge,
                               conduct,
                               beyond,
                               exceeds,
                               set_energy};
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
