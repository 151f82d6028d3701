#include "rules/strip.h"

#include "grid/state.h"
#include "rules/solutions/solutes.h"

namespace scree::detail {

static_assert(kSegmentWidth == 1 << 6);

namespace {

/// Gas that fades into the air, or comes out of it, changes no pressure unless it `expands`.
void note_release(const Strip& strip, Point at, ElementId born) {
  const bool blasts = (strip.materials.traits(born) & kBlasts) != 0;
  if ((strip.materials.traits(born) & kExpands) == 0 && !strip.grid.has_spaces()) return;
  const CellKey was = strip.key(at);
  const CellKey now = strip.materials.key(born);
  const auto surplus = [&](ElementId id) {
    return std::max(strip.materials.element(id).expands - 1, 0);
  };
  const int gas = (is_gas(now) && !is_air(was) ? 1 : 0) - (is_gas(was) && !is_air(now) ? 1 : 0);
  const int vapour = surplus(born) - (is_gas(was) ? surplus(strip.element(at)) : 0);
  if (gas != 0 || vapour != 0) strip.grid.releases().add({at, gas, vapour, blasts});
}

}  // namespace

Strip::Strip(Grid& world, const Kernels& chosen, int first, int last, Phases phase, bool sleep,
             EventCollector* events)
    : grid(world),
      kernels(chosen),
      materials(world.materials()),
      present(world.present()),
      planes(world.particle_planes()),
      dice(world.dice()),
      stride(world.stride()),
      speeds(world.plane<Speed>(Plane::kSpeed)),
      heat(world.plane<Energy>(Plane::kHeat)),
      activity_(world.activity()),
      events_(events),
      pitch_(activity_.pitch()),
      first_(first),
      last_(last),
      phase_(phase),
      sleep_(sleep),
      flip_(static_cast<int>(dice.roll(Purpose::kStrips, first + 1) & 1)) {
  for (int column = first; column <= last; ++column) rows_.include(activity_.rows(column));
  if (!sleep) rows_ = {0, grid.size().height - 1};
}

bool Strip::eight_rows_asleep(int bottom) const {
  for (int column = first_; column <= last_; ++column) {
    if (activity_.any_of_eight_awake(activity_.slot(column, bottom - 7), phase_)) return false;
  }
  return sleep_;
}

Mask Strip::having_by_census(const Segment& s, Mask among, Traits traits) const {
  Mask found = 0;
  for (const Group& group : census(s, among)) {
    if ((materials.traits(group.element) & traits) != 0) found |= group.cells;
  }
  return found;
}

bool Strip::can_enter(Point from, Point to) const {
  const CellKey other = key(to);
  if (other == kEmptyKey) return true;
  if (!yields(other) || was_pushed(to)) return false;
  return outranks(key(from), other) ||
         (present.any(kUnranked) &&
          materials.element(element(to)).density < materials.element(element(from)).density);
}

void Strip::move(const Segment& from, int rows, Fan fan) {
  if ((fan.left & kLeftmost) != 0) {
    const Point edge = from.point(0);
    move(edge, {edge.x - 1, edge.y + rows});
    fan.left &= ~kLeftmost;
  }
  if ((fan.right & kRightmost) != 0) {
    const Point edge = from.point(kSegmentWidth - 1);
    move(edge, {edge.x + 1, edge.y + rows});
    fan.right &= ~kRightmost;
  }
  if (fan.all() == 0) return;
  const Segment to = shifted(from, rows);
  note_trade(from, to, fan.all(), fan.left >> 1 | fan.straight | fan.right << 1,
             kernels.trade_fan(planes, from.at, to.at, fan));
}

void Strip::move(Point from, Point to) {
  trade_cells(planes, index(from), index(to));
  const Mask left = bit(cell_of(from));
  note_trade(segment_at(from), segment_at(to), left, bit(cell_of(to)),
             key(from) != kEmptyKey ? left : 0);
}

void Strip::create(Point at, ElementId born) {
  if (grid.solutions_in_use() == 0) return replace(at, born);
  const ElementId was = element(at);
  const Solutes held = grid.solutes(index(at));
  replace(at, born);
  if (held != Solutes{}) pass_on_solutes(*this, at, was, held);
}

void Strip::replace(Point at, ElementId born) {
  const Index i = index(at);
  const Traits was = materials.traits(element(at));
  if (((was ^ materials.traits(born)) & kInsulates) != 0) ++grid.insulation_changes;
  if (materials.uses_pressure()) note_release(*this, at, born);
  planes.cells[i] = materials.new_cell(born, dice.roll(Purpose::kBirth, i));
  if ((materials.traits(born) & kGrows) != 0)
    planes.cells[i] = with_state(planes.cells[i], Vigour{}.state());
  planes.keys[i] = materials.key(born);
  grid.rebond(at, was, kGrown);
  const Facing facing = grid.facing(at);
  planes.cleared.for_each([i](auto* plane) { plane[i] = 0; });
  if (facing != 0) grid.set_facing(at, facing);
  if ((was & ~materials.traits(born) & kKeepsSetting) != 0 &&
      grid.row(Plane::kSetting, 0) != nullptr) {
    grid.plane<Gauge>(Plane::kSetting)[i] = grid.plane<Gauge>(Plane::kReading)[i] = 0;
  }
  grid.present().note(born);
  mark_moved(segment_at(at), bit(cell_of(at)));
}

}  // namespace scree::detail
