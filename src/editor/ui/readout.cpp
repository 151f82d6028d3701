// The part of what the shells show that may change in any frame.
#include <cmath>

#include "editor/input/bindings.h"
#include "editor/session.h"
#include "editor/text.h"
#include "editor/ui/lists.h"

namespace scree::editor {
namespace {

/// A scene that is only watched gets rid of its hint too.
constexpr double kHintSeconds = 30;

std::string hover_text(const Session& session) {
  if (!session.pointers.hover) return {};
  const Point at = session.camera.cell_at(*session.pointers.hover);
  if (!bounds_of(session.world).contains(at)) return {};
  return join({session.pack.info(session.world.element_at(at)).name, " · ",
               std::to_string(std::lround(session.world.temperature_at(at))), " °C"});
}

std::string pace_text(const Session& session) {
  if (session.paused) return "Paused";
  if (session.world.at_rest()) return "At rest";
  return join({std::to_string(session.pace.steps_per_second()), " steps/s"});
}

std::string moment_text(const Timeline& timeline) {
  if (!timeline.rewound()) return "now";
  const int steps = timeline.length() - timeline.position();
  const int tenths = (steps * 10 + kStepsPerSecond / 2) / kStepsPerSecond;
  return join({"−", std::to_string(tenths / 10), ".", std::to_string(tenths % 10), " s"});
}

std::string workshop_error_text(const Error& error) {
  return error.line > 0 ? join({"Line ", std::to_string(error.line), ": ", error.message})
                        : error.message;
}

std::string help_line(const Session& session) {
  const bool pasting = session.hand.pasting;
  std::string line = pasting ? "Click to put it down" : info_of(session.hand.tool).help;
  const auto mention = [&](std::string_view command, std::string_view does) {
    const std::string key = first_key(session, command);
    if (!key.empty()) line += join({" · ", key, does});
  };
  if (pasting) {
    mention("rotate", " rotates");
    mention("flip_horizontal", " flips");
    mention("cancel", " cancels");
  } else {
    mention("pause", session.paused ? " plays" : " pauses");
    mention("clear", " clears");
    mention("show_help", " for help");
  }
  return line;
}

}  // namespace

Readout readout_of(const Session& session) {
  const Timeline& timeline = session.history.timeline();
  return {
      .title = session.document.caption.title,
      .unsaved = session.edits != session.saved_edits,
      .world_size = session.world.size(),
      .paused = session.paused,
      .speed = kSpeedTable[session.speed].label,
      .pace = pace_text(session),
      .zoom_percent = static_cast<int>(std::lround(session.camera.scale() * 100)),
      .tool = info_of(session.hand.tool).id,
      .search = session.palette.search,
      .brush_size = session.hand.size,
      .hover = hover_text(session),
      .help = help_line(session),
      .hint = session.document.seconds_played < kHintSeconds ? session.document.hint : "",
      .notice = session.notice.text,
      .notice_is_error = session.notice.is_error,
      .offer = resume_offer(session),
      .timeline_length = timeline.length(),
      .timeline_position = timeline.position(),
      .moment = moment_text(timeline),
      .recording = session.recording.running,
      .reduced_motion = session.calm(),
      .rebinding = session.rebinding,
      .workshop_error = workshop_error_text(session.workshop.error),
      .workshop_error_line = session.workshop.error.line,
  };
}

}  // namespace scree::editor
