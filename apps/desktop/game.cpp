#include "desktop/game.h"

#include <algorithm>
#include <chrono>
#include <random>
#include <thread>
#include <utility>

#include "platform/desktop/preferences.h"

namespace scree::desktop {
namespace {

using Seconds = std::chrono::duration<double>;

// Follows the system's clock forward, as after the machine has slept, but never back.
double clock_seconds() {
  static Seconds lead{};
  const Seconds steady = std::chrono::steady_clock::now().time_since_epoch();
  lead = std::max(lead, Seconds(std::chrono::system_clock::now().time_since_epoch()) - steady);
  return (steady + lead).count();
}

std::string unique_name() {
  std::random_device random;
  return std::to_string(std::uint64_t{random()} << 32 | random());
}

}  // namespace

Game::Game(Window& window, PlayOptions options, Store store)
    : window_(window),
      store_(std::move(store)),
      editor_({.clock = clock_seconds,
               .session = unique_name(),
               .settings = store_.read(kSettingsFile),
               .reduced_motion = prefers_reduced_motion(),
               .execution = options.execution},
              std::move(options.opening)),
      interface_(editor_, window.renderer()),
      input_(window, editor_, interface_),
      requests_(window, editor_, interface_, store_),
      pack_watcher_(options.pack_file),
      last_tick_(clock_seconds()) {
  interface_.update(window_.size());
}

void Game::open_drops_and_reload_pack(double now) {
  for (const std::string& file : std::exchange(input_.dropped_files, {})) requests_.open_file(file);
  for (const std::string& text : std::exchange(input_.dropped_texts, {})) requests_.open_link(text);
  if (const auto pack = pack_watcher_.poll(now)) editor_.use_pack(*pack);
}

void Game::draw() {
  const editor::Readout readout = editor_.readout();
  window_.set_title((readout.unsaved ? "• " : "") + tr("{title} – Scree", readout.title));
  window_.begin_frame();
  input_.start_imgui_frame();
  const MenuChoice choice = interface_.draw();
  window_.present();

  if (choice == MenuChoice::kQuit) input_.quit = true;
  if (choice == MenuChoice::kOpenCopiedLink) requests_.open_link(ImGui::GetClipboardText());
}

bool Game::tick() {
  // Asleep, the game still looks this often at the worker, the file dialog and the pack file.
  constexpr int kNapMilliseconds = 100;
  // What a control does shows in the next frame, and ImGui may lay that out in the one after.
  constexpr int kFramesAfterInput = 3;

  // The world holds still for a file dialog, so that what is saved is what is on screen.
  const bool held = window_.minimized() || interface_.state.files.asking();
  const bool asleep = (held || editor_.idle()) && frames_owed_ == 0;
  input_.collect(asleep ? kNapMilliseconds : 0);

  const double now = clock_seconds();
  const double elapsed = now - std::exchange(last_tick_, now);
  if (input_.dispatch()) frames_owed_ = kFramesAfterInput;
  open_drops_and_reload_pack(now);
  speaker_.follow(editor_.wants_sound());
  sound::Cue cue;
  if (held) {
    editor_.flush();
  } else {
    editor_.advance(elapsed, speaker_.is_open() ? &cue : nullptr);
  }
  speaker_.play(cue);
  requests_.run();

  if (interface_.update(window_.size())) frames_owed_ = std::max(frames_owed_, 1);
  if (frames_owed_ > 0) {
    draw();
    frames_owed_ = interface_.settling() || interface_.animating() || ImGui::IsAnyMouseDown()
                       ? 1
                       : frames_owed_ - 1;
  }

  // Where the display does not set the pace, this does. Queued input is worked off at once.
  const double rest = now + window_.frame_seconds() * 0.95 - clock_seconds();
  if (!input_.pending() && rest > 0) std::this_thread::sleep_for(Seconds(rest));
  return !input_.quit;
}

}  // namespace scree::desktop
