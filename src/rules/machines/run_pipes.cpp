// A pipe is drawn as a solid line and is open at its ends. It is always full, so what goes in at
// one comes out at another in the same step.
#include "rules/apparatus/bench.h"

namespace scree::detail::apparatus {
namespace {

/// In cells. A shorter branch is only the corner of a bend, or a slip of the hand.
constexpr int kShortestBranch = 6;
/// So many of a pipe's last cells are open.
constexpr int kMouthDepth = 3;

/// The cells that are open to one end.
using Mouth = std::vector<Point>;

bool is_plumbing(const Bench& bench, Point at) {
  const Machine machine = bench.element(at).machine;
  return bench.key(at) == kFixedKey && (machine == Machine::kPipe || machine == Machine::kPump);
}

bool is_shut(const Bench& bench, Point at) {
  return is_plumbing(bench, at) && bench.element(at).needs_current && bench.grid.reading(at) == 0;
}

/// The open pipe that leads from some cells, which is numbered for as long as this lasts. It keeps
/// out of cells whose number is below 0.
class PipeRun {
 public:
  PipeRun(const Bench& bench, std::span<const Point> starts) : bench_(bench) {
    for (const Point at : starts) add(at, 0);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (const Point step : kHeadings) add(cells[i] + step, depths_[i] + 1);
    }
  }
  PipeRun(const PipeRun&) = delete;
  PipeRun& operator=(const PipeRun&) = delete;
  ~PipeRun() {
    for (const Point at : cells) bench_.number(at) = 0;
  }

  void find_mouths(std::vector<Mouth>& mouths) const;

  std::vector<Point> cells;  ///< Nearest first.

 private:
  void add(Point at, int depth) {
    if (bench_.number(at) != 0 || !is_plumbing(bench_, at) || is_shut(bench_, at)) return;
    cells.push_back(at);
    depths_.push_back(depth);
    bench_.number(at) = static_cast<int>(cells.size());
  }
  [[nodiscard]] Mouth mouth_at(int tip) const;

  const Bench& bench_;
  std::vector<int> depths_;
};

// From the far ends inward, each cell joins the branch with the furthest tip. A branch that starts
// at a shut valve has its tip beyond all the others, and is no end.
void PipeRun::find_mouths(std::vector<Mouth>& mouths) const {
  const int count = static_cast<int>(cells.size());
  std::vector<int> tips(cells.size() + 1, count);
  const auto tip_of = [&](int i) {
    while (tips[i] != i) i = tips[i] = tips[tips[i]];
    return i;
  };
  for (int i = count - 1; i >= 0; --i) {
    tips[i] = i;
    for (const Point step : kHeadings) {
      const int other =
          is_shut(bench_, cells[i] + step) ? count : bench_.number(cells[i] + step) - 1;
      if (other <= i) continue;
      const int nearer = std::min(tip_of(i), tip_of(other));
      const int further = std::max(tip_of(i), tip_of(other));
      if (nearer == further) continue;
      if (depths_[nearer] - depths_[i] >= kShortestBranch) mouths.push_back(mouth_at(nearer));
      tips[nearer] = further;
    }
  }
  for (int i = 0; i < count; ++i) {
    if (tips[i] == i) mouths.push_back(mouth_at(i));
  }
}

Mouth PipeRun::mouth_at(int tip) const {
  Mouth mouth;
  std::vector<int> rim{tip};
  for (std::size_t i = 0; i < rim.size(); ++i) {
    for (const Point step : kHeadings) {
      const Point next = cells[rim[i]] + step;
      const int other = bench_.number(next) - 1;
      if (other >= 0 && depths_[other] > depths_[tip] - kMouthDepth &&
          std::find(rim.begin(), rim.end(), other) == rim.end())
        rim.push_back(other);
      if (step.x * step.y == 0 && bench_.key(next) != kFixedKey) mouth.push_back(next);
    }
  }
  return mouth;
}

/// The lowest cell of a mouth that passes a test.
template <typename Test>
std::optional<Point> lowest_of(const Mouth& mouth, const Test& test) {
  std::optional<Point> lowest;
  for (const Point at : mouth) {
    if (test(at) && (!lowest || at.y > lowest->y)) lowest = at;
  }
  return lowest;
}

Point surface_over(const Bench& bench, Point at) {
  while (is_liquid(bench.key(at)) && is_liquid(bench.key({at.x, at.y - 1}))) --at.y;
  return at;
}

/// Of what falls, the cell under the highest surface, since the pipe itself roofs some.
std::optional<Point> load_at(const Bench& bench, const Mouth& mouth) {
  std::optional<Point> best;
  for (const Point at : mouth) {
    if (falls(bench.key(at)) && (!best || surface_over(bench, at).y < surface_over(bench, *best).y))
      best = at;
  }
  return best;
}

std::optional<Point> supply_at(const Bench& bench, const Mouth& mouth) {
  const std::optional<Point> load = load_at(bench, mouth);
  return load ? load : lowest_of(mouth, [&](Point at) { return is_gas(bench.key(at)); });
}

/// Under a liquid, that is its surface.
std::optional<Point> room_at(const Bench& bench, const Mouth& mouth) {
  if (const auto open = lowest_of(mouth, [&](Point at) { return is_air(bench.key(at)); }))
    return open;
  const auto wet = load_at(bench, mouth);
  return wet && is_liquid(bench.key(*wet)) ? bench.room_near(*wet) : std::nullopt;
}

/// The liquid above sinks into its place, so that no bubble is left.
void send(const Bench& bench, Point from, Point to) {
  const int top = surface_over(bench, from).y;
  bench.world.move(from, to);
  for (; from.y > top; --from.y) bench.world.move({from.x, from.y - 1}, from);
}

std::array<std::vector<Mouth>, 2> mouths_of(const Bench& bench, const Device& pump) {
  // Whatever is joined to its back is drawn from, and any other pipe is fed.
  std::array<std::vector<Point>, 2> pipes;
  std::array<Mouth, 2> bare;
  for (const Point at : pump.cells) bench.number(at) = -1;
  const Point middle{2 * pump.area.x + pump.area.width - 1, 2 * pump.area.y + pump.area.height - 1};
  const int length = pump.front.x != 0 ? pump.area.width : pump.area.height;
  for (const Point at : pump.cells) {
    for (const Point side : kSidesOfCell) {
      const Point next = at + side;
      const Point way = next * 2 - middle;
      const int ahead = way.x * pump.front.x + way.y * pump.front.y;
      if (bench.number(next) == 0 && is_plumbing(bench, next))
        pipes[2 * ahead < -length ? 0 : 1].push_back(next);
      if (bench.key(next) != kFixedKey) bare[side == pump.front ? 1 : 0].push_back(next);
    }
  }
  std::array<std::vector<Mouth>, 2> mouths;
  for (const int end : {0, 1}) {
    if (pipes[end].empty()) mouths[end].push_back(bare[end]);
    PipeRun(bench, pipes[end]).find_mouths(mouths[end]);
  }
  for (const Point at : pump.cells) bench.number(at) = 0;
  return mouths;
}

void run_pump(const Bench& bench, const Device& pump) {
  const std::array<std::vector<Mouth>, 2> mouths = mouths_of(bench, pump);

  // The ends take turns.
  const auto find = [&](int end, int turn, auto* look) {
    std::optional<Point> found;
    for (std::size_t i = 0; i < mouths[end].size() && !found; ++i)
      found = look(bench, mouths[end][(bench.grid.clock.steps + turn + i) % mouths[end].size()]);
    return found;
  };
  for (int turn = 0; turn <= bench.due(pump.setting); ++turn) {
    const std::optional<Point> from = find(0, turn, supply_at);
    const std::optional<Point> to = from ? find(1, turn, room_at) : std::nullopt;
    if (!from || !to) return;
    bench.stay_awake(pump.cells[0]);
    if (turn < bench.due(pump.setting)) send(bench, *from, *to);
  }
}

/// From the end under the highest surface, to the one with the lowest room.
void drain(const Bench& bench, Point end) {
  std::vector<Mouth> mouths;
  for (int sweep = 0; sweep < 2; ++sweep) {
    const PipeRun run(bench, std::span(&end, 1));
    run.find_mouths(mouths);
    end = run.cells.back();
  }
  std::optional<Point> from;
  for (const Mouth& mouth : mouths) {
    const std::optional<Point> supply = load_at(bench, mouth);
    if (supply && (!from || surface_over(bench, *supply).y < surface_over(bench, *from).y))
      from = supply;
  }
  if (!from) return;
  Point to{0, -1};
  for (const Mouth& mouth : mouths) {
    if (std::find(mouth.begin(), mouth.end(), *from) != mouth.end()) continue;
    const Point room = room_at(bench, mouth).value_or(to);
    if (room.y > to.y) to = room;
  }
  if (to.y > surface_over(bench, *from).y + 1) send(bench, *from, to);
}

}  // namespace

void run_pipes(const Bench& bench) {
  std::vector<Point> passed;
  std::vector<Point> unpumped;
  for (const Device& device : bench.devices) {
    if (device.element->machine != Machine::kPipe ||
        bench.seen.contains(bench.world, device.cells[0]))
      continue;
    const PipeRun run(bench, std::span(device.cells.data(), 1));
    bool has_pump = false;
    for (const Point at : run.cells) {
      has_pump = has_pump || bench.element(at).machine == Machine::kPump;
      bench.seen[bench.world.segment_at(at)] |= bit(Strip::cell_of(at));
      passed.push_back(at);
    }
    if (!has_pump && !run.cells.empty()) unpumped.push_back(run.cells.back());
  }
  for (const Point at : passed) bench.seen[bench.world.segment_at(at)] = 0;
  for (const Point end : unpumped) drain(bench, end);
  for (const Device& device : bench.devices) {
    if (device.element->machine == Machine::kPump && device.works()) run_pump(bench, device);
  }
}

}  // namespace scree::detail::apparatus
