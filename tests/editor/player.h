// A player at an editor, with a stand-in for the shell: a clock, and a store for kept worlds.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "editor/editor.h"
#include "support/scratch.h"

namespace scree::editor {

using test::value_of;

inline constexpr Modifiers kShift{.shift = true};
inline constexpr Modifiers kControl{.control = true};
inline constexpr double kFrame = 1.0 / 60;

using Lines = std::vector<std::string>;

struct Kept {
  std::string card;
  std::string data;
};

/// What outlasts a window.
struct Machine {
  double time = 1.7e9;
  double seconds_per_look = 0;  ///< How far the clock moves each time that it is read.
  std::map<std::string, Kept> store{};
  bool full = false;  ///< Every autosave fails.
  std::string settings{};
  int windows = 0;
};

struct Table {
  Size size{64, 36};
  Machine* machine = nullptr;
  std::size_t history_bytes = Options{}.history_bytes;
  const char* pack = nullptr;  ///< As TOML; the classic pack if null.
  World::Recorder recorder{};
};

/// Starts on an empty classic world, in a view of 640×360.
class Player {
 public:
  explicit Player(const Table& table = {})
      : machine(table.machine != nullptr ? *table.machine : own_machine_),
        editor({.clock = [this] { return machine.time += machine.seconds_per_look; },
                .session = "w" + std::to_string(++machine.windows),
                .settings = machine.settings,
                .execution = {.threads = 1},
                .history_bytes = table.history_bytes,
                .recorder = table.recorder},
               {{value_of(World::create(value_of(table.pack != nullptr ? Pack::parse(table.pack)
                                                                       : Pack::load("classic")),
                                        {.size = table.size}))},
                Opening::Origin::kUnasked}) {
    editor.resize({640, 360});
    list_store();
  }

  void run(std::string_view command, std::string_view argument = {}) {
    EXPECT_TRUE(editor.run(command, argument)) << command;
    serve();
  }
  void take(std::string_view element, int brush = 1) {
    run("element", element);
    run("brush_size", std::to_string(brush));
  }
  bool press(std::string_view code, std::string_view text = {}, Modifiers held = {}) {
    const bool known = editor.key({code, text, held});
    serve();
    return known;
  }

  void point(PointerAction action, Point cell, Button button = Button::kLeft, Modifiers held = {}) {
    send(action, editor.view_position(cell), button, held);
  }
  void drag(Point from, Point to, Button button = Button::kLeft, Modifiers held = {}) {
    // Both are found first, since the drag may move the view.
    const Point start = editor.view_position(from);
    const Point end = editor.view_position(to);
    send(PointerAction::kDown, start, button, held);
    send(PointerAction::kMove, end, button, held);
    send(PointerAction::kUp, end, button, held);
  }
  void click(Point at, Button button = Button::kLeft, Modifiers held = {}) {
    drag(at, at, button, held);
  }
  void box(std::string_view element, Point from, Point to) {
    take(element);
    drag(from, to, Button::kLeft, kControl);
  }

  void frames(int count, double seconds = kFrame) {
    for (int frame = 0; frame < count; ++frame) {
      machine.time += seconds;
      editor.advance(seconds);
      serve();
    }
  }

  [[nodiscard]] const World& world() const { return editor.world(); }
  [[nodiscard]] Readout readout() const { return editor.readout(); }
  [[nodiscard]] std::string in_hand() const { return listed(List::kInHand).at(0); }
  [[nodiscard]] std::int64_t count(std::string_view id) const {
    return world().counts()[world().pack().find(id).value()];
  }
  [[nodiscard]] std::string at(Point cell) const {
    return world().pack().info(world().element_at(cell)).id;
  }
  /// "#" is stone, "." is empty, and any other element is the first letter of its id.
  [[nodiscard]] Lines picture(Rect area) const {
    Lines rows(area.height);
    for (int y = 0; y < area.height; ++y) {
      for (int x = 0; x < area.width; ++x) {
        const std::string id = at({area.x + x, area.y + y});
        rows[y] += id == "empty" ? '.' : id == "stone" ? '#' : id[0];
      }
    }
    return rows;
  }
  [[nodiscard]] Lines listed(List which, std::string Item::*field = &Item::id) const {
    Lines values;
    for (const Item& item : editor.list(which)) values.push_back(item.*field);
    return values;
  }
  [[nodiscard]] std::vector<Request> asked(Request::Kind kind) const {
    std::vector<Request> found;
    for (const Request& request : requests_) {
      if (request.kind == kind) found.push_back(request);
    }
    return found;
  }

  /// Carries out what a shell would without asking the player.
  void serve() {
    for (auto batch = editor.take_requests(); !batch.empty(); batch = editor.take_requests()) {
      for (Request& request : batch) {
        carry_out(request);
        requests_.push_back(std::move(request));
      }
    }
  }
  void list_store() {
    for (const auto& [key, kept] : machine.store) editor.list_kept(key, kept.card);
  }
  /// As a shell does before its window closes.
  void leave() {
    editor.flush();
    serve();
  }

 private:
  void carry_out(const Request& request) {
    using Kind = Request::Kind;
    const auto stored = machine.store.find(request.name);
    const bool found = stored != machine.store.end();
    const bool as_expected = found && stored->second.card.ends_with(request.expected);
    if (request.kind == Kind::kStoreSettings) {
      machine.settings = request.data;
    } else if (request.kind == Kind::kShowPanel && request.name == "recent") {
      list_store();
    } else if (request.kind == Kind::kKeep && !machine.full) {
      machine.store[request.name] = {request.card, request.data};
      editor.list_kept(request.name, request.card);
    } else if (request.kind == Kind::kRelabel && as_expected) {
      stored->second.card = request.card;
    } else if (request.kind == Kind::kForget && as_expected) {
      machine.store.erase(stored);
    } else if (request.kind == Kind::kFetch && found) {
      editor.open_kept(request.name, stored->second.data);
    } else if (request.kind == Kind::kKeep || request.kind == Kind::kRelabel ||
               request.kind == Kind::kFetch) {
      editor.report_failure(request.kind, "the store refused");
    }
  }

  void send(PointerAction action, Point at, Button button, Modifiers held) {
    editor.pointer({action, static_cast<double>(at.x), static_cast<double>(at.y), button, held});
  }

  Machine own_machine_;
  std::vector<Request> requests_;

 public:
  Machine& machine;
  Editor editor;
};

}  // namespace scree::editor
