#include "rules/flow/projection.h"

#include <cmath>

#include "rules/flow/faces.h"
#include "rules/flow/patches.h"

namespace scree::detail {
namespace {

/// What a calm column keeps of its height between cells in a step, so that errors do not build up.
constexpr float kHeightKept = 0.99F;
/// Of the solver, in `kVelocityUnit`s and `Head`s.
constexpr double kTolerance = 100;

/// How far below the middle of its cell a particle will be after one more step. Particles come late
/// to where they are owed, and a surface that was weighed where it is would feed every wave.
int foreseen_offset(const Fluid& fluid, Index cell) {
  const int coming = down_of(fluid.velocities[cell]) / (kVelocityUnit / kOffsetUnit);
  return within(down_of(fluid.offsets[cell]), kMostOwed) + within(coming, kMostOwed);
}

float mobility_of(int density) {
  return static_cast<float>(kGravity) / static_cast<float>(kHeadUnit * flow_density(density));
}

/// The cells that hold otherwise than a new one of their element does.
Mask unlike_new(const Strip& world, const Segment& s) {
  Mask found = 0;
  for_each_cell(world.grid.solutions_in_use(),
                [&](int number) { found |= nonzero(world, world.grid.solute(number), s.at); });
  return found;
}

void find_mobilities(const Fluid& fluid, float* mobilities) {
  const Region& region = fluid.region;
  const Strip& world = fluid.world;
  fluid.share_segments([&](const Segment& s) {
    const Mask covered = region.covered[s];
    if (covered == 0) return;
    const Mask pressed = region.pressed[s];
    const Mask open = covered & (region.air[s] | (region.members[s] & ~pressed));
    fill_cells(mobilities, s, covered & ~(open | pressed), 0.F);
    fill_cells(mobilities, s, open, kAirMobility);
    const Mask unlike = pressed != 0 ? unlike_new(world, s) : 0;
    for (const Group& group : world.census(s, pressed)) {
      fill_cells(mobilities, s, group.cells,
                 mobility_of(world.materials.element(group.element).density));
      for_each_cell(group.cells & unlike, [&](int x) {
        mobilities[s.at + x] = static_cast<float>(kGravity * kGrades) / kHeadUnit /
                               static_cast<float>(std::max(world.grid.fine_density(s.at + x),
                                                           flow_density(0) * kGrades));
      });
    }
  });
}

/// How much of a surface cell's weight is passed on: none in free fall, and little where friction
/// would take it up.
float bearing(const Fluid& fluid, Index cell) {
  const Element& element = fluid.element_at(cell);
  const Index below = cell + fluid.stride;
  const auto fluidity = static_cast<float>(kCertain - element.viscosity) / kCertain;
  if (fluid.velocities[below] == 0) return is_air(fluid.world.planes.keys[below]) ? 0 : fluidity;
  const auto weight = static_cast<float>(fluid.density_at(cell) * kHeadUnit);
  return fluidity *
         std::clamp(
             2 * static_cast<float>(fluid.heads[below] - fluid.heads[cell - fluid.stride]) / weight,
             0.F, 1.F);
}

void add_downward(const Fluid& fluid, Index cell, float speed) {
  const Packed velocity = fluid.velocities[cell];
  const Packed offset = fluid.offsets[cell];
  fluid.velocities[cell] = pack_pair(
      right_of(velocity), rounded(static_cast<float>(down_of(velocity)) + speed, kWidest));
  fluid.offsets[cell] = pack_pair(
      right_of(offset), rounded(static_cast<float>(down_of(offset)) + speed * kToOffset, kWidest));
}

/// A small region can afford to converge where thin walls and long pipes hinder the multigrid. In a
/// very large one the pressure changes slowly, and the last step's is nearly right.
int rounds_for(int cells) {
  constexpr int kBudget = 120'000;
  constexpr int kMostRounds = 12;
  return cells > 4 * kBudget ? 1 : std::clamp(kBudget / std::max(cells, 1), 2, kMostRounds);
}

}  // namespace

void Projection::apply_forces(const Fluid& fluid) {
  poisson_.cover(fluid.region.spans, fluid.options);
  find_mobilities(fluid, poisson_.heading());
  if (fluid.world.heat != nullptr) apply_expansion(fluid, poisson_);
  if (fluid.world.present.any(kViscous)) apply_viscosity(fluid, poisson_);
}

void Projection::pose(const Fluid& fluid, const Bulk& bulk) {
  find_tops(fluid, bulk.calm);
  find_interfaces(fluid, bulk.mixed);
  gather_faces(fluid, poisson_);
  pose_problem(fluid, bulk, poisson_);
  weigh_tops(fluid);
  weigh_interfaces(fluid);
  poisson_.begin_solving();
  rounds_left_ = rounds_for(poisson_.finest().cells);
}

bool Projection::solve_a_round(const Fluid& fluid) {
  return poisson_.solve_a_round(fluid.heads, kMaxHead, kTolerance) && --rounds_left_ > 0;
}

void Projection::accelerate(const Fluid& fluid, const Bulk& bulk) {
  apply_pressure(fluid, bulk, poisson_);
  raise_tops(fluid);
}

void Projection::find_tops(const Fluid& fluid, const CellSet& calm) {
  tops_.clear();
  const Region& region = fluid.region;
  fluid.for_each_segment([&](const Segment& s) {
    const Mask tops = region.pressed[s] & region.air[fluid.world.shifted(s, -1)];
    for_each_cell(tops, [&](int x) {
      const int offset = within(down_of(fluid.offsets[s.at + x]), kMostOwed);
      tops_.push_back({s.at + x, has(calm[s], x), offset, foreseen_offset(fluid, s.at + x)});
    });
  });
}

/// The surface stands where its particles are owed, between cells, and presses accordingly.
void Projection::weigh_tops(const Fluid& fluid) {
  const Faces faces(poisson_);
  for (Top& top : tops_) {
    const Index air = top.cell - fluid.stride;
    // The face is half a cell from the middle, so a weight on it tells twice.
    const float lean =
        -2.F * kGravity * bearing(fluid, top.cell) * static_cast<float>(top.foreseen) / kOffsetUnit;
    poisson_.finest().residual[top.cell] += lean;
    add_downward(fluid, top.cell, lean / 2);
    top.rise = faces.rightward[air - 1] - faces.rightward[air] - (faces.downward[air] + lean);
  }
}

void Projection::find_interfaces(const Fluid& fluid, const CellSet& mixed) {
  interfaces_.clear();
  const Strip& world = fluid.world;
  fluid.for_each_segment([&](const Segment& s) {
    const Segment below = world.shifted(s, 1);
    const Mask pairs =
        mixed[s] & mixed[below] & fluid.region.pressed[s] & fluid.region.pressed[below];
    if (pairs == 0) return;
    const Cell* const cells = world.planes.cells + s.at;
    for_each_cell(pairs & ~world.kernels.same_element(cells, cells + fluid.stride), [&](int x) {
      const Index upper = s.at + x;
      const Index lower = upper + fluid.stride;
      const int excess = fluid.density_at(lower) - fluid.density_at(upper);
      const int offset = foreseen_offset(fluid, upper) + foreseen_offset(fluid, lower);
      if (excess > 0)
        interfaces_.push_back({upper, -excess * kHeadUnit * offset / (2 * kOffsetUnit)});
    });
  });
}

/// Likewise where a light fluid lies on a heavy one. If the weight came only as the particles moved
/// it would always be late, and would feed a wave rather than stop it.
void Projection::weigh_interfaces(const Fluid& fluid) const {
  const Poisson::Level& level = poisson_.finest();
  for (const auto& [upper, load] : interfaces_) {
    const float speed = level.south[upper] * static_cast<float>(load);
    level.residual[upper] -= speed;
    level.residual[upper + fluid.stride] += speed;
    add_downward(fluid, upper, speed / 2);
    add_downward(fluid, upper + fluid.stride, speed / 2);
  }
}

/// A calm column rises by exactly what enters the air above it. Waves keep time only so.
void Projection::raise_tops(const Fluid& fluid) const {
  const Faces faces(poisson_);
  for (const Top& top : tops_) {
    if (!top.calm) continue;
    const Index air = top.cell - fluid.stride;
    const float rise = top.rise + push(faces.east, fluid.heads, air - 1, air) -
                       push(faces.east, fluid.heads, air, air + 1) -
                       push(faces.south, fluid.heads, air, top.cell);
    const float offset = kHeightKept * static_cast<float>(top.offset) - rise * kToOffset;
    fluid.offsets[top.cell] = pack_pair(0, rounded(offset, kFurthestOffset));
  }
}

}  // namespace scree::detail
