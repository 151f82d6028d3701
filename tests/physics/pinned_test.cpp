// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"breaking-wave", 0x38d2be03c2bdb170}, {"candles", 0xd52df67a0ddf66a3},
      {"cannon", 0x1ef841a91c54c0a1},        {"cauldron", 0x68099ce339357905},
      {"chimney", 0xfe5a906991b4ba7a},       {"crystals", 0xd2a5fe4276bf5374},
      {"dam-break", 0xa2a4b3adf31640c4},     {"demolition", 0x83df6ce5cd097847},
      {"diving-bell", 0x20bee824386745e1},   {"everything", 0xc76593f2a9f72f59},
      {"fireworks", 0x53f16150ab1c4a8b},     {"forest-fire", 0x6815f76d9256c1da},
      {"fountain", 0xfb6e93e12f287e45},      {"garden", 0x893e7e55bceee162},
      {"geyser", 0x5b5db94df4739e77},        {"half-adder", 0xe28a07a7ced676da},
      {"harbour", 0x1e5aa2a56b2afc12},       {"hourglass", 0x93c3ed3c0d7a954f},
      {"mix", 0x820a6050f1eeb5cd},           {"quarry-blast", 0xc1d247e1a36739d9},
      {"river-delta", 0xd07067ad5551eb12},   {"sand-rain", 0x23d012d36474470d},
      {"settled", 0x63e6b0913fa82ad1},       {"still", 0x39b863563b7915e6},
      {"thermostat", 0xc43770aac682e577},    {"three-rods", 0x5f21534dbf5ab101},
      {"titration", 0xcf6b02303089a74c},     {"u-tube", 0x2e205e84995ea477},
      {"volcano", 0x8da53de2f235250c},       {"water-cycle", 0x3d827dac3cc2fd4b},
      {"water-wheel", 0xaa8e10fc50cebab7},   {"welcome", 0x7f51f3cae6f34ce6},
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
