// Plays a scene by a script of moves, through the editor's own input. A line of a script is one of:
//
//   take ELEMENT SIZE      tool NAME SIZE        run COMMAND [ARGUMENT]
//   drag X Y X Y ...       erase X Y X Y         click X Y       hold X Y SECONDS [X Y]
//   carry ELEMENT SECONDS X Y ...: from its middle, with a stop of so long at each place
//   wait SECONDS           until SECONDS: the lesson's step must be done by then
//   expect QUANTITY|share ELEMENT|* X Y WIDTH HEIGHT LEAST MOST          showing VIEW
//
// A share is in % of the liquid.
#pragma once

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "editor/editor.h"
#include "world/measure.h"

namespace scree::editor {

/// By the names of their scenes, each from a line "== NAME".
inline std::map<std::string, std::string> scripts_in(const std::string& text) {
  std::map<std::string, std::string> scripts;
  std::istringstream lines(text);
  std::string name;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("== ")) {
      name = line.substr(3);
    } else if (!line.empty() && line[0] != '#') {
      scripts[name] += line + '\n';
    }
  }
  return scripts;
}

class ScriptPlayer {
 public:
  /// One who is `idle` only waits, and presses "Next".
  ScriptPlayer(Scene scene, bool is_idle)
      : editor({.execution = {.threads = 1}, .history_bytes = 1 << 22},
               {std::move(scene), Opening::Origin::kBuiltIn}),
        is_idle_(is_idle) {
    editor.resize({1920, 1080});
  }

  /// Returns what did not come true.
  std::string play(const std::string& script) {
    std::istringstream lines(script);
    std::string faults;
    for (std::string line; std::getline(lines, line);) {
      std::istringstream words(line);
      std::string verb;
      words >> verb;
      const std::string fault = follow(verb, words);
      if (!fault.empty()) faults.append(line).append(": ").append(fault).append("\n");
      // Waiting on would only take time.
      if (is_idle_ && !fault.empty()) break;
    }
    return faults;
  }

  Editor editor;

 private:
  std::string follow(const std::string& verb, std::istream& words) {
    if (verb == "expect") return expect(words);
    if (verb == "until") return until(words);
    if (verb == "showing") return showing(words);
    if (verb == "carry") return carry(words);
    if (verb == "take" || verb == "tool" || verb == "run") return command(verb, words);
    return move(verb, words);
  }

  void wait(double seconds) {
    for (int frame = 0; frame < seconds * kStepsPerSecond; ++frame)
      editor.advance(1.0 / kStepsPerSecond);
  }

  void point(PointerAction action, Point cell, Button button = Button::kLeft) {
    const Point at = editor.view_position(cell);
    if (!is_idle_) editor.pointer({action, 1.0 * at.x, 1.0 * at.y, button});
  }

  std::string move(const std::string& verb, std::istream& words) {
    double seconds = 0;
    if (verb == "wait") {
      words >> seconds;
      wait(seconds);
      return {};
    }
    const Button button = verb == "erase" ? Button::kRight : Button::kLeft;
    Point at;
    if (!(words >> at.x >> at.y)) return "no such move";
    point(PointerAction::kDown, at, button);
    if (verb == "hold") words >> seconds;
    for (Point next; words >> next.x >> next.y; at = next)
      point(PointerAction::kMove, next, button);
    wait(seconds);
    point(PointerAction::kUp, at, button);
    return {};
  }

  std::string carry(std::istream& words) {
    std::string element;
    double seconds = 0;
    words >> element >> seconds;
    const World& world = editor.world();
    const std::optional<ElementId> id = world.pack().find(element);
    Point at;
    int cells = 0;
    for (int y = 0; y < world.size().height; ++y) {
      for (int x = 0; x < world.size().width; ++x) {
        if (world.element_at({x, y}) != id) continue;
        at = {at.x + x, at.y + y};
        ++cells;
      }
    }
    if (cells == 0) return "there is none";
    at = {at.x / cells, at.y / cells};
    point(PointerAction::kDown, at);
    for (Point next; words >> next.x >> next.y; at = next) {
      point(PointerAction::kMove, next);
      wait(seconds);
    }
    point(PointerAction::kUp, at);
    return {};
  }

  std::string showing(std::istream& words) const {
    std::string view;
    words >> view;
    const auto is_it = [&](const Item& item) {
      return item.checked == true && item.id == "view_" + view;
    };
    return std::ranges::any_of(editor.list(List::kViews), is_it) ? "" : "it is not";
  }

  [[nodiscard]] std::optional<double> share(ElementId id, Rect area) const {
    const World& world = editor.world();
    double part = 0;
    int whole = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (world.pack().info(world.element_at({x, y})).movement != Movement::kLiquid) continue;
        ++whole;
        for (const auto [of, cells] : world.dissolved_at({x, y})) part += of == id ? cells : 0;
      }
    }
    return whole > 0 ? std::optional(100 * part / whole) : std::nullopt;
  }

  std::string command(const std::string& verb, std::istream& words) {
    std::string name;
    std::string argument;
    words >> name >> argument;
    if (is_idle_ && argument != "next") return {};
    if (verb == "run") return editor.run(name, argument) ? "" : "no such command";
    if (!argument.empty()) editor.run("brush_size", argument);
    if (verb == "take") {
      editor.run("element", name);
      return editor.list(List::kInHand)[0].id == name ? "" : "it is not offered";
    }
    editor.run("tool_" + name);
    return editor.readout().tool == "tool_" + name ? "" : "it is not offered";
  }

  std::string until(std::istream& words) {
    double seconds = 0;
    words >> seconds;
    ++steps_due_;
    for (; seconds > 0 && editor.readout().lesson_done < steps_due_; seconds -= 0.25) wait(0.25);
    const Readout readout = editor.readout();
    // A step that is done ahead of its turn asks for nothing.
    return readout.lesson_done == steps_due_ ? "" : readout.lesson_status;
  }

  std::string expect(std::istream& words) const {
    std::string quantity;
    std::string element;
    Rect area;
    double least = 0;
    double most = 0;
    words >> quantity >> element >> area.x >> area.y >> area.width >> area.height >> least >> most;
    const World& world = editor.world();
    const auto name = std::ranges::find(detail::kQuantityNames, quantity);
    const std::optional<ElementId> id = element == "*" ? kEmpty : world.pack().find(element);
    const bool is_share = quantity == "share";
    if (!words || !id || (!is_share && name == std::end(detail::kQuantityNames)))
      return "no such expectation";
    const std::optional<double> amount =
        is_share ? share(*id, area)
                 : measure(world, static_cast<detail::Quantity>(name - detail::kQuantityNames),
                           area, *id);
    if (!amount) return "nothing to read";
    return *amount >= least && *amount <= most ? "" : "it is " + std::to_string(*amount);
  }

  bool is_idle_;
  int steps_due_ = 0;
};

}  // namespace scree::editor
