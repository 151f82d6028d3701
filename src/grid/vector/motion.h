// The vector kernels that compare keys and trade cells.
// kernels.cpp includes this within the namespace of each instruction set, so it has no guard.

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

inline Classes classes(const CellKey* keys) {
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

inline Mask of_class(const CellKey* keys, CellKey wanted) {
  const Bytes d;
  Mask found = 0;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    found |= to_cells(d, is_class(hn::LoadU(d, keys + x), wanted), x);
  }
  return found;
}

inline Sinking sinking(const CellKey* here, const CellKey* there) {
  const Bytes d;
  Sinking found{};
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto weights = weight(hn::LoadU(d, here + x));
    found.fallers |= to_cells(d, hn::Ne(weights, hn::Zero(d)), x);
    found.open |= to_cells(d, outranks(weights, there + x), x);
  }
  return found;
}

inline Sides sinking_aside(const CellKey* here, const CellKey* there) {
  const Bytes d;
  Sides found{};
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto weights = weight(hn::LoadU(d, here + x));
    found.left |= to_cells(d, outranks(weights, there + x - 1), x);
    found.right |= to_cells(d, outranks(weights, there + x + 1), x);
  }
  return found;
}

template <typename T>
HWY_INLINE void trade_plane(T* from, T* to, Mask cells) {
  const Tag<T> d;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto mine = hn::LoadU(d, from + x);
    const auto theirs = hn::LoadU(d, to + x);
    hn::StoreU(pick(d, cells, x, theirs, mine), d, from + x);
    hn::StoreU(pick(d, cells, x, mine, theirs), d, to + x);
  }
}

/// Hides where a pointer came from. Otherwise GCC works out every address of every plane ahead,
/// and runs out of registers.
template <typename T>
HWY_INLINE T* opaque(T* pointer) {
#if HWY_COMPILER_GCC_ACTUAL
  asm("" : "+r"(pointer));
#endif
  return pointer;
}

/// Calls `trade(from, to)` for each plane in use. Returns the cells of `from` that are not empty
/// afterwards.
template <typename Trade>
HWY_INLINE Mask trade_planes(const ParticlePlanes& planes, Index from, Index to, Trade trade) {
  const auto in = [&](auto* plane) HWY_ATTR { trade(opaque(plane + from), opaque(plane + to)); };
  CellKey* const keys = planes.keys;
  in(keys);
  const Mask filled = ~of_key(opaque(keys + from), kEmptyKey);
  in(planes.cells);
  // Not by `for_each`, which is compiled for no instruction set and so could not inline `in`.
  const auto in_each = [&](const auto& list) HWY_ATTR {
    for (int i = 0; i < list.size(); ++i) in(list[i]);
  };
  in_each(planes.travelling.of_64_bits);
  in_each(planes.travelling.of_32_bits);
  in_each(planes.travelling.of_16_bits);
  in_each(planes.travelling.of_8_bits);
  return filled;
}

/// Up to so many cells, it is quicker to trade them one by one.
inline constexpr int kFewCells = 6;

inline Mask trade_few(const ParticlePlanes& planes, Index from, Index to, const Fan& fan) {
  Mask filled = 0;
  for (Mask rest = fan.all(); rest != 0; rest &= rest - 1) {
    const int x = first_of(rest);
    const int aside = (has(fan.right, x) ? 1 : 0) - (has(fan.left, x) ? 1 : 0);
    filled |= Mask{planes.keys[to + x + aside] != kEmptyKey} << x;
    trade_cells(planes, from + x, to + x + aside);
  }
  return filled;
}

template <typename T>
HWY_INLINE void hand_over(T* from, T* to) {
  const Tag<T> d;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    hn::StoreU(hn::LoadU(d, from + x), d, to + x);
    hn::StoreU(hn::Zero(d), d, from + x);
  }
}

inline Mask trade(const ParticlePlanes& planes, Index from, Index to, Mask cells) {
  if (std::popcount(cells) <= kFewCells) return trade_few(planes, from, to, {.straight = cells});
  return cells & trade_planes(planes, from, to, [cells](auto* mine, auto* theirs) HWY_ATTR {
           trade_plane(mine, theirs, cells);
         });
}

inline Fall sink(const ParticlePlanes& planes, Index from, Index to, Mask cells, Mask barred) {
  const Bytes d;
  CellKey* const keys = planes.keys;
  auto beneath = hn::Zero(d);
  Mask fallers = 0;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    fallers |= to_cells(d, hn::Ne(weight(hn::LoadU(d, keys + from + x)), hn::Zero(d)), x);
    beneath = hn::Or(beneath, hn::LoadU(d, keys + to + x));
  }
  cells &= fallers;
  if (cells == 0) return {};
  // In free fall a whole row goes into an empty one, and nothing need be picked.
  if (hn::AllTrue(d, hn::Eq(beneath, hn::Zero(d))) && barred == 0 &&
      of_key(keys + from, kEmptyKey) == ~cells && planes.travelling.empty()) {
    Cell* const words = planes.cells;
    hand_over(opaque(keys + from), opaque(keys + to));
    hand_over(opaque(words + from), opaque(words + to));
    return {0, cells, 0};
  }
  const Mask open = sinking(keys + from, keys + to).open & cells & ~barred;
  return {cells & ~open, open, open != 0 ? trade(planes, from, to, open) : 0};
}

/// One vector of the row `own` after its cells have taken from `other` in a fan's directions.
template <typename T>
HWY_INLINE hn::Vec<Tag<T> > gather(const T* own, const T* other, Fan fan, std::size_t x) {
  const Tag<T> d;
  auto taken = hn::LoadU(d, own + x);
  taken = pick(d, fan.straight, x, hn::LoadU(d, other + x), taken);
  taken = pick(d, fan.left, x, hn::LoadU(d, other + x - 1), taken);
  return pick(d, fan.right, x, hn::LoadU(d, other + x + 1), taken);
}

template <typename T>
HWY_INLINE void trade_plane_fan(T* from, T* to, Fan fan) {
  const Tag<T> d;
  const Fan back{.left = fan.right << 1, .straight = fan.straight, .right = fan.left >> 1};
  const std::size_t lanes = hn::Lanes(d);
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
  }
}

inline Mask trade_fan(const ParticlePlanes& planes, Index from, Index to, const Fan& moves) {
  const Fan fan = moves;
  if (std::popcount(fan.all()) <= 2 * kFewCells) return trade_few(planes, from, to, fan);
  return fan.all() & trade_planes(planes, from, to, [fan](auto* mine, auto* theirs) HWY_ATTR {
           trade_plane_fan(mine, theirs, fan);
         });
}
