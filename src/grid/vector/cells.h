// The vector kernels that find elements, and count lives and speeds.
// kernels.cpp includes this within the namespace of each instruction set, so it has no guard.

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

inline int census(const CellKey* keys, const Cell* cells, const KeyOwners& owners, Mask among,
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

inline Mask of_label(const Label* labels, Label wanted, Label bits) {
  const Words d;
  const hn::Rebind<Label, Words> halves;
  Mask found = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto kept = hn::And(hn::PromoteTo(d, hn::LoadU(halves, labels + x)), hn::Set(d, bits));
    found |= to_cells(d, hn::Eq(kept, hn::Set(d, wanted)), x);
  }
  return found;
}

inline Mask same_element(const Cell* here, const Cell* there) {
  const Words d;
  Mask same = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    same |= to_cells(d, hn::Eq(elements(here + x), elements(there + x)), x);
  }
  return same;
}

inline Ageing age(Cell* cells, Mask among) {
  const Ints d;
  const auto one_step = hn::Set(d, 1 << kStateShift);
  // Read with a sign, a persistent state is less than any life.
  auto* const words = reinterpret_cast<std::int32_t*>(cells);
  Ageing found{};
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto cell = hn::LoadU(d, words + x);
    const auto life = pick(d, among, x, hn::ShiftRight<kStateShift>(cell), hn::Zero(d));
    const auto mortal = hn::Gt(life, hn::Zero(d));
    hn::StoreU(hn::Sub(cell, hn::IfThenElseZero(mortal, one_step)), d, words + x);
    found.mortal |= to_cells(d, mortal, x);
    found.expired |= to_cells(d, hn::Eq(life, hn::Set(d, 1)), x);
  }
  return found;
}

inline Mask persistent_state(const Cell* cells) {
  const Words d;
  Mask found = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto kept = hn::Set(d, Cell{kPersistent} << kStateShift);
    found |= to_cells(d, hn::TestBit(hn::LoadU(d, cells + x), kept), x);
  }
  return found;
}

inline Mask at_least(const std::uint8_t* values, std::uint8_t least) {
  const Bytes d;
  Mask less = 0;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    less |= to_cells(d, hn::Lt(hn::LoadU(d, values + x), hn::Set(d, least)), x);
  }
  return ~less;
}

inline void count_up(std::uint8_t* values, Mask once, Mask twice) {
  const Bytes d;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    // A true lane is -1.
    const auto minus = hn::Add(hn::VecFromMask(d, to_lanes(d, once, x)),
                               hn::VecFromMask(d, to_lanes(d, twice, x)));
    hn::StoreU(hn::Sub(hn::LoadU(d, values + x), minus), d, values + x);
  }
}

inline void assign(std::uint8_t* values, Mask cells, std::uint8_t value) {
  const Bytes d;
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto old = hn::LoadU(d, values + x);
    hn::StoreU(hn::IfThenElse(to_lanes(d, cells, x), hn::Set(d, value), old), d, values + x);
  }
}
