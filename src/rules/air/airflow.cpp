#include "rules/air/airflow.h"

#include <algorithm>
#include <array>

namespace scree::detail {
namespace {

/// With a row to spare above and below, and a node before those.
std::size_t padded_nodes(const Air& air) {
  return static_cast<std::size_t>(air.index({1, air.size().height + 2}));
}

bool near_wind(const Air& air, Point tile) {
  const Rect around =
      intersect({tile.x - 1, tile.y - 1, 3, 3}, {0, 0, air.tiles().width, air.tiles().height});
  for (int y = around.y; y < around.bottom(); ++y) {
    for (int x = around.x; x < around.right(); ++x) {
      if (air.windy({x, y})) return true;
    }
  }
  return false;
}

/// Air leaves by an open edge, and comes in by it, so there it keeps no pressure and no warmth.
void vent(const Grid& grid) {
  const Air& air = grid.air();
  const auto [width, height] = air.size();
  const std::array<Rect, 4> edges{
      {{0, 0, width, 1}, {width - 1, 0, 1, height}, {0, height - 1, width, 1}, {0, 0, 1, height}}};
  for (int side = 0; side < std::ssize(edges); ++side) {
    const Rect edge = edges[side];
    for (int y = edge.y; y < edge.bottom() && grid.is_open(side); ++y) {
      for (AirValue* const plane : {air.planes().pressure, air.planes().lift})
        std::fill_n(plane + air.index({edge.x, y}), edge.width, 0);
    }
  }
}

}  // namespace

bool Airflow::reserve(const Grid& grid) {
  if (!grid.air()) return true;
  next_ = Buffer(3 * padded_nodes(grid.air()) * sizeof(AirValue));
  return static_cast<bool>(next_);
}

NextAir Airflow::next(const Air& air) const {
  AirValue* const first = next_.as<AirValue>() + air.index({1, 1});
  return {first, first + padded_nodes(air), first + 2 * padded_nodes(air)};
}

int Airflow::plan(const Air& air, bool sleep) {
  runs_.clear();
  int tiles = 0;
  for (int y = 0; y < air.tiles().height; ++y) {
    for (int x = 0; x < air.tiles().width; ++x) {
      const int first = x;
      while (x < air.tiles().width && (!sleep || near_wind(air, {x, y}))) ++x;
      if (x == first) continue;
      tiles += x - first;
      runs_.push_back(
          intersect({first * kTileNodes, y * kTileNodes, (x - first) * kTileNodes, kTileNodes},
                    {0, 0, air.size().width, air.size().height}));
    }
  }
  return tiles;
}

void Airflow::step(Grid& grid, const StepOptions& options) {
  Air& air = grid.air();
  const int work = plan(air, options.sleep) * kTileHeight;
  const auto pass = [&](const std::function<void(Rect)>& over) {
    options.share(static_cast<int>(runs_.size()), work, [&](int run) { over(runs_[run]); });
  };
  const auto date = [&](Point tile) {
    grid.activity().date_tile(grid.activity().tile_at(tile.x, tile.y * kTileHeight));
  };
  for (const Rect& run : runs_) {
    for (int x = run.x; x < run.right(); x += kTileNodes) {
      const Point tile{x / kTileNodes, run.y / kTileNodes};
      if (air.windy(tile)) date(tile);
    }
  }
  air.forget_wind();

  pass([&](Rect run) { close_faces(grid, *options.kernels, run, next(air)); });
  vent(grid);
  pass([&](Rect run) { push_air(air, *options.kernels, run, next(air)); });
  pass([&](Rect run) { squeeze_air(air, *options.kernels, run); });
  vent(grid);
  pass([&](Rect run) { accelerate_air(air, *options.kernels, run, next(air)); });
  pass([&](Rect run) {
    for (int x = run.x; x < run.right(); x += kTileNodes) {
      if (!compress_air(air, *options.kernels, intersect({x, run.y, kTileNodes, kTileNodes}, run),
                        next(air)))
        continue;
      air.disturb({x, run.y});
      date({x / kTileNodes, run.y / kTileNodes});
    }
  });
}

}  // namespace scree::detail
