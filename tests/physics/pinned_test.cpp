// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"acids", 0xa22849d3b7f33261},
      {"ant-farm", 0x5e21a9b35e339269},
      {"aqueduct", 0x2c9adff313922b96},
      {"bakery", 0x1699614d7c1c9dba},
      {"breaking-wave", 0x38684f99b99e08e8},
      {"bulbs", 0x77b1c060f58bb507},
      {"buoyancy", 0x7a0fb8a8d7aa6e55},
      {"candles", 0x863acd4bd6511db1},
      {"cannon", 0x7c470183efe321ae},
      {"cauldron", 0x784ad5be55564d8f},
      {"chimney", 0x74f6fdcf7545bd36},
      {"conduction", 0xc2ba037d1719e5d8},
      {"convection", 0x236833a874e28e62},
      {"counter", 0xc505f381365ec214},
      {"crystals", 0xbbd4fed4e5459904},
      {"dam-break", 0xa2a4b3adf31640c4},
      {"dam-buster", 0x21754ada55b308a3},
      {"demolition", 0xca27c587bab1ffbe},
      {"density", 0x50d32673adeaf848},
      {"diving-bell", 0x23d8a6ae5e25ca7a},
      {"everything", 0xa38ec443c28f1de2},
      {"fire-triangle", 0xac2547b765c95196},
      {"firebreak", 0x9b8d2fb97dbc251f},
      {"fireworks", 0x9062de492cf6a3ea},
      {"forest-fire", 0x1e9729d41477baa0},
      {"fountain", 0xc8163d1f0ce5374c},
      {"garden", 0x581ceb6cd7bb07ba},
      {"gas-laws", 0x5e950e8950b40196},
      {"geyser", 0xb3d915118770a7a5},
      {"glassworks", 0x6ba61d1492b90f8b},
      {"half-adder", 0xc85ab9752aeb0b7d},
      {"half-life", 0x6a26797f5f3d5041},
      {"harbour", 0x4999698e4882a476},
      {"heating-curve", 0x9627905eb3bd1bdc},
      {"hourglass", 0x5b6e8bbeee7749fe},
      {"lever", 0x4266dc360717e7bb},
      {"liquid-switch", 0x2c6fdde65aec7888},
      {"mix", 0x119d6910a42db17a},
      {"ohms-law", 0x6d3ed444c50fbf0a},
      {"prism-and-lens", 0x1954f1f52825cb86},
      {"quarry-blast", 0x006e7464ae80df35},
      {"reactor", 0xbb2af9deeec386ec},
      {"refraction", 0xcc889a73271fde45},
      {"river-delta", 0x82f4d2ea93ad8e0c},
      {"round-the-corner", 0xf75879a4a7a80291},
      {"salt-and-sand", 0x348d161a71085bf3},
      {"sand-rain", 0x23d012d36474470d},
      {"scrapyard", 0x45ce11df6e352694},
      {"settled", 0x63e6b0913fa82ad1},
      {"sorting-factory", 0x8783555885b05a84},
      {"still", 0xb49529a875709986},
      {"terrarium", 0x739273a29670f8b6},
      {"the-well", 0x3e9750f64101f6b4},
      {"thermostat", 0x1e2c4d5d45be3a0d},
      {"three-rods", 0x0c1146a65d80b859},
      {"titration", 0xc871cd1c478ec27f},
      {"tour", 0xc96db91b2495beac},
      {"u-tube", 0x0bf47b384928683d},
      {"village", 0x63af388e930cd230},
      {"volcano", 0x5f1bee235115d763},
      {"water-cycle", 0x90f8fb28e0b582d9},
      {"water-wheel", 0xfcbd066218161435},
      {"waves", 0x4fad172c685d3c4e},
      {"welcome", 0x4e121b1a5c25ca21},
  };
  ASSERT_EQ(built_in_scenes().size(), pinned.size());
  for (const auto& [name, hash] : pinned) {
    World world = value_of(built_in_scene(name)).world;
    world.step(400);
    EXPECT_EQ(world.hash(), hash) << name << " is now 0x" << std::hex << world.hash();
  }
}

}  // namespace
}  // namespace scree::test
