#include "io/logbook.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/sort.h"
#include "base/text.h"
#include "world/measure.h"

namespace scree::io {
namespace {

using detail::Instrument;
using detail::Quantity;

/// A larger region is read less often, in proportion.
constexpr std::int64_t kCellsAReading = 65'536;

Rect area_of(const Instrument& instrument) {
  return detail::Corners{instrument.at, instrument.to}.area();
}

void read_region(const World& world, const Instrument& region, Reading& reading) {
  const Rect area = area_of(region);
  const std::vector<int> counts = detail::census_of(world, area);
  for (int id = 1; id < std::ssize(counts); ++id) {
    if (counts[id] > 0) reading.counts.emplace_back(id, counts[id]);
  }
  detail::sort_all(reading.counts, [](const auto& a, const auto& b) {
    return a.second != b.second ? a.second > b.second : a.first < b.first;
  });
  reading.element = reading.counts.empty() ? kEmpty : reading.counts[0].first;
  reading.values[Reading::kTemperature] = measure(world, Quantity::kTemperature, area);
  if (region.quantity != Quantity::kTemperature && region.quantity <= Quantity::kPh)
    reading.values[static_cast<int>(region.quantity)] = measure(world, region.quantity, area);
}

/// A spreadsheet would run "=1+1", and take "1/2" for a date.
std::string csv_text(std::string text) {
  const auto letters = std::count_if(text.begin(), text.end(), [](char c) {
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || static_cast<unsigned char>(c) > 127;
  });
  const std::string_view start = trimmed(text).substr(0, 1);
  const std::string word = lower_case(trimmed(text));
  const bool looks_like_value =
      word == "true" || word == "false" ||
      (letters < 4 && text.find_first_of("0123456789") != std::string::npos);
  if (start.find_first_of("=+-@") == 0 || looks_like_value) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string csv_number(std::optional<double> number) {
  return number ? decimal(std::round(*number * 1e4) / 1e4 + 0.0) : "";
}

/// An id may be all digits.
std::string id_in(const Reading& reading, ElementId element) {
  const std::string& id = reading.pack.info(element).id;
  return id[0] <= '9' ? csv_text(id) : id;
}

}  // namespace

Reading take_reading(const World& world, const Instrument& instrument) {
  Reading reading{world.steps(), world.pack(), world.element_at(instrument.at)};
  const Rect area = area_of(instrument);
  switch (instrument.kind) {
    case Instrument::Kind::kProbe:
      for (int quantity = 0; quantity <= Reading::kPh; ++quantity) {
        reading.values[quantity] = measure(world, static_cast<Quantity>(quantity),
                                           {instrument.at.x, instrument.at.y, 1, 1});
      }
      reading.values[Reading::kRight] = world.velocity_at(instrument.at).x;
      reading.values[Reading::kDown] = world.velocity_at(instrument.at).y;
      break;
    case Instrument::Kind::kRegion:
      read_region(world, instrument, reading);
      break;
    case Instrument::Kind::kRuler:
      reading.values[Reading::kLength] = std::sqrt(1.0 * (area.width - 1) * (area.width - 1) +
                                                   1.0 * (area.height - 1) * (area.height - 1));
      break;
    case Instrument::Kind::kStopwatch: {
      const bool runs = instrument.stopped == Instrument::kRunning;
      const double end =
          runs ? static_cast<double>(world.steps()) : static_cast<double>(instrument.stopped);
      reading.values[Reading::kTime] =
          std::max(end - static_cast<double>(instrument.started), 0.0) / kStepsPerSecond;
      break;
    }
    case Instrument::Kind::kFlowMeter:
      break;
  }
  return reading;
}

Logbook::Key Logbook::key_of(const Instrument& instrument) {
  const auto [at, to] = std::pair(instrument.at, instrument.to);
  return {instrument.number, static_cast<int>(instrument.kind), at.x, at.y, to.x, to.y};
}

void Logbook::note(const World& world, std::span<const Instrument> instruments) {
  for (const Instrument& instrument : instruments)
    note(world, instrument, logs_[key_of(instrument)]);
  // One that has been removed keeps its readings for Undo, while there is room.
  if (logs_.size() <= std::max(Instrument::kMaxCount, instruments.size())) return;
  for (auto log = logs_.begin(); log != logs_.end();)
    log = log->second.noted == world.steps() ? std::next(log) : logs_.erase(log);
}

void Logbook::note(const World& world, const Instrument& instrument, Log& log) const {
  const std::uint64_t step = world.steps();
  std::vector<Reading>& all = log.readings;
  if (step == log.noted && !all.empty()) return;
  if (step < log.noted) {
    while (!all.empty() && all.back().step >= step) all.pop_back();
    log.crossed = all.empty() ? 0 : all.back().values[Reading::kCrossed].value_or(0);
  }
  log.noted = step;
  if (all.empty()) {
    const Rect area = area_of(instrument);
    const bool is_region = instrument.kind == Instrument::Kind::kRegion;
    log.every =
        every_ *
        (1 + (is_region ? (std::int64_t{area.width} * area.height - 1) / kCellsAReading : 0));
  } else if (instrument.kind == Instrument::Kind::kFlowMeter) {
    log.crossed += detail::flow_across(world, instrument.at, instrument.to);
  }
  if (!all.empty() && step - all.back().step < log.every) return;

  Reading reading = take_reading(world, instrument);
  if (instrument.kind == Instrument::Kind::kFlowMeter) {
    reading.values[Reading::kCrossed] = log.crossed;
    reading.values[Reading::kFlow] =
        all.empty() ? 0
                    : (log.crossed - *all.back().values[Reading::kCrossed]) * kStepsPerSecond /
                          static_cast<double>(step - all.back().step);
  }
  all.push_back(std::move(reading));
  if (all.size() < most_) return;
  std::size_t place = 0;
  std::erase_if(all, [&](const Reading&) { return place++ % 2 == 1; });
  log.every *= 2;
}

std::span<const Reading> Logbook::readings(const Instrument& instrument, std::uint64_t step) const {
  const auto found = logs_.find(key_of(instrument));
  if (found == logs_.end()) return {};
  const std::vector<Reading>& all = found->second.readings;
  const auto later = std::partition_point(all.begin(), all.end(),
                                          [&](const Reading& one) { return one.step <= step; });
  return {all.data(), static_cast<std::size_t>(later - all.begin())};
}

std::string Logbook::csv(std::span<const Instrument> instruments, std::uint64_t step) const {
  struct Row {
    const Reading* reading;
    const Instrument* instrument;
  };
  std::vector<Row> rows;
  std::set<std::string> counted;
  for (const Instrument& instrument : instruments) {
    for (const Reading& reading : readings(instrument, step)) {
      rows.push_back({&reading, &instrument});
      for (const auto& [element, cells] : reading.counts)
        counted.insert(reading.pack.info(element).id);
    }
  }
  detail::sort_all(rows, [](const Row& a, const Row& b) {
    return a.reading->step != b.reading->step ? a.reading->step < b.reading->step
                                              : a.instrument < b.instrument;
  });
  const bool has_more = std::any_of(instruments.begin(), instruments.end(),
                                    [](const Instrument& one) { return one.number != 0; });
  std::string text =
      "step,seconds,x,y,element,temperature,velocity_right,velocity_down,pressure,"
      "voltage,current,ph";
  if (has_more) text += ",kind,name,speed,flow,crossed,length,time";
  for (const std::string& id : counted) text += ",count_" + id;
  for (const auto& [reading, instrument] : rows) {
    text += join({"\n", std::to_string(reading->step), ",",
                  csv_number(static_cast<double>(reading->step) / kStepsPerSecond), ",",
                  std::to_string(instrument->at.x), ",", std::to_string(instrument->at.y), ",",
                  id_in(*reading, reading->element)});
    using Column = Reading::Column;
    for (const Column column : {Column::kTemperature, Column::kRight, Column::kDown,
                                Column::kPressure, Column::kVoltage, Column::kCurrent, Column::kPh})
      text += ',' + csv_number(reading->values[column]);
    if (!has_more) continue;
    text += join({",", Instrument::kKindNames[static_cast<int>(instrument->kind)], ",",
                  csv_text(instrument->name)});
    for (const Column column :
         {Column::kSpeed, Column::kFlow, Column::kCrossed, Column::kLength, Column::kTime})
      text += ',' + csv_number(reading->values[column]);
    std::map<std::string_view, int> counts;
    for (const auto& [element, cells] : reading->counts)
      counts[reading->pack.info(element).id] = cells;
    for (const std::string& id : counted)
      text +=
          ',' + (instrument->kind == Instrument::Kind::kRegion ? std::to_string(counts[id]) : "");
  }
  // Excel takes a file without this mark to be in the system's old encoding.
  const bool is_ascii =
      std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
  return join({is_ascii ? "" : "\xEF\xBB\xBF", text, "\n"});
}

}  // namespace scree::io
