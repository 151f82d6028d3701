#include "io/scene/scene_classroom.h"

#include <cmath>

#include "base/annex.h"
#include "base/text.h"
#include "grid/grid.h"
#include "io/scene/scene_fill.h"

namespace scree::io {
namespace {

using detail::Corners;
using detail::Goal;
using detail::Instrument;
using detail::Lesson;
using detail::LessonStep;
using detail::Quantity;
using detail::Value;

class ClassroomReader {
 public:
  ClassroomReader(Size world, bool is_cut)
      : bounds_{0, 0, world.width, world.height}, is_cut_(is_cut) {}

  template <auto kRead,
            typename Item = std::invoke_result_t<decltype(kRead), const ClassroomReader&, Value>>
  std::vector<Item> each(Value table, std::string_view key, std::size_t most) const {
    std::vector<Item> items;
    const std::optional<Value> list = table.find(key);
    for (const Value& item : list ? list->list() : std::vector<Value>{}) {
      if (items.size() == most) item.fail(tr("too many {key}: the limit is {limit}", key, most));
      if (item.failed()) break;
      items.push_back((this->*kRead)(item));
    }
    return items;
  }

  [[nodiscard]] detail::Arrow arrow(Value table) const {
    constexpr std::string_view kKeys[] = {"from", "to"};
    table.allow_only(kKeys);
    return {place(table, "from"), place(table, "to")};
  }

  [[nodiscard]] Instrument instrument(Value table) const {
    using Kind = Instrument::Kind;
    table.require("kind");
    if (table.failed()) return {};
    Instrument one{static_cast<Kind>(table.find("kind")->choice(Instrument::kKindNames))};
    std::vector<std::string_view> keys{"kind", "name"};
    if (one.kind == Kind::kRegion) {
      keys.emplace_back("rect");
      table.require("rect");
      const Corners corners = table.failed() ? Corners{} : region(*table.find("rect"));
      one.at = corners.at;
      one.to = corners.to;
    } else if (one.kind == Kind::kFlowMeter || one.kind == Kind::kRuler) {
      keys.insert(keys.end(), {"from", "to"});
      one.at = place(table, "from");
      one.to = place(table, "to");
    } else {
      keys.emplace_back("at");
      one.at = one.to = place(table, "at");
    }
    if (one.kind <= Kind::kRegion) keys.emplace_back("shows");
    table.allow_only(keys);
    if (const auto shows = table.find("shows")) {
      const auto last = one.kind == Kind::kRegion ? Quantity::kCount : Quantity::kPh;
      one.quantity = static_cast<Quantity>(
          shows->choice(std::span(detail::kQuantityNames).first(static_cast<int>(last) + 1)));
    }
    if (const auto name = table.find("name")) one.name = name->label(Instrument::kMaxCharacters);
    return one;
  }

  [[nodiscard]] Lesson lesson(Value table) const {
    constexpr std::string_view kKeys[] = {"elements", "tools",  "brush",
                                          "locked",   "ending", "steps"};
    table.allow_only(kKeys);
    if (table.failed()) return {};
    const std::optional<Value> ending = table.find("ending");
    const std::optional<Value> brush = table.find("brush");
    return {.steps = each<&ClassroomReader::step>(table, "steps", Lesson::kMaxSteps),
            .ending = ending ? ending->label(Lesson::kMaxCharacters) : "",
            .limits_elements = table.find("elements").has_value(),
            .elements = each<&ClassroomReader::element>(table, "elements", Lesson::kMaxListed),
            .limits_tools = table.find("tools").has_value(),
            .tools = each<&ClassroomReader::tool>(table, "tools", Lesson::kMaxListed),
            .locked = each<&ClassroomReader::region>(table, "locked", Lesson::kMaxListed),
            .brush = brush ? brush->integer(1, Lesson::kMaxBrush) : 0};
  }

 private:
  [[nodiscard]] Point place(Value table, std::string_view key) const {
    table.require(key);
    if (table.failed()) return {};
    const Point at = read_point(*table.find(key), {bounds_.width, bounds_.height});
    if (!bounds_.contains(at) && !is_cut_) fail_beyond(*table.find(key));
    return detail::clamped(at, bounds_);
  }

  [[nodiscard]] Corners region(Value value) const {
    const Rect area = intersect(read_rect(value, {bounds_.width, bounds_.height}), bounds_);
    if (area.empty() && !is_cut_) fail_beyond(value);
    return area.empty() ? Corners{} : Corners::of(area);
  }

  void fail_beyond(Value value) const {
    value.fail(tr("{key} lies beyond the world, which is {width} by {height}",
                  in_quotes(value.node().key), bounds_.width, bounds_.height));
  }

  [[nodiscard]] ElementId element(Value value) const { return value.element(); }
  [[nodiscard]] std::string tool(Value value) const {
    return std::string(detail::kToolNames[value.choice(detail::kToolNames)]);
  }

  [[nodiscard]] Goal goal(Value table) const {
    constexpr std::string_view kKeys[] = {"measure", "of", "rect", "at_least", "at_most"};
    constexpr double kFarthest = 1e8;
    table.allow_only(kKeys);
    table.require("measure");
    if (table.failed()) return {};
    Goal one{static_cast<Quantity>(table.find("measure")->choice(detail::kQuantityNames))};
    if (const auto of = table.find("of")) {
      one.element = of->element();
      if (one.element == kEmpty) of->fail(tr("a goal measures matter, and not empty cells"));
    }
    one.region = table.find("rect") ? region(*table.find("rect")) : Corners::of(bounds_);
    const auto limit = [&](std::string_view key, std::int64_t none) -> std::int64_t {
      const std::optional<Value> value = table.find(key);
      return value ? std::llround(value->number(-kFarthest, kFarthest) * 1000) : none;
    };
    one.least = limit("at_least", -Goal::kNoLimit);
    one.most = limit("at_most", Goal::kNoLimit);
    if (one.least > one.most) table.fail(tr(R"("at_least" is more than "at_most")"));
    return one;
  }

  [[nodiscard]] LessonStep step(Value table) const {
    constexpr std::string_view kKeys[] = {"text", "goals", "seconds", "command"};
    table.allow_only(kKeys);
    table.require("text");
    if (table.failed()) return {};
    LessonStep one{table.find("text")->label(Lesson::kMaxCharacters),
                   each<&ClassroomReader::goal>(table, "goals", LessonStep::kMaxGoals)};
    if (const auto seconds = table.find("seconds"))
      one.seconds = seconds->integer(0, LessonStep::kMaxSeconds);
    if (const auto command = table.find("command"))
      one.command = detail::kLessonCommands[command->choice(detail::kLessonCommands)];
    if (!one.goals.empty() && !one.command.empty())
      table.fail(tr(R"(a step has "goals" or a "command", but not both)"));
    return one;
  }

  Rect bounds_;
  bool is_cut_;
};

std::string pair_text(Point at) {
  return join({"[", std::to_string(at.x), ", ", std::to_string(at.y), "]"});
}

std::string rect_text(const Corners& corners) {
  const Rect area = corners.area();
  return join({"[", std::to_string(area.x), ", ", std::to_string(area.y), ", ",
               std::to_string(area.width), ", ", std::to_string(area.height), "]"});
}

template <typename Items, typename Write>
std::string list_text(const Items& items, const Write& write) {
  std::string text;
  for (const auto& item : items) text += join({text.empty() ? "" : ", ", write(item)});
  return join({"[", text, "]"});
}

std::string write_instrument(const Instrument& one) {
  using Kind = Instrument::Kind;
  std::string text = join(
      {"\n[[instrument]]\nkind = \"", Instrument::kKindNames[static_cast<int>(one.kind)], "\"\n"});
  if (!one.name.empty()) text += join({"name = ", detail::toml_string(one.name), "\n"});
  if (one.kind == Kind::kRegion || (one.kind == Kind::kProbe && one.quantity <= Quantity::kPh))
    text += join({"shows = \"", detail::kQuantityNames[static_cast<int>(one.quantity)], "\"\n"});
  if (one.kind == Kind::kRegion) return join({text, "rect = ", rect_text({one.at, one.to}), "\n"});
  if (one.kind == Kind::kProbe || one.kind == Kind::kStopwatch)
    return join({text, "at = ", pair_text(one.at), "\n"});
  return join({text, "from = ", pair_text(one.at), "\nto = ", pair_text(one.to), "\n"});
}

std::string write_lesson(const Lesson& lesson, const Pack& pack) {
  const auto id = [&](ElementId element) { return detail::toml_string(pack.info(element).id); };
  const auto goal = [&](const Goal& one) {
    std::string text =
        join({"{ measure = \"", detail::kQuantityNames[static_cast<int>(one.quantity)],
              "\", rect = ", rect_text(one.region)});
    if (one.element != kEmpty) text += ", of = " + id(one.element);
    if (one.least > -Goal::kNoLimit)
      text += ", at_least = " + decimal(static_cast<double>(one.least) / 1000);
    if (one.most < Goal::kNoLimit)
      text += ", at_most = " + decimal(static_cast<double>(one.most) / 1000);
    return text + " }";
  };
  std::string text = "\n[lesson]\n";
  if (lesson.limits_elements) text += join({"elements = ", list_text(lesson.elements, id), "\n"});
  if (lesson.limits_tools)
    text +=
        join({"tools = ",
              list_text(lesson.tools, [](const auto& tool) { return detail::toml_string(tool); }),
              "\n"});
  if (lesson.brush > 0) text += join({"brush = ", std::to_string(lesson.brush), "\n"});
  if (!lesson.locked.empty())
    text +=
        join({"locked = ", list_text(lesson.locked, [](const auto& one) { return rect_text(one); }),
              "\n"});
  if (!lesson.ending.empty()) text += join({"ending = ", detail::toml_string(lesson.ending), "\n"});
  for (const LessonStep& step : lesson.steps) {
    text += join({"\n[[lesson.steps]]\ntext = ", detail::toml_string(step.text), "\n"});
    if (!step.goals.empty()) text += join({"goals = ", list_text(step.goals, goal), "\n"});
    if (step.seconds > 0) text += join({"seconds = ", std::to_string(step.seconds), "\n"});
    if (!step.command.empty())
      text += join({"command = ", detail::toml_string(step.command), "\n"});
  }
  return text;
}

}  // namespace

SCREE_ANNEX(read_classroom)
std::vector<op::SetRecords> read_classroom(Value scene, Size world, bool is_cut) {
  const ClassroomReader reader(world, is_cut);
  std::vector<Instrument> instruments =
      reader.each<&ClassroomReader::instrument>(scene, "instrument", Instrument::kMaxCount);
  int number = 0;
  for (Instrument& one : instruments) one.number = ++number;
  return {op::SetRecords::to(instruments),
          op::SetRecords::to(
              reader.each<&ClassroomReader::arrow>(scene, "arrow", detail::Arrow::kMaxCount)),
          op::SetRecords::to(
              reader.each<&ClassroomReader::lesson>(scene, "lesson", Lesson::kMaxCount))};
}

std::string write_classroom(const World& world) {
  const detail::Records& records = world.grid().records();
  std::string text;
  for (const detail::Arrow& arrow : records.get<detail::Arrow>())
    text +=
        join({"\n[[arrow]]\nfrom = ", pair_text(arrow.at), "\nto = ", pair_text(arrow.to), "\n"});
  for (const Instrument& one : records.get<Instrument>()) text += write_instrument(one);
  for (const Lesson& lesson : records.get<Lesson>()) text += write_lesson(lesson, world.pack());
  return text;
}

}  // namespace scree::io
