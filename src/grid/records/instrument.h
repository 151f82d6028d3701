// Instruments and arrows, which are shown over the world. No rule reads them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "scree/geometry.h"

namespace scree::detail {

enum class Quantity : std::uint8_t {
  kTemperature,
  kPressure,
  kSpeed,
  kVoltage,
  kCurrent,
  kPh,
  kCount,
  kAfloat,
};
/// As a scene spells them.
inline constexpr std::string_view kQuantityNames[] = {"temperature", "pressure", "speed", "voltage",
                                                      "current",     "ph",       "count", "afloat"};

struct Instrument {
  static constexpr std::string_view kListName = "instruments";
  static constexpr std::size_t kMaxCount = 32;
  static constexpr int kMaxCharacters = 60;
  static constexpr int kMaxNumber = 1'000'000;
  static constexpr std::int64_t kRunning = -1;

  enum class Kind : std::uint8_t { kProbe, kRegion, kFlowMeter, kRuler, kStopwatch };
  static constexpr std::string_view kKindNames[] = {"probe", "region", "flow_meter", "ruler",
                                                    "stopwatch"};

  Kind kind = Kind::kProbe;
  Point at{};
  Point to{};  ///< The other corner of a region, or the other end of a line.
  Quantity quantity = Quantity::kTemperature;  ///< What a probe or a region shows.
  int number = 0;                              ///< Its readings are kept under this.
  std::string name{};
  std::int64_t started = 0;  ///< A stopwatch's steps.
  std::int64_t stopped = kRunning;

  static void fields(auto& self, auto& field) {
    field.number(self.kind, 0, static_cast<int>(Kind::kStopwatch));
    field.place(self.at);
    field.place(self.to);
    field.number(self.quantity, 0, static_cast<int>(Quantity::kCount));
    field.number(self.number, 0, kMaxNumber);
    field.text(self.name, std::size_t{4} * kMaxCharacters);
    field.number(self.started, 0, INT64_MAX);
    field.number(self.stopped, kRunning, INT64_MAX);
  }
};

struct Arrow {
  static constexpr std::string_view kListName = "arrows";
  static constexpr std::size_t kMaxCount = 500;

  Point at{};
  Point to{};  ///< Its head.

  static void fields(auto& self, auto& field) {
    field.place(self.at);
    field.place(self.to);
  }
};

}  // namespace scree::detail
