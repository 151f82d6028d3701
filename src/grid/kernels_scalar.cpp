// The kernels a cell at a time: what `--simd off` runs, and what the vector forms must equal.
#include "grid/kernels.h"

namespace scree::detail {
namespace {

template <typename Test>
Mask where(Test test) {
  Mask found = 0;
  for (int x = 0; x < kSegmentWidth; ++x) found |= Mask{test(x)} << x;
  return found;
}

Classes classes(const CellKey* keys) {
  return {.empty = where([&](int x) { return keys[x] == kEmptyKey; }),
          .gas = where([&](int x) { return is_gas(keys[x]); }),
          .liquid = where([&](int x) { return is_liquid(keys[x]); }),
          .fixed = where([&](int x) { return keys[x] == kFixedKey; })};
}

Mask outranking(const CellKey* here, const CellKey* there) {
  return where([&](int x) { return outranks(here[x], there[x]); });
}

Sinking sinking(const CellKey* here, const CellKey* there) {
  return {where([&](int x) { return falls(here[x]); }), outranking(here, there)};
}

Sides sinking_aside(const CellKey* here, const CellKey* there) {
  return {outranking(here, there - 1), outranking(here, there + 1)};
}

Mask trade(const Cargo& cargo, Index from, Index to, Mask cells) {
  Mask displaced = 0;
  for_each_cell(cells, [&](int x) {
    trade_cells(cargo, from + x, to + x);
    if (cargo.keys[from + x] != kEmptyKey) displaced |= bit(x);
  });
  return displaced;
}

Mask trade_fan(const Cargo& cargo, Index from, Index to, const Fan& fan) {
  return trade(cargo, from, to - 1, fan.left) | trade(cargo, from, to, fan.straight) |
         trade(cargo, from, to + 1, fan.right);
}

int census(const Cell* cells, Mask among, Group* groups) {
  int count = 0;
  for_each_cell(among, [&](int x) {
    const ElementId element = element_of(cells[x]);
    int group = 0;
    while (group < count && groups[group].element != element) ++group;
    if (group == count) groups[count++] = {element, 0};
    groups[group].cells |= bit(x);
  });
  return count;
}

Mask same_element(const Cell* here, const Cell* there) {
  return where([&](int x) { return element_of(here[x]) == element_of(there[x]); });
}

Ageing age(Cell* cells, Mask among) {
  Ageing found{among & where([&](int x) { return state_of(cells[x]) != 0; }), 0};
  for_each_cell(found.mortal, [&](int x) {
    cells[x] -= Cell{1} << kStateShift;
    if (state_of(cells[x]) == 0) found.expired |= bit(x);
  });
  return found;
}

Mask at_least(const std::uint8_t* values, std::uint8_t least) {
  return where([&](int x) { return values[x] >= least; });
}

void count_up(std::uint8_t* values, Mask once, Mask twice) {
  for_each_cell(once, [&](int x) { ++values[x]; });
  for_each_cell(twice, [&](int x) { ++values[x]; });
}

void assign(std::uint8_t* values, Mask cells, std::uint8_t value) {
  for_each_cell(cells, [&](int x) { values[x] = value; });
}

}  // namespace

const Kernels& scalar_kernels() {
  static constexpr Kernels kScalar{"scalar", classes,   sinking,  sinking_aside,
                                   trade,    trade_fan, census,   same_element,
                                   age,      at_least,  count_up, assign};
  return kScalar;
}

}  // namespace scree::detail
