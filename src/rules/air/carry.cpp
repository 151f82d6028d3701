// The wind moves gases and light powders, on top of whatever else they did in this step. What it
// has moved counts as pushed, and so is not carried twice.
#include <cstdlib>
#include <utility>

#include "rules/flow/wind.h"
#include "rules/motion/flight.h"
#include "rules/prefetch.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

/// Below this, no grain that lies on the ground is picked up.
constexpr int kLiftingWind = kWindUnit / 3;
/// Below this, a draught is too slight to be worth following.
constexpr int kLeastWind = kWindUnit / 16;

/// Gas goes in gusts: a cell is carried in one step of so many, and so many times as far. A cloud
/// keeps its speed for a fraction of the moves.
constexpr int kStepsToGust = 4;
static_assert(kStepsToGust * kMaxWindSpeed <= kMaxDispersion);

/// The cells of a segment whose node has a wind worth following.
Mask in_wind(const Air& air, const Segment& s) {
  const Index first = air.index(Air::node_of(s.point(0)));
  const AirValue* const x = air.planes().wind_x + first;
  const AirValue* const y = air.planes().wind_y + first;
  Mask cells = 0;
  for (int i = 0; i < kTileNodes; ++i) {
    const int speed = std::abs(x[i - 1] + x[i]) + std::abs(y[i - air.stride()] + y[i]);
    cells |= (speed >= 2 * kLeastWind ? span_of(0, kAirScale - 1) : 0) << (i * kAirScale);
  }
  return cells;
}

/// Whether a wall stands between a cell and the middle of its node, whose wind is then not its own.
bool is_sheltered(const Strip& strip, Point at) {
  const auto inward = [](int place) {
    return place - place % kAirScale + std::clamp(place % kAirScale, 1, kAirScale - 2);
  };
  const Point middle{inward(at.x), inward(at.y)};
  const auto fixed = [&](Point p) { return strip.key(p) == kFixedKey; };
  return fixed(middle) || (fixed({middle.x, at.y}) && fixed({at.x, middle.y}));
}

/// Rounds a speed to whole cells by chance, alike in both directions.
int cells_for(int speed, std::uint64_t roll) {
  const int cells = (std::abs(speed) + static_cast<int>(roll % kWindUnit)) / kWindUnit;
  return speed < 0 ? -cells : cells;
}

Point felt_wind(const Strip& strip, Point at, int drag) {
  const Point wind = strip.grid.air().wind_at(at);
  return {wind.x * drag / 256, wind.y * drag / 256};
}

/// Goes down and across by turns, to the last empty cell on the way. A gas goes through any other.
void blow(Strip& strip, Point from, Point wind) {
  const Index cell = strip.index(from);
  const CellKey blocking = is_gas(strip.key(from)) ? kClassBits : kFixedKey;
  const std::uint64_t roll = strip.dice.roll(Purpose::kCarry, cell);
  Point left{cells_for(wind.x, roll), cells_for(wind.y, roll >> 32)};
  Point reached = from;
  Point to = from;
  const auto go = [&](int& cells, Point axis) {
    const int way = cells > 0 ? 1 : -1;
    const Point next = reached + axis * way;
    if (cells == 0 || (strip.key(next) & blocking) != 0) return false;
    cells -= way;
    reached = next;
    if (strip.key(next) == kEmptyKey) to = next;
    return true;
  };
  for (bool moving = true; moving;) {
    moving = go(left.y, {0, 1});
    moving |= go(left.x, {1, 0});
  }
  if (to == from || in_flight(strip, from)) return;
  if (to.y < from.y && strip.speeds != nullptr && strip.speeds[cell] != 0) strip.speeds[cell] = 1;
  strip.move(from, to);
  strip.marks(strip.segment_at(to)).pushed |= bit(Strip::cell_of(to));
}

void carry_grain(Strip& strip, Point from, int drag) {
  const auto speed_of = [](Point wind) { return std::abs(wind.x) + std::abs(wind.y); };
  Point sample_at = from;
  Point wind = felt_wind(strip, from, drag);
  // The nodes next to the ground are shut, so a grain there feels the wind a little above it.
  while (speed_of(wind) < kLiftingWind && sample_at.y > from.y - 2 * kAirScale &&
         is_air(strip.key({from.x, sample_at.y - 1}))) {
    --sample_at.y;
    wind = felt_wind(strip, sample_at, drag);
  }
  const bool lying = !is_air(strip.key({from.x, from.y + 1})) &&
                     (strip.speeds == nullptr || strip.speeds[strip.index(from)] == 0);
  if (lying && speed_of(wind) < kLiftingWind) return;
  if (lying) wind.y = std::min(wind.y, 0) - speed_of(wind);
  if (!is_sheltered(strip, sample_at)) blow(strip, from, wind);
}

void carry_gas(Strip& strip, Point from, int drag) {
  if (is_sheltered(strip, from)) return;
  blow(strip, from, felt_wind(strip, from, drag * kStepsToGust));
}

void carry_in(Strip& strip, const Segment& here, Mask windy, Mask lifting) {
  const Classes classes = strip.classes(here);
  if ((classes.liquid & lifting) != 0) drag_surface(strip, here, classes.liquid & lifting);
  Mask loose =
      strip.dice.choose(classes.gas & windy, kCertain / kStepsToGust, Purpose::kCarry, ~here.at);
  if (const Mask powder = classes.powder() & lifting) {
    const auto air = [&](int rows) { return strip.air(strip.shifted(here, rows)); };
    loose |= powder & (air(-1) | air(1) | widen(classes.air()));
  }
  if (loose == 0) return;
  prefetch_particles(strip, coming(strip, here, 1));
  loose &= ~strip.marks(here).pushed;
  if ((loose & ~classes.gas) != 0) loose = strip.having(here, loose, kCarried);
  for (const bool rightward = strip.direction(here.y) > 0; loose != 0;) {
    const int x = rightward ? first_of(loose) : last_of(loose);
    loose &= ~bit(x);
    const Point at = here.point(x);
    const int drag = strip.materials.element(strip.element(at)).drag;
    (has(classes.gas, x) ? carry_gas : carry_grain)(strip, at, drag);
  }
}

}  // namespace

void carry(Strip& strip) {
  const Air& air = strip.grid.air();
  const int first = strip.left_edge() / kSegmentWidth;
  const int last = strip.right_edge() / kSegmentWidth;
  std::array<Mask, kStripColumns> windy{};
  // From the top down, since most wind rises, and so a cloud's front makes room for its back.
  for (int top = 0; top < strip.grid.size().height; top += kAirScale) {
    for (int column = first; column <= last; ++column) {
      const bool any = air.windy({column, top / kTileHeight});
      const Mask here = any ? in_wind(air, strip.segment(column, top)) : 0;
      const Mask above = std::exchange(windy[column - first], here);
      const int bottom = std::min(top + kAirScale, strip.grid.size().height);
      for (int y = top; y < bottom && (here | above) != 0; ++y) {
        carry_in(strip, strip.segment(column, y), here, here | above);
      }
    }
  }
}

}  // namespace scree::detail
