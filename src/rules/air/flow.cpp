// The equations of a slightly compressible gas. Every division rounds toward zero, so neither side
// is favoured. Every value is bounded and loses a little in each step, so the air cannot run away
// and always comes to rest. The loops are plain so that compilers vectorise them.
#include <algorithm>
#include <cstdlib>

#include "rules/air/airflow.h"
#include "rules/lanes.h"

namespace scree::detail {
namespace {

/// The wind that would cross a node in one step.
constexpr int kCrossing = kAirScale * kWindUnit;
/// A stronger wind carries itself no faster than this.
constexpr int kFastestCarry = kCrossing / 4;

// Each is the divisor of a step's change. Sound goes about a cell and a half a stage.
constexpr int kInertia = 2;
constexpr int kSoftness = 3;
constexpr int kMuffling = 32;  ///< Of sound, by resisting compression.
// Else a checkerboard of wind would feed itself.
static_assert(8.0 / (kInertia * kSoftness) + 16.0 / kMuffling + 8.0 * kFastestCarry / kCrossing <
              4);
constexpr int kBuoyancy = 64;
constexpr int kFriction = 128;
constexpr int kLeak = 16;  ///< Out of the plane. A tighter room chokes a fan.
constexpr int kCooling = 256;

constexpr AirValue faded(int value, int divisor, int least) {
  const int size = value < 0 ? -value : value;
  const int left = std::clamp(size - size / divisor - least, 0, kMaxAirValue);
  return static_cast<AirValue>(value < 0 ? -left : left);
}

/// What a wind brings to `own`, times `kCrossing`. It smears only as much as keeps it stable:
/// taking all from upwind would smear an eddy away before it had turned once.
constexpr int brought(int wind, int before, int own, int after) {
  const int carry = std::clamp(wind, -kFastestCarry, kFastestCarry);
  const int speed = carry < 0 ? -carry : carry;
  const int smearing = speed / 8 + speed * speed / (kFastestCarry * 3);
  return (carry * (before - after) + smearing * (before + after - 2 * own)) / 2;
}

/// The faces along one axis. `along` is the step to the next node that way, and `across` the other.
void accelerate_row(const AirValue* wind, const AirValue* crosswind, const AirValue* pressure,
                    const AirValue* lift, int lifts, Index along, Index across, int count,
                    AirValue* __restrict next) {
  for (int i = 0; i < count; ++i) {
    const int own = wind[i];
    const int before = wind[i - along];
    const int after = wind[i + along];
    const int near_far = crosswind[i];
    const int near_near = crosswind[i - across];
    const int far_far = crosswind[i + along];
    const int far_near = crosswind[i + along - across];
    const int sideways = (near_far + near_near + far_far + far_near) / 4;
    const int carried = brought(own, before, own, after) +
                        brought(sideways, wind[i - across], own, wind[i + across]);
    const int spreading =
        (after - own + far_far - far_near) - (own - before + near_far - near_near);
    const int driven = own + carried / kCrossing + spreading / kMuffling +
                       (pressure[i] - pressure[i + along]) / kInertia -
                       ((lift[i] + lift[i + along]) & lifts) / kBuoyancy;
    next[i] = static_cast<AirValue>(next[i] & faded(driven, kFriction, 2));
  }
}

void carry_lift_row(const AirValue* lift, const AirValue* wind_x, const AirValue* wind_y,
                    Index stride, int count, AirValue* __restrict next) {
  for (int i = 0; i < count; ++i) {
    const auto from = [&](int inflow, Index offset) {
      return std::clamp(inflow, 0, kFastestCarry) * (lift[i + offset] - lift[i]);
    };
    const int carried = from(wind_x[i - 1], -1) + from(-wind_x[i], 1) +
                        from(wind_y[i - stride], -stride) + from(-wind_y[i], stride);
    next[i] = faded(std::max(lift[i] + carried / kCrossing, 0), kCooling, 1);
  }
}

int compress_row(const AirValue* wind_x, const AirValue* wind_y, const AirValue* lift, Index stride,
                 int count, AirValue* __restrict pressure) {
  int any = 0;
  for (int i = 0; i < count; ++i) {
    const int outflow = wind_x[i] - wind_x[i - 1] + wind_y[i] - wind_y[i - stride];
    pressure[i] = faded(pressure[i] - outflow / kSoftness, kLeak, 1);
    any |= pressure[i] | wind_x[i] | wind_y[i] | lift[i];
  }
  return any;
}

template <typename Visit>
void for_each_node(const Air& air, Rect nodes, const Visit& visit) {
  for (int y = nodes.y; y < nodes.bottom(); ++y) {
    for_each_lane(air.index({nodes.x, y}), air.index({nodes.right(), y}), visit);
  }
}

void accelerate_all(const Air& air, Rect nodes, NextAir next) {
  const Index stride = air.stride();
  for (int y = nodes.y; y < nodes.bottom(); ++y) {
    const Index at = air.index({nodes.x, y});
    const AirValue* const wind_x = air.planes().wind_x + at;
    const AirValue* const wind_y = air.planes().wind_y + at;
    const AirValue* const pressure = air.planes().pressure + at;
    const AirValue* const lift = air.planes().lift + at;
    accelerate_row(wind_x, wind_y, pressure, lift, 0, 1, stride, nodes.width, next.wind_x + at);
    accelerate_row(wind_y, wind_x, pressure, lift, ~0, stride, 1, nodes.width, next.wind_y + at);
    carry_lift_row(lift, wind_x, wind_y, stride, nodes.width, next.lift + at);
  }
}

bool compress_all(const Air& air, Rect nodes, NextAir next) {
  const AirPlanes& now = air.planes();
  int any = 0;
  for (int y = nodes.y; y < nodes.bottom(); ++y) {
    const Index at = air.index({nodes.x, y});
    any |= compress_row(next.wind_x + at, next.wind_y + at, next.lift + at, air.stride(),
                        nodes.width, now.pressure + at);
    std::copy_n(next.wind_x + at, nodes.width, now.wind_x + at);
    std::copy_n(next.wind_y + at, nodes.width, now.wind_y + at);
    std::copy_n(next.lift + at, nodes.width, now.lift + at);
  }
  return any != 0;
}

}  // namespace

void push_air(const Air& air, const Kernels& kernels, Rect nodes, NextAir next) {
  const AirPlanes now = air.planes();
  const Index stride = air.stride();
  with_vectors(kernels, [&] {
    for_each_node(air, nodes, [=](Index i) {
      const auto pushed = [&](int wind, Index along) {
        return within(wind + (now.pressure[i] - now.pressure[i + along]) / kInertia, kMaxAirValue);
      };
      now.wind_x[i] = static_cast<AirValue>(next.wind_x[i] & pushed(now.wind_x[i], 1));
      now.wind_y[i] = static_cast<AirValue>(next.wind_y[i] & pushed(now.wind_y[i], stride));
    });
  });
}

void squeeze_air(const Air& air, const Kernels& kernels, Rect nodes) {
  const AirPlanes now = air.planes();
  const Index stride = air.stride();
  with_vectors(kernels, [&] {
    for_each_node(air, nodes, [=](Index i) {
      const int outflow =
          now.wind_x[i] - now.wind_x[i - 1] + now.wind_y[i] - now.wind_y[i - stride];
      now.pressure[i] =
          static_cast<AirValue>(within(now.pressure[i] - outflow / kSoftness, kMaxAirValue));
    });
  });
}

void accelerate_air(const Air& air, const Kernels& kernels, Rect nodes, NextAir next) {
  with_vectors(kernels, [&] { accelerate_all(air, nodes, next); });
}

bool compress_air(const Air& air, const Kernels& kernels, Rect nodes, NextAir next) {
  return with_vectors(kernels, [&] { return compress_all(air, nodes, next); });
}

}  // namespace scree::detail
