#include "editor/ui/settings_forms.h"

#include <algorithm>

#include "base/annex.h"
#include "base/languages.h"
#include "base/text.h"
#include "world/resize.h"

namespace scree::editor {
namespace {

/// In °C.
SCREE_ANNEX_TABLE constexpr int kAirStops[] = {-270, -200, -100, -60, -40, -30, -20, -15, -10,
                                               -5,   0,    5,    10,  15,  20,  25,  30,  35,
                                               40,   50,   60,   80,  100, 150, 300, 600, 1000};

}  // namespace

void SettingsForms::set(const detail::SettingInfo& setting, int value) {
  workspace_.begin_edit();
  workspace_.apply(op::SetSetting{std::string(setting.name), value});
}

SCREE_ANNEX(world_form) Form SettingsForms::world(std::string_view use) {
  const Pack pack = workspace_.pack();
  FormBuilder out(pack, state_, use);
  out.heading(tr("Open edges"));
  out.row({}, tr("What reaches an open edge is gone."));
  const std::string sides[] = {tr("Top"), tr("Right"), tr("Bottom"), tr("Left")};
  const int open = workspace_.world().grid().settings()[detail::kOpenEdgesSetting];
  for (int side = 0; side < std::ssize(sides); ++side) {
    if (out.button("edge:" + std::to_string(side),
                   {.label = sides[side], .checked = (open >> side & 1) != 0}))
      set(detail::kOpenEdgesSetting, open ^ 1 << side);
  }
  air_row(out);
  size_row(out);
  return {.command = "world", .rows = out.finish()};
}

void SettingsForms::air_row(FormBuilder& out) {
  const int celsius = workspace_.world().air_temperature();
  const int last = std::ssize(kAirStops) - 1;
  Control slider{.kind = Control::Kind::kSlider,
                 .label = tr("Temperature of the air"),
                 .value = temperature_text(celsius, settings_.degrees),
                 .position = static_cast<int>(
                     std::lower_bound(kAirStops, kAirStops + last, celsius) - kAirStops)};
  for (const int stop : kAirStops)
    slider.stops.push_back(temperature_text(stop, settings_.degrees));
  out.heading(slider.label);
  out.row();
  if (const auto moved = out.add("air", std::move(slider)))
    set(detail::kAirTemperatureSetting, kAirStops[number_in(*moved, 0, last, 0)]);
}

void SettingsForms::size_row(FormBuilder& out) {
  const Size size = workspace_.world().size();
  if (std::exchange(size_seen_, size) != size) size_typed_ = size;
  out.heading(tr("Size"));
  out.row({},
          tr("It grows or shrinks at the top and on both sides. What is moving comes to rest."));
  if (const auto typed = out.number("width", tr("Width"), size_typed_.width))
    size_typed_.width = static_cast<int>(typed->value_or(0));
  std::string_view times = "×";
  out.words(times);
  if (const auto typed = out.number("height", tr("Height"), size_typed_.height))
    size_typed_.height = static_cast<int>(typed->value_or(0));
  if (!out.button("resize", {.label = tr("Resize")}) || size_typed_ == size) return;
  if (check_world_size(size_typed_) &&
      std::int64_t{size_typed_.width} * size_typed_.height > options_.max_cells)
    return outbox_.complain(
        tr("A world can have at most {number} cells here.", options_.max_cells));
  const Result<World> other = resized(workspace_.world(), size_typed_);
  if (!other) return outbox_.complain(other.error());
  workspace_.begin_edit();
  workspace_.apply(op::Restore{other->snapshot()});
}

SCREE_ANNEX(preferences_form) Form SettingsForms::preferences(std::string_view use) {
  FormBuilder out(workspace_.pack(), state_, use);
  out.heading(tr("Language"));
  out.row();
  const auto language = [&](std::string_view code, std::string name) {
    if (!out.button(join({"language:", code}),
                    {.label = std::move(name), .checked = settings_.language == code}))
      return;
    settings_.language = code;
    outbox_.request({.kind = Request::Kind::kSpeak, .name = settings_.language});
  };
  language("", tr("The system's"));
  for (const Language& one : kLanguages) language(one.code, std::string(one.name));
  out.heading(tr("Temperatures"));
  out.row();
  for (const Degrees scale : {Degrees::kCelsius, Degrees::kFahrenheit, Degrees::kKelvin}) {
    if (out.button(join({"degrees:", unit_of(scale)}),
                   {.label = std::string(unit_of(scale)), .checked = scale == settings_.degrees}))
      settings_.degrees = scale;
  }
  return {.command = "preferences", .rows = out.finish()};
}

}  // namespace scree::editor
