// Mends what was written to a grid from outside, as each plane's row says, so that the rules meet
// only values that they could have made.
#include <algorithm>
#include <type_traits>

#include "grid/grid.h"

namespace scree::detail {
namespace {

constexpr bool is_signed(const PlaneInfo& info) { return info.range && info.range->least < 0; }

/// Whether any row of the table holds values of this type.
template <typename T>
constexpr bool kIsPlaneType = std::any_of(kPlanes.begin(), kPlanes.end(),
                                          [](const PlaneInfo& info) {
                                            return info.bytes == sizeof(T) &&
                                                   is_signed(info) == std::is_signed_v<T>;
                                          });

/// Calls `visit` with a zero of the plane's type.
template <typename Visit>
void with_type_of(const PlaneInfo& info, Visit visit) {
  const auto attempt = [&]<typename T>(T zero) {
    if constexpr (kIsPlaneType<T>) {
      if (info.bytes == sizeof(T) && is_signed(info) == std::is_signed_v<T>) visit(zero);
    }
  };
  const auto attempt_each = [&](auto... zeros) { (attempt(zeros), ...); };
  attempt_each(std::int8_t{}, std::uint8_t{}, std::int16_t{}, std::uint16_t{}, std::int32_t{},
               std::uint32_t{}, std::int64_t{}, std::uint64_t{});
}

}  // namespace

void Grid::repair_and_wake(Rect area) {
  // The cells first, since the other planes must agree with them.
  for (int y = area.y; y < area.bottom(); ++y) repair_cells(y, area.x, area.right());
  for (const PlaneInfo& info : kPlanes) {
    if (row(info.plane, 0) == nullptr || info.repair == Repair::kElement) continue;
    with_type_of(info,
                 [&](auto zero) { repair_plane<decltype(zero)>(info, info.values_of(area)); });
  }
  ++insulation_changes;
  ++repairs;
  edited(area);
}

void Grid::repair_cells(int y, int left, int right) {
  for (Index i = index(left, y); i < index(right, y); ++i) {
    if (particle_planes_.cells[i] != 0 || particle_planes_.keys[i] != kEmptyKey)
      write_cell(i, particle_planes_.cells[i]);
  }
}

template <typename T>
void Grid::repair_plane(const PlaneInfo& info, Rect area) {
  const auto repaired = [&](T value, Point at) -> T {
    if (const auto& range = info.range) {
      value = std::clamp(value, static_cast<T>(range->least), static_cast<T>(range->most));
    }
    switch (info.repair) {
      case Repair::kNone:
      case Repair::kElement:
        break;
      case Repair::kZeroIfEmpty:
        return cells(at.y)[at.x] != 0 ? value : 0;
      case Repair::kTopSpeed:
        return static_cast<T>(repaired_speed(index(at.x, at.y)));
      case Repair::kInFlight:
        return can_fly(index(at.x, at.y)) ? value : 0;
      case Repair::kLoose:
        return is_loose(keys(at.y)[at.x]) ? value : 0;
      case Repair::kFacing:
        return materials_.faces(element_of(cells(at.y)[at.x])) ? value : 0;
      case Repair::kSetting:
        return (traits(at) & kKeepsSetting) != 0 ? value : 0;
      case Repair::kBond:
        return static_cast<T>(repaired_bond(at, static_cast<Bond>(value)));
      case Repair::kSolute:
        return static_cast<T>(repaired_solute(info.plane, at, static_cast<Amount>(value)));
      case Repair::kAir:
        if (!air_) return 0;
        air_.disturb(at);
    }
    return value;
  };
  for (int y = area.y; y < area.bottom(); ++y) {
    T* const values = plane<T>(info.plane, y);
    // Zeros are not written, so that the system need not back them with memory.
    for (int x = area.x, right = area.right(); x < right; ++x) {
      if (values[x] != 0) values[x] = repaired(values[x], {x, y});
    }
  }
}

Amount Grid::repaired_solute(Plane plane, Point at, Amount beyond) const {
  const int solution = solution_of(plane);
  if (solution >= materials_.solutions().size()) return 0;
  const Amount own = materials_.solutions().in_new(element_of(cells(at.y)[at.x]), solution);
  return std::clamp(beyond, -own, kMostAmount - own);
}

bool Grid::can_fly(Index at) const {
  return is_loose(particle_planes_.keys[at]) && plane<Speed>(Plane::kSpeed)[at] != 0;
}

Speed Grid::repaired_speed(Index at) const {
  const Speed speed = plane<Speed>(Plane::kSpeed)[at];
  const auto* const drifts = plane<Drift>(Plane::kDrift);
  if (drifts != nullptr && drifts[at] != 0 && can_fly(at)) return speed;
  const ElementId id = element_of(particle_planes_.cells[at]);
  const bool moves = (materials_.traits(id) & kHasSpeed) != 0;
  return moves ? std::min(speed, materials_.top_speed(id)) : Speed{0};
}

}  // namespace scree::detail
