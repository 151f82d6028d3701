#include "editor/lessons/limits.h"

#include <algorithm>

#include "base/annex.h"
#include "base/catalogue.h"
#include "pack/tables.h"

namespace scree::editor {
namespace {

using detail::Lesson;

bool has_limits(const Lesson& lesson) {
  return lesson.limits_elements || lesson.limits_tools || !lesson.locked.empty();
}

bool allows_tool(const Lesson& lesson, std::string_view name) {
  return !lesson.limits_tools || std::count(lesson.tools.begin(), lesson.tools.end(), name) > 0;
}

bool allows_element(const Lesson& lesson, ElementId element) {
  if (element == kEmpty) return allows_tool(lesson, "erase");
  return !lesson.limits_elements ||
         std::count(lesson.elements.begin(), lesson.elements.end(), element) > 0;
}

/// The right button would otherwise do what the lesson has no tool for.
bool allows_ink(const Lesson& lesson, const Ink& ink) {
  if (ink.kind == Ink::Kind::kHeat) return allows_tool(lesson, ink.warmth > 0 ? "heat" : "cool");
  return ink.kind != Ink::Kind::kElement || allows_element(lesson, ink.element);
}

enum class Verdict : std::uint8_t { kAllowed, kLocked, kWithheld };

Verdict judge(const Lesson& lesson, const World& world, Operation& operation) {
  const auto within = [&](Rect area) {
    return is_locked(lesson, area) ? Verdict::kLocked : Verdict::kAllowed;
  };
  if (auto* brush = std::get_if<op::Brush>(&operation)) {
    if (!allows_ink(lesson, brush->ink)) return Verdict::kWithheld;
    brush->spans = unlocked(std::move(brush->spans), lesson);
    return brush->spans.empty() ? Verdict::kLocked : Verdict::kAllowed;
  }
  if (const auto* flood = std::get_if<op::Flood>(&operation)) {
    // A switch may be flipped wherever it is.
    if (world.pack().tables().elements[world.element_at(flood->start)].toggles_into ==
        flood->element)
      return Verdict::kAllowed;
    const bool may_fill = allows_tool(lesson, "fill") && allows_element(lesson, flood->element);
    return may_fill && lesson.locked.empty() ? Verdict::kAllowed : Verdict::kWithheld;
  }
  if (const auto* fill = std::get_if<op::Fill>(&operation)) return within(fill->area);
  if (const auto* paste = std::get_if<op::Paste>(&operation))
    return lesson.limits_elements ? Verdict::kWithheld
                                  : within(paste->stamp->bounds_at(paste->corner));
  if (const auto* pin = std::get_if<op::SetPin>(&operation))
    return within({pin->at.x, pin->at.y, 1, 1});
  if (const auto* adjust = std::get_if<op::Adjust>(&operation))
    return within({adjust->at.x, adjust->at.y, 1, 1});
  const bool is_harmless = std::holds_alternative<op::SetRecords>(operation) ||
                           std::holds_alternative<op::Grab>(operation);
  return is_harmless ? Verdict::kAllowed : Verdict::kWithheld;
}

}  // namespace

Spans unlocked(Spans lines, const Lesson& lesson) {
  for (const detail::Corners& lock : lesson.locked) {
    Spans rest;
    for (const Rect& line : lines) {
      const Rect cut = intersect(line, lock.area());
      const auto from_to = [](Point first, Point end) {
        return Rect{first.x, first.y, end.x - first.x, end.y - first.y};
      };
      const bool is_row = line.height == 1;
      const Rect before = from_to(
          {line.x, line.y}, is_row ? Point{cut.x, line.bottom()} : Point{line.right(), cut.y});
      const Rect after = from_to(is_row ? Point{cut.right(), line.y} : Point{line.x, cut.bottom()},
                                 {line.right(), line.bottom()});
      for (const Rect part : {cut.empty() ? line : before, cut.empty() ? Rect{} : after}) {
        if (!part.empty()) rest.push_back(part);
      }
    }
    lines = std::move(rest);
  }
  return lines;
}

SCREE_ANNEX(is_locked) bool is_locked(const Lesson& lesson, Rect area) {
  return std::any_of(lesson.locked.begin(), lesson.locked.end(), [&](const detail::Corners& lock) {
    return !intersect(lock.area(), area).empty();
  });
}

SCREE_ANNEX(keep_to_limits)
bool keep_to_limits(const Lesson& lesson, const World& world, Operation& operation,
                    Outbox& outbox) {
  const Verdict verdict = has_limits(lesson) ? judge(lesson, world, operation) : Verdict::kAllowed;
  if (verdict == Verdict::kLocked)
    outbox.tell(tr("The grey part is locked. Draw inside the yellow outline"));
  if (verdict == Verdict::kWithheld) outbox.tell(tr("This lesson does not allow that"));
  return verdict == Verdict::kAllowed;
}

SCREE_ANNEX(allows_command) bool allows_command(const Lesson& lesson, std::string_view id) {
  if (id == "clear" || id == "show_workshop" || id == "paste") return !has_limits(lesson);
  if (id == "show_palette") return !lesson.limits_elements || !lesson.elements.empty();
  if (id == "cut" || id == "copy" || id == "select_all") return allows_tool(lesson, "select");
  if (!id.starts_with("tool_")) return true;
  // These change no matter.
  return id == "tool_pan" || id == "tool_measure" || id == "tool_label" ||
         allows_tool(lesson, id.substr(std::size("tool_") - 1));
}

}  // namespace scree::editor
