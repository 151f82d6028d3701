#include "rules/motion/stream.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/sort.h"
#include "rules/motion/arc.h"
#include "rules/motion/falling.h"
#include "rules/motion/flight.h"
#include "rules/motion/nozzle.h"
#include "rules/motion/roll.h"
#include "rules/motion/slope.h"

namespace scree::detail {
namespace {

/// Places within a stream are in 256ths of a cell.
constexpr int kFine = 256;
/// Grains with no more than this many cells between them belong together.
constexpr int kSlack = 2;
/// Fewer grains than this fly each by itself.
constexpr std::size_t kFewestGrains = 4;
/// In rows each way: how far a stream's width and course are evened out in a step.
constexpr int kSmoothing = 2;
/// The least square of its speed, for each cell of its width, at which a stream falls freely. It
/// then narrows by half a cell a row.
constexpr int kNarrowing = 3 * kSpeedUnit;
/// In cells: how far a grain may run down the pile, or aside, in the step in which it lands.
constexpr int kLongestSpill = 24;

struct Grain {
  Point at;
  std::uint64_t luck;
  int depth = 0;  ///< Where it is going.
  int speed = 0;  ///< 0 if it flies by itself.
  Point to{};
};

/// From the top down.
using Stream = std::vector<Grain>;
using Row = std::span<Grain>;

template <typename RowOf>
std::vector<Row> rows_of(Stream& stream, RowOf row_of) {
  std::vector<Row> rows;
  for (auto first = stream.begin(); first != stream.end();) {
    const auto last = std::find_if(first, stream.end(),
                                   [&](const Grain& g) { return row_of(g) != row_of(*first); });
    rows.emplace_back(&*first, static_cast<std::size_t>(last - first));
    first = last;
  }
  return rows;
}

std::vector<Stream> streams_among(const Strip& world, const std::vector<Point>& grains) {
  struct Tip {
    std::size_t stream;
    int y, left, right;
  };
  std::vector<Stream> streams;
  std::vector<Tip> tips;
  for (auto first = grains.begin(); first != grains.end();) {
    const auto parted = [&](Point a, Point b) {
      return a.y != b.y || b.x - a.x > kSlack + 1 || world.key(a + kRight) == kFixedKey ||
             world.key(b + kLeft) == kFixedKey;
    };
    const auto last = std::min(std::adjacent_find(first, grains.end(), parted), grains.end() - 1);
    Tip run{streams.size(), first->y, first->x, last->x};
    if (first == grains.begin() || first[-1].y != run.y) {
      std::erase_if(tips, [&](const Tip& tip) { return tip.y < run.y - kSlack - 1; });
    }
    const auto above = std::find_if(tips.begin(), tips.end(), [&](const Tip& tip) {
      return tip.y < run.y && tip.left - run.right <= kSlack + 1 &&
             run.left - tip.right <= kSlack + 1;
    });
    if (above == tips.end()) {
      streams.emplace_back();
      tips.push_back(run);
    } else {
      run.stream = above->stream;
      *above = run;
    }
    for (; first <= last; ++first)
      streams[run.stream].push_back({*first, world.dice.roll(Purpose::kPour, world.index(*first))});
  }
  return streams;
}

/// Replaces a field of each grain with its mean over up to `reach` grains each way.
void even_out(Stream& stream, int Grain::*field, int reach) {
  std::vector<std::int64_t> sums{0};
  sums.reserve(stream.size() + 1);
  for (const Grain& grain : stream) sums.push_back(sums.back() + grain.*field);
  const int count = static_cast<int>(stream.size());
  for (int i = 0; i < count; ++i) {
    const int near = std::min({reach, i, count - 1 - i});
    stream[i].*field = static_cast<int>((sums[i + near + 1] - sums[i - near]) / (2 * near + 1));
  }
}

/// The grains of a row count as spread evenly through its height, so the stream stretches smoothly.
void spread_through_rows(const Strip& world, Stream& stream) {
  const int phase = below(world.dice.roll(Purpose::kPour, world.index(stream[0].at), 1), kFine);
  for (const Row row : rows_of(stream, [](const Grain& g) { return g.at.y; })) {
    // In no order of columns, or one side would get ahead of the other.
    sort_all(row, [](const Grain& a, const Grain& b) { return a.luck < b.luck; });
    for (int rank = 0; Grain & grain : row) {
      grain.depth = grain.at.y * kFine + (rank++ * kFine + phase) / static_cast<int>(row.size());
    }
  }
}

/// Gives each grain its new row and speed.
void stretch(const Strip& world, Stream& stream) {
  const int height = stream.back().at.y - stream[0].at.y + 1;
  const int reach = kSmoothing * (static_cast<int>(stream.size()) / height + 1);
  spread_through_rows(world, stream);
  std::int64_t momentum = 0;
  for (Grain& grain : stream) {
    grain.speed = flight_velocity(world, grain.at).y;
    momentum += grain.speed;
    grain.speed *= kFine / kSpeedUnit;
  }
  const auto flux = static_cast<int>(momentum / height);
  // While a source feeds it, it would tear away if it fell more rows in a step than it gets grains.
  const bool fed = pours(world, stream[0].at + Point{0, -1});
  even_out(stream, &Grain::speed, 2 * reach);
  for (Grain& grain : stream) grain.depth += grain.speed;
  even_out(stream, &Grain::depth, reach);

  for (const Grain* above = nullptr; Grain & grain : stream) {
    const int unheld = grain.depth;
    if (above != nullptr) grain.depth = std::clamp(unheld, above->depth, above->depth + kFine);
    grain.depth = std::max(grain.depth, (grain.at.y + 1) * kFine);
    grain.to.y = grain.depth / kFine;
    above = &grain;

    int speed = (grain.speed * kSpeedUnit + static_cast<int>(grain.luck % kFine)) / kFine;
    if (unheld - grain.depth > kFine / 2) {
      // A stream that is one grain wide can thin no further, and so gains no more speed.
      --speed;
    } else if ((!fed || speed < flux) &&
               below(grain.luck << 16, flux * kNarrowing) < speed * speed * speed) {
      // A wide one gains it only as fast as its edges can close in.
      speed += 1 + static_cast<int>(grain.luck >> 8 & 1);
    }
    const int top = world.materials.element(world.element(grain.at)).max_speed * kSpeedUnit;
    grain.speed = std::clamp(speed, kSpeedUnit, top);
  }
}

/// Closes up each new row around the mean place of the grains in and near it.
void narrow(const Strip& world, Stream& stream) {
  const std::vector<Row> rows = rows_of(stream, [](const Grain& g) { return g.to.y; });
  const int tie = static_cast<int>(world.dice.roll(Purpose::kPour, -1) & 1);
  const int count = static_cast<int>(rows.size());
  for (int i = 0; i < count; ++i) {
    const int reach = std::min({kSmoothing, i, count - 1 - i});
    const Row near(rows[i - reach].data(), rows[i + reach].data() + rows[i + reach].size());
    const auto grains = static_cast<int>(near.size());
    int sum = 0;
    for (const Grain& grain : near) sum += grain.at.x;
    const auto width = static_cast<int>(rows[i].size());
    int x = std::max(2 * sum - (width - 2) * grains - tie, 0) / (2 * grains);
    sort_all(rows[i], [](const Grain& a, const Grain& b) {
      return std::pair(a.at.x, a.at.y) < std::pair(b.at.x, b.at.y);
    });
    for (Grain& grain : rows[i]) grain.to.x = x++;
  }
}

/// A thin stream brings more in a step than could topple from under it, so a grain that lands goes
/// straight on down the pile.
void run_down(const Strip& world, Arc& arc, int repose, int side) {
  for (int cells = 0; cells < kLongestSpill; ++cells) {
    if (arc.go(kDown)) {
      // Over a brink, it falls by itself.
      if (Arc further = arc; arc.ends_in_room() && further.go(kDown) && further.go(kDown)) return;
      continue;
    }
    if (is_liquid(world.key(arc.reached() + kDown))) return;
    const auto step_down = [&] {
      Arc next = arc;
      for (int left = terrace_width(repose, arc.reached().y); left > 0 && next.go({side, 0});
           --left) {
        if (!next.go(kDown)) continue;
        arc = next;
        return true;
      }
      side = -side;
      return false;
    };
    if (step_down()) continue;
    // It has turned to the other side.
    if (!step_down()) return;
  }
}

/// Where its way ends among other grains, it takes the nearest room to either side of them.
void make_room(Arc& arc, int side) {
  std::array ways{arc, arc};
  for (int cells = 0; cells < kLongestSpill && !arc.ends_in_room(); ++cells, side = -side) {
    if (Arc& way = ways[cells % 2]; way.go({side, 0}) && way.ends_in_room()) arc = way;
  }
}

/// Goes down to the grain's new row. False if something is in the way.
bool descend(Strip& world, Arc& arc, const Grain& grain) {
  while (arc.reached().y < grain.to.y) {
    if (arc.go(kDown)) continue;
    // One that is only starting to fall is taken along.
    const Point other = arc.reached() + kDown;
    if (!pours(world, other) || is_supported(world, other)) return false;
    launch(world, other, {0, grain.speed});
    arrive(world, other, other);
  }
  return true;
}

/// `side` is the one to try first.
void land(Strip& world, Arc& arc, const Grain& grain, int side) {
  const Element& element = world.materials.element(world.element(grain.at));
  const Point bed = arc.reached() + kDown;
  if (world.key(bed) == kFixedKey && element.wall_friction &&
      Slope(world, arc.reached(), kDown, Slope::Ground::kFixed).downhill(*element.wall_friction) !=
          0) {
    return fly_one(world, grain.at);
  }
  if (is_liquid(world.key(bed)) || !is_supported(world, bed)) {
    make_room(arc, side);
    come_down(world, grain.at, grain.speed - kSpeedUnit);
    return arrive(world, grain.at, arc.room());
  }
  report_hit(world, grain.at, arc.reached(), bed, grain.speed, false);
  run_down(world, arc, element.repose, side);
  make_room(arc, side);
  const Point end = arc.room();
  arrive(world, grain.at, end);
  if (Arc(world, end).go(kDown) && !is_supported(world, end))
    return launch(world, end, {0, kSpeedUnit});
  come_down(world, end, 0);
  world.speeds[world.index(end)] = 0;
  slip_at(world, end);
}

void move(Strip& world, const Grain& grain) {
  const int side = (grain.luck >> 9 & 1) != 0 ? 1 : -1;
  Arc arc(world, grain.at);
  const bool free = descend(world, arc, grain);
  for (bool open = free; open && arc.reached().x != grain.to.x;) {
    open = arc.go(arc.reached().x < grain.to.x ? kRight : kLeft);
  }
  // Grains that run down a slope carry off what comes down on them.
  const auto carried = running_velocity(world, arc.reached());
  if (!free && !carried) return land(world, arc, grain, side);
  make_room(arc, side);
  launch(world, grain.at, carried.value_or(Point{0, grain.speed}));
  arrive(world, grain.at, arc.room());
}

}  // namespace

std::vector<Point> pour(Strip& world, const std::vector<Point>& grains) {
  std::vector<Stream> streams = streams_among(world, grains);
  std::vector<Grain> moving;
  std::vector<Point> tips;
  for (Stream& stream : streams) {
    if (stream.size() >= kFewestGrains) {
      tips.push_back(stream[0].at);
      stretch(world, stream);
      narrow(world, stream);
    }
    moving.insert(moving.end(), stream.begin(), stream.end());
  }
  // From the bottom up, so that each finds its place empty.
  const auto order = [&](const Grain& g) {
    return std::pair(-g.at.y, g.at.x * world.direction(g.at.y));
  };
  sort_all(moving, [&](const Grain& a, const Grain& b) { return order(a) < order(b); });
  for (const Grain& grain : moving) {
    if (grain.speed != 0) {
      move(world, grain);
    } else {
      fly_one(world, grain.at);
    }
  }
  return tips;
}

}  // namespace scree::detail
