// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"breaking-wave", 0x61897bb3f0310c30}, {"bulbs", 0x8fd6454be63111b3},
      {"candles", 0x908d7ce70ba00d4f},       {"cannon", 0xcaaddc15ac7ec840},
      {"cauldron", 0x57134303f8ee7773},      {"chimney", 0x35c8d22fb78efac2},
      {"counter", 0x6bc124295d87b236},       {"crystals", 0xe680c88eadcc90c5},
      {"dam-break", 0xa2a4b3adf31640c4},     {"demolition", 0x94eea5ea0df888db},
      {"diving-bell", 0x613bafaa19d2c64a},   {"everything", 0x3d70ef0ca00e6ae1},
      {"fireworks", 0x4171a259aacc122d},     {"forest-fire", 0x6f9900eb5b7ff538},
      {"fountain", 0x31205d8a5ba7b0be},      {"garden", 0x7506bd491aeff6eb},
      {"geyser", 0x010265402d34d98e},        {"half-adder", 0xe34e676b2aa15912},
      {"harbour", 0x16c01cd5085f2825},       {"hourglass", 0xbff5445b248f0f63},
      {"mix", 0x820a6050f1eeb5cd},           {"prism-and-lens", 0xbc807f8a85f03e54},
      {"quarry-blast", 0x487f5e6ea1eb6f3a},  {"reactor", 0xbccb2d9c90250eab},
      {"river-delta", 0x72642a66cc694726},   {"sand-rain", 0x23d012d36474470d},
      {"settled", 0x63e6b0913fa82ad1},       {"sorting-factory", 0x0172cd998239c322},
      {"still", 0xd3b4c270023c1ac2},         {"thermostat", 0xb19398375080449e},
      {"three-rods", 0x7813472f54503eb6},    {"titration", 0x06876c162e40bcb5},
      {"u-tube", 0x8a4959a91a127836},        {"volcano", 0xbf92225a0dd7c52a},
      {"water-cycle", 0x220841c11940482d},   {"water-wheel", 0xd1050738080b8372},
      {"welcome", 0xdb9c941840ba839c},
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
