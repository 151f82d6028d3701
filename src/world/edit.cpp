#include "world/edit.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <tuple>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "grid/reins.h"
#include "world/devices.h"
#include "world/liquids.h"
#include "world/placed.h"
#include "world/solids.h"

namespace scree::detail {
namespace {

Temperature within_limits(double celsius) {
  if (std::isnan(celsius)) return 0;
  return from_celsius(std::clamp(celsius, kMinTemperature, kMaxTemperature));
}

static_assert(kMaxThrowSpeed <= kMaxFlightSpeed && kMaxThrowSpeed * kVelocityUnit <= kMaxVelocity);

/// Cells a step, each at most `most`, as a whole number of parts of one.
Point in_units(double x, double y, double most, int unit) {
  const auto units = [&](double speed) {
    return std::isnan(speed) ? 0 : static_cast<int>(std::clamp(speed, -most, most) * unit);
  };
  return {units(x), units(y)};
}

void blow_air(Grid& grid, Rect area, Wind wind) {
  const Point units = in_units(wind.x, wind.y, kMaxWindSpeed, kWindUnit);
  const Rect nodes = info_of(Plane::kPressure).values_of(area);
  for (int y = nodes.y; y < nodes.bottom(); ++y) {
    for (int x = nodes.x; x < nodes.right(); ++x) grid.air().blow({x, y}, units);
  }
  // The faces on its left and top belong to the nodes beyond it.
  grid.edited(
      {area.x - kAirScale, area.y - kAirScale, area.width + kAirScale, area.height + kAirScale});
}

void blow_liquid(Grid& grid, Rect area, Wind wind) {
  const Point goal = in_units(wind.x, wind.y, kMaxWindSpeed, kVelocityUnit);
  if (goal == Point{}) return;
  // A level wind must not hold up a waterfall.
  const auto toward = [](int speed, int wanted) {
    return wanted == 0 ? speed : (speed + wanted) / 2;
  };
  bool pushed = false;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!flows_in(grid, element_of(grid.cells(y)[x]))) continue;
      const Point now = grid.velocity({x, y});
      grid.set_velocity({x, y}, {toward(now.x, goal.x), toward(now.y, goal.y)});
      pushed = true;
    }
  }
  if (pushed) grid.edited(area);
}

/// Air indoors follows too, unless something has warmed or cooled it.
void replace_air(Grid& grid, Temperature before) {
  const Thermal& air = grid.materials().thermal(kEmpty);
  for (int y = 0; y < grid.size().height && grid.heat(0) != nullptr && grid.materials().uses_heat();
       ++y) {
    auto* const heat = grid.plane<Energy>(Plane::kHeat, y);
    for (int x = 0; x < grid.size().width; ++x) {
      if (grid.cells(y)[x] == 0 && heat[x] == air.energy(before))
        heat[x] = air.energy(grid.ambient());
    }
  }
}

void translate_row(const Grid& from, Grid& to, const std::vector<ElementId>& ids, int y) {
  Cell* const cells = to.plane<Cell>(Plane::kCells, y);
  auto* const heat = to.plane<Energy>(Plane::kHeat, y);
  auto* const settings = to.plane<Gauge>(Plane::kSetting, y);
  for (int x = 0; x < to.size().width; ++x) {
    const ElementId old_id = element_of(cells[x]);
    const ElementId id = ids[old_id];
    if ((from.materials().traits(old_id) & kCopies) != 0) {
      cells[x] = with_state(cells[x], model_state(ids[model_of(cells[x])]));
    }
    if (settings != nullptr && settings[x] != 0) {
      const Dial::Kind kind = dial_of(from.materials().element(old_id)).kind;
      if (kind == Dial::Kind::kElement)
        settings[x] = static_cast<Gauge>(ids[from.setting({x, y})] + 1);
      if (kind != dial_of(to.materials().element(id)).kind) settings[x] = 0;
    }
    if (id != old_id) cells[x] = (cells[x] & ~kElementBits) | id;
    if (heat == nullptr || heat[x] == 0) continue;
    const Thermal& thermal = to.materials().thermal(id);
    if (id == kEmpty && old_id != kEmpty) {
      heat[x] = 0;
    } else if (thermal.capacity != from.materials().thermal(old_id).capacity) {
      heat[x] = thermal.energy(from.temperature({x, y}));
    }
  }
}

/// A solution may have another number in another pack, or be missing from it.
std::optional<Plane> counterpart(Plane plane, const Grid& from, const Grid& to,
                                 const std::vector<ElementId>& ids) {
  if (info_of(plane).repair != Repair::kSolute) return plane;
  const int number = solution_of(plane);
  if (number >= from.materials().solutions().size()) return {};
  const Solution& old = from.materials().solutions()[number];
  const std::optional<int> found = to.materials().solutions().find(ids[old.of], ids[old.in]);
  return found ? std::optional(solute_plane(*found)) : std::nullopt;
}

/// A solid may have become rigid, or have ceased to be one at all.
void translate_bonds(const Grid& from, Grid& to) {
  for (Point at; at.y < to.size().height; ++at.y) {
    for (at.x = 0; at.x < to.size().width; ++at.x) {
      const Traits was = from.traits(at);
      if (((was ^ to.traits(at)) & (kRigid | kAnchors)) == 0) continue;
      if (to.solids_fall() && from.bond(at) != 0) to.set_bond(at, from.bond(at));
      to.rebond(at, was, kPainted);
    }
  }
  drop_idle_bonds(to);
  to.edited(to.bounds());
}

}  // namespace

void edit(Grid& grid, const op::Fill& fill) {
  const Materials& materials = grid.materials();
  const Paint& paint = fill.paint;
  const Rect area = intersect(fill.area, grid.bounds());
  if (area.empty() || paint.element >= materials.pack().size() || !(paint.chance > 0)) return;

  const auto chance = static_cast<Chance>(std::ceil(std::min(paint.chance, 1.0) * kCertain));
  const Dice scatter(grid.clock.seed, chance < kCertain ? ++grid.clock.scatters : 0);
  const Dice dice = grid.dice();
  const Temperature temperature = paint.temperature ? within_limits(*paint.temperature)
                                                    : grid.temperature_of_new(paint.element);
  const Energy heat = materials.energy_at(paint.element, temperature);
  const Point velocity =
      in_units(paint.velocity.x, paint.velocity.y, kMaxThrowSpeed, kVelocityUnit);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Index at = grid.index(x, y);
      if (chance < kCertain && !scatter.happens(chance, Purpose::kScatter, at)) continue;
      const Cell cell = materials.new_cell(paint.element, dice.roll(Purpose::kPaint, at));
      grid.put({x, y}, {.cell = cell, .heat = heat}, paint.loose ? kPaintedLoose : kPainted);
      if (velocity != Point{}) grid.set_velocity({x, y}, velocity);
    }
  }
  if (!is_loose(materials.key(paint.element)) && chance == kCertain)
    remove_within<Doorway>(grid, area);
  if (paint.element == kEmpty && chance == kCertain) remove_within<Sign>(grid, area);
  if (paint.loose && velocity != Point{} && (materials.traits(paint.element) & kRigid) != 0 &&
      grid.solids_fall()) {
    toss(grid, area, velocity);
  }
  grid.edited(area);
}

void edit(Grid& grid, const op::SetTemperature& change) {
  const auto& [at, celsius] = change;
  if (!grid.bounds().contains(at)) return;
  const Energy energy = grid.energy_at(at, within_limits(celsius));
  if ((energy == 0 && grid.heat(0) == nullptr) || !grid.use(Plane::kHeat)) return;
  grid.plane<Energy>(Plane::kHeat, at.y)[at.x] = energy;
  grid.edited({at.x, at.y, 1, 1});
}

void edit(Grid& grid, const op::SetTint& change) {
  const auto& [at, tint] = change;
  if (!grid.bounds().contains(at) || grid.particle(at).cell == 0) return;
  grid.set_tint(at, tint ? make_tint(*tint) : 0);
  grid.edited({at.x, at.y, 1, 1});
}

void edit(Grid& grid, const op::SetDissolved& change) {
  const auto& [at, of, cells] = change;
  if (!grid.bounds().contains(at) || !(cells >= 0)) return;
  const Solutions& solutions = grid.materials().solutions();
  const std::optional<int> number =
      solutions.find(of, solutions.solvent_of(element_of(grid.particle(at).cell)));
  if (!number || !grid.use(solute_plane(*number))) return;
  const Amount most = solutions[*number].mixes() ? solutions[*number].share : kWholeCell;
  Solutes held = grid.solutes(grid.index(at.x, at.y));
  held[*number] = static_cast<Amount>(std::min<double>(cells * kWholeCell + 0.5, most));
  grid.set_solutes(grid.index(at.x, at.y), held);
  grid.edited({at.x, at.y, 1, 1});
}

SCREE_ANNEX(swap_cells) void edit(Grid& grid, const op::SwapCells& change) {
  const auto [a, b] = change;
  if (!grid.bounds().contains(a) || !grid.bounds().contains(b) || a == b) return;
  const auto values_at = [&](Point at) {
    std::array<std::uint64_t, kPlanes.size()> values{};
    for (const PlaneInfo& info : kPlanes) {
      const std::byte* const row = info.travels ? grid.row(info.plane, at.y) : nullptr;
      if (row != nullptr)
        std::memcpy(&values[row_of(info.plane)], row + at.x * info.bytes, info.bytes);
    }
    return values;
  };
  for (const auto& [at, cell, values] : {std::tuple(a, grid.cells(b.y)[b.x], values_at(b)),
                                         std::tuple(b, grid.cells(a.y)[a.x], values_at(a))}) {
    grid.put(at, {.cell = cell});
    for (const PlaneInfo& info : kPlanes) {
      std::byte* const row = info.travels ? grid.raw_row(info.plane, at.y) : nullptr;
      if (row != nullptr)
        std::memcpy(row + at.x * info.bytes, &values[row_of(info.plane)], info.bytes);
    }
    grid.edited({at.x, at.y, 1, 1});
  }
}

SCREE_ANNEX(set_velocity) void edit(Grid& grid, const op::SetVelocity& change) {
  const Rect area = intersect(change.area, grid.bounds());
  const Point velocity =
      in_units(change.velocity.x, change.velocity.y, kMaxThrowSpeed, kVelocityUnit);
  for (Point at{0, area.y}; at.y < area.bottom(); ++at.y) {
    for (at.x = area.x; at.x < area.right(); ++at.x) {
      if (!falls(grid.keys(at.y)[at.x])) continue;
      for (const Plane plane : {Plane::kSpeed, Plane::kDrift}) {
        if (std::byte* const row = grid.raw_row(plane, at.y)) row[at.x] = {};
      }
      grid.set_velocity(at, velocity);
    }
  }
  grid.edited(area);
}

void edit(Grid& grid, const op::Steer& steer) {
  grid.clock.reins = reins_for(grid.clock, steer.way);
}

void edit(Grid& grid, const op::Blow& blow) {
  const Rect area = intersect(blow.area, grid.bounds());
  if (area.empty()) return;
  if (grid.air()) blow_air(grid, area, blow.wind);
  if (anything_flows(grid)) blow_liquid(grid, area, blow.wind);
}

Status try_edit(Grid& grid, const op::SetSetting& change) {
  const SettingInfo* const info = find_named(kSettings, change.name);
  if (info == nullptr) return Error{tr("a world has no setting {name}", in_quotes(change.name))};
  if (!info->allows(change.value)) {
    return Error{tr("the setting {name} goes from {least} to {most}, and cannot be {value}",
                    in_quotes(change.name), info->least, info->most, change.value)};
  }
  Settings settings = grid.settings();
  settings[*info] = change.value;
  const bool fell = grid.solids_fall();
  const Temperature ambient = grid.ambient();
  grid.set_settings(settings);
  if (grid.ambient() != ambient) replace_air(grid, ambient);
  grid.drop_idle_flow();
  drop_idle_bonds(grid);
  if (!fell && grid.solids_fall()) bond_afresh(grid);
  return Done{};
}

SCREE_ANNEX(set_records) Status try_edit(Grid& grid, const op::SetRecords& change) {
  if (!Records::has_list(change.list)) {
    return Error{tr("a world has no list {name}", in_quotes(change.list))};
  }
  Records records = grid.records();
  if (!records.decode(change.list, change.bytes, grid.size(), grid.materials().pack())) {
    return Error{tr("the list {name} would be beyond its limits", in_quotes(change.list))};
  }
  grid.set_records(records, grid.bounds());
  return Done{};
}

std::vector<ElementId> counterparts(const Pack& from, const Pack& to) {
  std::vector<ElementId> ids;
  for (const Element& element : from.tables().elements) {
    ids.push_back(to.find(element.info.id).value_or(kEmpty));
  }
  return ids;
}

SCREE_ANNEX(with_pack)
std::unique_ptr<Grid> with_pack(const Grid& grid, const op::SetPack& change) {
  std::vector<ElementId> ids = counterparts(grid.materials().pack(), change.pack);
  if (change.renamed < std::min<int>(change.pack.size(), grid.materials().pack().size())) {
    ids[change.renamed] = change.renamed;
  }
  auto translated = Grid::create(change.pack, grid.size());
  if (!translated) return nullptr;
  translated->clock = grid.clock;
  translated->set_settings(grid.settings());
  Records records = grid.records();
  records.adapt(ids, grid.bounds());
  translated->set_records(records, {});

  for (const PlaneInfo& info : kPlanes) {
    const auto [width, height] = info.size_in(grid.size());
    if (grid.row(info.plane, 0) == nullptr) continue;
    if (info.group == PlaneGroup::kFlow && !anything_flows(*translated)) continue;
    const std::optional<Plane> plane = counterpart(info.plane, grid, *translated, ids);
    if (!plane) continue;
    if (!translated->use(*plane)) return nullptr;
    for (int y = 0; y < height; ++y) {
      std::memcpy(translated->raw_row(*plane, y), grid.row(info.plane, y), width * info.bytes);
    }
  }
  for (int y = 0; y < grid.size().height; ++y) translate_row(grid, *translated, ids, y);
  translated->repair_and_wake(grid.bounds());
  translate_bonds(grid, *translated);
  return translated;
}

}  // namespace scree::detail
