// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"cauldron", 0xbb5450039c5b5322},     {"chimney", 0xd79793a92babca56},
      {"dam-break", 0x3b4168651093e6c0},    {"everything", 0x3baf8d5d1bc1b963},
      {"fireworks", 0xf234c6fdc3c3cbbc},    {"forest-fire", 0x2b27fe6e99be5c9f},
      {"garden", 0xcb6676a7bf557321},       {"half-adder", 0x2d9b5e2459afec00},
      {"hourglass", 0x90305142a0ec9b7d},    {"mix", 0xa73d04f2fa8d9645},
      {"quarry-blast", 0x473b21292f94284c}, {"sand-rain", 0x23d012d36474470d},
      {"settled", 0x63e6b0913fa82ad1},      {"still", 0x3e46b387b0ae8885},
      {"thermostat", 0xbfc7245a8bb4df1a},   {"three-rods", 0x0396344154447aa1},
      {"u-tube", 0xa9b28cdeb3b8b46b},       {"volcano", 0xc2e248d9c1db1a76},
      {"water-cycle", 0x1971c0cf381b964c},  {"welcome", 0xb8c3528173f9cf83},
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
