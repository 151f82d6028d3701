// A sensor is two elements, of which the second gives current.
#include <bitset>

#include "grid/barometer.h"
#include "rules/apparatus/bench.h"
#include "rules/chemistry/transmute.h"

namespace scree::detail::apparatus {
namespace {

/// A touch is remembered for so many steps, or a stream of grains would make it flicker.
constexpr int kTouchSteps = 10;

using Signals = std::bitset<kRadioChannels + 1>;

bool is_set_off(const Bench& bench, const Device& sensor, Stimulus what, Point at,
                const Signals& signals) {
  const auto any_side = [&](const auto& test) {
    return std::any_of(kSidesOfCell.begin(), kSidesOfCell.end(),
                       [&](Point side) { return test(at + side); });
  };
  const int reading = bench.grid.reading(at);
  switch (what) {
    case Stimulus::kLight:
      bench.set_reading(at, reading / 2);
      return reading >= sensor.setting;
    case Stimulus::kPressure:
      return any_side([&](Point other) {
        return yields(bench.key(other)) &&
               pressure_at(bench.grid, other) >= sensor.setting * kKilopascal;
      });
    case Stimulus::kElement: {
      const bool is_touched = sensor.setting != kEmpty && any_side([&](Point other) {
                                return bench.id(other) == sensor.setting;
                              });
      bench.set_reading(at, is_touched ? kTouchSteps : std::max(reading - 1, 0));
      return is_touched || reading > 1;
    }
    case Stimulus::kSignal:
      break;
  }
  return signals[sensor.setting];
}

}  // namespace

void sense(const Bench& bench) {
  Signals signals;
  for (const Device& device : bench.devices) {
    if (device.element->machine == Machine::kTransmitter && device.is_powered &&
        device.setting <= kRadioChannels)
      signals[device.setting] = true;
  }
  for (const Device& device : bench.devices) {
    const auto& senses = device.element->senses;
    if (!senses) continue;
    for (const Point at : device.cells) {
      if (bench.id(at) != device.id) continue;
      const auto& next =
          is_set_off(bench, device, senses->what, at, signals) ? senses->into : senses->otherwise;
      if (next && *next != device.id) reshape(bench.world, at, *next);
    }
  }
}

}  // namespace scree::detail::apparatus
