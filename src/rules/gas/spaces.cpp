#include "rules/gas/spaces.h"

#include <algorithm>

#include "base/sort.h"
#include "grid/barometer.h"
#include "rules/chemistry/transmute.h"
#include "rules/gas/labels.h"
#include "rules/lanes.h"

namespace scree::detail {
namespace {

/// A world with no sealed space pays only for the search, so that is seldom made.
constexpr int kStepsBetweenSearches = 16;

bool any_changed(const Grid& grid, Rect area, std::uint64_t since) {
  const Activity& activity = grid.activity();
  area = intersect(area, grid.bounds());
  if (area.empty() || since >= activity.revision()) return false;
  for (int y = area.y - area.y % kTileHeight; y < area.bottom(); y += kTileHeight) {
    for (int column = area.x / kSegmentWidth; column * kSegmentWidth < area.right(); ++column) {
      if (activity.tile_changed(activity.tile_at(column, y), since)) return true;
    }
  }
  return false;
}

bool is_search_due(const Grid& grid) { return grid.clock.steps % kStepsBetweenSearches == 0; }

/// A bell that plunges would be half full by the next search, so pieces are looked at in every
/// step.
bool may_plunge(const Grid& grid, const Piece& piece) {
  return piece.state == PieceState::kAwake && grid.present().any(kLevels | kSlides) &&
         piece.area.width * piece.area.height > kSmallestSpace;
}

/// The spaces on which a change may bear. Those of one vessel go together.
std::vector<Forerunner> disturbed(const Strip& world, std::uint64_t since) {
  std::vector<Forerunner> found;
  const Grid& grid = world.grid;
  const auto spaces = grid.records().get<Space>();
  if (spaces.empty() || !any_changed(grid, grid.bounds(), since)) return found;
  std::vector<Label> vessels;
  for (const Space& space : spaces) {
    // What is not sealed by solids alone may be closed, or opened, from afar.
    if (since == 0 || space.datum == 0 ||
        any_changed(grid, grown(space.area, kThickestWall), since))
      vessels.push_back(space.datum);
  }
  sort_all(vessels);
  for (const Space& space : spaces) {
    if (!std::binary_search(vessels.begin(), vessels.end(), space.datum)) continue;
    Forerunner& forerunner = found.emplace_back(Forerunner{space});
    if (!grid.has_spaces()) continue;
    for_each_segment_in(world, space.area, [&](const Segment& s, Mask cells) {
      cells &= labelled(world, s, space.id, kIdBits);
      if (cells == 0) return;
      forerunner.cells.push_back({s, cells});
      cells &= world.air(s);
      if (cells != 0) forerunner.air += std::popcount(cells & labelled(world, s, space.id));
    });
  }
  return found;
}

void count_in(const Grid& grid, std::span<Room> rooms, const Release& release) {
  Label label = grid.label(release.at);
  for (const Point side : kSidesOfCell) {
    if (label == 0 && grid.bounds().contains(release.at + side))
      label = grid.label(release.at + side);
  }
  const auto room = std::partition_point(rooms.begin(), rooms.end(), [&](const Room& other) {
    return other.space.id < (label & kIdBits);
  });
  if (room == rooms.end() || room->space.id != (label & kIdBits)) return;
  Space& space = room->space;
  // Under a bell, a bubble's own cell counts when it arrives.
  if (!room->is_new && ((label & kUnder) == 0 || space.seal == Seal::kSolid)) {
    space.gas += std::int64_t{release.gas} * kGasUnit;
  }
  space.vapour = std::max<std::int64_t>(space.vapour + std::int64_t{release.vapour} * kGasUnit, 0);
}

/// Tells the flow what to expect of a space that is new or on the move, by how deep it lies.
void sound(const Grid& grid, Room& room) {
  const auto highest = std::min_element(room.under.begin(), room.under.end(), [](auto& a, auto& b) {
    return a.segment.at + first_of(a.cells) < b.segment.at + first_of(b.cells);
  });
  if (highest == room.under.end() || room.space.leaks) return;
  const Point at = highest->segment.point(first_of(highest->cells));
  const Space* const datum = grid.space(room.space.datum);
  const Pressure excess =
      pressure_at(grid, at, room.space.id) - (datum != nullptr ? datum->pressure : kAtmosphere);
  room.space.head =
      static_cast<Head>(within<std::int64_t>(weight_of(excess) * kHeadUnit, kMaxHead));
}

/// Wakes all that could notice a change of record.
void announce(Grid& grid, const Space* was, const Space& now, Phases live) {
  if (was != nullptr && *was == now) return;
  const bool shows = was == nullptr || was->pressure != now.pressure || was->datum != now.datum ||
                     was->richness != now.richness || (was->stirred == 0) != (now.stirred == 0);
  const Rect area =
      shows ? grown(now.area, was == nullptr || was->richness != now.richness ? kMaxDispersion : 1)
            : Rect{now.area.x, now.area.y, 1, 1};
  grid.activity().edited(intersect(area, grid.bounds()), live);
}

void store(Grid& grid, std::span<const Room> rooms, std::span<const Forerunner> forerunners) {
  const Phases live = grid.live_phases() | kMotion;
  const auto before = grid.records().get<Space>();
  std::vector<Space> spaces;
  auto gone = forerunners.begin();
  for (const Space& space : before) {
    if (gone != forerunners.end() && gone->space.id == space.id) {
      ++gone;
    } else {
      spaces.push_back(space);
    }
  }
  for (const Room& room : rooms) {
    announce(grid, grid.space(room.space.id), room.space, live);
    spaces.push_back(room.space);
  }
  sort_all(spaces, [](auto& a, auto& b) { return a.id < b.id; });
  if (std::equal(spaces.begin(), spaces.end(), before.begin(), before.end())) return;
  Records records = grid.records();
  records.set(std::move(spaces));
  grid.replace_records(records);
}

/// Turns gas that has fed fires from afar into what they leave of it.
int spend_feeders(Strip& world, const Space& space) {
  int spent = 0;
  for_each_segment_in(world, space.area, [&](const Segment& s, Mask cells) {
    cells = world.having(s, cells & labelled(world, s, space.id), kFeedsFire);
    for_each_cell(cells, [&](int x) {
      if (std::int64_t{spent} * kGasUnit >= -space.oxygen) return;
      transmute(world, s.point(x), *world.materials.element(world.element(s.point(x))).feeds_fire);
      ++spent;
    });
  });
  return spent;
}

}  // namespace

bool Spaces::reserve(const Grid& grid) {
  return !grid.materials().uses_pressure() || pockets_.reserve(grid);
}

bool Spaces::is_restless(const Grid& grid) {
  if (!grid.materials().uses_pressure()) return false;
  const bool any = !grid.records().get<Space>().empty();
  if (any_changed(grid, grid.bounds(),
                  std::min(searched_.in(grid), any ? timed_.in(grid) : UINT64_MAX)))
    return true;
  searched_.catch_up(grid);
  timed_.catch_up(grid);
  return false;
}

bool Spaces::may_have_changed(Grid& grid) {
  return grid.materials().uses_pressure() &&
         (!grid.records().get<Space>().empty() || grid.releases().any() || grid.at_rest());
}

bool Spaces::may_have_formed(const Grid& grid) {
  const auto pieces = grid.records().get<Piece>();
  return grid.materials().uses_pressure() &&
         (is_search_due(grid) || !grid.records().get<Space>().empty() ||
          std::any_of(pieces.begin(), pieces.end(),
                      [&](const Piece& piece) { return may_plunge(grid, piece); }));
}

void Spaces::seek_in(const Strip& world, const CellSet& seen, Rect area,
                     std::vector<Vessel>& vessels, bool needs_roof) {
  const std::size_t before = vessels.size();
  for_each_segment_in(world, area, [&](const Segment& s, Mask cells) {
    if (world.grid.has_spaces())
      cells &= labelled(world, s, 0) | labelled(world, s, kUnder, kUnder);
    pockets_.find(world, seen, {s, cells}, vessels, needs_roof);
  });
  for (std::size_t i = before; i < vessels.size(); ++i)
    vessels[i].is_sought = !needs_roof || !is_crevice(world, vessels[i]);
}

void Spaces::search(const Strip& world, const CellSet& seen, std::vector<Vessel>& vessels) {
  // A space needs a roof.
  if (!world.present.any(kRigid | kAnchors)) return;
  const std::vector<Rect> changed = world.grid.activity().changed_since(searched_.in(world.grid));
  if (changed.empty()) return;
  for (const Rect area : changed) seek_in(world, seen, grown(area, 1), vessels);
  for (const Point at : std::exchange(passed_over_, {})) {
    seek_in(world, seen, {at.x, at.y, 1, 1}, vessels);
  }
  for (const Vessel& vessel : vessels) {
    if (vessel.seal == Seal::kSolid) continue;
    for (const auto& [s, cells] : vessel.pockets.front().cells) {
      const Mask air = cells & passable(world, s);
      if (air == 0) continue;
      passed_over_.push_back(s.point(first_of(air)));
      break;
    }
  }
}

bool Spaces::follow(Strip& world, const CellSet& seen, std::vector<Vessel> vessels,
                    std::uint64_t since, Cause cause, std::span<const Release> releases) {
  Grid& grid = world.grid;
  const std::vector<Forerunner> forerunners = disturbed(world, since);
  pockets_.forget_bubbles();
  for (const Forerunner& forerunner : forerunners) {
    for (const SegmentCells& run : forerunner.cells) pockets_.find(world, seen, run, vessels);
  }
  pockets_.forget();
  std::vector<Room> rooms = lay_out(world, vessels);
  const std::size_t others = grid.records().get<Space>().size() - forerunners.size();
  rooms.resize(std::min(rooms.size(), Space::kMaxCount - others));
  if (rooms.empty() && forerunners.empty()) return true;
  if (!filled_) filled_ = CellSet(grid.activity());
  if (!filled_ || !grid.use(Plane::kSpace)) return true;

  const std::vector<const Forerunner*> heirless =
      inherit(world, rooms, forerunners, cause, filled_);
  relabel(world, seen, rooms, forerunners);
  sort_all(rooms, [](const Room& a, const Room& b) { return a.space.id < b.space.id; });
  for (const Release& release : releases) count_in(grid, rooms, release);
  for (Room& room : rooms) {
    apply_gas_law(world, room, cause == Cause::kRules);
    const Point any = room.cells[0].segment.point(first_of(room.cells[0].cells));
    const bool is_carried = cause == Cause::kRules && bell_over(world, room.space, any) != nullptr;
    if ((room.is_new || is_carried) && !room.space.is_datum()) sound(grid, room);
    to_act_.push_back(room.space.id);
  }
  store(grid, rooms, forerunners);
  for (const Forerunner* const vented : heirless) let_out(world, *vented);
  return std::none_of(rooms.begin(), rooms.end(), [](const Room& room) { return room.is_new; }) &&
         std::none_of(forerunners.begin(), forerunners.end(), [](const Forerunner& was) {
           return was.space.vapour > 0 || !was.space.surpluses.empty();
         });
}

void Spaces::note_filled(const Strip& world) {
  for (const Segment& s : std::exchange(filled_segments_, {})) filled_[s] = 0;
  if (!filled_) return;
  for (const Space& space : world.grid.records().get<Space>()) {
    if (space.seal != Seal::kLiquid) continue;
    for_each_segment_in(world, grown(space.area, kMaxFlightSpeed + 1), [&](const Segment& s, Mask) {
      if (std::exchange(filled_[s], ~world.air(s)) == 0) filled_segments_.push_back(s);
    });
  }
}

void Spaces::begin_step(Strip& world, const CellSet& seen) {
  const Grid& grid = world.grid;
  std::vector<Vessel> vessels;
  if (is_search_due(grid)) {
    search(world, seen, vessels);
    searched_.catch_up(grid);
  }
  for (const Piece& piece : grid.records().get<Piece>()) {
    if (!may_plunge(grid, piece)) continue;
    Mask wet = 0;
    for_each_segment_in(world, {piece.area.x, piece.area.bottom() - 1, piece.area.width, 1},
                        [&](const Segment& s, Mask cells) { wet |= cells & world.liquid(s); });
    if (wet != 0) seek_in(world, seen, piece.area, vessels);
  }
  follow(world, seen, std::move(vessels), followed_.in(grid), Cause::kEdits, {});
  followed_.catch_up(grid);
  note_filled(world);
}

void Spaces::act(Strip& world, Shocks& shocks) {
  Grid& grid = world.grid;
  std::vector<Label> ids = std::exchange(to_act_, {});
  if (!grid.has_spaces()) return;
  sort_all(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  const auto before = grid.records().get<Space>();
  std::vector<Space> spaces;
  for (const Label id : ids) {
    const Space* const space = grid.space(id);
    if (space == nullptr) continue;
    if (space->seal == Seal::kLiquid && !grid.records().get<Piece>().empty())
      carry_air(world, *space);
    burst(world, *space, shocks);
    Space changed = *space;
    if (changed.oxygen < 0)
      changed.oxygen += std::int64_t{spend_feeders(world, changed)} * kGasUnit;
    if (changed.empties < changed.volume || !changed.surpluses.empty()) make_way(world, changed);
    if (changed == *space) continue;
    if (spaces.empty()) spaces.assign(before.begin(), before.end());
    spaces[space - before.data()] = std::move(changed);
  }
  if (spaces.empty()) return;
  Records records = grid.records();
  records.set(std::move(spaces));
  grid.replace_records(records);
}

bool Spaces::would_find_any(const Strip& world, const CellSet& seen) {
  std::vector<Vessel> vessels;
  search(world, seen, vessels);
  pockets_.forget();
  return !lay_out(world, vessels).empty();
}

void Spaces::end_step(Strip& world, const CellSet& seen) {
  Grid& grid = world.grid;
  const std::vector<Release> releases = grid.releases().take();
  // A charge in a barrel, or steam in a geyser, cannot wait for the next search.
  std::vector<Vessel> vessels;
  for (const Release& release : releases) {
    const bool boils =
        release.vapour > 0 && grid.label(release.at) == 0 && is_gas(world.key(release.at)) &&
        is_liquid(world.key(release.at + Point{0, -1})) && is_confined(world, release.at);
    if (!release.is_blast && !boils) continue;
    const std::size_t before = vessels.size();
    seek_in(world, seen, {release.at.x, release.at.y, 1, 1}, vessels, false);
    if (boils && vessels.size() > before) vessels.back().swells = true;
  }
  const std::uint64_t since = timed_.in(grid);
  timed_.catch_up(grid);
  // A world that was saved now would be followed again as it began, and this one must do the same.
  if (follow(world, seen, std::move(vessels), since, Cause::kRules, releases))
    followed_.catch_up(grid);
  if (!grid.at_rest()) return;
  if (would_find_any(world, seen)) {
    grid.activity().wake({0, 0, 1, 1}, kMotion);
  } else {
    searched_.catch_up(grid);
  }
}

}  // namespace scree::detail
