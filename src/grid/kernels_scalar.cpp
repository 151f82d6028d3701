// The kernels a cell at a time: what `--simd off` runs, and what the vector forms must equal.
#include <algorithm>
#include <cstdlib>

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

Mask of_class(const CellKey* keys, CellKey wanted) {
  return where([&](int x) { return class_of(keys[x]) == wanted; });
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

Mask trade(const ParticlePlanes& planes, Index from, Index to, Mask cells) {
  Mask displaced = 0;
  for_each_cell(cells, [&](int x) {
    trade_cells(planes, from + x, to + x);
    if (planes.keys[from + x] != kEmptyKey) displaced |= bit(x);
  });
  return displaced;
}

Fall sink(const ParticlePlanes& planes, Index from, Index to, Mask cells, Mask barred) {
  const Sinking ways = sinking(planes.keys + from, planes.keys + to);
  const Mask open = ways.open & cells & ~barred;
  return {ways.fallers & cells & ~open, open, trade(planes, from, to, open)};
}

Mask trade_fan(const ParticlePlanes& planes, Index from, Index to, const Fan& fan) {
  return trade(planes, from, to - 1, fan.left) | trade(planes, from, to, fan.straight) |
         trade(planes, from, to + 1, fan.right);
}

int census(const CellKey* /*keys*/, const Cell* cells, const KeyOwners& /*owners*/, Mask among,
           Group* groups) {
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

Mask of_key(const CellKey* keys, CellKey key) {
  return where([&](int x) { return keys[x] == key; });
}

Mask of_element(const Cell* cells, ElementId element) {
  return where([&](int x) { return element_of(cells[x]) == element; });
}

Mask of_label(const Label* labels, Label wanted, Label bits) {
  return where([&](int x) { return (labels[x] & bits) == wanted; });
}

Mask same_element(const Cell* here, const Cell* there) {
  return where([&](int x) { return element_of(here[x]) == element_of(there[x]); });
}

Mask persistent_state(const Cell* cells) {
  return where([&](int x) { return (state_of(cells[x]) & kPersistent) != 0; });
}

Ageing age(Cell* cells, Mask among) {
  among &= ~persistent_state(cells);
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

void read_thermal(const Energy* heat, Mask cells, const Thermal& thermal, const ThermalRow& row) {
  for_each_cell(cells, [&](int x) {
    row.temperature[x] = thermal.temperature(heat[x]);
    row.conductance[x] = thermal.conductance;
    row.face_limit[x] = thermal.face_limit;
  });
}

Flows conduct(const ThermalRow& here, const ThermalRow& above, Energy* heat, Energy* heat_above) {
  Flows flows{};
  for (int x = 0; x < kSegmentWidth; ++x) {
    const Energy right = heat_flow(here, x, here, x + 1);
    const Energy up = heat_flow(here, x, above, x);
    heat[x] -= right + up;
    heat[x + 1] += right;
    heat_above[x] += up;
    flows.right |= Mask{right != 0} << x;
    flows.up |= Mask{up != 0} << x;
  }
  return flows;
}

Mask other_than(const Energy* heat, Energy energy) {
  return where([&](int x) { return heat[x] != energy; });
}

bool any_energy(const Energy* heat) { return other_than(heat, 0) != 0; }

Mask more_than(const Energy* heat, Energy energy) {
  return where([&](int x) { return heat[x] > energy; });
}

Mask exceeds(const Energy* here, const Energy* there, Energy margin) {
  return where([&](int x) { return here[x] > there[x] + margin; });
}

void set_energy(Energy* heat, Mask cells, Energy energy) {
  for_each_cell(cells, [&](int x) { heat[x] = energy; });
}

}  // namespace

const Kernels& scalar_kernels() {
  static constexpr Kernels kScalar{
      "scalar", false,        classes,   of_class,         sinking,    sinking_aside,
      trade,    sink,         trade_fan, census,           of_key,     of_element,
      of_label, same_element, age,       persistent_state, at_least,   count_up,
      assign,   read_thermal, conduct,   any_energy,       other_than, more_than,
      exceeds,  set_energy};
  return kScalar;
}

}  // namespace scree::detail
