#include "io/scene/scene_fill.h"

#include <algorithm>

#include "base/annex.h"
#include "base/catalogue.h"
#include "grid/solutions.h"
#include "io/scene/shapes.h"
#include "world/devices.h"

namespace scree::io {
namespace {

using detail::Value;

/// Keeps every product in shapes.cpp within 64 bits.
constexpr int kMaxCoordinate = 2 * kMaxWorldSide;
constexpr int kMaxThickness = 256;

/// Together, fills may cover the world this many times, or this many cells if that is more.
constexpr std::int64_t kMaxLayers = 8;
constexpr std::int64_t kLeastAllowance = std::int64_t{1} << 24;

/// A length in millionths of a cell. Rounding comes last, so "50%" and "50%" leave no gap.
using Length = std::int64_t;
constexpr Length kCell = 1'000'000;

int whole_cells(Length length) {
  return static_cast<int>((length < 0 ? length - kCell + 1 : length) / kCell);
}

/// Takes a decimal number off the front of `text`, in ten-thousandths.
std::optional<std::int64_t> take_decimal(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
  text.remove_prefix(digits.size());
  const std::size_t point = std::min(digits.find('.'), digits.size());
  if (point == 0 || point > 5 || digits.find('.', point + 1) != digits.npos) return std::nullopt;
  std::int64_t number = 0;
  for (std::size_t i = 0; i <= point + 4; ++i) {
    if (i != point) number = number * 10 + (i < digits.size() ? digits[i] - '0' : 0);
  }
  return negative ? -number : number;
}

/// "25%", "50%-1" or "100% - 8", as a length along a side of the world.
std::optional<Length> parse_share(std::string_view written, int side) {
  std::string squeezed(written);
  std::erase(squeezed, ' ');
  for (const std::string_view dash : {"−", "–"}) {
    if (const auto at = squeezed.find(dash); at != squeezed.npos)
      squeezed.replace(at, dash.size(), "-");
  }
  std::string_view text = squeezed;
  const auto percent = take_decimal(text);
  if (!percent || !text.starts_with('%')) return std::nullopt;
  text.remove_prefix(1);
  if (text.empty()) return *percent * side;
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  const auto cells = take_decimal(text);
  if (!cells || !text.empty()) return std::nullopt;
  return *percent * side + *cells * 100;
}

Length read_length(Value value, int side, int least = -kMaxCoordinate) {
  if (value.node().kind != detail::Node::Kind::kText) {
    return value.integer(least, kMaxCoordinate) * kCell;
  }
  const auto length = parse_share(value.text(), side);
  if (length && std::abs(*length) <= kMaxCoordinate * kCell) return *length;
  value.expected(
      msg("{key} must be a number of cells, or a share of the world such as \"50%\" or \"100%-8\", "
          "not {value}"));
  return 0;
}

std::vector<Point> read_points(Value value, Size world, std::size_t fewest) {
  std::vector<Point> points;
  for (const Value& point : value.list()) points.push_back(read_point(point, world));
  if (points.size() < fewest) {
    value.expected(msg("{key} must be {least} or more [x, y] points, not {value}"), fewest);
  }
  return points;
}

void read_velocity(Value value, Fill& fill) {
  const std::vector<Value> parts =
      value.tuple(2, msg("{key} must be [right, down] in cells a step, not {value}"));
  fill.paint.velocity = {parts[0].number(-kMaxThrowSpeed, kMaxThrowSpeed),
                         parts[1].number(-kMaxThrowSpeed, kMaxThrowSpeed)};
}

bool is_rigid(Value value, ElementId id) {
  return (detail::solid_traits(value.pack().elements[id]) & detail::kRigid) != 0;
}

void warn_if_not_loose(Value loose, ElementId id) {
  const detail::Element& element = loose.pack().elements[id];
  if (id == kEmpty || element.info.movement != Movement::kNone || is_rigid(loose, id)) return;
  loose.warn(tr(R"("loose" has no effect on {element}, which is not "rigid")",
                in_quotes(element.info.id)));
}

void warn_if_not_thrown(Value velocity, const Paint& paint) {
  const ElementId id = paint.element;
  const std::vector<detail::Element>& elements = velocity.pack().elements;
  const auto has_speed = [](const detail::Element& element) {
    return (detail::movement_traits(element) & detail::kHasSpeed) != 0;
  };
  if (is_rigid(velocity, id)) {
    if (!paint.loose) velocity.warn(tr(R"("velocity" throws a solid only with loose = true)"));
  } else if ((detail::movement_traits(elements[id]) & detail::kFalls) == 0) {
    velocity.warn(tr(
        R"("velocity" has no effect on {element}: only powders, liquids and rigid solids can be thrown)",
        in_quotes(elements[id].info.id)));
  } else if (std::none_of(elements.begin(), elements.end(), has_speed)) {
    velocity.warn(tr(
        R"("velocity" has no effect, since nothing in this pack has speed: give an element a "max_speed" above 1)"));
  }
}

}  // namespace

SCREE_ANNEX(read_dissolved) void read_dissolved(Value table, Fill& fill) {
  const detail::Solutions solutions(table.pack());
  for (const Value& cells : table.members()) {
    const detail::Node name{.kind = detail::Node::Kind::kText,
                            .key = "dissolved",
                            .text = cells.node().key,
                            .file = cells.node().file,
                            .line = cells.node().line};
    const ElementId of = table.with(name).element();
    const std::optional<int> number = solutions.find(of, solutions.solvent_of(fill.paint.element));
    if (!number) {
      return cells.fail(tr("{solute} does not dissolve in {element}", in_quotes(name.text),
                           in_quotes(table.pack().elements[fill.paint.element].info.id)));
    }
    const detail::Solution& solution = solutions[*number];
    fill.dissolved.push_back(
        {of, cells.number(0, solution.mixes() ? 1.0 * solution.share / detail::kWholeCell : 1)});
  }
}

namespace {

/// Of a list, the first that the pack has.
void read_element(Value value, Fill& fill) {
  for (const Value& each : value.list()) {
    value = each;
    if (detail::find_named(each.pack(), each.text())) break;
  }
  fill.paint.element = value.element();
}

void read_facing(Value value, Fill& fill) {
  fill.facing = static_cast<Side>(value.choice(detail::kSideNames));
  const detail::Element& element = value.pack().elements[fill.paint.element];
  if (!detail::front_of(element))
    value.warn(tr(R"("facing" has no effect on {element}, which faces no way)",
                  in_quotes(element.info.id)));
}

void read_setting(Value value, Fill& fill) {
  const detail::Element& element = value.pack().elements[fill.paint.element];
  const detail::Dial dial = detail::dial_of(element);
  if (!dial) return value.fail(tr("{element} has no setting", in_quotes(element.info.id)));
  const int least = dial.kind == detail::Dial::Kind::kAngle ? -dial.most : dial.least;
  fill.setting =
      dial.kind == detail::Dial::Kind::kElement ? value.element() : value.integer(least, dial.most);
}

constexpr std::string_view kShapeNames[] = {"box", "ellipse"};

constexpr detail::Key<Fill> kFillKeys[] = {
    {"element", read_element},
    {"chance", [](Value v, Fill& f) { f.paint.chance = v.number(0, 1); }},
    {"temperature", [](Value v, Fill& f) { f.paint.temperature = v.celsius(); }},
    {"velocity", read_velocity},
    {"loose", [](Value v, Fill& f) { f.paint.loose = v.flag(); }},
    {"tint", [](Value v, Fill& f) { f.tint = v.color(); }},
    {"dissolved", read_dissolved},
    {"facing", read_facing},
    {"setting", read_setting},
    {"replace", [](Value v, Fill& f) { f.replace = v.element(); }},
    {"rect", [](Value v, Fill& f) { f.rect = read_rect(v, f.world); }},
    {"shape", [](Value v, Fill& f) { f.ellipse = v.choice(kShapeNames) == 1; }},
    {"line", [](Value v, Fill& f) { f.line = read_points(v, f.world, 2); }},
    {"thickness", [](Value v, Fill& f) { f.thickness = v.integer(1, kMaxThickness); }},
    {"polygon", [](Value v, Fill& f) { f.polygon = read_points(v, f.world, 3); }},
};

void check_one_shape(Value table) {
  const bool line = table.find("line").has_value();
  const bool polygon = table.find("polygon").has_value();
  const bool rect = table.find("rect") || table.find("shape");
  if ((rect && (line || polygon)) || (line && polygon)) {
    table.fail(tr(R"(a fill has one shape: "rect", "line" or "polygon")"));
  }
  if (const auto thickness = table.find("thickness"); thickness && !line) {
    thickness->fail(tr(R"("thickness" applies only to a "line")"));
  }
}

std::vector<Rect> areas_of(const Fill& fill, Raster& raster) {
  if (!fill.line.empty()) {
    raster.line(fill.line, fill.thickness);
  } else if (!fill.polygon.empty()) {
    raster.polygon(fill.polygon);
  } else if (fill.ellipse) {
    raster.ellipse(fill.rect);
  } else {
    raster.box(fill.rect);
  }
  return raster.take();
}

void draw_cell(const Fill& fill, Point at, World& world) {
  const ElementId old = world.element_at(at);
  if (fill.replace && old != *fill.replace) return;
  world.paint(at, fill.paint);
  // With a chance, only a change of element shows that the cell was painted.
  if (fill.paint.chance != 1 && world.element_at(at) == old) return;
  if (fill.tint) world.set_tint(at, fill.tint);
  if (fill.facing) world.set_facing(at, *fill.facing);
  if (fill.setting) world.set_setting(at, *fill.setting);
  for (const auto& [of, cells] : fill.dissolved) world.set_dissolved(at, of, cells);
  // A solution is liquid where its solvent would not be.
  if (!fill.dissolved.empty() && fill.paint.temperature)
    world.set_temperature(at, *fill.paint.temperature);
}

void draw_area(const Fill& fill, Rect area, World& world) {
  if (!fill.replace && !fill.tint && fill.dissolved.empty() && !fill.facing && !fill.setting) {
    world.fill(area, fill.paint);
    return;
  }
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) draw_cell(fill, {x, y}, world);
  }
}

}  // namespace

Point read_point(Value value, Size world) {
  const std::vector<Value> parts =
      value.tuple(2, msg("{key} must be made of [x, y] points, not {value}"));
  return {whole_cells(read_length(parts[0], world.width)),
          whole_cells(read_length(parts[1], world.height))};
}

Rect read_rect(Value value, Size world) {
  const std::vector<Value> parts =
      value.tuple(4, msg("{key} must be [x, y, width, height], not {value}"));
  const Length x = read_length(parts[0], world.width);
  const Length y = read_length(parts[1], world.height);
  const Length right = x + read_length(parts[2], world.width, 0);
  const Length bottom = y + read_length(parts[3], world.height, 0);
  return {whole_cells(x), whole_cells(y), whole_cells(right) - whole_cells(x),
          whole_cells(bottom) - whole_cells(y)};
}

std::vector<Fill> read_fills(Value list, Size world) {
  const std::int64_t allowance = std::max(kLeastAllowance, kMaxLayers * world.width * world.height);
  Raster dry_run(world, allowance);
  std::vector<Fill> fills;
  for (const Value& table : list.list()) {
    Fill fill{.world = world, .rect = {0, 0, world.width, world.height}};
    table.read(kFillKeys, fill);
    table.require("element");
    check_one_shape(table);
    if (table.failed()) break;
    if (fill.paint.chance == 0) {
      table.find("chance")->warn(
          tr("this fill draws nothing, since its chance is 0: 1 paints every cell"));
    }
    const bool thrown = fill.paint.velocity != Velocity{};
    if (thrown) warn_if_not_thrown(*table.find("velocity"), fill.paint);
    const bool has_stand_ins = table.find("element")->list().size() > 1;
    if (fill.paint.loose && !has_stand_ins)
      warn_if_not_loose(*table.find("loose"), fill.paint.element);
    if (fill.replace == fill.paint.element && !fill.tint && fill.dissolved.empty() &&
        !fill.facing && !fill.setting && !fill.paint.temperature && !thrown && !fill.paint.loose) {
      table.find("replace")->warn(tr(
          R"(this fill replaces an element with itself: "replace" names the old one, and "element" the new)"));
    }
    fill.covers_nothing = areas_of(fill, dry_run).empty();
    if (dry_run.exhausted()) {
      table.fail(tr("the fills draw too much: the limit for this size is {limit} cells in all",
                    allowance));
    }
    fills.push_back(std::move(fill));
  }
  return fills;
}

void warn_of_misplaced_fills(Value list, const std::vector<Fill>& fills, bool over_map) {
  const std::vector<Value> tables = list.list();
  for (std::size_t i = 0; i < fills.size(); ++i) {
    const Fill& fill = fills[i];
    Value place = tables[i];
    bool has_shape = false;
    for (const std::string_view key : {"shape", "rect", "line", "polygon"}) {
      has_shape |= tables[i].find(key).has_value();
      place = tables[i].find(key).value_or(place);
    }
    if (fill.rect.width <= 0 || fill.rect.height <= 0) {
      place.warn(tr(
          R"(this fill draws nothing, since it has no width or no height: "rect" is [x, y, width, height])"));
    } else if (fill.covers_nothing) {
      place.warn(tr(
          R"(this fill covers no cell of the world, which is {width} by {height}: move it, or give a larger "size")",
          fill.world.width, fill.world.height));
    } else if (!has_shape && !fill.replace && fill.paint.chance == 1 && (over_map || i > 0)) {
      place.warn(tr(
          R"(this fill hides all that was drawn before it: give it a "rect", or replace = "empty")"));
    }
  }
}

void draw_fills(const std::vector<Fill>& fills, World& world) {
  Raster raster(world.size(), INT64_MAX);
  for (const Fill& fill : fills) {
    for (const Rect area : areas_of(fill, raster)) draw_area(fill, area, world);
  }
}

}  // namespace scree::io
