// The vector kernels of heat.
// kernels.cpp includes this within the namespace of each instruction set, so it has no guard.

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

HWY_INLINE void store_where(Mask cells, std::size_t x, hn::Vec<Ints> values, std::int32_t* row) {
  const Ints d;
  hn::StoreU(pick(d, cells, x, values, hn::LoadU(d, row + x)), d, row + x);
}

inline void read_thermal(const Energy* heat, Mask cells, const Thermal& of_cells,
                         const ThermalRow& to_fill) {
  const Ints d;
  // Copies, which the stores below cannot be thought to change.
  const Thermal thermal = of_cells;
  const ThermalRow row = to_fill;
  HWY_UNROLL(8)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    store_where(cells, x, temperatures(hn::LoadU(d, heat + x), thermal), row.temperature);
    store_where(cells, x, hn::Set(d, thermal.conductance), row.conductance);
    store_where(cells, x, hn::Set(d, thermal.face_limit), row.face_limit);
  }
}

HWY_INLINE hn::Vec<Ints> flow(ThermalRow from, std::size_t x, ThermalRow to, std::size_t to_x) {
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

inline Flows conduct(const ThermalRow& this_row, const ThermalRow& row_above, Energy* heat,
                     Energy* heat_above) {
  const Ints d;
  const ThermalRow here = this_row;
  const ThermalRow above = row_above;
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

inline bool any_energy(const Energy* heat) {
  const Ints d;
  auto bits = hn::Zero(d);
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d))
    bits = hn::Or(bits, hn::LoadU(d, heat + x));
  return !hn::AllTrue(d, hn::Eq(bits, hn::Zero(d)));
}

inline Mask other_than(const Energy* heat, Energy energy) {
  const Ints d;
  Mask equal = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    equal |= to_cells(d, hn::Eq(hn::LoadU(d, heat + x), hn::Set(d, energy)), x);
  }
  return ~equal;
}

inline Mask more_than(const Energy* heat, Energy most) {
  const Ints d;
  Mask found = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    found |= to_cells(d, hn::Gt(hn::LoadU(d, heat + x), hn::Set(d, most)), x);
  }
  return found;
}

inline Mask exceeds(const Energy* here, const Energy* there, Energy margin) {
  const Ints d;
  Mask found = 0;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    const auto bar = hn::Add(hn::LoadU(d, there + x), hn::Set(d, margin));
    found |= to_cells(d, hn::Gt(hn::LoadU(d, here + x), bar), x);
  }
  return found;
}

inline void set_energy(Energy* heat, Mask cells, Energy energy) {
  const Ints d;
  HWY_UNROLL(16)
  for (std::size_t x = 0; x < kSegmentWidth; x += hn::Lanes(d)) {
    store_where(cells, x, hn::Set(d, energy), heat);
  }
}
