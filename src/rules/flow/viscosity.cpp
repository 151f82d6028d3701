// Each pair of neighbours, by a side or a corner, resists parting and closing along the line
// between them. Turning as a whole costs nothing, which is what lets a falling thread buckle and
// coil. The friction is implicit, a line at a time, so no liquid is too thick for it.
#include <optional>

#include "rules/flow/projection.h"

namespace scree::detail {
namespace {

/// The thickness of a grain or a bubble, which takes that of the liquid around it.
constexpr float kEmbedded = -1;
/// The least thickness that draws a thread, and the speed that any thread may reach.
constexpr float kStringy = 10;
constexpr float kSlowestThread = 0.3F * kVelocityUnit;
/// In cells.
constexpr float kThinnestThread = 4;
constexpr int kWidestThread = 12;

/// Kinematic, in cells squared a step.
float thickness_of(const Element& element) {
  if (element.info.movement != Movement::kLiquid) return kEmbedded;
  const float odds =
      static_cast<float>(element.viscosity) / static_cast<float>(kCertain - element.viscosity);
  // Fitted so that lava runs down a mountain before it sets, and honey coils but is no paste.
  return odds * odds / (1 + odds / 9);
}

class Friction {
 public:
  Friction(const Fluid& fluid, const Poisson& poisson, std::vector<Stretch>& runs)
      : fluid_(fluid),
        runs_(runs),
        mobilities_(poisson.heading()),
        thickness_(poisson.finest().inverse),
        rightward_(poisson.finest().east),
        downward_(poisson.finest().south),
        passed_(poisson.finest().correction),
        smoothed_(poisson.finest().smoothed) {}

  /// Lists the runs of whole patches that hold anything thick. False if there are none.
  bool find_runs() {
    const Strip& world = fluid_.world;
    fluid_.for_each_segment([&](const Segment& s) {
      const Mask pressed = fluid_.region.pressed[s];
      const Mask thick = whole_patches(world.having(s, pressed, kViscous));
      fill_cells(thickness_, s, fluid_.region.covered[s] & ~(thick & pressed), 0.F);
      for (const Group& group : world.census(s, thick & pressed)) {
        const Element& element = world.materials.element(group.element);
        fill_cells(thickness_, s, group.cells, thickness_of(element));
        // Until `act`, this is the fastest that it may fall. A thread that outran it would snap.
        const int limit = element.viscosity > 0 ? element.max_speed * kVelocityUnit : kMaxVelocity;
        fill_cells(downward_, s, group.cells, static_cast<float>(limit));
      }
      for_each_run(s, thick, [&](Index first, Index end) { runs_.push_back({first, end}); });
    });
    return !runs_.empty();
  }

  void act() const {
    hold_threads();
    // Friction must balance this step's forces too, or thick liquid would slip by one step of them.
    // The last step's pressure stands in for the coming one.
    for_each_lane_of_runs([*this](Index i) {
      const float right = static_cast<float>(right_of(velocity(i))) + force(i, 1, 0);
      const float down = static_cast<float>(down_of(velocity(i))) + force(i, stride(), kGravity);
      // The weight that is held back would have drawn a thread straight.
      const bool taut = (down > downward_[i]) & (downward_[i] < kVelocityUnit);
      rightward_[i] = taut ? right / 2 : right;
      downward_[i] = least(down, downward_[i]);
    });
    const int side = (fluid_.world.grid.clock.steps & 1) != 0 ? 1 : -1;
    smooth_along<true>({side, 1});
    smooth_along<true>({-side, 1});
    smooth_along<true>({0, 1});
    smooth_along<false>({1, 0});
    for_each_lane_of_runs([*this, velocities = fluid_.velocities](Index i) {
      const Packed slowed =
          pack_pair(rounded(rightward_[i] - force(i, 1, 0), kMaxVelocity),
                    rounded(downward_[i] - force(i, stride(), kGravity), kMaxVelocity));
      velocities[i] = thickness_[i] != 0 ? slowed : velocities[i];
    });
  }

 private:
  [[nodiscard]] Index stride() const { return fluid_.stride; }
  [[nodiscard]] Packed velocity(Index i) const { return fluid_.velocities[i]; }

  template <typename Visit>
  void for_each_lane_of_runs(Visit visit) const {
    for (const Stretch& run : runs_) for_each_lane(run.first, run.end, visit);
  }

  /// The row of a thread that a cell is in: a few thick cells with air at both ends.
  [[nodiscard]] std::optional<Stretch> thread_at(Index cell) const {
    Stretch row{cell, cell};
    const auto joins = [&](Index i) {
      return row.end - row.first < kWidestThread && thickness_[i] >= kStringy;
    };
    while (joins(row.end)) ++row.end;
    while (row.end > cell && joins(row.first - 1)) --row.first;
    const bool bare = least(mobilities_[row.first - 1], mobilities_[row.end]) == kAirMobility;
    return row.end > cell && bare ? std::optional(row) : std::nullopt;
  }

  /// A real thread thins without end as it gains speed. One of whole cells would snap, so it may
  /// not outrun the speed at which what leaves its root would make the thinnest thread.
  void hold_threads() const {
    fluid_.for_each_segment([&](const Segment& s) {
      const Mask pressed = fluid_.region.pressed[s];
      if (pressed == 0) return;
      for_each_cell(pressed & fluid_.beside(fluid_.region.air, s).left, [&](int x) {
        if (const auto row = thread_at(s.at + x)) hold_row(*row);
      });
    });
  }

  void hold_row(Stretch row) const {
    float limit = kMaxVelocity;
    bool root = false;
    for (Index above = row.first - stride() - 1; above <= row.end - stride(); ++above) {
      if (thickness_[above] < kStringy) continue;
      limit = least(limit, downward_[above]);
      root = root || !thread_at(above);
    }
    if (root) {
      float flux = 0;
      for (Index i = row.first; i < row.end; ++i) flux += static_cast<float>(down_of(velocity(i)));
      const float falling = flux / static_cast<float>(row.end - row.first) + kGravity;
      limit = least(limit, std::max({flux / kThinnestThread, falling, kSlowestThread}));
    }
    for (Index i = row.first; i < row.end; ++i) downward_[i] = least(downward_[i], limit);
  }

  [[nodiscard]] float force(Index i, Index along, float gravity) const {
    const auto on_face = [&](Index from, Index to) {
      const float face = face_mobility(mobilities_[from], mobilities_[to]);
      const float push = face * static_cast<float>(fluid_.heads[from] - fluid_.heads[to]);
      return face > 0 ? push + gravity : 0;
    };
    return (on_face(i - along, i) + on_face(i, i + along)) / 2;
  }

  [[nodiscard]] float link(Index a, Index b) const {
    const float thinner = least(thickness_[a], thickness_[b]);
    return thinner < 0 ? most(most(thickness_[a], thickness_[b]), 0.F) : thinner;
  }
  /// A wall is half as far away as the middle of a cell.
  [[nodiscard]] float anchor(Index i, Index wall) const {
    const float hold = 2 * most(thickness_[i], 0.F);
    return mobilities_[wall] == 0 ? hold : 0;
  }

  /// The Thomas algorithm on every line at once. Lines that go down can share a vector.
  template <bool kDescends>
  void smooth_along(Point way) const {
    const Index step = way.y * stride() + way.x;
    const auto x = static_cast<float>(way.x);
    const auto y = static_cast<float>(way.y);
    const float share = 1 / (x * x + y * y);
    const float weight = 2 * share;
    const auto forward = [=, *this](Index i) {
      const float before = weight * link(i, i - step);
      const float after = weight * link(i, i + step);
      const float walls = weight * (anchor(i, i - step) + anchor(i, i + step));
      const float pivot = 1 / (1 + walls + after + before * (1 - passed_[i - step]));
      passed_[i] = after * pivot;
      smoothed_[i] = (x * rightward_[i] + y * downward_[i] + before * smoothed_[i - step]) * pivot;
    };
    const auto backward = [=, *this](Index i) {
      smoothed_[i] += passed_[i] * smoothed_[i + step];
      const float change = share * (smoothed_[i] - (x * rightward_[i] + y * downward_[i]));
      rightward_[i] += x * change;
      downward_[i] += y * change;
    };
    for (const Stretch& run : runs_) {
      if constexpr (kDescends) {
        for_each_lane(run.first, run.end, forward);
      } else {
        for (Index i = run.first; i < run.end; ++i) forward(i);
      }
    }
    for (auto run = runs_.rbegin(); run != runs_.rend(); ++run) {
      if constexpr (kDescends) {
        for_each_lane(run->first, run->end, backward);
      } else {
        for (Index i = run->end - 1; i >= run->first; --i) backward(i);
      }
    }
  }

  Fluid fluid_;
  std::vector<Stretch>& runs_;
  const float* mobilities_;
  float* thickness_;
  float* rightward_;
  float* downward_;
  float* passed_;  ///< The share of the next cell's answer that each takes.
  float* smoothed_;
};

}  // namespace

void apply_viscosity(const Fluid& fluid, const Poisson& poisson) {
  std::vector<Stretch> runs;
  Friction friction(fluid, poisson, runs);
  if (friction.find_runs()) with_vectors(fluid.world.kernels, [&] { friction.act(); });
}

}  // namespace scree::detail
