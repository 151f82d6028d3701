#include "editor/lessons/lesson_form.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "editor/lab/quantities.h"
#include "io/save/save_file.h"
#include "world/measure.h"

namespace scree::editor {
namespace {

using detail::Corners;
using detail::Goal;
using detail::Lesson;
using detail::LessonStep;
using detail::Quantity;

class LessonRows {
 public:
  LessonRows(FormBuilder& out, const LessonDesk& desk)
      : out_(out), desk_(desk), workspace_(desk.workspace), document_(desk.workspace.document()) {}

  void run() {
    const auto all = workspace_.records<Lesson>();
    if (all.empty() || !document_.writes_lesson) return front_page(!all.empty());
    Lesson lesson = all[0];
    const std::string before = detail::encode_records(std::vector{lesson});
    for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
      if (step_rows(lesson.steps[place], place)) continue;
      lesson.steps.erase(lesson.steps.begin() + static_cast<std::ptrdiff_t>(place));
      break;
    }
    out_.row();
    if (lesson.steps.size() < Lesson::kMaxSteps &&
        out_.button("add_step", {.label = tr("Add a step"), .icon = "add"}))
      lesson.steps.emplace_back();
    sentence("ending", tr("What it says at the end"), lesson.ending);
    out_.heading(tr("Limits"));
    element_rows(lesson);
    tool_rows(lesson);
    brush_row(lesson);
    lock_rows(lesson);
    if (detail::encode_records(std::vector{lesson}) != before)
      desk_.lab.replace(std::vector{lesson}, is_typing_ ? desk_.control : "");
    last_rows();
  }

 private:
  void front_page(bool has_lesson) {
    out_.row({},
             tr("A lesson leads through steps, each with a goal that the game checks. Build the "
                "world first. It is paused while you write."));
    if (!out_.button("write", {.label = has_lesson ? tr("Change this lesson") : tr("Make a lesson"),
                               .primary = true}))
      return;
    // What was changed after leaving it is kept.
    if (has_lesson && !document_.lesson_is_aside) desk_.tutor.go_back();
    document_.lesson_is_aside = document_.writes_lesson = workspace_.paused = true;
    Lesson lesson = has_lesson ? workspace_.records<Lesson>()[0] : Lesson{.steps = {{}}};
    lesson.done = document_.steps_done = 0;
    desk_.lab.replace(std::vector{lesson});
  }

  void last_rows() {
    out_.heading(tr("Hand it out"));
    out_.row();
    if (out_.button("try", {.label = tr("Try it"), .icon = "play", .primary = true})) {
      document_.lesson_is_aside = document_.writes_lesson = workspace_.paused = false;
      desk_.tutor.begin();
    }
    // The pupil's world runs, although the teacher's is paused.
    if (out_.button("share", {.label = tr("Share it by link"), .icon = "link"})) {
      desk_.outbox.request(
          {.kind = Request::Kind::kShare,
           .name = document_.file_name(".scree"),
           .data = io::abridged_save(workspace_.world(), {.title = document_.caption.title})});
    }
    if (out_.button("remove", {.label = tr("Remove the lesson"), .icon = "clear"}))
      desk_.lab.replace(std::vector<Lesson>{});
  }

  void sentence(const std::string& id, const std::string& label, std::string& text) {
    out_.row(label);
    const auto typed =
        out_.add(id, {.kind = Control::Kind::kText, .label = label, .value = tr_content(text)});
    if (typed) text = printable(first_characters(*typed, Lesson::kMaxCharacters));
    is_typing_ |= typed.has_value();
  }

  /// Both return whether it stays.
  bool step_rows(LessonStep& step, std::size_t place) {
    const std::string id = join({"step", std::to_string(place), "."});
    out_.heading(tr("Step {number}", place + 1));
    sentence(id + "text", tr("What it says"), step.text);
    ++out_.depth;
    for (std::size_t i = 0; i < step.goals.size(); ++i) {
      if (goal_rows(step.goals[i], join({id, "goal", std::to_string(i), "."}))) continue;
      step.goals.erase(step.goals.begin() + static_cast<std::ptrdiff_t>(i));
      break;
    }
    if (!step.goals.empty()) {
      out_.row(tr("For how many seconds"));
      if (const auto typed =
              out_.number(id + "seconds", tr("For how many seconds"), step.seconds)) {
        step.seconds =
            static_cast<int>(std::clamp<double>(typed->value_or(0), 0, LessonStep::kMaxSeconds));
        is_typing_ = true;
      }
    }
    --out_.depth;
    out_.row({}, step.goals.empty() && step.command.empty()
                     ? tr("Without a goal, the pupil presses “Next”.")
                     : "");
    if (step.goals.size() < LessonStep::kMaxGoals &&
        out_.button(id + "add", {.label = tr("Add a goal"), .icon = "add"})) {
      step.command.clear();
      step.goals.push_back(
          {.quantity = Quantity::kTemperature, .region = selected_or_all(), .least = 100'000});
    }
    return !out_.button(id + "remove", {.label = tr("Remove this step"), .icon = "clear"});
  }

  bool goal_rows(Goal& goal, const std::string& id) {
    const Degrees degrees = out_.state().degrees;
    const Rect area = goal.region.area();
    out_.row(
        tr("Goal"),
        tr("It is now {value}.",
           amount_text(goal.quantity,
                       measure(workspace_.world(), goal.quantity, area, goal.element), degrees)));
    if (out_.offer(id + "quantity", {.label = quantity_label(goal.quantity)})) quantities(goal, id);
    Control look = out_.look_of(workspace_.pack().info(goal.element).id);
    if (goal.element == kEmpty) look.label = tr("All matter");
    if (const auto chosen = out_.pick(id + "element", std::move(look), Also::kNoMore))
      goal.element = workspace_.pack().find(*chosen).value_or(kEmpty);

    const bool is_warmth = goal.quantity == Quantity::kTemperature;
    const std::string words = tr("From {least} to {most}", kBlank, kBlank);
    std::string_view rest = words;
    out_.row({}, tr("Leave one empty for no limit."));
    for (const int way : {-1, 1}) {
      std::int64_t& limit = way < 0 ? goal.least : goal.most;
      const double amount = static_cast<double>(limit) / 1000;
      out_.words(rest);
      const auto typed =
          out_.number(id + (way < 0 ? "least" : "most"), way < 0 ? tr("At least") : tr("At most"),
                      limit == way * Goal::kNoLimit
                          ? std::nullopt
                          : std::optional(is_warmth ? from_celsius(amount, degrees) : amount));
      if (!typed) continue;
      limit = *typed ? std::llround((is_warmth ? as_celsius(**typed, degrees) : **typed) * 1000)
                     : way * Goal::kNoLimit;
      is_typing_ = true;
    }
    out_.words(rest);
    rest = is_warmth ? unit_of(degrees) : "";
    out_.words(rest);

    out_.row();
    const bool is_all = area == workspace_.bounds();
    if (out_.button(id + "all", {.label = tr("In the whole world"), .checked = is_all}))
      goal.region = Corners::of(workspace_.bounds());
    if (out_.button(id + "part", {.label = tr("In the selection"), .checked = !is_all}) &&
        has_selection())
      goal.region = selected_or_all();
    return !out_.button(id + "remove",
                        {.label = tr("Remove this goal"), .icon = "clear", .compact = true});
  }

  void quantities(Goal& goal, const std::string& id) {
    out_.begin_choices();
    for (int number = 0; number < std::ssize(detail::kQuantityNames); ++number) {
      const auto quantity = static_cast<Quantity>(number);
      if (!out_.button(join({id, detail::kQuantityNames[number]}),
                       {.label = quantity_label(quantity)}))
        continue;
      goal.quantity = quantity;
      out_.state().offer({});
    }
    out_.end_choices();
  }

  bool limit_switch(const char* id, std::string label, bool& is_on) {
    out_.row();
    is_on ^= out_.button(
        id, {.kind = Control::Kind::kSwitch, .label = std::move(label), .checked = is_on});
    return is_on;
  }

  void element_rows(Lesson& lesson) {
    if (!limit_switch("limits_elements", tr("Only some elements"), lesson.limits_elements)) return;
    const Pack& pack = workspace_.pack();
    out_.row();
    std::erase_if(lesson.elements, [&](ElementId element) {
      Control look = out_.look_of(pack.info(element).id);
      look.icon = "close";
      return out_.button("drop:" + pack.info(element).id, std::move(look));
    });
    if (lesson.elements.size() == Lesson::kMaxListed) return;
    const auto chosen =
        out_.pick("add_element", {.label = tr("Add…"), .icon = "add"}, Also::kNoMore);
    const ElementId element = pack.find(chosen.value_or("")).value_or(kEmpty);
    if (element != kEmpty &&
        std::count(lesson.elements.begin(), lesson.elements.end(), element) == 0)
      lesson.elements.push_back(element);
  }

  void tool_rows(Lesson& lesson) {
    const bool was_on = lesson.limits_tools;
    if (!limit_switch("limits_tools", tr("Only some tools"), lesson.limits_tools)) return;
    if (!was_on && lesson.tools.empty()) lesson.tools = {"round", "erase"};
    out_.row();
    for (std::size_t tool = 0; tool < std::size(detail::kToolNames); ++tool) {
      const std::string name(detail::kToolNames[tool]);
      const bool is_on = std::count(lesson.tools.begin(), lesson.tools.end(), name) > 0;
      if (out_.button(kToolTable[tool].id,
                      {.label = tr(kToolTable[tool].label), .checked = is_on}) &&
          std::erase(lesson.tools, name) == 0 && lesson.tools.size() < Lesson::kMaxListed)
        lesson.tools.push_back(name);
    }
  }

  void brush_row(Lesson& lesson) {
    out_.row(tr("Brush size"));
    const auto typed =
        out_.number("brush", tr("Brush size"),
                    lesson.brush > 0 ? std::optional<double>(lesson.brush) : std::nullopt);
    if (!typed) return;
    lesson.brush = static_cast<int>(std::clamp<double>(typed->value_or(0), 0, Lesson::kMaxBrush));
    is_typing_ = true;
  }

  void lock_rows(Lesson& lesson) {
    std::vector<Corners>& locked = lesson.locked;
    out_.row(tr("Locked regions"));
    if (locked.size() + 4 <= Lesson::kMaxListed) {
      if (out_.button("lock", {.label = tr("Lock the selection")}) && has_selection())
        locked.push_back(selected_or_all());
      if (out_.button("lock_rest", {.label = tr("Lock all but the selection")}) &&
          has_selection()) {
        const Rect open = desk_.hand.selection.area;
        const Rect all = workspace_.bounds();
        locked.clear();
        for (const Rect part : {Rect{0, 0, all.width, open.y}, Rect{0, open.y, open.x, open.height},
                                Rect{open.right(), open.y, all.width - open.right(), open.height},
                                Rect{0, open.bottom(), all.width, all.height - open.bottom()}}) {
          if (!part.empty()) locked.push_back(Corners::of(part));
        }
      }
    }
    if (!locked.empty() && out_.button("unlock", {.label = tr("Unlock everything")}))
      locked.clear();
  }

  /// Without one, it hands over the tool.
  bool has_selection() {
    if (!desk_.hand.selection.area.empty()) return true;
    desk_.hand.choose_tool(Tool::kSelect);
    desk_.outbox.tell(tr("Drag a box in the world, then press that again"));
    return false;
  }

  [[nodiscard]] Corners selected_or_all() const {
    const Rect area = desk_.hand.selection.area;
    return Corners::of(area.empty() ? workspace_.bounds() : area);
  }

  FormBuilder& out_;
  const LessonDesk& desk_;
  Workspace& workspace_;
  Document& document_;
  bool is_typing_ = false;
};

}  // namespace

void lesson_rows(FormBuilder& out, const LessonDesk& desk) { LessonRows(out, desk).run(); }

}  // namespace scree::editor
