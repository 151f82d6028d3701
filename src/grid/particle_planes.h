// The planes that belong to particles, sorted by width for the code that moves and clears them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "grid/cell.h"
#include "grid/key.h"
#include "grid/planes.h"

namespace scree::detail {

/// A cell's place in every plane: `y * stride + x`.
using Index = std::ptrdiff_t;

/// The planes in use that are as wide as `T` and have a flag in their row, but for the cells
/// themselves. The table gives its room, so a width that no row has costs nothing.
template <typename T, bool PlaneInfo::*kFlag>
class PlaneList {
 public:
  /// Does nothing for a plane that does not belong here.
  void add(const PlaneInfo& info, std::byte* origin) {
    if constexpr (kRoom > 0) {
      if (belongs(info)) origins_[count_++] = reinterpret_cast<T*>(origin);
    }
  }

  [[nodiscard]] int size() const { return kRoom > 0 ? count_ : 0; }
  T* operator[](int number) const { return origins_[number]; }

 private:
  static constexpr bool belongs(const PlaneInfo& info) {
    return info.*kFlag && info.bytes == sizeof(T) && info.plane != Plane::kCells;
  }
  static constexpr auto kRoom = std::count_if(kPlanes.begin(), kPlanes.end(), belongs);

  std::array<T*, kRoom> origins_{};
  int count_ = 0;
};

template <bool PlaneInfo::*kFlag>
struct PlaneSet {
  PlaneList<std::uint8_t, kFlag> of_8_bits;
  PlaneList<std::uint16_t, kFlag> of_16_bits;
  PlaneList<std::uint32_t, kFlag> of_32_bits;
  PlaneList<std::uint64_t, kFlag> of_64_bits;

  void add(const PlaneInfo& info, std::byte* origin) {
    of_8_bits.add(info, origin);
    of_16_bits.add(info, origin);
    of_32_bits.add(info, origin);
    of_64_bits.add(info, origin);
  }

  [[nodiscard]] bool empty() const {
    return of_8_bits.size() + of_16_bits.size() + of_32_bits.size() + of_64_bits.size() == 0;
  }

  /// Calls `visit(origin)` for each, with a pointer to unsigned integers of its width.
  template <typename Visit>
  [[gnu::always_inline]] void for_each(const Visit& visit) const {
    for (int i = 0; i < of_64_bits.size(); ++i) visit(of_64_bits[i]);
    for (int i = 0; i < of_32_bits.size(); ++i) visit(of_32_bits[i]);
    for (int i = 0; i < of_16_bits.size(); ++i) visit(of_16_bits[i]);
    for (int i = 0; i < of_8_bits.size(); ++i) visit(of_8_bits[i]);
  }
};

struct ParticlePlanes {
  CellKey* keys = nullptr;
  Cell* cells = nullptr;
  PlaneSet<&PlaneInfo::travels> travelling;
  PlaneSet<&PlaneInfo::cleared> cleared;
};

inline void trade_cells(const ParticlePlanes& planes, Index a, Index b) {
  std::swap(planes.cells[a], planes.cells[b]);
  planes.travelling.for_each([a, b](auto* plane) { std::swap(plane[a], plane[b]); });
  std::swap(planes.keys[a], planes.keys[b]);
}

}  // namespace scree::detail
