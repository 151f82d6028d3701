// A crystal grows where it has the most of its own kind around it. So steps are filled before a new
// layer is begun, and its faces are flat.
#include <algorithm>
#include <tuple>

#include "base/sort.h"
#include "rules/solutions/baths.h"

namespace scree::detail {
namespace {

/// The least worth of a place beside a crystal. No grip comes near it.
constexpr int kGrowing = 1000;

struct Seat {
  int worth;
  Point at;
  std::size_t number;
  bool is_due = false;
};

/// Below 0 where no crystal can form. A new one starts on what is roughest.
int worth_of(const Strip& world, Point at, ElementId crystal, bool is_new) {
  constexpr int kLuck = 24;
  constexpr int kAtCorner = 32;
  constexpr int kAtSide = 8;
  constexpr int kFrictionForWorth = 8;
  const int luck = below(world.dice.roll(Purpose::kCrystal, world.index(at)), kLuck);
  if (falls(world.materials.key(crystal)))
    return luck + (yields(world.key({at.x, at.y + 1})) ? 0 : kLuck);
  int kin = 0;
  int grip = -1;
  for (const Point step : kHeadings) {
    const bool is_side = step.x == 0 || step.y == 0;
    if (world.element(at + step) == crystal) kin += is_side ? kAtSide : kAtCorner;
    if (is_side && !yields(world.key(at + step))) {
      grip = std::max(
          grip, world.materials.element(world.element(at + step)).friction / kFrictionForWorth);
    }
  }
  if (grip < 0) return -1;
  return luck + (kin == 0 ? grip : is_new ? 0 : kGrowing + kin);
}

}  // namespace

void crystallise(Strip& strip, Point at, ElementId crystal, Temperature temperature) {
  if (strip.heat != nullptr)
    strip.heat[strip.index(at)] = strip.materials.energy_at(crystal, temperature);
  strip.create(at, crystal);
}

void deposit_crystals(Strip& world, const Bath& bath, int solution) {
  const ElementId crystal = *world.materials.solutions()[solution].crystals;
  const Stock& stock = bath.stocks[solution];
  const std::int64_t excess = -stock.room / stock.grain;
  const auto luck = [&](unsigned again, std::int64_t count) {
    return below(world.dice.roll(Purpose::kCrystal, bath.cells[0].segment.at, again),
                 static_cast<int>(count));
  };
  // New ones start only when much is crowding out, so slow cooling gives a few large ones.
  constexpr int kExcessForNew = 100;
  const bool is_new = excess > kExcessForNew && luck(1, 8) == 0;
  std::vector<Point> cells;
  std::vector<Seat> seats;
  for (const auto& [s, run] : bath.cells) {
    for_each_cell(run, [&, here = s](int x) {
      if (solvent_at(world, here.point(x)) != bath.solvent) return;
      cells.push_back(here.point(x));
      if (const int worth = worth_of(world, cells.back(), crystal, is_new); worth >= 0)
        seats.push_back({worth, cells.back(), seats.size()});
    });
  }
  if (seats.empty()) return;
  world.stay_awake(bath.cells[0].segment);
  const auto is_better = [](const Seat& a, const Seat& b) {
    return std::tuple(a.is_due, a.worth, b.number) > std::tuple(b.is_due, b.worth, a.number);
  };
  sort_all(seats, is_better);
  // The best of all is always on the largest, so each takes its turn.
  const auto growing = std::count_if(seats.begin(), seats.end(),
                                     [](const Seat& seat) { return seat.worth >= kGrowing; });
  if (growing > 0) {
    constexpr int kReach = 12;
    const Rect near =
        grown({seats[luck(2, growing)].at.x, seats[luck(2, growing)].at.y, 1, 1}, kReach);
    for (Seat& seat : seats) seat.is_due = seat.worth >= kGrowing && near.contains(seat.at);
    sort_all(seats, is_better);
  }
  // Grains must keep up with a pan that is boiling dry.
  const int part = falls(world.materials.key(crystal)) ? 4 : 64;
  seats.resize(std::min<std::size_t>(
      seats.size(),
      std::min<std::int64_t>({1 + excess / part, amount_in(world, cells, solution) / kWholeCell,
                              kMostAmount / kWholeCell})));
  take_solute(world, cells, solution, static_cast<Amount>(seats.size()) * kWholeCell);
  for (const Seat& seat : seats)
    crystallise(world, seat.at, crystal, world.grid.temperature(seat.at));
}

}  // namespace scree::detail
