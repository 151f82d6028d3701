// Seeded random worlds and edits, for tests of what must hold in any world.
#pragma once

#include <cstdlib>
#include <random>

#include "support/survey.h"

namespace scree::test {

/// SCREE_TEST_SEEDS=500 searches further than there is time for every day.
inline std::uint64_t seeds() {
  const char* const wanted = std::getenv("SCREE_TEST_SEEDS");
  return wanted != nullptr ? std::strtoull(wanted, nullptr, 10) : 14;
}

/// Two cooks with one seed do the same to two worlds.
class Cook {
 public:
  /// Picks so many of the pack's elements to cook with.
  Cook(const Pack& pack, std::uint64_t seed, int kinds = 8) : setting_{pack, seed}, random_(seed) {
    for (int i = 0; i < kinds; ++i) menu_.push_back(static_cast<ElementId>(below(pack.size())));
  }

  /// Heaps and sprinklings, with room between them to come to rest.
  World soup(Size size) {
    World world = empty_world(size, setting_);
    for (int i = 0; i < 12 + size.width / 16; ++i) pour(world);
    return world;
  }

  /// One edit of any kind.
  void meddle(World& world) {
    const Point at = somewhere(world);
    switch (below(5)) {
      case 0:
        return world.set_temperature(at, below(2000) - 200);
      case 1:
        return world.set_tint(at, Color{1, 2, 3});
      case 2:
        return world.fill({at.x, at.y, 1 + below(3), 1 + below(30)}, {kEmpty});
      default:
        return pour(world);
    }
  }

  void pour(World& world, ElementId element) {
    const Point at = somewhere(world);
    Paint paint{element, below(3) == 0 ? 0.4 : 1};
    if (below(8) == 0) paint.temperature = below(1500) - 100;
    paint.loose = (at.x + at.y) % 2 == 0;
    world.fill({at.x - 10, at.y - 3, 1 + below(60), 1 + below(16)}, paint);
  }

 private:
  // The standard's distributions differ between libraries.
  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }
  Point somewhere(const World& world) {
    return {below(world.size().width), below(world.size().height)};
  }

  void pour(World& world) { pour(world, menu_[below(static_cast<int>(menu_.size()))]); }

  Setting setting_;
  std::mt19937_64 random_;
  std::vector<ElementId> menu_{kEmpty};
};

/// For a suite whose parameter is the name of a built-in pack.
class OnEachPack : public testing::TestWithParam<std::string> {
 protected:
  static const Pack& pack() { return GetParam() == "classic" ? classic() : standard(); }
};

#define SCREE_ON_EACH_PACK(suite)                                           \
  INSTANTIATE_TEST_SUITE_P(, suite, testing::Values("classic", "standard"), \
                           [](const auto& pack) { return pack.param; })

}  // namespace scree::test
