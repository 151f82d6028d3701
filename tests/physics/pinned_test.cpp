// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"breaking-wave", 0xe88c67b80f848444}, {"cannon", 0xdf4638fa1c3837c1},
      {"cauldron", 0xe3e0c2d48928e2d4},      {"chimney", 0xd4f6dd6a140f9c4a},
      {"dam-break", 0xa2a4b3adf31640c4},     {"demolition", 0x7e7b67752a322e35},
      {"everything", 0xaeec5d354955ebbe},    {"fireworks", 0x5a1712ea1c108636},
      {"forest-fire", 0x669c8f943d35d6f7},   {"fountain", 0x49096f9d7bdddaaf},
      {"garden", 0x74ed96151a3cdcd7},        {"half-adder", 0x927e8abc1d603db5},
      {"harbour", 0x1351f23af226fa2a},       {"hourglass", 0x1a96d2f1ee2b9c7c},
      {"mix", 0x820a6050f1eeb5cd},           {"quarry-blast", 0xdf0dbf8204588c89},
      {"river-delta", 0xf419fe4e3982a3c7},   {"sand-rain", 0x23d012d36474470d},
      {"settled", 0x63e6b0913fa82ad1},       {"still", 0x3748476b74ff5426},
      {"thermostat", 0xcf459f72f6db75c6},    {"three-rods", 0xebdf7ead3df6403a},
      {"u-tube", 0x99dd327ccfe7e9d5},        {"volcano", 0xae9174af9fd8b968},
      {"water-cycle", 0xfb9d7170fadc0d48},   {"water-wheel", 0xa8feb9d17fe53c02},
      {"welcome", 0xc3076d8c09e65e8c},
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
