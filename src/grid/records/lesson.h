// Steps for a pupil, and what they may use on the way. No rule reads it: the game does.
#pragma once

#include <algorithm>
#include <vector>

#include "grid/records/instrument.h"
#include "scree/pack.h"

namespace scree::detail {

/// Two opposite corners.
struct Corners {
  Point at{};
  Point to{};

  [[nodiscard]] Rect area() const;
  static Corners of(Rect area) { return {{area.x, area.y}, {area.right() - 1, area.bottom() - 1}}; }
};

struct Goal {
  /// Limits are kept in thousandths, and this far from 0 there is none.
  static constexpr std::int64_t kNoLimit = 1'000'000'000'000;

  Quantity quantity = Quantity::kCount;
  ElementId element = kEmpty;  ///< Without one, all matter.
  Corners region{};
  std::int64_t least = -kNoLimit;
  std::int64_t most = kNoLimit;
};

struct LessonStep {
  static constexpr std::size_t kMaxGoals = 4;
  static constexpr int kMaxSeconds = 600;

  std::string text{};
  std::vector<Goal> goals{};  ///< All must hold together, for so many seconds.
  int seconds = 0;
  std::string command{};  ///< Or else the player must run this. With neither, they press "Next".
};

struct Lesson {
  static constexpr std::string_view kListName = "lesson";
  static constexpr std::size_t kMaxCount = 1;
  static constexpr std::size_t kMaxSteps = 32;
  static constexpr std::size_t kMaxListed = 64;
  static constexpr int kMaxCharacters = 300;
  static constexpr std::size_t kMaxNameBytes = 32;
  static constexpr int kMaxBrush = 200;

  std::vector<LessonStep> steps{};
  std::string ending{};
  int done = 0;  ///< How many steps.
  bool limits_elements = false;
  std::vector<ElementId> elements{};
  bool limits_tools = false;
  std::vector<std::string> tools{};  ///< Such as "heat".
  std::vector<Corners> locked{};
  int brush = 0;  ///< Its width at the start. With 0, one that suits the world.

  static void fields(auto& self, auto& field) {
    const auto corners = [&](auto& region) {
      field.place(region.at);
      field.place(region.to);
    };
    field.list(self.steps, kMaxSteps, [&](auto& step) {
      field.text(step.text, std::size_t{4} * kMaxCharacters);
      field.list(step.goals, LessonStep::kMaxGoals, [&](auto& goal) {
        field.number(goal.quantity, 0, static_cast<int>(Quantity::kAfloat));
        field.element(goal.element);
        corners(goal.region);
        field.number(goal.least, -Goal::kNoLimit, Goal::kNoLimit);
        field.number(goal.most, -Goal::kNoLimit, Goal::kNoLimit);
      });
      field.number(step.seconds, 0, LessonStep::kMaxSeconds);
      field.text(step.command, kMaxNameBytes);
    });
    field.text(self.ending, std::size_t{4} * kMaxCharacters);
    field.number(self.done, 0, kMaxSteps);
    field.number(self.limits_elements, 0, 1);
    field.list(self.elements, kMaxListed, [&](auto& element) { field.element(element); });
    field.number(self.limits_tools, 0, 1);
    field.list(self.tools, kMaxListed, [&](auto& tool) { field.text(tool, kMaxNameBytes); });
    field.list(self.locked, kMaxListed, corners);
    field.number(self.brush, 0, kMaxBrush);
  }
};

inline Rect Corners::area() const {
  const Point least{std::min(at.x, to.x), std::min(at.y, to.y)};
  return {least.x, least.y, at.x + to.x - 2 * least.x + 1, at.y + to.y - 2 * least.y + 1};
}

/// What a step may wait for.
inline constexpr std::string_view kLessonCommands[] = {
    "pause",        "step",      "rewind",        "undo",         "faster",
    "view_thermal", "view_flow", "view_pressure", "view_circuit", "show_lab"};

/// As a scene spells them, in the order of the game's tools.
inline constexpr std::string_view kToolNames[] = {
    "round", "square", "spray", "erase", "line", "box", "ellipse", "fill",  "pick",  "replace",
    "heat",  "cool",   "wind",  "tint",  "grab", "pin", "adjust",  "steer", "select"};

}  // namespace scree::detail
