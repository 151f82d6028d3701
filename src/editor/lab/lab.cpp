#include "editor/lab/lab.h"

#include <algorithm>
#include <cmath>

#include "base/annex.h"
#include "base/languages.h"
#include "editor/lab/quantities.h"

namespace scree::editor {
namespace {

using detail::Arrow;
using detail::Instrument;
using detail::Quantity;
using detail::Sign;
using io::Reading;

/// In cells. A shorter drag is a click.
constexpr int kShortestDrag = 3;
constexpr std::uint64_t kStepsBetweenGraphs = 12;

int cells_between(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

template <typename Record>
std::vector<Record> copy_of(std::span<const Record> records) {
  return {records.begin(), records.end()};
}

}  // namespace

Reading Lab::latest(const Instrument& instrument) const {
  const std::span<const Reading> all = readings(instrument);
  // While it is paused, the player may change the world with no step to note it.
  const bool is_noted = !workspace_.paused || instrument.kind == Instrument::Kind::kFlowMeter;
  if (all.empty() || !is_noted) return io::take_reading(workspace_.world(), instrument);
  Reading reading = all.back();
  if (instrument.kind == Instrument::Kind::kStopwatch)
    return io::take_reading(workspace_.world(), instrument);
  if (instrument.kind != Instrument::Kind::kFlowMeter) return reading;
  // Grains come one by one, so a meter shows the last second.
  const Reading& earlier = all[all.size() - std::min<std::size_t>(all.size(), 11)];
  if (earlier.step < reading.step) {
    reading.values[Reading::kFlow] =
        (*reading.values[Reading::kCrossed] - *earlier.values[Reading::kCrossed]) *
        kStepsPerSecond / static_cast<double>(reading.step - earlier.step);
  }
  return reading;
}

std::string Lab::name_of(const Instrument& instrument) const {
  return instrument.name.empty()
             ? tr("{name} {number}", kind_label(instrument.kind), instrument.number)
             : tr_content(instrument.name);
}

std::string Lab::value_text(const Instrument& instrument, const Reading& reading) const {
  const auto figure = [&](Reading::Column column) {
    return local_number(reading.values[column].value_or(0), 10);
  };
  switch (instrument.kind) {
    case Instrument::Kind::kFlowMeter:
      return tr("{speed} cells/s", figure(Reading::kFlow));
    case Instrument::Kind::kRuler:
      return tr("{number} cells", figure(Reading::kLength));
    case Instrument::Kind::kStopwatch:
      return tr("{seconds} s", figure(Reading::kTime));
    default:
      break;
  }
  if (instrument.quantity != Quantity::kCount) {
    return amount_text(instrument.quantity, reading.values[static_cast<int>(instrument.quantity)],
                       settings_.degrees);
  }
  if (reading.counts.empty()) return tr("{number} cells", 0);
  return tr("{element} {number}", local_name(reading.pack, reading.counts[0].first),
            reading.counts[0].second);
}

const std::vector<std::string>& Lab::placards() {
  const std::uint64_t steps = workspace_.world().steps();
  const std::array<std::uint64_t, 3> moment{
      workspace_.paused ? steps : steps / io::Logbook::kUsualSteps,
      static_cast<std::uint64_t>(workspace_.document().changes), outbox_.lists_revision()};
  if (std::exchange(placards_moment_, moment) == moment && placards_.size() == instruments().size())
    return placards_;
  placards_.clear();
  for (const Instrument& one : instruments())
    placards_.push_back(tr("{name}: {value}", name_of(one), value_text(one, latest(one))));
  return placards_;
}

void Lab::apply(op::SetRecords records, std::string_view control) {
  if (control.empty() || control != last_control_ || last_epoch_ != workspace_.epoch())
    workspace_.begin_edit();
  workspace_.apply(std::move(records));
  last_control_ = control;
  last_epoch_ = workspace_.epoch();
  outbox_.invalidate_lists();
}

SCREE_ANNEX(put_instrument) void Lab::put_instrument(Point from, Point to) {
  using Kind = Instrument::Kind;
  std::vector<Instrument> all = copy_of(instruments());
  if (!workspace_.bounds().contains(from)) return;
  if (all.size() == Instrument::kMaxCount)
    return outbox_.complain(tr("A world can have {limit} instruments", Instrument::kMaxCount));
  const bool is_drag = cells_between(from, to) >= kShortestDrag;
  const bool is_point = kind == Kind::kProbe || kind == Kind::kStopwatch;
  if (!is_drag && !is_point) return outbox_.tell(tr("Drag from one end to the other"));
  Instrument made{
      .kind = is_drag && kind == Kind::kProbe ? Kind::kRegion : kind,
      .at = from,
      .to = is_drag && kind != Kind::kStopwatch ? detail::clamped(to, workspace_.bounds()) : from,
      .number = 1,
      .started = static_cast<std::int64_t>(workspace_.world().steps())};
  if (made.kind == Kind::kProbe && workspace_.world().voltage_at(from))
    made.quantity = Quantity::kVoltage;
  while (std::any_of(all.begin(), all.end(),
                     [&](const Instrument& one) { return one.number == made.number; }))
    ++made.number;
  all.push_back(std::move(made));
  replace(all);
  outbox_.show_panel("lab");
}

SCREE_ANNEX(put_label) void Lab::put_label(Point from, Point to) {
  if (!workspace_.bounds().contains(from)) return;
  std::vector<Arrow> arrows = copy_of(workspace_.records<Arrow>());
  std::vector<Sign> signs = copy_of(workspace_.records<Sign>());
  const bool is_drag = cells_between(from, to) >= kShortestDrag;
  if (is_drag ? arrows.size() == Arrow::kMaxCount : signs.size() == Sign::kMaxCount)
    return outbox_.complain(
        tr("A world can have {limit} labels, and as many arrows", Sign::kMaxCount));
  if (is_drag) {
    arrows.push_back({from, detail::clamped(to, workspace_.bounds())});
    return replace(arrows);
  }
  signs.push_back({from, tr("Label")});
  ++labels_put;
  replace(signs);
  outbox_.show_panel("lab");
}

SCREE_ANNEX(take_down) void Lab::take_down(Point at, int reach) {
  int nearest = reach + 1;
  std::optional<op::SetRecords> change;
  const auto consider = [&]<typename Record>(std::span<const Record> all) {
    for (const Record& one : all) {
      int distance = cells_between(one.at, at);
      if constexpr (requires { one.to; }) distance = std::min(distance, cells_between(one.to, at));
      if (distance >= nearest) continue;
      nearest = distance;
      std::vector<Record> rest = copy_of(all);
      rest.erase(rest.begin() + (&one - all.data()));
      change = op::SetRecords::to(rest);
    }
  };
  consider(instruments());
  consider(workspace_.records<Sign>());
  consider(workspace_.records<Arrow>());
  if (change) apply(*std::move(change), {});
}

SCREE_ANNEX(note_step) void Lab::note_step() {
  logbook_.note(workspace_.world(), instruments());
  if (workspace_.world().steps() % kStepsBetweenGraphs == 0 && std::exchange(is_watched, false))
    outbox_.invalidate_lists();
}

void Lab::export_csv() {
  outbox_.request({.kind = Request::Kind::kExport,
                   .name = workspace_.document().file_name(".csv"),
                   .data = logbook_.csv(instruments(), workspace_.world().steps())});
}

}  // namespace scree::editor
