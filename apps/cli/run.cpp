#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "commands.h"
#include "film.h"
#include "grid/grid.h"
#include "io/logbook.h"
#include "io/native/pictures.h"
#include "pack/warnings.h"
#include "platform/native/write_file.h"
#include "report.h"
#include "scree/save.h"
#include "terminal.h"
#include "world/holds.h"

namespace scree::cli {
namespace {

constexpr std::uint64_t kDefaultSteps = 300;
/// Some worlds never rest, so `--until-rest` needs an end too.
constexpr std::uint64_t kDefaultStepsUntilRest = 100'000;

/// Three steps in five hundredths of a second is the game's own pace.
constexpr std::uint64_t kFrameSteps = 3;
constexpr int kFrameDelay = 5;
/// A longer run becomes a time-lapse rather than a larger file.
constexpr std::uint64_t kMostFrames = 1000;

/// For each probe or instrument, which is more than a spreadsheet takes.
constexpr std::size_t kMostReadings = 1 << 20;

/// The frames of a run and its readings, if a GIF, a filmstrip or a CSV file is wanted.
class Recording {
 public:
  Recording(const Arguments& arguments, const World& world)
      : wanted_(arguments.wants(Output::Kind::kGif)),
        every_(arguments.frame_steps.value_or(
            std::max(kFrameSteps, arguments.steps.value_or(0) / kMostFrames))),
        view_{.look = arguments.look},
        gif_(kFrameDelay, arguments.scale),
        logbook_(arguments.frame_steps.value_or(io::Logbook::kUsualSteps), kMostReadings) {
    if (!arguments.film.empty())
      film_.emplace(arguments.film, world.size(), arguments.scale, arguments.look);
    if (!arguments.wants(Output::Kind::kCsv)) return;
    for (const Point at : arguments.probes) instruments_.push_back({.at = at, .to = at});
    for (const auto& own : world.grid().records().get<detail::Instrument>())
      instruments_.push_back(own);
  }

  [[nodiscard]] bool measures() const { return !instruments_.empty(); }
  [[nodiscard]] std::string csv() const { return logbook_.csv(instruments_, UINT64_MAX); }

  [[nodiscard]] const std::optional<Film>& film() const { return film_; }

  Status see(const World& world, std::uint64_t step, bool last) {
    if (film_) film_->see(world, step, last);
    logbook_.note(world, instruments_);
    if (!wanted_ || (step % every_ != 0 && !last)) return Done{};
    renderer_.draw(world, view_, image_);
    return gif_.add_frame(image_);
  }

  const Result<std::string>& bytes() {
    if (!bytes_) bytes_ = gif_.finish();
    return *bytes_;
  }

 private:
  bool wanted_;
  std::uint64_t every_;
  View view_;
  Renderer renderer_;
  Image image_;
  io::GifWriter gif_;
  io::Logbook logbook_;
  std::vector<detail::Instrument> instruments_;
  std::optional<Result<std::string>> bytes_;
  std::optional<Film> film_;
};

/// Finds what would go wrong after the run, before any time is spent on it.
Status check_request(const Arguments& arguments, Size size, const std::optional<Film>& film) {
  for (const Point at : arguments.probes) {
    if (!Rect{0, 0, size.width, size.height}.contains(at)) {
      return Error{fmt::format("the probe {},{} is outside the world, which runs from 0,0 to {},{}",
                               at.x, at.y, size.width - 1, size.height - 1)};
    }
  }
  for (const Output& output : arguments.outputs) {
    if (Status writable = check_writable(output.path); !writable) return writable;
  }
  if (const Status fits = film ? io::check_picture_size(film->size(), 1) : Done{}; !fits) {
    return Error{"the film needs fewer steps or a smaller --scale: " + fits.error().message};
  }
  const bool picture = arguments.wants(Output::Kind::kPng) || arguments.wants(Output::Kind::kGif);
  return picture ? io::check_picture_size(size, arguments.scale) : Done{};
}

Result<RunReport> simulate(World& world, const Arguments& arguments, Recording& recording) {
  const std::uint64_t most = arguments.steps.value_or(
      std::max(arguments.until_rest ? kDefaultStepsUntilRest : kDefaultSteps,
               arguments.film.empty() ? 0 : arguments.film.back()));
  RunReport report{.world = world, .probes = arguments.probes};
  std::chrono::duration<double, std::milli> stepping{};
  ProgressBar progress(most);
  while (true) {
    const bool last = report.steps == most || (arguments.until_rest && world.at_rest());
    if (const Status seen = recording.see(world, report.steps, last); !seen) return seen.error();
    if (last) break;
    const auto start = std::chrono::steady_clock::now();
    world.step();
    stepping += std::chrono::steady_clock::now() - start;
    progress.show(++report.steps);
  }
  if (report.steps > 0) report.ms_per_step = stepping.count() / static_cast<double>(report.steps);
  return report;
}

Result<std::string> encode(Output::Kind kind, const Scene& scene, const Arguments& arguments,
                           Recording& recording) {
  switch (kind) {
    case Output::Kind::kScene:
      return write_scene(scene.world, scene.caption);
    case Output::Kind::kSave:
      return save(scene.world, scene.caption);
    case Output::Kind::kPng:
      if (recording.film()) return io::encode_png(recording.film()->image());
      return io::encode_png(render(scene.world, {.look = arguments.look}), arguments.scale);
    case Output::Kind::kCsv:
      return recording.csv();
    case Output::Kind::kGif:
      break;
  }
  return recording.bytes();
}

void print_text(const importers::Report& report) {
  std::istringstream lines(importers::describe(report));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t tab = line.find('\t');
    say(tab == line.npos ? line
                         : fmt::format("{:>10} {}", line.substr(tab + 1), line.substr(0, tab)));
  }
}

void print_text(const RunReport& report) {
  const World& world = report.world;
  say(fmt::format("{}x{}, {} steps, {:.3f} ms a step, {}, hash {}", world.size().width,
                  world.size().height, report.steps, report.ms_per_step,
                  world.at_rest() ? "at rest" : "not at rest", hash_text(world)));
  const std::vector<std::int64_t> counts = world.counts();
  for (std::size_t element = 1; element < counts.size(); ++element) {
    if (counts[element] == 0) continue;
    say(fmt::format("{:>10} {}", counts[element],
                    world.pack().info(static_cast<ElementId>(element)).id));
  }
  for (const Point at : report.probes) {
    // Rounded first, or a slow drift to the left would read as -0.00.
    const auto rounded = [](double speed) { return std::round(speed * 100) / 100 + 0.0; };
    const Velocity velocity{rounded(world.velocity_at(at).x), rounded(world.velocity_at(at).y)};
    const std::string motion =
        velocity == Velocity{} ? ""
                               : fmt::format(", velocity {:.2f},{:.2f}", velocity.x, velocity.y);
    const Pin pin = world.pin_at(at);
    const std::string held = pin == Pin::kNone ? "" : fmt::format(", {}", detail::name_of(pin));
    say(fmt::format("at {},{}: {}, {:.1f} °C{}{}", at.x, at.y,
                    world.pack().info(world.element_at(at)).id, world.temperature_at(at), motion,
                    held));
  }
}

}  // namespace

std::string hash_text(const World& world) { return fmt::format("{:016x}", world.hash()); }

ExitStatus run(const Arguments& arguments) {
  Result<Opened> opened = open_world(arguments.world, arguments);
  if (!opened) return fail(opened.error());
  World& world = opened->scene.world;
  const std::vector<Error>& warnings = opened->scene.warnings;
  warn(warnings.empty() && arguments.pack ? detail::find_warnings(world.pack()) : warnings);
  warn_of_idle_flags(arguments, world.pack());
  Recording recording(arguments, world);
  if (arguments.wants(Output::Kind::kCsv) && !recording.measures())
    return fail({"there is nothing to log: give a --probe, or a world that has instruments"});
  if (const Status good = check_request(arguments, world.size(), recording.film()); !good)
    return fail(good.error());
  world.set_execution(arguments.execution);

  Result<RunReport> report = simulate(world, arguments, recording);
  if (!report) return fail(report.error());
  report->import = std::move(opened->report);

  // One failed write does not cost the others.
  ExitStatus status = kDone;
  for (const Output& output : arguments.outputs) {
    const Result<std::string> bytes = encode(output.kind, opened->scene, arguments, recording);
    const Status written = bytes ? write_file(output.path, *bytes) : bytes.error();
    if (!written) status = fail(written.error());
  }
  if (status != kDone) return status;
  if (arguments.json) {
    print_json(*report);
    return kDone;
  }
  if (report->import) print_text(*report->import);
  print_text(*report);
  for (const Output& output : arguments.outputs) say("wrote " + output.path);
  return kDone;
}

}  // namespace scree::cli
