// Warm liquid is lighter, and so rises.
#include "rules/flow/projection.h"
#include "rules/flow/tune.h"

namespace scree::detail {
namespace {

/// For each degree, about as much as water: and at most.
constexpr float kExpansion = 0.0005F;
constexpr float kMostExpansion = 0.05F;
/// By that alone a pan would boil before it had turned over, since heat is quick here. So what is
/// warmer than its surroundings at the same height counts for far more, which moves no surface.
TUNE(float, kLocalExpansion, 0.015F);
TUNE(float, kMostLocalExpansion, 0.06F);

struct Piece {
  Index first;
  Index end;
};

/// Liquid that lies side by side in a row.
class Layer {
 public:
  Layer(float* mobilities, float* degrees) : mobilities_(mobilities), degrees_(degrees) {}

  void add(const Strip& world, const Segment& s, Mask liquid) {
    for (const Group& group : world.census(s, liquid)) {
      const Thermal& thermal = world.materials.thermal(group.element);
      const Energy usual =
          thermal.energy(world.materials.element(group.element).temperature.value_or(0));
      const float by_energy = 1 / static_cast<float>(thermal.energy(kDegree));
      const auto read = [=, heat = world.heat, degrees = degrees_,
                         mobilities = mobilities_](Index i) {
        degrees[i] = static_cast<float>(heat[i]) * by_energy;
        const float warmer = degrees[i] - static_cast<float>(usual) * by_energy;
        mobilities[i] *= 1 + within(warmer * kExpansion, kMostExpansion);
      };
      for_each_run(s, group.cells, [&](Index first, Index end) { for_each_lane(first, end, read); });
    }
    for_each_run(s, liquid, [&](Index first, Index end) { pieces_.push_back({first, end}); });
  }

  void finish() {
    // In whole 256ths, so that the order of adding is of no account.
    std::int64_t sum = 0;
    Index count = 0;
    for (const auto& [first, end] : pieces_) {
      for (Index i = first; i < end; ++i) sum += static_cast<int>(degrees_[i] * kDegree);
      count += end - first;
    }
    const float mean = count > 0 ? static_cast<float>(sum / count) / kDegree : 0;
    for (const auto& [first, end] : pieces_) {
      for_each_lane(first, end,
                    [=, degrees = degrees_, mobilities = mobilities_, k = kLocalExpansion,
                     m = kMostLocalExpansion](Index i) {
                      mobilities[i] *= 1 + within((degrees[i] - mean) * k, m);
                    });
    }
    pieces_.clear();
  }

 private:
  float* mobilities_;
  float* degrees_;
  std::vector<Piece> pieces_;
};

}  // namespace

void apply_expansion(const Fluid& fluid, const Poisson& poisson) {
  const Strip& world = fluid.world;
  const Region& region = fluid.region;
  region.share_bands(world, fluid.options, [&](const Band& band) {
    Layer layer(poisson.heading(), poisson.finest().residual);
    for (int y = band.top; y < band.bottom; ++y) {
      const auto warm = [&](int column) {
        const Segment s = world.segment(column, y);
        return region.pressed[s] != 0 && world.kernels.any_energy(world.heat + s.at);
      };
      if (std::none_of(band.columns.begin(), band.columns.end(), warm)) continue;
      Index reached = 0;
      for (const int column : band.columns) {
        const Segment s = world.segment(column, y);
        const Mask liquid = world.liquid(s);
        for_each_run(s, region.pressed[s], [&](Index first, Index end) {
          if (std::exchange(reached, end) != first) layer.finish();
          layer.add(world, s,
                    liquid & span_of(static_cast<int>(first - s.at), static_cast<int>(end - s.at) - 1));
        });
      }
      layer.finish();
    }
  });
}

}  // namespace scree::detail
