#include "rules/apparatus/apparatus.h"

#include "base/annex.h"
#include "base/sort.h"

namespace scree::detail::apparatus {
namespace {

constexpr Traits kListed = kApparatus & ~kFuses;

bool holds_apparatus(const Strip& world, const Segment& here) {
  if (world.having(here, world.inside(here) & ~world.empty(here), kListed) != 0) return true;
  const auto* const voltages = world.grid.plane<Measure>(Plane::kVoltage);
  return voltages != nullptr && std::any_of(voltages + here.at, voltages + here.at + kSegmentWidth,
                                            [](Measure voltage) { return voltage != 0; });
}

}  // namespace

// Whatever has come since the last step has woken its segment.
void Apparatus::list_segments(const Strip& world, std::span<const Segment> awake) {
  for (const Segment& here : awake) {
    if (std::exchange(listed_[here], 1) == 0) segments_.push_back(here);
  }
  std::vector<std::pair<int, int>> places;
  for (const Segment& here : segments_) {
    listed_[here] = holds_apparatus(world, here) ? 1 : 0;
    if (listed_[here] != 0) places.emplace_back(here.y, here.column);
  }
  if (!std::is_sorted(places.begin(), places.end())) sort_all(places);
  segments_.clear();
  for (const auto& [y, column] : places) segments_.push_back(world.segment(column, y));
}

SCREE_ANNEX(apparatus) void Apparatus::step(Strip& world, const CellSet& seen) {
  Grid& grid = world.grid;
  crossings.clear();
  // With a border, so that a cell's neighbours need no check.
  const Index border = world.stride + 1;
  if (!listed_) listed_ = CellSet(grid.activity());
  // Fuel that could fuse needs none.
  const bool counts = world.present.any(kListed) || grid.row(Plane::kVoltage, 0) != nullptr ||
                      !grid.records().get<Doorway>().empty();
  if (counts && !numbers_)
    numbers_ = Buffer((grid.size().height * world.stride + 2 * border) * sizeof(std::int32_t));
  const bool has_planes =
      (!world.present.any(kKeepsSetting) || grid.row(Plane::kSetting, 0) != nullptr);
  if (!listed_ || (counts && !numbers_) || !seen || !has_planes) return;

  std::vector<Segment> awake;
  if (counts)
    world.for_each_row([&](int y) {
      world.for_each_segment(y, [&](const Segment& here) { awake.push_back(here); });
    });
  list_segments(world, awake);
  Bench bench{world, grid, segments_, seen, counts ? numbers_.as<std::int32_t>() + border : nullptr,
              drives};

  find_devices(bench);
  radiate(bench);
  sense(bench);
  open_doors(bench);
  run_pipes(bench);
  handle_matter(bench);
  exert_forces(bench);
  if (grid.row(Plane::kVoltage, 0) != nullptr) circuits_.update(bench);
  bench.for_each_having(kCrosses, [&](Point at) { crossings.push_back(at); });
}

}  // namespace scree::detail::apparatus
