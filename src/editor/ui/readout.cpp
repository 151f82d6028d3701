// The part of what the shells show that may change in any frame.
#include <cmath>

#include "base/languages.h"
#include "base/text.h"
#include "editor/lessons/limits.h"
#include "editor/session.h"
#include "editor/ui/lists.h"
#include "grid/grid.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

/// A scene that is only watched gets rid of its hint too.
constexpr double kHintSeconds = 30;

std::string hover_text(const World& world, const Camera& camera, std::optional<Spot> hover,
                       bool shows_pressure, Degrees degrees) {
  if (!hover) return {};
  const Point at = camera.cell_at(*hover);
  if (!bounds_of(world).contains(at)) return {};
  std::string text = join({local_name(world.pack(), world.element_at(at)), " · ",
                           temperature_text(world.temperature_at(at), degrees)});
  const auto add = [&](const std::string& more) { text += join({" · ", more}); };
  const auto tenths = [](double number) { return local_number(number, 10); };
  if (const std::string settings = settings_text(world, at); !settings.empty()) add(settings);
  if (const std::optional<double> volts = world.voltage_at(at))
    add(tr("{volts} V · {amperes} A", tenths(*volts), local_number(world.current_at(at), 100)));
  if (shows_pressure || world.grid().label(at) != 0)
    add(tr("{pressure} kPa", tenths(world.pressure_at(at))));
  const std::vector<Dissolved> solutes = world.dissolved_at(at);
  constexpr std::size_t kMostNamed = 2;
  std::size_t named = 0;
  for (const auto& [of, cells] : solutes) {
    if (cells < 0.0005 || cells == 1 || named++ >= kMostNamed) continue;
    add(tr("{element} {share}%", local_name(world.pack(), of), tenths(100 * cells)));
  }
  const std::optional<double> ph = world.ph_at(at);
  if (ph && !solutes.empty()) add(tr("pH {number}", tenths(*ph)));
  return text;
}

std::string pace_text(const World& world, const Playback& playback, bool paused) {
  if (paused) return tr("Paused");
  if (world.at_rest()) return tr("At rest");
  if (world.grid().records().get<detail::Ray>().size() > kMaxRays * 99 / 100)
    return tr("{number} steps/s · No room for more rays", playback.steps_per_second());
  return tr("{number} steps/s", playback.steps_per_second());
}

std::string moment_text(const Timeline& timeline) {
  if (!timeline.rewound()) return tr("now");
  const auto [steps, edits] = timeline.ahead();
  if (steps == 0) return tr_plural("−{count} edit", "−{count} edits", edits);
  const int tenths = (steps * 10 + kStepsPerSecond / 2) / kStepsPerSecond;
  return tr("−{seconds}.{tenths} s", tenths / 10, tenths % 10);
}

std::string workshop_error_text(const Error& error) {
  return error.line > 0 ? tr("Line {number}: {mistake}", error.line, error.message) : error.message;
}

std::string help_line(const World& world, const Hand& hand, const Bindings& bindings, bool paused,
                      const detail::Lesson* lesson) {
  const auto allows = [&](std::string_view command) {
    return lesson == nullptr || allows_command(*lesson, command);
  };
  const bool holding = hand.selection.pasting || hand.selection.floating;
  Message help = info_of(hand.tool()).help;
  const bool tells_of_erasing =
      hand.tool() == Tool::kRound || hand.tool() == Tool::kSquare || hand.tool() == Tool::kSpray;
  if (tells_of_erasing && !allows("tool_erase")) help = msg("Drag to paint");
  if (hand.selection.pasting) help = msg("Click to put it down");
  if (hand.selection.floating) help = msg("Drag to move it · Click to put it down");
  std::string line = tr(help);
  if (hand.spares_matter()) line = join({tr("Only into empty space"), " · ", line});
  if (hand.paints_loose(world)) line = join({tr("Loose"), " · ", line});
  const auto mention = [&](std::string_view command, Message does) {
    const std::string key = bindings.first_key(command);
    if (!key.empty()) line += join({" · ", tr(does, key)});
  };
  if (holding) {
    mention("rotate", msg("{key} rotates"));
    mention("flip_horizontal", msg("{key} flips"));
    mention("cancel", msg("{key} cancels"));
  } else {
    if (hand.could_turn(world.pack())) {
      line = join({facing_text(hand, world.pack()), " · ", line});
      mention("rotate", msg("{key} rotates"));
    }
    mention("pause", paused ? msg("{key} plays") : msg("{key} pauses"));
    if (allows("clear")) mention("clear", msg("{key} clears"));
    mention("show_help", msg("{key} for help"));
  }
  return line;
}

}  // namespace

Readout readout_of(const Session& session) {
  const World& world = session.workspace.world();
  const Document& document = session.workspace.document();
  const Playback& playback = session.playback;
  const bool paused = session.workspace.paused;
  const Timeline& timeline = playback.timeline();
  const detail::Lesson* const lesson = session.workspace.lesson();
  const Command* rebinding = session.bindings.rebinding();
  Readout readout{
      .title = document.caption.title,
      .unsaved = document.unsaved(),
      .world_size = world.size(),
      .paused = paused,
      .speed = kSpeedTable[playback.speed].label,
      .pace = pace_text(world, playback, paused),
      .zoom_percent = static_cast<int>(std::lround(session.camera.scale() * 100)),
      .tool = info_of(session.hand.tool()).id,
      .search = session.palette.search,
      .brush_size = session.hand.size,
      .hover =
          hover_text(world, session.camera, session.pointers.pointed_at(),
                     session.appearance.of({}).look == Look::kPressure, session.settings.degrees),
      .help = help_line(world, session.hand, session.bindings, paused, lesson),
      .hint = document.seconds_played < kHintSeconds ? document.hint : "",
      .notice = session.outbox.notice().text,
      .notice_is_error = session.outbox.notice().is_error,
      .offer = session.recent.offer(),
      .kept_title = session.recent.chosen_title(),
      .timeline_length = timeline.length(),
      .timeline_position = timeline.position(),
      .moment = moment_text(timeline),
      .recording = session.capture.recording(),
      .reduced_motion = session.appearance.calm(),
      .volume = session.settings.volume,
      .rebinding = rebinding == nullptr ? "" : rebinding->id,
      .workshop_error = workshop_error_text(session.workshop.error()),
      .workshop_error_line = session.workshop.error().line,
      .workshop_line = session.workshop.line(),
  };
  if (session.workspace.lesson() != nullptr) session.tutor.describe(readout);
  return readout;
}

}  // namespace scree::editor
