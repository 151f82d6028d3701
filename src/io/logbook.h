// The readings of instruments over time, for graphs and for CSV.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grid/records/instrument.h"
#include "scree/world.h"

namespace scree::io {

struct Reading {
  /// The first are those of `Quantity`.
  enum Column : std::uint8_t {
    kTemperature,
    kPressure,
    kSpeed,
    kVoltage,
    kCurrent,
    kPh,
    kRight,
    kDown,
    kFlow,     ///< In cells a second, since the reading before.
    kCrossed,  ///< All the cells so far.
    kLength,
    kTime,
    kColumns,
  };

  std::uint64_t step = 0;
  Pack pack;
  ElementId element = kEmpty;  ///< Of a region, the commonest.
  std::array<std::optional<double>, kColumns> values{};
  std::vector<std::pair<ElementId, int>> counts{};  ///< Of a region, the commonest first.
};

static_assert(Reading::kPh == static_cast<int>(detail::Quantity::kPh));

/// Without a flow, which takes time to measure.
Reading take_reading(const World& world, const detail::Instrument& instrument);

class Logbook {
 public:
  static constexpr std::uint64_t kUsualSteps = 6;

  /// When an instrument has `most` readings, every other one goes, and they come half as often.
  Logbook(std::uint64_t every, std::size_t most) : every_(every), most_(most) {}

  /// Call it after every step. Whatever was noted of later steps is forgotten.
  void note(const World& world, std::span<const detail::Instrument> instruments);
  void clear() { logs_.clear(); }

  /// Those up to a step, so that they follow rewind.
  [[nodiscard]] std::span<const Reading> readings(const detail::Instrument& instrument,
                                                  std::uint64_t step) const;
  /// docs/command-line.md gives the columns. An instrument numbered 0 is a plain probe.
  [[nodiscard]] std::string csv(std::span<const detail::Instrument> instruments,
                                std::uint64_t step) const;

 private:
  struct Log {
    std::vector<Reading> readings;
    std::uint64_t every = 0;
    std::uint64_t noted = 0;
    double crossed = 0;
  };
  /// Undo can bring back an instrument whose number has since gone to another.
  using Key = std::array<int, 6>;
  static Key key_of(const detail::Instrument& instrument);
  void note(const World& world, const detail::Instrument& instrument, Log& log) const;

  std::uint64_t every_;
  std::size_t most_;
  std::map<Key, Log> logs_;
};

}  // namespace scree::io
