// A face between two cells takes the mean of their velocities. Pressure then makes what enters each
// cell equal what leaves it, and the particles take the change, as in FLIP.
#include "rules/flow/projection.h"

#include <cmath>

#include "rules/flow/tune.h"

namespace scree::detail {
namespace {

/// What a particle keeps of how it differs from its faces.
TUNE(float, kOwnShare, 0.9F);
/// The share of its speed that liquid loses in a step: anywhere, and to each wall beside it.
TUNE(float, kBulkDrag, 0.0008F);
TUNE(float, kWallDrag, 0.01F);
/// Taken off every speed, in `kVelocityUnit`s. Without it a lake would simmer for ever.
TUNE(float, kGrip, 0.7);
TUNE(float, kEddy, 0.1F);
TUNE(float, kLean, 2);
TUNE(float, kLedgerKeep, 0.99F);
TUNE(double, kTolerance, 100);
TUNE(int, kLeastRounds, 2);

constexpr float kToOffset = static_cast<float>(kOffsetUnit) / kVelocityUnit;
constexpr float kWidest = INT16_MAX;

float mobility_of(const Element& element) {
  return static_cast<float>(kGravity) / static_cast<float>(kHeadUnit * flow_density(element));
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
    for (const Group& group : world.census(s, pressed)) {
      fill_cells(mobilities, s, group.cells, mobility_of(world.materials.element(group.element)));
    }
  });
}

/// Until the solve, its arrays hold these.
struct Faces {
  explicit Faces(const Poisson& poisson)
      : mobilities(poisson.heading()),
        east(poisson.finest().east),
        south(poisson.finest().south),
        rightward(poisson.finest().correction),
        downward(poisson.finest().smoothed) {}

  float* mobilities;
  float* east;
  float* south;
  /// The velocity through each, gravity included.
  float* rightward;
  float* downward;
};

void gather_faces(const Fluid& fluid, const Poisson& poisson) {
  poisson.for_each_span([f = Faces(poisson), velocities = fluid.velocities, stride = fluid.stride](
                            Index first, Index end) {
    for_each_lane(first, end, [=](Index i) {
      const float own = f.mobilities[i];
      // Weighted by mass, so that air counts for nothing.
      const auto mean = [own](int speed, float other, int other_speed) {
        return (static_cast<float>(speed) * other + static_cast<float>(other_speed) * own) /
               (own + other + 1e-20F);
      };
      const float right = f.mobilities[i + 1];
      const float below = f.mobilities[i + stride];
      const float east = face_mobility(own, right);
      const float south = face_mobility(own, below);
      const float rightward = mean(right_of(velocities[i]), right, right_of(velocities[i + 1]));
      const float downward = mean(down_of(velocities[i]), below, down_of(velocities[i + stride]));
      f.east[i] = east;
      f.south[i] = south;
      f.rightward[i] = east > 0 ? rightward : 0;
      f.downward[i] = south > 0 ? downward + kGravity : 0;
    });
  });
}

/// What pressure adds to the velocity through the face from one cell to the next.
[[gnu::always_inline]] inline float push(const float* faces, const Head* heads, Index from,
                                         Index to) {
  return faces[from] * static_cast<float>(heads[from] - heads[to]);
}

/// Sets up the solve from the last step's pressure, and gives each particle all of its new velocity
/// and offset but for the pressure's share.
void pose_problem(const Fluid& fluid, const Poisson& poisson) {
  poisson.for_each_span([f = Faces(poisson), inverse = poisson.finest().inverse,
                         residual = poisson.finest().residual, velocities = fluid.velocities,
                         offsets = fluid.offsets, heads = fluid.heads, stride = fluid.stride,
                         share = kOwnShare, eddy = kEddy / kVelocityUnit](Index first, Index end) {
    for_each_lane(first, end, [=](Index i) {
      const Index left = i - 1;
      const Index up = i - stride;
      const bool pressed = is_pressed(f.mobilities[i]);
      const float all_faces = (f.east[i] + f.east[left]) + (f.south[i] + f.south[up]);
      const float inflow =
          ((f.rightward[left] - f.rightward[i]) + (f.downward[up] - f.downward[i])) +
          ((push(f.east, heads, left, i) - push(f.east, heads, i, i + 1)) +
           (push(f.south, heads, up, i) - push(f.south, heads, i, i + stride)));
      const float damped = Poisson::kDamping / (all_faces + 1e-20F);
      inverse[i] = pressed & (all_faces > 0) ? damped : 0;
      residual[i] = pressed ? inflow : 0;

      // A particle keeps most of how it differs from its open faces.
      const auto next = [=](float own, const float* faces, const float* speeds, Index before,
                            Index aside) {
        const auto excess = [=](Index face) { return faces[face] > 0 ? own - speeds[face] : 0; };
        const float mean = (speeds[i] + speeds[before]) / 2;
        // Eddies too small to follow drag on a stream, the more the faster it passes its neighbour.
        const auto rubbed = [=](Index step) {
          const float slip = (speeds[i + step] + speeds[before + step]) / 2 - mean;
          return is_pressed(f.mobilities[i + step]) ? slip * least(std::abs(slip) * eddy, 0.25F) : 0;
        };
        return rounded(
            mean + share / 2 * (excess(i) + excess(before)) + (rubbed(aside) + rubbed(-aside)),
            kWidest);
      };
      const auto owed = [=](int offset, const float* speeds, Index before) {
        return within(offset, kMostOwed) +
               rounded((speeds[i] + speeds[before]) * (kToOffset / 2), kWidest - kMostOwed);
      };
      const Packed velocity = velocities[i];
      const Packed offset = offsets[i];
      const Packed next_velocity =
          pack_pair(next(static_cast<float>(right_of(velocity)), f.east, f.rightward, left, stride),
                    next(static_cast<float>(down_of(velocity) + kGravity), f.south, f.downward, up, 1));
      const Packed next_offset = pack_pair(owed(right_of(offset), f.rightward, left),
                                           owed(down_of(offset), f.downward, up));
      velocities[i] = pressed ? next_velocity : velocity;
      offsets[i] = pressed ? next_offset : offset;
    });
  });
}

void apply_pressure(const Fluid& fluid, const Poisson& poisson) {
  poisson.for_each_span([east = poisson.finest().east, south = poisson.finest().south,
                         inverse = poisson.finest().inverse, velocities = fluid.velocities,
                         offsets = fluid.offsets, heads = fluid.heads, stride = fluid.stride,
                         drag = kBulkDrag, wall_drag = kWallDrag,
                         grip = kGrip](Index first, Index end) {
    for_each_lane(first, end, [=](Index i) {
      const Index left = i - 1;
      const Index up = i - stride;
      const float right = (push(east, heads, left, i) + push(east, heads, i, i + 1)) / 2;
      const float down = (push(south, heads, up, i) + push(south, heads, i, i + stride)) / 2;
      const Packed velocity = velocities[i];
      const Packed offset = offsets[i];
      const float x = static_cast<float>(right_of(velocity)) + right;
      const float y = static_cast<float>(down_of(velocity)) + down;

      const auto shut = [=](float face) { return face > 0 ? 0 : wall_drag; };
      const float walls = (shut(east[i]) + shut(east[left])) + (shut(south[i]) + shut(south[up]));
      const float kept = most(1 - drag - walls - grip / (std::sqrt(x * x + y * y) + 1e-9F), 0.F);
      const Packed next_velocity =
          pack_pair(rounded(x * kept, kMaxVelocity), rounded(y * kept, kMaxVelocity));
      const auto owed = [](int before, float more) {
        return rounded(static_cast<float>(before) + more * kToOffset, kFurthestOffset);
      };
      const Packed next_offset =
          pack_pair(owed(right_of(offset), right), owed(down_of(offset), down));
      const bool pressed = inverse[i] > 0;
      velocities[i] = pressed ? (next_velocity != 0 ? next_velocity : kAdrift) : velocity;
      offsets[i] = pressed ? next_offset : offset;
    });
  });
}

/// How much of a surface cell's weight is passed on: none in free fall, and little where friction
/// would take it up.
float bearing(const Fluid& fluid, Index cell) {
  const Element& element = fluid.element_at(cell);
  const Index below = cell + fluid.stride;
  const auto fluidity = static_cast<float>(kCertain - element.viscosity) / kCertain;
  if (fluid.velocities[below] == 0) return is_air(fluid.world.planes.keys[below]) ? 0 : fluidity;
  const auto weight = static_cast<float>(flow_density(element) * kHeadUnit);
  return fluidity * std::clamp(2 * static_cast<float>(fluid.heads[below]) / weight, 0.F, 1.F);
}

/// A small region can afford to converge where thin walls and long pipes hinder the multigrid.
int rounds_for(int cells) {
  constexpr int kBudget = 120'000;
  constexpr int kMostRounds = 12;
  return std::clamp(kBudget / std::max(cells, 1), kLeastRounds, kMostRounds);
}

}  // namespace

void Projection::accelerate(const Fluid& fluid, const CellSet& calm) {
  poisson_.cover(fluid.region.spans, fluid.options);
  find_mobilities(fluid, poisson_.heading());
  if (fluid.world.heat != nullptr) apply_expansion(fluid, poisson_);
  if (fluid.world.present.any(kViscous)) apply_viscosity(fluid, poisson_);
  find_tops(fluid, calm);
  gather_faces(fluid, poisson_);
  pose_problem(fluid, poisson_);
  weigh_tops(fluid);
  poisson_.solve(fluid.heads, kMaxHead, rounds_for(poisson_.finest().cells), kTolerance);
  apply_pressure(fluid, poisson_);
  raise_tops(fluid);
}

void Projection::find_tops(const Fluid& fluid, const CellSet& calm) {
  tops_.clear();
  const Region& region = fluid.region;
  fluid.for_each_segment([&](const Segment& s) {
    const Mask tops = region.pressed[s] & region.air[fluid.world.shifted(s, -1)];
    for_each_cell(tops, [&](int x) {
      const int offset = within(down_of(fluid.offsets[s.at + x]), kMostOwed);
      tops_.push_back({s.at + x, has(calm[s], x), offset});
    });
  });
}

/// The surface stands where its particles are owed, between cells, and presses accordingly.
void Projection::weigh_tops(const Fluid& fluid) {
  const Faces faces(poisson_);
  for (Top& top : tops_) {
    const Index air = top.cell - fluid.stride;
    const float lean =
        -kLean * kGravity * bearing(fluid, top.cell) * static_cast<float>(top.offset) / kOffsetUnit;
    poisson_.finest().residual[top.cell] += lean;
    const Packed velocity = fluid.velocities[top.cell];
    const Packed offset = fluid.offsets[top.cell];
    fluid.velocities[top.cell] = pack_pair(
        right_of(velocity), rounded(static_cast<float>(down_of(velocity)) + lean / 2, kWidest));
    fluid.offsets[top.cell] =
        pack_pair(right_of(offset),
                  rounded(static_cast<float>(down_of(offset)) + lean * kToOffset / 2, kWidest));
    top.rise = faces.rightward[air - 1] - faces.rightward[air] - (faces.downward[air] + lean);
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
    const float offset = kLedgerKeep * static_cast<float>(top.offset) - rise * kToOffset;
    fluid.offsets[top.cell] = pack_pair(0, rounded(offset, kFurthestOffset));
  }
}

}  // namespace scree::detail
