// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"breaking-wave", 0xa682441e4bf97a31}, {"cauldron", 0x29ae1d5a9d9b31d0},
      {"chimney", 0xd79793a92babca56},       {"dam-break", 0x5a553902c669e1d5},
      {"everything", 0x34917cb6ddc5a1c5},    {"fireworks", 0x5a1712ea1c108636},
      {"forest-fire", 0x2b27fe6e99be5c9f},   {"fountain", 0xb1358c613c9b36c1},
      {"garden", 0x83daf979df3cef97},        {"half-adder", 0x2d9b5e2459afec00},
      {"hourglass", 0xd1c0060078b09cdb},     {"mix", 0x9013595d031464f},
      {"quarry-blast", 0x7311f065508a661b},  {"river-delta", 0xf934cf858a6c711b},
      {"sand-rain", 0x23d012d36474470d},     {"settled", 0x63e6b0913fa82ad1},
      {"still", 0xb11057b2a18eb966},         {"thermostat", 0xb7255cef37c1436a},
      {"three-rods", 0x74a07c9053ba1550},    {"u-tube", 0x429dac676acfc7c0},
      {"volcano", 0x4dfe9460055956d4},       {"water-cycle", 0xfe3d954ab0a61bf6},
      {"welcome", 0x5f03dd4af7483657},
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
