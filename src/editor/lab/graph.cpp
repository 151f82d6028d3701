#include "editor/lab/graph.h"

#include <algorithm>
#include <cmath>

#include "base/catalogue.h"
#include "base/languages.h"
#include "editor/lab/quantities.h"

namespace scree::editor {
namespace {

using detail::Instrument;
using detail::Quantity;
using io::Reading;

/// Of the readings in each, the lowest and the highest are drawn, so that no peak is lost.
constexpr std::size_t kMostColumns = 100;
constexpr std::size_t kMostElements = 5;
constexpr Color kLineColor{0xe8, 0xb8, 0x5c};

/// In seconds and in the quantity's own unit, until the graph is fitted.
template <typename ValueOf>
Trace trace_of(std::span<const Reading> readings, const ValueOf& value_of) {
  Trace trace{.color = kLineColor};
  const std::size_t width = readings.size() / kMostColumns + 1;
  for (std::size_t start = 0; start < readings.size(); start += width) {
    const Reading* ends[2] = {};
    for (const Reading& one : readings.subspan(start, std::min(width, readings.size() - start))) {
      if (!value_of(one)) continue;
      if (ends[0] == nullptr || value_of(one) < value_of(*ends[0])) ends[0] = &one;
      if (ends[1] == nullptr || value_of(one) >= value_of(*ends[1])) ends[1] = &one;
    }
    if (ends[0] == nullptr) continue;
    for (const Reading* one : {std::min(ends[0], ends[1]), std::max(ends[0], ends[1])}) {
      trace.points.push_back(static_cast<float>(one->step - readings[0].step));
      trace.points.push_back(static_cast<float>(*value_of(*one)));
    }
  }
  return trace;
}

std::vector<Trace> counts_of(std::span<const Reading> readings) {
  std::vector<Trace> traces;
  std::vector<std::string> ids;
  // What has gone is as telling as what is there.
  for (const Reading* sample : {&readings.back(), &readings.front()}) {
    for (const auto& counted : sample->counts) {
      const ElementInfo& info = sample->pack.info(counted.first);
      if (traces.size() == kMostElements || std::count(ids.begin(), ids.end(), info.id) > 0)
        continue;
      ids.push_back(info.id);
      traces.push_back(trace_of(readings, [&](const Reading& one) {
        for (const auto& [element, cells] : one.counts) {
          if (one.pack.info(element).id == info.id) return std::optional<double>(cells);
        }
        return std::optional(0.0);
      }));
      traces.back().label = local_name(sample->pack, counted.first);
      // On a dark ground.
      const auto lit = [](int part) { return static_cast<std::uint8_t>(64 + part * 3 / 4); };
      traces.back().color = {lit(info.color.red), lit(info.color.green), lit(info.color.blue)};
    }
  }
  return traces;
}

/// Round ends, and never so near that the last digit's noise fills the graph.
std::pair<double, double> range_of(const std::vector<Trace>& traces, bool from_zero) {
  double least = from_zero ? 0 : HUGE_VAL;
  double most = -least;
  for (const Trace& trace : traces) {
    for (std::size_t i = 1; i < trace.points.size(); i += 2) {
      least = std::min<double>(least, trace.points[i]);
      most = std::max<double>(most, trace.points[i]);
    }
  }
  if (least > most) return {0, 1};
  double step = 1;
  while (step * 20 < most - least) step *= 10;
  least = std::floor(least / step) * step;
  return {least, std::max(std::ceil(most / step) * step, least + step)};
}

}  // namespace

Control graph_of(const Instrument& instrument, std::span<const Reading> readings, Degrees degrees) {
  const bool is_flow = instrument.kind == Instrument::Kind::kFlowMeter;
  const Quantity quantity = is_flow ? Quantity::kSpeed : instrument.quantity;
  const bool is_warmth = quantity == Quantity::kTemperature;
  Control graph{.kind = Control::Kind::kGraph, .label = tr("Graph")};
  if (quantity != Quantity::kCount) {
    graph.traces = {trace_of(readings, [&](const Reading& one) {
      const std::optional<double> value =
          one.values[is_flow ? Reading::kFlow : static_cast<int>(quantity)];
      return value && is_warmth ? from_celsius(*value, degrees) : value;
    })};
  } else if (!readings.empty()) {
    graph.traces = counts_of(readings);
  }
  const auto [least, most] =
      range_of(graph.traces, quantity == Quantity::kCount || quantity == Quantity::kSpeed);
  const double start = readings.empty() ? 0 : static_cast<double>(readings[0].step);
  const double steps =
      std::max(readings.empty() ? 0 : static_cast<double>(readings.back().step) - start,
               5.0 * kStepsPerSecond);
  for (Trace& trace : graph.traces) {
    for (std::size_t i = 0; i < trace.points.size(); i += 2) {
      trace.points[i] = static_cast<float>(trace.points[i] / steps);
      trace.points[i + 1] = static_cast<float>((most - trace.points[i + 1]) / (most - least));
    }
  }
  for (const double end : {most, least})
    graph.stops.push_back(
        amount_text(quantity, is_warmth ? as_celsius(end, degrees) : end, degrees));
  for (const double end : {start, start + steps})
    graph.stops.push_back(tr("{seconds} s", local_number(end / kStepsPerSecond, 1)));
  return graph;
}

}  // namespace scree::editor
