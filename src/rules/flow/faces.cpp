#include "rules/flow/faces.h"

#include <cmath>

namespace scree::detail {
namespace {

/// What a particle keeps of how it differs from its faces.
constexpr float kOwnShare = 0.9F;
/// The share of its speed that liquid loses in a step: anywhere, and to each wall beside it.
constexpr float kBulkDrag = 0.0008F;
constexpr float kWallDrag = 0.01F;
/// Taken off every speed, in `kVelocityUnit`s. Without it a lake would simmer for ever.
constexpr float kGrip = 0.7F;
/// Eddies too small to follow drag on a stream, the more the faster it passes its neighbour.
constexpr float kEddyDrag = 0.1F / kVelocityUnit;
constexpr float kMostEddyDrag = 0.25F;

/// Most of a large body is deep: bulk, with no wall or air beside it. There nothing needs to be
/// asked of a face, and nothing is owed, so each loop below is compiled twice.
template <bool kDeep>
class Cells {
 public:
  Cells(const Fluid& fluid, const Poisson& poisson)
      : faces_(poisson),
        inverse_(poisson.finest().inverse),
        residual_(poisson.finest().residual),
        velocities_(fluid.velocities),
        offsets_(fluid.offsets),
        heads_(fluid.heads),
        stride_(fluid.stride) {}

  [[gnu::always_inline]] void pose(Index i) const {
    const Faces& f = faces_;
    const Index left = i - 1;
    const Index up = i - stride_;
    const bool pressed = kDeep || is_pressed(f.mobilities[i]);
    const float all_faces = (f.east[i] + f.east[left]) + (f.south[i] + f.south[up]);
    const float inflow = ((f.rightward[left] - f.rightward[i]) + (f.downward[up] - f.downward[i])) +
                         ((push(f.east, heads_, left, i) - push(f.east, heads_, i, i + 1)) +
                          (push(f.south, heads_, up, i) - push(f.south, heads_, i, i + stride_)));
    const float damped = Poisson::kDamping / (all_faces + 1e-20F);
    inverse_[i] = (pressed & passes(all_faces)) ? damped : 0;
    residual_[i] = pressed ? inflow : 0;

    const Packed velocity = velocities_[i];
    const Packed next_velocity =
        pack_pair(next_speed(i, right_of(velocity), f.east, f.rightward, left, stride_),
                  next_speed(i, down_of(velocity) + kGravity, f.south, f.downward, up, 1));
    velocities_[i] = pressed ? next_velocity : velocity;
    if constexpr (!kDeep) {
      const auto owed = [i](int offset, const float* speeds, Index before) {
        return within(offset, kMostOwed) +
               rounded((speeds[i] + speeds[before]) * (kToOffset / 2), kWidest - kMostOwed);
      };
      const Packed offset = offsets_[i];
      const Packed next_offset = pack_pair(owed(right_of(offset), f.rightward, left),
                                           owed(down_of(offset), f.downward, up));
      offsets_[i] = pressed ? next_offset : offset;
    }
  }

  [[gnu::always_inline]] void press(Index i) const {
    const float* const east = faces_.east;
    const float* const south = faces_.south;
    const Index left = i - 1;
    const Index up = i - stride_;
    const float right = (push(east, heads_, left, i) + push(east, heads_, i, i + 1)) / 2;
    const float down = (push(south, heads_, up, i) + push(south, heads_, i, i + stride_)) / 2;
    const Packed velocity = velocities_[i];
    const float x = static_cast<float>(right_of(velocity)) + right;
    const float y = static_cast<float>(down_of(velocity)) + down;

    const auto shut = [](float face) { return passes(face) ? 0 : kWallDrag; };
    const float walls = (shut(east[i]) + shut(east[left])) + (shut(south[i]) + shut(south[up]));
    const float kept =
        most(1 - kBulkDrag - walls - kGrip / (std::sqrt(x * x + y * y) + 1e-9F), 0.F);
    const Packed next_velocity =
        pack_pair(rounded(x * kept, kMaxVelocity), rounded(y * kept, kMaxVelocity));
    const bool pressed = kDeep || inverse_[i] > 0;
    velocities_[i] = pressed ? (next_velocity != 0 ? next_velocity : kAdrift) : velocity;
    if constexpr (!kDeep) {
      const auto owed = [](int before, float more) {
        return rounded(static_cast<float>(before) + more * kToOffset, kFurthestOffset);
      };
      const Packed offset = offsets_[i];
      const Packed next_offset =
          pack_pair(owed(right_of(offset), right), owed(down_of(offset), down));
      offsets_[i] = pressed ? next_offset : offset;
    }
  }

 private:
  static bool passes(float face) { return kDeep || face > 0; }

  /// Along one axis, on which `before` is the cell behind the other face. `aside` is a step across.
  [[gnu::always_inline]] int next_speed(Index i, int own, const float* faces, const float* speeds,
                                        Index before, Index aside) const {
    const auto excess = [=](Index face) {
      const float more = static_cast<float>(own) - speeds[face];
      return passes(faces[face]) ? more : 0;
    };
    const float mean = (speeds[i] + speeds[before]) / 2;
    const auto rubbed = [=, mobilities = faces_.mobilities](Index step) {
      const float slip = (speeds[i + step] + speeds[before + step]) / 2 - mean;
      const float drag = slip * least(std::abs(slip) * kEddyDrag, kMostEddyDrag);
      return kDeep || is_pressed(mobilities[i + step]) ? drag : 0;
    };
    return rounded(
        mean + kOwnShare / 2 * (excess(i) + excess(before)) + (rubbed(aside) + rubbed(-aside)),
        kWidest);
  }

  Faces faces_;
  float* inverse_;
  float* residual_;
  Packed* velocities_;
  Packed* offsets_;
  const Head* heads_;
  Index stride_;
};

/// Calls `visit(cells, i)` for each covered cell, on any thread.
template <typename Visit>
void for_each_covered(const Fluid& fluid, const Bulk& bulk, const Poisson& poisson, Visit visit) {
  fluid.share_segments([&](const Segment& s) {
    const Mask covered = fluid.region.covered[s];
    if (covered == 0) return;
    const auto run_over = [&](Mask some, auto cells) {
      for_each_run(s, some, [&](Index first, Index end) {
        for_each_lane(first, end, [=](Index i) { visit(cells, i); });
      });
    };
    const Mask deep =
        ~whole_patches(~(bulk.cells[s] & fluid.beside(fluid.region.pressed, s).all()));
    run_over(deep, Cells<true>(fluid, poisson));
    run_over(covered & ~deep, Cells<false>(fluid, poisson));
  });
}

}  // namespace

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

void pose_problem(const Fluid& fluid, const Bulk& bulk, const Poisson& poisson) {
  for_each_covered(fluid, bulk, poisson, [](const auto& cells, Index i) { cells.pose(i); });
}

void apply_pressure(const Fluid& fluid, const Bulk& bulk, const Poisson& poisson) {
  for_each_covered(fluid, bulk, poisson, [](const auto& cells, Index i) { cells.press(i); });
}

}  // namespace scree::detail
