#include "editor/tools/adjuster.h"

#include "base/annex.h"
#include "base/text.h"
#include "editor/tools/aim.h"
#include "grid/compass.h"
#include "words/local_words.h"
#include "world/devices.h"

namespace scree::editor {
namespace {

using detail::Dial;

std::optional<Point> front_at(const World& world, Point at) {
  return detail::front_of(world.grid().materials().element(world.element_at(at)));
}

bool is_adjustable(const World& world, Point at) {
  return detail::dial_at(world, at) || front_at(world, at);
}

std::string side_text(Side side) {
  constexpr std::array kFacings{msg("facing up"), msg("facing right"), msg("facing down"),
                                msg("facing left")};
  return tr(kFacings[static_cast<int>(side)]);
}

std::string setting_text(const World& world, Dial::Kind kind, int setting) {
  constexpr std::array kNumbers{msg("aimed at {number}°"), msg("{number} nm"),
                                msg("delay {number}"),     msg("channel {number}"),
                                msg("from {number} kPa"),  msg("from {number}% of a ray"),
                                msg("{number} cells/s"),   msg("{number} turns a minute"),
                                msg("length {number}"),    msg("{number} Ω a cell")};
  if (kind != Dial::Kind::kElement)
    return tr(kNumbers[static_cast<int>(kind) - static_cast<int>(Dial::Kind::kAngle)], setting);
  return setting == kEmpty
             ? tr("waiting for a touch")
             : tr("set to {element}", local_name(world.pack(), static_cast<ElementId>(setting)));
}

int next_stop(const Dial& dial, int setting, int way) {
  const int beyond = (setting % dial.step + dial.step) % dial.step;
  const int next = setting - beyond + (way < 0 && beyond > 0 ? 0 : way * dial.step);
  if (dial.kind == Dial::Kind::kAngle) return next;
  if (setting == (way > 0 ? dial.most : dial.least)) return way > 0 ? dial.least : dial.most;
  return next;
}

int angle_of(Point way) {
  int best = 0;
  std::int64_t furthest = 0;
  for (int degrees = 0; degrees < detail::kFullCircle; ++degrees) {
    const Point heading = detail::heading_at(degrees, 1 << 24);
    const std::int64_t along = std::int64_t{heading.x} * way.x + std::int64_t{heading.y} * way.y;
    if (along > furthest) best = degrees;
    furthest = std::max(furthest, along);
  }
  return best;
}

}  // namespace

std::string settings_text(const World& world, Point at) {
  const std::optional<Side> side = world.facing_at(at);
  const std::optional<int> setting = world.setting_at(at);
  return join({side ? side_text(*side) : "", side && setting ? " · " : "",
               setting ? setting_text(world, detail::dial_at(world, at).kind, *setting) : ""});
}

std::string facing_text(const Hand& hand, const Pack& pack) {
  if (!hand.could_turn(pack)) return {};
  const Point front =
      detail::faced(*detail::front_of(pack.tables().elements[hand.element]), hand.facing);
  return tr("{element}, {facing}", local_name(pack, hand.element),
            side_text(static_cast<Side>(detail::facing_toward(detail::kHeadings[0], front))));
}

SCREE_ANNEX(adjust_by_click) void Adjuster::click(Point at, int reach, int way) {
  const World& world = workspace_.world();
  const std::optional<Point> cell = nearest_cell(world, at, reach, is_adjustable);
  if (!cell)
    return outbox_.tell(
        tr("There is nothing to adjust here. Try a laser, a gate, a sensor or a pump"));
  const Dial dial = detail::dial_at(world, *cell);
  if (!dial)
    return adjust({*cell, true, detail::combined(world.grid().facing(*cell), way > 0 ? 1 : 3)});
  const int setting = dial.kind == Dial::Kind::kElement
                          ? (way > 0 ? hand_.element : kEmpty)
                          : next_stop(dial, *world.setting_at(*cell), way);
  adjust({*cell, true, {}, setting});
}

bool Adjuster::aim(Point at, int reach, Point toward) {
  const World& world = workspace_.world();
  const std::optional<Point> cell = nearest_cell(world, at, reach, is_adjustable);
  if (!cell || !front_at(world, *cell)) return false;
  const int degrees = angle_of({toward.x - at.x, toward.y - at.y});
  if (detail::dial_at(world, *cell).kind == Dial::Kind::kAngle) {
    adjust({*cell, true, {}, degrees});
  } else {
    adjust({*cell, true,
            detail::facing_toward(*front_at(world, *cell),
                                  detail::heading_at((degrees + 45) / 90 % 4 * 90, 1))});
  }
  return true;
}

bool Adjuster::can_nudge() const {
  return detail::dial_at(workspace_.world(), last_).kind > Dial::Kind::kElement;
}

void Adjuster::nudge(int way) {
  adjust({last_, true, {}, workspace_.world().setting_at(last_).value_or(0) + way});
}

std::optional<Point> Adjuster::machine_to_turn(std::optional<Point> pointer) const {
  if (pointer && front_at(workspace_.world(), *pointer)) return pointer;
  if (hand_.tool() == Tool::kAdjust && front_at(workspace_.world(), last_)) return last_;
  return std::nullopt;
}

bool Adjuster::can_turn(std::optional<Point> pointer) const {
  return machine_to_turn(pointer) || hand_.could_turn(workspace_.pack());
}

void Adjuster::turn(std::optional<Point> pointer) {
  if (const std::optional<Point> cell = machine_to_turn(pointer))
    return adjust({*cell, true, detail::combined(workspace_.world().grid().facing(*cell), 1)});
  hand_.facing = detail::combined(hand_.facing, 1);
  outbox_.tell(facing_text(hand_, workspace_.pack()));
}

void Adjuster::adjust(const op::Adjust& change) {
  workspace_.begin_edit();
  workspace_.apply(change);
  last_ = change.at;
  const World& world = workspace_.world();
  outbox_.tell(join(
      {local_name(world.pack(), world.element_at(last_)), " · ", settings_text(world, last_)}));
}

}  // namespace scree::editor
