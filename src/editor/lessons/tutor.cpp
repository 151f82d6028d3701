#include "editor/lessons/tutor.h"

#include <algorithm>
#include <cmath>

#include "base/annex.h"
#include "base/text.h"
#include "editor/lab/quantities.h"
#include "editor/lessons/limits.h"
#include "grid/grid.h"
#include "io/built_in_scenes.h"
#include "world/measure.h"

namespace scree::editor {
namespace {

using detail::Goal;
using detail::Lesson;
using detail::LessonStep;

constexpr std::uint64_t kStepsBetweenChecks = 6;
/// Goals that cover more cells are checked less often, in proportion.
constexpr std::uint64_t kCellsACheck = 131'072;

/// A reading that shows as the limit meets it.
bool is_met(const Goal& goal, std::optional<double> amount) {
  const bool is_fine =
      goal.quantity == detail::Quantity::kVoltage || goal.quantity == detail::Quantity::kCurrent;
  const double slack = is_fine ? 5 : 50;
  return amount && *amount * 1000 + slack >= static_cast<double>(goal.least) &&
         *amount * 1000 - slack <= static_cast<double>(goal.most);
}

std::string goal_text(const Goal& goal, std::optional<double> amount, const Pack& pack,
                      Degrees degrees) {
  // After an element's name, a count needs no unit.
  const bool is_bare = goal.quantity == detail::Quantity::kCount && goal.element != kEmpty;
  const auto text_of = [&](std::optional<double> value) {
    return is_bare && value ? std::to_string(std::llround(*value))
                            : amount_text(goal.quantity, value, degrees);
  };
  const auto shown = [&](std::int64_t limit) { return text_of(static_cast<double>(limit) / 1000); };
  std::string text = text_of(amount);
  if (goal.element != kEmpty) text = tr("{name}: {value}", local_name(pack, goal.element), text);
  if (is_bare && goal.most == 0) return tr("{value} (goal: none)", text);
  if (goal.most == Goal::kNoLimit)
    return goal.least == -Goal::kNoLimit
               ? text
               : tr("{value} (goal: {least} or more)", text, shown(goal.least));
  return goal.least == -Goal::kNoLimit
             ? tr("{value} (goal: {most} or less)", text, shown(goal.most))
             : tr("{value} (goal: {least} to {most})", text, shown(goal.least), shown(goal.most));
}

/// A lesson that was resumed has lost its beginning, but a built-in one can be opened afresh.
std::optional<std::string> built_in_like(const Lesson& lesson, const std::string& title) {
  const auto says_the_same = [](const LessonStep& a, const LessonStep& b) {
    return a.text == b.text;
  };
  for (const BuiltInScene& listed : io::listed_scenes()) {
    if (tr_content(listed.caption.title) != title) continue;
    const Result<Scene> scene = built_in_scene(listed.name);
    if (!scene) continue;
    for (const Lesson& own : scene->world.grid().records().get<Lesson>()) {
      if (std::equal(own.steps.begin(), own.steps.end(), lesson.steps.begin(), lesson.steps.end(),
                     says_the_same))
        return listed.name;
    }
  }
  return {};
}

/// The built-in lesson or puzzle that is listed after this one.
std::optional<Item> sequel_of(std::string_view name) {
  const std::vector<BuiltInScene>& all = io::listed_scenes();
  const std::string_view folder = io::scene_folder(name);
  const auto own = std::find_if(all.begin(), all.end(),
                                [&](const BuiltInScene& scene) { return scene.name == name; });
  const auto next = std::find_if(own + 1, all.end(), [&](const BuiltInScene& scene) {
    return io::scene_folder(scene.name) == folder;
  });
  if (next == all.end()) return {};
  Item item =
      choice("scene", next->name, folder == "puzzles" ? tr("Next puzzle") : tr("Next lesson"));
  item.id = "next";
  return item;
}

}  // namespace

const LessonStep* Tutor::step() const {
  const std::vector<LessonStep>& steps = workspace_.lesson()->steps;
  const int done = workspace_.document().steps_done;
  return done < std::ssize(steps) ? &steps[done] : nullptr;
}

SCREE_ANNEX(begin_lesson) void Tutor::begin() {
  const Lesson& lesson = *workspace_.lesson();
  Document& document = workspace_.document();
  document.hint.clear();
  document.steps_done =
      std::max(document.steps_done, std::min(lesson.done, static_cast<int>(lesson.steps.size())));
  if (!has_start() && document.steps_done == 0) start_ = {document.id, workspace_.snapshot()};
  met_since_.reset();
  amounts_.clear();
  checked_ = {};
  const std::vector<ElementId> offered = workspace_.offered(1);
  if (!offered.empty() && (lesson.limits_elements || !workspace_.offers(hand_.element)))
    hand_.element = offered[0];
  if (lesson.limits_elements && !lesson.elements.empty()) hand_.element = lesson.elements[0];
  static_assert(Lesson::kMaxBrush <= kMaxBrushSize);
  hand_.fit_brush_to(workspace_.world().size());
  if (lesson.brush > 0) hand_.size = lesson.brush;
  if (!lesson.limits_tools) return hand_.choose_painting_tool();
  hand_.choose_tool(Tool::kPan);
  // The first that it lists is the one to start with.
  for (std::size_t tool = 0; !lesson.tools.empty() && tool < std::size(detail::kToolNames);
       ++tool) {
    if (detail::kToolNames[tool] == lesson.tools[0]) hand_.choose_tool(static_cast<Tool>(tool));
  }
}

SCREE_ANNEX(check_lesson) void Tutor::check() {
  const LessonStep* const now = step();
  if (now == nullptr || now->goals.empty()) return;
  const World& world = workspace_.world();
  std::uint64_t cells = 0;
  for (const Goal& goal : now->goals)
    cells += std::int64_t{goal.region.area().width} * goal.region.area().height;
  const std::array<std::uint64_t, 3> moment{
      1 + world.steps() / (kStepsBetweenChecks * (1 + cells / kCellsACheck)),
      static_cast<std::uint64_t>(workspace_.epoch()),
      static_cast<std::uint64_t>(workspace_.paused ? workspace_.document().changes : 0)};
  if (std::exchange(checked_, moment) == moment) return;

  bool all_met = true;
  amounts_.clear();
  for (const Goal& goal : now->goals) {
    amounts_.push_back(measure(world, goal.quantity, goal.region.area(), goal.element));
    all_met = all_met && is_met(goal, amounts_.back());
  }
  if (!all_met) return met_since_.reset();
  met_since_ = std::min(met_since_.value_or(world.steps()), world.steps());
  // Noting it would cut the timeline short.
  if (workspace_.history().timeline().rewound()) return;
  if (world.steps() - *met_since_ >= std::uint64_t{kStepsPerSecond} * now->seconds) finish_step();
}

void Tutor::finish_step() {
  Lesson lesson = *workspace_.lesson();
  lesson.done = ++workspace_.document().steps_done;
  met_since_.reset();
  amounts_.clear();
  checked_ = {};
  if (!workspace_.history().timeline().rewound()) workspace_.note_progress(lesson);
  outbox_.invalidate_lists();
}

SCREE_ANNEX(lesson_command) void Tutor::note_command(std::string_view id) {
  // The timeline's slider rewinds too.
  if (step() != nullptr && step()->command == (id == "seek" ? "rewind" : id)) finish_step();
}

bool Tutor::go_back() {
  if (!has_start()) return false;
  Document& document = workspace_.document();
  const bool was_aside = std::exchange(document.lesson_is_aside, true);
  workspace_.begin_edit();
  workspace_.apply(op::Restore{start_->world});
  document.lesson_is_aside = was_aside;
  document.steps_done = 0;
  start_.reset();
  return true;
}

SCREE_ANNEX(lesson_action) void Tutor::act(std::string_view action) {
  if (action == "leave") workspace_.document().lesson_is_aside = true;
  if (action == "again" && go_back()) begin();
  if (action == "next" && step() != nullptr && step()->goals.empty() && step()->command.empty())
    finish_step();
}

SCREE_ANNEX(describe_lesson) void Tutor::describe(Readout& readout) const {
  const Lesson& lesson = *workspace_.lesson();
  const LessonStep* const now = step();
  readout.lesson_steps = static_cast<int>(lesson.steps.size());
  readout.lesson_done = std::min(workspace_.document().steps_done, readout.lesson_steps);
  if (lesson.steps.empty()) return;
  if (now == nullptr) {
    readout.lesson_text = lesson.ending.empty() ? tr("Well done!") : tr_content(lesson.ending);
    readout.lesson_status = tr("Finished");
    return;
  }
  readout.lesson_text = tr_content(now->text);
  std::string& status = readout.lesson_status;
  const auto add = [&](const std::string& part) {
    status += join({status.empty() ? "" : " · ", part});
  };
  if (readout.lesson_steps > 1)
    add(tr("Step {number} of {all}", readout.lesson_done + 1, readout.lesson_steps));
  for (std::size_t i = 0; i < std::min(amounts_.size(), now->goals.size()); ++i)
    add(goal_text(now->goals[i], amounts_[i], workspace_.pack(), settings_.degrees));
  if (!met_since_ || *met_since_ > workspace_.world().steps()) return;
  const auto held = static_cast<int>((workspace_.world().steps() - *met_since_) / kStepsPerSecond);
  add(tr("Keep it so for {seconds} s", std::max(now->seconds - held, 1)));
}

SCREE_ANNEX(lesson_actions) std::vector<Item> Tutor::actions() const {
  std::vector<Item> items;
  const LessonStep* const now = step();
  if (now != nullptr && now->goals.empty() && now->command.empty())
    items.push_back(choice("lesson", "next", tr("Next")));
  const std::optional<std::string> name =
      now == nullptr || !has_start()
          ? built_in_like(*workspace_.lesson(), workspace_.document().caption.title)
          : std::nullopt;
  if (now == nullptr) {
    const std::optional<Item> sequel = name ? sequel_of(*name) : std::nullopt;
    items.push_back(sequel.value_or(choice("show_lessons", "more", tr("More lessons"))));
  }
  if (has_start()) {
    items.push_back(choice("lesson", "again", tr("Start again")));
  } else if (name) {
    items.push_back(choice("scene", *name, tr("Start again")));
  }
  items.push_back(choice("lesson", "leave", tr("Leave")));
  return items;
}

}  // namespace scree::editor
