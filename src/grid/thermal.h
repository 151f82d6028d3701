// How an element's energy shows as temperature, and how readily it passes it on.
#pragma once

#include <algorithm>
#include <cstdint>

#include "pack/tables.h"
#include "scree/limits.h"

namespace scree::detail {

constexpr Temperature from_celsius(double celsius) {
  const double units = (celsius - kAirTemperature) * kDegree;
  return static_cast<Temperature>(units < 0 ? units - 0.5 : units + 0.5);
}
constexpr double to_celsius(Temperature temperature) {
  return kAirTemperature + static_cast<double>(temperature) / kDegree;
}

inline constexpr Temperature kColdest = from_celsius(kMinTemperature);
inline constexpr Temperature kHottest = from_celsius(kMaxTemperature);

/// Beyond any temperature and latent heat, with room left to add a step's flow of heat.
inline constexpr Energy kMaxEnergy = 1'200'000'000;

constexpr Energy bounded_energy(std::int64_t energy) {
  return static_cast<Energy>(std::clamp<std::int64_t>(energy, -kMaxEnergy, kMaxEnergy));
}

/// In 1,024ths of a joule a step, for each degree of difference across one face of a cell.
using Conductance = std::int32_t;
inline constexpr int kConductanceShift = 4;  ///< From conductance times `Temperature` to `Energy`.

/// No heat flows across a smaller difference, so that what is all but level comes to rest.
inline constexpr Temperature kLeastDifference = 2;

struct Thermal {
  static constexpr int kInverseShift = 30;

  int capacity = kUnitCapacity;
  std::int32_t inverse_capacity = (1 << kInverseShift) / kUnitCapacity;

  /// The temperature stops at a change of phase while the latent heat goes in or out.
  Temperature coldest = kColdest;
  Temperature hottest = kHottest;
  /// Beyond these the cell turns into something else.
  Energy least_energy = INT32_MIN;
  Energy most_energy = INT32_MAX;

  Conductance conductance = 0;
  /// The most that one of its faces conducts, beside however good a conductor.
  Conductance face_limit = 0;

  [[nodiscard]] constexpr Temperature temperature(Energy energy) const {
    constexpr std::int64_t kHalf = std::int64_t{1} << (kInverseShift - 1);
    const auto free = (std::int64_t{energy} * inverse_capacity + kHalf) >> kInverseShift;
    return std::min(std::max(static_cast<Temperature>(free), coldest), hottest);
  }
  /// Of air in a room, whose draughts carry heat far faster than it conducts.
  [[nodiscard]] Thermal in_draught() const;
  [[nodiscard]] constexpr Energy energy(Temperature temperature) const {
    return temperature * capacity;
  }
};

/// By `ElementId`. Nothing conducts in a pack that gives no conductivity.
std::vector<Thermal> derive_thermals(const PackTables& pack);

}  // namespace scree::detail
