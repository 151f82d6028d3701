// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"acids", 0x4c3f0f19a38fd717},
      {"ant-farm", 0x477c74dbb257d50d},
      {"aqueduct", 0x3104139c4f6cd0c1},
      {"bakery", 0xd0f0afe4629135af},
      {"breaking-wave", 0x38684f99b99e08e8},
      {"bulbs", 0x77b1c060f58bb507},
      {"buoyancy", 0x7ff740a07cb486dc},
      {"candles", 0x94dcf92191d3204c},
      {"cannon", 0xadfa7f543f5f4206},
      {"cauldron", 0x5bc71a72e2ee2577},
      {"chimney", 0xcf14e2d66b972e73},
      {"conduction", 0xfd91d4cfc4da38d5},
      {"convection", 0xf1145a29b995523c},
      {"counter", 0x0aae7ae0d68e42c0},
      {"crystals", 0x57508cd22329a521},
      {"dam-break", 0xa2a4b3adf31640c4},
      {"dam-buster", 0xbb3dd212709f2e34},
      {"demolition", 0x53e01fb67bd6c605},
      {"density", 0x08e71857c1dc2beb},
      {"diving-bell", 0x66693d372b6fd5b4},
      {"everything", 0x7c8ba80d352f787b},
      {"fire-triangle", 0xec6d62e101aea306},
      {"firebreak", 0x79ee2a9affab6ccd},
      {"fireworks", 0xfa6f000402dd5a6c},
      {"forest-fire", 0xc6a9c55a41b3a86a},
      {"fountain", 0xc8163d1f0ce5374c},
      {"garden", 0x6fa6b5ebbb63de7a},
      {"gas-laws", 0xe592124a9a92465f},
      {"geyser", 0x3fdbc95316b15ef2},
      {"glassworks", 0x40a4204ef66f2329},
      {"half-adder", 0xc85ab9752aeb0b7d},
      {"half-life", 0x8b4103bd5cc5f6d2},
      {"harbour", 0x44484a7d72055dbb},
      {"heating-curve", 0xddef4f7a9bbf4cef},
      {"hourglass", 0x5b6e8bbeee7749fe},
      {"lever", 0xd5cb644780e8a655},
      {"liquid-switch", 0x0d9f56d0fdc1c5ec},
      {"mix", 0x119d6910a42db17a},
      {"ohms-law", 0x479b9f04b055ac92},
      {"prism-and-lens", 0x7a6a5fc68e6b34fb},
      {"quarry-blast", 0x239acc248b6ed8a9},
      {"reactor", 0x7f482bd4edb05784},
      {"refraction", 0x0a9a82d32ba687c1},
      {"river-delta", 0x82f4d2ea93ad8e0c},
      {"round-the-corner", 0x919c24f18ec02d09},
      {"salt-and-sand", 0x4519e4ee355d78aa},
      {"sand-rain", 0x23d012d36474470d},
      {"scrapyard", 0xa7483755cae91e06},
      {"settled", 0x63e6b0913fa82ad1},
      {"sorting-factory", 0x8783555885b05a84},
      {"still", 0x10eb9c2139d9dd45},
      {"terrarium", 0xcfffdf4ba4c34aa1},
      {"the-well", 0x2283b885f6f86c53},
      {"thermostat", 0x2b663df55233d9c8},
      {"three-rods", 0x0c1146a65d80b859},
      {"titration", 0x3374ad10c683703c},
      {"tour", 0x6d2f883ac29e294f},
      {"u-tube", 0x0bf47b384928683d},
      {"village", 0x80c6c26593b67f6c},
      {"volcano", 0xb56c8d41d5a1350d},
      {"water-cycle", 0xf54166cec95ed4d5},
      {"water-wheel", 0xfcbd066218161435},
      {"waves", 0x8091795ee8f3150b},
      {"welcome", 0xa1c671f1aa1134df},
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
