#include "editor/lab/lab_form.h"

#include <cmath>

#include "base/annex.h"
#include "base/languages.h"
#include "base/text.h"
#include "editor/lab/graph.h"
#include "editor/lab/quantities.h"
#include "editor/lessons/lesson_form.h"

namespace scree::editor {
namespace {

using detail::Instrument;
using detail::Quantity;

std::string counts_text(const io::Reading& reading) {
  constexpr std::size_t kMostNamed = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(reading.counts.size(), kMostNamed); ++i) {
    const auto [element, cells] = reading.counts[i];
    text += join(
        {i > 0 ? " · " : "", tr("{element} {number}", local_name(reading.pack, element), cells)});
  }
  return text;
}

/// From the coldest matter to the hottest, in whole degrees.
ThermalRange range_of_matter(const World& world) {
  ThermalRange range{kMaxTemperature, kMinTemperature};
  for (int y = 0; y < world.size().height; ++y) {
    for (int x = 0; x < world.size().width; ++x) {
      if (world.element_at({x, y}) == kEmpty) continue;
      const double celsius = world.temperature_at({x, y});
      range = {std::min(range.coldest, std::floor(celsius)),
               std::max(range.hottest, std::ceil(celsius))};
    }
  }
  return range.hottest < range.coldest
             ? ThermalRange{}
             : ThermalRange{range.coldest, std::max(range.hottest, range.coldest + 1)};
}

}  // namespace

SCREE_ANNEX(lab_form) Form LabForm::pass(std::string_view use) {
  const Pack pack = workspace_.pack();
  state_.degrees = settings_.degrees;
  std::string_view rest = use;
  control_ = take_until(rest, '\n');
  if (std::exchange(tool_seen_, hand_.tool()) != tool_seen_) {
    if (tool_seen_ == Tool::kMeasure) page_ = Page::kInstruments;
    if (tool_seen_ == Tool::kLabel) page_ = Page::kLabels;
  }
  if (use == "\n") state_.offer({});
  FormBuilder top(pack, state_, use);
  top.row();
  const auto tab = [&](Page page, const char* id, std::string label) {
    if (top.button(id, {.label = std::move(label), .checked = page == page_})) page_ = page;
  };
  tab(Page::kInstruments, "page:instruments", tr("Instruments"));
  tab(Page::kLabels, "page:labels", tr("Labels"));
  tab(Page::kLesson, "page:lesson", tr("Lesson"));

  FormBuilder out(pack, state_, use);
  if (page_ == Page::kInstruments) instruments_page(out);
  if (page_ == Page::kLabels) labels_page(out);
  if (page_ == Page::kLesson)
    lesson_rows(out, {workspace_, lab_, tutor_, hand_, outbox_, control_});
  return {.command = "lab",
          .page = std::to_string(static_cast<int>(page_)),
          .tabs = std::move(top.finish()[0].controls),
          .rows = out.finish()};
}

void LabForm::instruments_page(FormBuilder& out) {
  lab_.is_watched = true;
  std::vector<Instrument> all(lab_.instruments().begin(), lab_.instruments().end());
  const std::string before = detail::encode_records(all);
  std::vector<Instrument> kept;
  for (Instrument& one : all) {
    if (instrument_rows(out, one, join({"instrument", std::to_string(one.number), "."})))
      kept.push_back(one);
  }
  if (detail::encode_records(kept) != before)
    lab_.replace(kept, control_.ends_with("name") ? control_ : "");

  out.heading(tr("Add an instrument"));
  const bool is_in_hand = hand_.tool() == Tool::kMeasure;
  const bool is_point =
      lab_.kind == Instrument::Kind::kProbe || lab_.kind == Instrument::Kind::kStopwatch;
  out.row({}, !is_in_hand ? ""
              : is_point  ? tr("Now click in the world.")
                          : tr("Now drag in the world."));
  for (int number = 0; number < std::ssize(Instrument::kKindNames); ++number) {
    const auto kind = static_cast<Instrument::Kind>(number);
    const bool is_on = is_in_hand && kind == lab_.kind;
    if (!out.button(join({"add:", Instrument::kKindNames[number]}),
                    {.label = kind_label(kind), .checked = is_on}))
      continue;
    lab_.kind = kind;
    if (is_on) hand_.choose_painting_tool();
    if (!is_on) hand_.choose_tool(Tool::kMeasure);
  }
  if (!all.empty()) {
    out.heading(tr("Readings"));
    out.row();
    if (out.button("csv", {.label = tr("Export as CSV"), .icon = "export_pack"})) lab_.export_csv();
    if (out.button("forget", {.label = tr("Start the graphs again"), .icon = "clear"}))
      lab_.forget_readings();
  }
  thermal_rows(out);
}

bool LabForm::instrument_rows(FormBuilder& out, Instrument& instrument, const std::string& id) {
  using Kind = Instrument::Kind;
  const io::Reading reading = lab_.latest(instrument);
  out.heading(
      tr("{name}: {value}", lab_.name_of(instrument), lab_.value_text(instrument, reading)));
  if (instrument.kind <= Kind::kFlowMeter) {
    out.row({}, instrument.kind == Kind::kFlowMeter
                    ? tr("{number} cells have crossed.",
                         local_number(reading.values[io::Reading::kCrossed].value_or(0), 1))
                    : counts_text(reading));
    out.add(id + "graph", graph_of(instrument, lab_.readings(instrument), settings_.degrees));
  }
  if (instrument.kind == Kind::kStopwatch) stopwatch_buttons(out, instrument, id);
  if (!out.fold(id + "fold", tr("Change it"))) return true;
  if (instrument.kind <= Kind::kRegion) {
    out.row(tr("It shows"));
    const Quantity last = instrument.kind == Kind::kRegion ? Quantity::kCount : Quantity::kPh;
    for (int number = 0; number <= static_cast<int>(last); ++number) {
      const auto quantity = static_cast<Quantity>(number);
      if (out.button(
              join({id, detail::kQuantityNames[number]}),
              {.label = quantity_label(quantity), .checked = quantity == instrument.quantity}))
        instrument.quantity = quantity;
    }
  }
  out.row(tr("Name"));
  if (const auto typed = out.add(id + "name", {.kind = Control::Kind::kText,
                                               .label = tr("Name"),
                                               .value = tr_content(instrument.name)}))
    instrument.name = printable(first_characters(*typed, Instrument::kMaxCharacters));
  out.row();
  return !out.button(id + "remove", {.label = tr("Remove it"), .icon = "clear"});
}

void LabForm::stopwatch_buttons(FormBuilder& out, Instrument& watch, const std::string& id) {
  const auto now = static_cast<std::int64_t>(workspace_.world().steps());
  const bool runs = watch.stopped == Instrument::kRunning;
  out.row();
  if (out.button(id + "run",
                 {.label = runs ? tr("Stop") : tr("Start"), .icon = runs ? "pause" : "play"})) {
    if (!runs)
      watch.started = now - std::clamp<std::int64_t>(watch.stopped - watch.started, 0, now);
    watch.stopped = runs ? now : Instrument::kRunning;
  }
  if (out.button(id + "zero", {.label = tr("Back to zero"), .icon = "undo"})) {
    watch.started = now;
    if (!runs) watch.stopped = now;
  }
}

void LabForm::thermal_rows(FormBuilder& out) {
  ThermalRange& range = appearance_.thermal;
  const ThermalRange before = range;
  out.heading(tr("Thermal view"));
  out.row();
  if (out.button("thermal:usual",
                 {.label = tr("Every temperature"), .checked = range == ThermalRange{}}))
    range = {};
  if (out.button("thermal:fit", {.label = tr("Fit to the world")}))
    range = range_of_matter(workspace_.world());
  const std::string sentence = tr("From {least} to {most}", kBlank, kBlank);
  std::string_view rest = sentence;
  out.row();
  for (double* const end : {&range.coldest, &range.hottest}) {
    const bool is_first = end == &range.coldest;
    out.words(rest);
    const auto typed =
        out.number(is_first ? "thermal:coldest" : "thermal:hottest",
                   is_first ? tr("The coldest") : tr("The hottest"),
                   before == ThermalRange{} ? std::nullopt
                                            : std::optional(from_celsius(*end, settings_.degrees)));
    if (typed && *typed) *end = as_celsius(**typed, settings_.degrees);
  }
  out.words(rest);
  std::string_view unit = unit_of(settings_.degrees);
  out.words(unit);
  if (control_.starts_with("thermal:")) appearance_.view = kViewTable.data();
}

void LabForm::labels_page(FormBuilder& out) {
  const bool is_in_hand = hand_.tool() == Tool::kLabel;
  out.row({}, is_in_hand ? tr("Click in the world for a label, or drag for an arrow.") : "");
  if (out.button(
          "add:label",
          {.label = tr("Add a label or an arrow"), .icon = "tool_label", .checked = is_in_hand}))
    is_in_hand ? hand_.choose_painting_tool() : hand_.choose_tool(Tool::kLabel);
  const auto edit = [&]<typename Record>(std::span<const Record> were, std::string_view kind,
                                         const auto& row) {
    std::vector<Record> all(were.begin(), were.end());
    // The newest first, as it is the one to be named.
    for (std::size_t place = all.size(); place-- > 0;) {
      const std::string id = join({kind, std::to_string(place), "."});
      out.row();
      const bool is_changed = row(all[place], id);
      const bool goes =
          out.button(id + "remove", {.label = tr("Remove it"), .icon = "clear", .compact = true});
      if (goes) all.erase(all.begin() + static_cast<std::ptrdiff_t>(place));
      if (goes || is_changed) return lab_.replace(all, goes ? "" : control_);
    }
  };
  bool is_newest = true;
  edit(workspace_.records<detail::Sign>(), "label", [&](detail::Sign& sign, const std::string& id) {
    // Else what is typed for a new one would be taken for shortcuts.
    const int focus = std::exchange(is_newest, false) ? lab_.labels_put : 0;
    const auto typed = out.add(id + "text", {.kind = Control::Kind::kText,
                                             .label = tr("Label"),
                                             .value = tr_content(sign.text),
                                             .position = focus});
    if (typed) sign.text = printable(first_characters(*typed, detail::Sign::kMaxCharacters));
    return typed.has_value();
  });
  edit(workspace_.records<detail::Arrow>(), "arrow",
       [&](const detail::Arrow& arrow, const std::string&) {
         const std::string words = tr("An arrow to {x}, {y}", arrow.to.x, arrow.to.y);
         std::string_view rest = words;
         out.words(rest);
         return false;
       });
}

}  // namespace scree::editor
