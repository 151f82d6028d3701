// Warm liquid is lighter, and so rises.
#include <span>

#include "base/sort.h"
#include "rules/flow/projection.h"

namespace scree::detail {
namespace {

/// For each degree, about as much as water: and at most.
constexpr float kExpansion = 0.0005F;
constexpr float kMostExpansion = 0.05F;
/// By that alone a pan would boil before it had turned over, since heat is quick here. So what is
/// warmer than its surroundings at the same height counts for far more, which moves no surface.
constexpr float kLocalExpansion = 0.03F;
constexpr float kMostLocalExpansion = 0.12F;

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
      for_each_run(s, group.cells, [&](Index first, Index end) {
        for_each_lane(first, end, read);
        pieces_.push_back({group.element, {first, end}});
      });
    }
  }

  /// Each liquid is compared with its own kind. A hot one would else rise through a lighter one,
  /// only to slip down again.
  void finish() {
    sort_all(pieces_, [](const Piece& a, const Piece& b) { return a.element < b.element; });
    for (auto first = pieces_.begin(); first != pieces_.end();) {
      const auto end = std::find_if(first, pieces_.end(), [&](const Piece& piece) {
        return piece.element != first->element;
      });
      compare({&*first, static_cast<std::size_t>(end - first)});
      first = end;
    }
    pieces_.clear();
  }

 private:
  struct Piece {
    ElementId element;
    Stretch cells;
  };

  void compare(std::span<const Piece> pieces) const {
    // In whole 256ths, so that the order of adding is of no account.
    std::int64_t sum = 0;
    Index count = 0;
    for (const auto& [element, cells] : pieces) {
      for (Index i = cells.first; i < cells.end; ++i)
        sum += static_cast<int>(degrees_[i] * kDegree);
      count += cells.end - cells.first;
    }
    const std::int64_t whole = sum / std::max<Index>(count, 1);
    const float mean = static_cast<float>(whole) / kDegree;
    for (const auto& [element, cells] : pieces) {
      for_each_lane(
          cells.first, cells.end, [=, degrees = degrees_, mobilities = mobilities_](Index i) {
            mobilities[i] *= 1 + within((degrees[i] - mean) * kLocalExpansion, kMostLocalExpansion);
          });
    }
  }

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
          layer.add(
              world, s,
              liquid & span_of(static_cast<int>(first - s.at), static_cast<int>(end - s.at) - 1));
        });
      }
      layer.finish();
    }
  });
}

}  // namespace scree::detail
