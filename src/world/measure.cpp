#include "world/measure.h"

#include <cmath>
#include <utility>

#include "grid/grid.h"

namespace scree::detail {
namespace {

/// Pressure and pH are slow to find, and vary smoothly, so they go by a grid of so many each way.
constexpr int kSamplesAcross = 6;

/// Air and gases keep no speed, and go with the wind.
Velocity motion_at(const World& world, Point at) {
  const ElementId element = world.element_at(at);
  if (element != kEmpty && world.pack().info(element).movement != Movement::kGas)
    return world.velocity_at(at);
  const Wind wind = world.wind_at(at);
  return {wind.x, wind.y};
}

/// What drops straight down goes by whole cells, and keeps no speed for the first of them.
Velocity travel_at(const World& world, Point at) {
  constexpr int kTallestClump = 64;
  const Grid& grid = world.grid();
  const Velocity velocity = motion_at(world, at);
  if (!falls(grid.keys(at.y)[at.x]) || velocity.x != 0 ||
      grid.value<Packed>(Plane::kVelocity, at) != 0)
    return velocity;
  if (velocity.y != 0) return {0, std::floor(velocity.y)};
  const int last = std::min(at.y + kTallestClump, grid.size().height - 1);
  while (at.y < last && falls(grid.keys(at.y)[at.x])) ++at.y;
  return {0, world.element_at(at) == kEmpty ? 1.0 : 0.0};
}

std::optional<double> value_at(const World& world, Quantity quantity, Point at) {
  switch (quantity) {
    case Quantity::kPressure:
      return world.pressure_at(at);
    case Quantity::kSpeed: {
      const auto [x, y] = motion_at(world, at);
      return std::sqrt(x * x + y * y) * kStepsPerSecond;
    }
    case Quantity::kVoltage:
      return world.voltage_at(at);
    case Quantity::kCurrent:
      return world.voltage_at(at) ? std::optional(world.current_at(at)) : std::nullopt;
    case Quantity::kPh:
      return world.ph_at(at);
    default:
      return world.temperature_at(at);
  }
}

/// By mass, as the gas law has it: a cell holds less the hotter it is. Nothing unless all is gas.
template <typename Test>
std::optional<double> temperature_of_gas(const World& world, Rect area, const Test& counts) {
  double mass = 0;
  int cells = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!counts(world.element_at({x, y}))) continue;
      if (!is_air(world.grid().keys(y)[x])) return {};
      mass += 1 / std::max<double>(world.temperature_at({x, y}) - kMinTemperature, 1);
      ++cells;
    }
  }
  return cells > 0 ? std::optional(cells / mass + kMinTemperature) : std::nullopt;
}

template <typename Test>
std::optional<double> mean_of(const World& world, Quantity quantity, Rect area,
                              const Test& counts) {
  if (quantity == Quantity::kTemperature) {
    if (const std::optional<double> of_gas = temperature_of_gas(world, area, counts)) return of_gas;
  }
  const bool is_sampled = quantity == Quantity::kPressure || quantity == Quantity::kPh;
  std::int64_t cells = 0;
  for (int y = area.y; is_sampled && y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x)
      cells += counts(element_of(world.grid().cells(y)[x]));
  }
  // Odd, so that the samples seldom line up in a column.
  const std::int64_t stride = cells / (std::int64_t{kSamplesAcross} * kSamplesAcross) | 1;
  std::int64_t seen = stride / 2;
  double sum = 0;
  int values = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    const Cell* const row = world.grid().cells(y);
    for (int x = area.x; x < area.right(); ++x) {
      if (!counts(element_of(row[x])) || (is_sampled && ++seen % stride != 0)) continue;
      const std::optional<double> value = value_at(world, quantity, {x, y});
      sum += value.value_or(0);
      values += value ? 1 : 0;
    }
  }
  return values > 0 ? std::optional(sum / values) : std::nullopt;
}

/// Finds what floats: solids and grains that hang together, with liquid under them and air beside
/// or above, and that nothing holds.
class FloatFinder {
 public:
  FloatFinder(const World& world, Rect area, ElementId element)
      : world_(world),
        area_(area),
        element_(element),
        seen_(std::int64_t{area.width} * area.height) {}

  int count() {
    int cells = 0;
    for (int y = area_.y; y < area_.bottom(); ++y) {
      for (int x = area_.x; x < area_.right(); ++x) {
        if (is_firm({x, y}) && visit({x, y})) cells += afloat_from({x, y});
      }
    }
    return cells;
  }

 private:
  [[nodiscard]] Movement movement(Point at) const {
    const ElementId element = world_.element_at(at);
    return element == kEmpty ? Movement::kGas : world_.pack().info(element).movement;
  }
  [[nodiscard]] bool is_firm(Point at) const { return movement(at) <= Movement::kPowder; }

  bool visit(Point at) {
    return std::exchange(seen_[std::int64_t{at.y - area_.y} * area_.width + at.x - area_.x], 1) ==
           0;
  }

  /// A piece goes by itself, so that it may drift against a wall.
  int afloat_from(Point start) {
    const Piece* const piece = world_.grid().piece_at(start);
    bool is_held = false;
    bool is_wet = false;
    bool is_aired = false;
    int cells = 0;
    for (std::vector<Point> left{start}; !left.empty();) {
      const Point at = left.back();
      left.pop_back();
      cells += element_ == kEmpty || world_.element_at(at) == element_ ? 1 : 0;
      is_held |= (movement(at) == Movement::kNone && piece == nullptr) ||
                 world_.pin_at(at) != Pin::kNone || at.y + 1 == world_.size().height;
      for (const Point side : {Point{0, 1}, Point{0, -1}, Point{1, 0}, Point{-1, 0}}) {
        const Point next = at + side;
        is_wet |= side.y > 0 && movement(next) == Movement::kLiquid;
        is_aired |= side.y <= 0 && movement(next) == Movement::kGas;
        if (!is_firm(next)) continue;
        const bool is_own = world_.grid().piece_at(next) == piece && movement(next) == movement(at);
        is_held |= side.y > 0 && (!is_own || !area_.contains(next));
        if (is_own && area_.contains(next) && visit(next)) left.push_back(next);
      }
    }
    return is_wet && is_aired && !is_held ? cells : 0;
  }

  const World& world_;
  Rect area_;
  ElementId element_;
  std::vector<std::uint8_t> seen_;
};

}  // namespace

std::vector<int> census_of(const World& world, Rect area) {
  std::vector<int> counts(world.pack().size());
  for (int y = area.y; y < area.bottom(); ++y) {
    const Cell* const row = world.grid().cells(y);
    for (int x = area.x; x < area.right(); ++x) ++counts[element_of(row[x])];
  }
  return counts;
}

std::optional<double> measure(const World& world, Quantity quantity, Rect area, ElementId element) {
  if (quantity == Quantity::kAfloat) return FloatFinder(world, area, element).count();
  if (quantity == Quantity::kCount) {
    const std::vector<int> counts = census_of(world, area);
    return element != kEmpty ? counts[element] : area.width * area.height - counts[kEmpty];
  }
  if (element != kEmpty)
    return mean_of(world, quantity, area, [&](ElementId id) { return id == element; });
  const std::optional<double> of_matter =
      mean_of(world, quantity, area, [](ElementId id) { return id != kEmpty; });
  return of_matter ? of_matter : mean_of(world, quantity, area, [](ElementId) { return true; });
}

double flow_across(const World& world, Point from, Point to) {
  const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const int length = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  const double run = static_cast<double>(to.x - from.x) / length;
  const double rise = static_cast<double>(to.y - from.y) / length;
  double cells = 0;
  for (int i = 0; i <= (from == to ? 0 : length); ++i) {
    const Point at{from.x + static_cast<int>(std::lround(run * i)),
                   from.y + static_cast<int>(std::lround(rise * i))};
    if (world.element_at(at) == kEmpty) continue;
    const auto [x, y] = travel_at(world, at);
    cells += is_steep ? x - y * run * rise : y - x * run * rise;
  }
  return cells;
}

}  // namespace scree::detail
