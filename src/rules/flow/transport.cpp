#include "rules/flow/transport.h"

namespace scree::detail {
namespace {

constexpr int kLeastLinks = 30'000;

/// Room for the rows above and below the world.
Index tag_margin(const Grid& grid) { return grid.stride() + kSegmentWidth; }

/// The cells of a segment that are in a bubble or touch one.
Mask near_bubbles(const Fluid& fluid, const Segment& s) {
  const Strip& world = fluid.world;
  if (!world.present.any(kRises | kDiffuses)) return 0;
  const auto bubbles = [&](int columns, int rows) {
    const Segment other = world.segment(s.column + columns, s.y + rows);
    const Mask members = fluid.region.members[other];
    return members != 0 ? members & world.classes(other).gas : 0;
  };
  return widen(bubbles(0, 0)) | bubbles(0, -1) | bubbles(0, 1) | left_is(0, bubbles(-1, 0)) |
         right_is(0, bubbles(1, 0));
}

}  // namespace

bool Transport::reserve(const Grid& grid) {
  tags_ = Buffer((grid.index(0, grid.size().height) + 2 * tag_margin(grid)) * sizeof(Tag));
  labelled_ = CellSet(grid.activity());
  return tags_ && labelled_;
}

void Transport::move(const Fluid& fluid, const Bulk& bulk) {
  const Index margin = tag_margin(fluid.world.grid);
  bulk.advect(fluid, tags_.as<Packed>() + margin);
  Tag* const tags = tags_.as<Tag>() + margin;
  Places places(fluid, tags, inlets_);
  tag_cells(fluid, bulk, places);
  find_starts(fluid, bulk, places);
  walk_holes(places, leads_);
  // Only now. A hole that went by way of a bubble might stay there, and let its gas out.
  for (const Index cell : bubbly_) places.note_inlets(cell);
  const Size size = fluid.world.grid.size();
  turn_rings(places, laggards_, std::max(size.width * size.height / 8, kLeastLinks));
  commit(fluid, places);
}

void Transport::tag_cells(const Fluid& fluid, const Bulk& bulk, const Places& places) {
  const Region& region = fluid.region;
  fluid.share_segments([&](const Segment& s) {
    if (bulk.cells[s] != 0) fill_cells(places.tags, s, ~(region.members[s] | region.air[s]), 0);
    fill_cells(places.tags, s, region.air[s], kAirTag);
    fill_cells(places.tags, s, region.members[s] & ~bulk.cells[s], kMemberTag);
  });
  int bodies = 0;
  fluid.for_each_segment([&](const Segment& s) {
    for (Mask rest = 0; (rest = bulk.cells[s] & ~labelled_[s]) != 0; ++bodies) {
      flooding_.push_back({s, bit(first_of(rest))});
      flood(
          fluid.world, flooding_, labelled_, [&](const Segment& next) { return bulk.cells[next]; },
          [&](const SegmentCells& piece) {
            fill_cells(places.tags, piece.segment, piece.cells, ~bodies);
          });
    }
  });
  region.clear(fluid.world, labelled_);
  inlets_.resize(bodies);
  for (Places::Inlets& inlets : inlets_) inlets.clear();
}

void Transport::find_starts(const Fluid& fluid, const Bulk& bulk, Places& places) {
  leads_.clear();
  laggards_.clear();
  bubbly_.clear();
  fluid.for_each_segment([&](const Segment& s) {
    const Mask shell = fluid.region.members[s] & ~bulk.cells[s];
    if (shell == 0) return;
    const Mask inner = shell & fluid.beside(bulk.cells, s).any();
    const Mask bubbly = inner != 0 ? inner & near_bubbles(fluid, s) : 0;
    for_each_cell(inner & ~bubbly, [&](int x) { places.note_inlets(s.at + x); });
    // A calm surface gives even what it does not owe, or a hole could be left in a pipe.
    for_each_cell(bulk.calm[s], [&](int x) {
      if (places.owed(s.at + x, kDownward) <= 0) places.note_inlet(s.at + x, kDownward);
    });
    for_each_cell(bubbly, [&](int x) { bubbly_.push_back(s.at + x); });
    for_each_cell(shell & fluid.beside(fluid.region.air, s).any(),
                  [&](int x) { leads_.push_back(s.at + x); });
    for_each_cell(bulk.mixed[s], [&](int x) { laggards_.push_back(s.at + x); });
  });
  if ((places.dice.roll(Purpose::kFlow, -2) & 1) != 0) {
    std::reverse(laggards_.begin(), laggards_.end());
  }
}

void Transport::commit(const Fluid& fluid, const Places& places) {
  Strip& world = fluid.world;
  moves_.clear();
  fluid.for_each_segment([&](const Segment& s) {
    const Mask moved = world.kernels.more_than(places.tags + s.at, kMovedTag - 1);
    if (moved == 0) return;
    for_each_cell(
        moved, [&](int x) { moves_.emplace_back(s.at + x, places.tags[s.at + x] & kOriginBits); });
    world.mark_moved(s, moved);
  });
  fluid.share_segments([&](const Segment& s) { fill_cells(places.tags, s, kAllCells, 0); });

  carried_.resize(moves_.size());
  const auto permute = [&]<typename T>(T* plane) {
    if (static_cast<const void*>(plane) == fluid.offsets) return;
    std::uint64_t* carried = carried_.data();
    for (const auto& [to, from] : moves_) *carried++ = plane[from];
    carried = carried_.data();
    for (const auto& [to, from] : moves_) plane[to] = static_cast<T>(*carried++);
  };
  permute(world.planes.keys);
  permute(world.planes.cells);
  world.planes.travelling.for_each(permute);
}

}  // namespace scree::detail
