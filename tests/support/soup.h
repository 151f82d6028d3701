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
    // Every third has the laboratory's shelf, since few pairs of all the elements do anything
    // together.
    constexpr std::array kShelf{
        "water",   "water", "brine",    "salt",    "sugar",          "acid",      "lye",
        "alcohol", "dye",   "ice",      "zinc",    "membrane",       "hot_plate", "cold_plate",
        "glass",   "cork",  "air_pump", "dry_ice", "copper_sulfate", "wood",      "fire",
        "oxygen",  "mud",   "lead"};
    // And another has the workshop's.
    constexpr std::array kTools{"laser",         "white_lamp",   "mirror",        "glass",
                                "water",         "sand",         "scrap",         "iron",
                                "wire",          "battery",      "terminal_plus", "terminal_minus",
                                "lamp",          "resistor",     "fuse_wire",     "crossing",
                                "delay",         "inverter",     "transmitter",   "receiver",
                                "detector",      "light_sensor", "solar_cell",    "pressure_sensor",
                                "pipe",          "pump",         "valve",         "door",
                                "sieve",         "conveyor",     "piston",        "motor",
                                "electromagnet", "attractor",    "portal_in",     "portal_out",
                                "converter",     "plutonium",    "nuclear_waste"};
    is_engineer_ = seed % 3 == 1 && seed > 1 && pack.find("laser");
    for (int i = 0; i < 2 * kinds && is_engineer_; ++i)
      menu_.push_back(*pack.find(kTools[below(kTools.size())]));
    // And another the farm's.
    constexpr std::array kStock{"mud",       "dirt",  "water", "grass",  "seed",
                                "tree_seed", "wheat", "kelp",  "sponge", "rain_cloud",
                                "human",     "hero",  "ant",   "worm",   "frog",
                                "beetle",    "bird",  "fish",  "fox",    "apple"};
    for (int i = 0; i < 2 * kinds && seed % 6 == 2 && pack.find("human"); ++i)
      menu_.push_back(*pack.find(kStock[below(kStock.size())]));
    is_chemist_ = seed % 3 == 0 && pack.find("lye");
    for (int i = 0; i < kinds; ++i) {
      menu_.push_back(is_chemist_ ? *pack.find(kShelf[below(kShelf.size())])
                                  : static_cast<ElementId>(below(pack.size())));
    }
  }

  /// Heaps and sprinklings, with room between them to come to rest.
  World soup(Size size) {
    World world = empty_world(size, setting_);
    if (setting_.seed % 5 == 4 && world.pack().find("human")) {
      world.set_open(static_cast<Side>(below(4)), true);
      world.set_air_temperature(below(80) - 30);
    }
    for (int i = 0; i < 12 + size.width / 16; ++i) pour(world);
    for (int i = 0; is_chemist_ && i <= size.width / 64; ++i) enclose(world);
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

  /// Draws a box, which may have no floor, round whatever is there.
  void enclose(World& world) {
    const Point at = somewhere(world);
    const Rect box{at.x - 10, at.y - 10, 8 + below(40), 8 + below(20)};
    const Paint paint{.element = *world.pack().find(below(2) == 0 ? "glass" : "steel"),
                      .loose = below(2) == 0};
    for (const int x : {box.x, box.right() - 2}) world.fill({x, box.y, 2, box.height}, paint);
    world.fill({box.x, box.y, box.width, 2}, paint);
    if (below(3) != 0) world.fill({box.x, box.bottom() - 2, box.width, 2}, paint);
  }

  bool is_chemist_ = false;
  bool is_engineer_ = false;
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
