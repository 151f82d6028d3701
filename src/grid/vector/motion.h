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

inline Mask trade(const Cargo& cargo, Index from, Index to, Mask cells) {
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

inline Mask trade_fan(const Cargo& cargo, Index from, Index to, const Fan& moves) {
  const Fan fan = moves;
  const Mask displaced = trade_plane_fan(cargo.keys + from, cargo.keys + to, fan);
  trade_plane_fan(cargo.cells + from, cargo.cells + to, fan);
  if (cargo.heat != nullptr) trade_plane_fan(cargo.heat + from, cargo.heat + to, fan);
  for (int i = 0; i < cargo.narrow_count; ++i) {
    trade_plane_fan(cargo.narrow[i] + from, cargo.narrow[i] + to, fan);
  }
  return displaced;
}
