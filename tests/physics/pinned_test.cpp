// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"ant-farm", 0x477c74dbb257d50d},      {"bakery", 0xd0f0afe4629135af},
      {"breaking-wave", 0x38684f99b99e08e8}, {"bulbs", 0x87a7f9fe6d803080},
      {"candles", 0x94dcf92191d3204c},       {"cannon", 0x0910c8448a9f357b},
      {"cauldron", 0x410a5cfa6b9edfba},      {"chimney", 0x472f203bcff811b1},
      {"counter", 0x0aae7ae0d68e42c0},       {"crystals", 0x57508cd22329a521},
      {"dam-break", 0xa2a4b3adf31640c4},     {"demolition", 0xd1d6ae5664e9dcd9},
      {"diving-bell", 0xaba88eb59d8d82b3},   {"everything", 0xde1f20c9193aa837},
      {"fireworks", 0x9f9db5134409ec0b},     {"forest-fire", 0x57914ecb4e00f634},
      {"fountain", 0xc8163d1f0ce5374c},      {"garden", 0x6fa6b5ebbb63de7a},
      {"geyser", 0x0d63c4a1e8245ad0},        {"half-adder", 0xc85ab9752aeb0b7d},
      {"harbour", 0x44484a7d72055dbb},       {"hourglass", 0x5b6e8bbeee7749fe},
      {"mix", 0x820a6050f1eeb5cd},           {"prism-and-lens", 0x50efe57d9de8e7d0},
      {"quarry-blast", 0x8be6da067d762ee7},  {"reactor", 0x9ec936c6108abb05},
      {"river-delta", 0x82f4d2ea93ad8e0c},   {"sand-rain", 0x23d012d36474470d},
      {"settled", 0x63e6b0913fa82ad1},       {"sorting-factory", 0x8783555885b05a84},
      {"still", 0x464ee9893f875550},         {"terrarium", 0xcfffdf4ba4c34aa1},
      {"thermostat", 0x2b663df55233d9c8},    {"three-rods", 0x0c1146a65d80b859},
      {"titration", 0x3958911b298b76ce},     {"u-tube", 0x0bf47b384928683d},
      {"village", 0x80c6c26593b67f6c},       {"volcano", 0x9f52a9f39e2dbbbd},
      {"water-cycle", 0xcbd9f8f5b211b81a},   {"water-wheel", 0xfcbd066218161435},
      {"welcome", 0x57753aec36a77eb7},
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
