// A particle's velocity, in whichever planes its way of moving keeps it.
#include <algorithm>
#include <cstring>

#include "grid/grid.h"

namespace scree::detail {
namespace {

constexpr int kPerSpeedUnit = kVelocityUnit / kSpeedUnit;

Point velocity_in(const Piece& piece, Point at) {
  const auto turning = [&](int place, std::int64_t origin) {
    return piece.spin * ((place * kPoseUnit - origin) / (kPoseUnit / kTouchUnit)) / kTouchUnit;
  };
  const auto units = [](std::int64_t speed) {
    constexpr auto kMost = 2 * std::int64_t{kMaxVelocity};
    return static_cast<int>(std::clamp(speed / (kPoseUnit / kVelocityUnit), -kMost, kMost));
  };
  return {units(piece.right - turning(at.y, piece.y)), units(piece.down + turning(at.x, piece.x))};
}

}  // namespace

Point Grid::velocity(Point at) const {
  if (const Piece* const piece = piece_at(at)) return velocity_in(*piece, at);
  const int speed = value<Speed>(Plane::kSpeed, at);
  if (const Drift drift = value<Drift>(Plane::kDrift, at)) {
    return {drift * kPerSpeedUnit, (speed - kLevelFlight) * kPerSpeedUnit};
  }
  if (const Packed flowing = value<Packed>(Plane::kVelocity, at)) {
    return {right_of(flowing), down_of(flowing)};
  }
  return {0, speed != 0 ? (kSpeedUnit + speed) * kPerSpeedUnit : 0};
}

void Grid::set_velocity(Point at, Point velocity) {
  if (!falls(keys(at.y)[at.x])) return;
  const Traits traits = materials_.traits(element_of(cells(at.y)[at.x]));
  if ((traits & kFlows) != 0 && liquids_flow()) {
    if (use(Plane::kVelocity))
      plane<Packed>(Plane::kVelocity, at.y)[at.x] = pack_velocity(velocity);
    return;
  }
  if (velocity == Point{} || (materials_.all_traits() & kHasSpeed) == 0 || !use(Plane::kDrift)) {
    return;
  }
  const auto speed = [](int value) {
    return std::clamp(value / kPerSpeedUnit, -kMaxFlightSpeed * kSpeedUnit,
                      kMaxFlightSpeed * kSpeedUnit);
  };
  // A drift of 0 would mean that it is not in flight.
  const int drift = speed(velocity.x) != 0 ? speed(velocity.x) : (at.x + at.y) % 2 * 2 - 1;
  plane<Drift>(Plane::kDrift, at.y)[at.x] = static_cast<Drift>(drift);
  plane<Speed>(Plane::kSpeed, at.y)[at.x] = static_cast<Speed>(kLevelFlight + speed(velocity.y));
}

void Grid::drop_idle_flow() {
  if ((materials_.all_traits() & kFlows) != 0 && liquids_flow()) return;
  bool dropped = false;
  for (const PlaneInfo& info : kPlanes) {
    if (info.group != PlaneGroup::kFlow || row(info.plane, 0) == nullptr) continue;
    const auto [width, height] = info.size_in(size_);
    for (int y = 0; y < height; ++y) {
      // Zeros are not written, so that the system need not back them with memory.
      if (all_zero(row(info.plane, y), width * info.bytes)) continue;
      std::memset(raw_row(info.plane, y), 0, width * info.bytes);
      dropped = true;
    }
  }
  if (dropped) edited(bounds());
}

}  // namespace scree::detail
