// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"breaking-wave", 0xc86dbc65310396c0}, {"candles", 0xf1a43f8b3e27df31},
      {"cannon", 0xf0bc972b94f8db31},        {"cauldron", 0x79024877a3218835},
      {"chimney", 0x4a9f5bdca2f4fea0},       {"crystals", 0x3ae17531658e187d},
      {"dam-break", 0xa2a4b3adf31640c4},     {"demolition", 0xf9d31ffe658d5b95},
      {"diving-bell", 0xa1265643a5ae2f07},   {"everything", 0x1f403b41366bbe73},
      {"fireworks", 0x513bc55ea73f3905},     {"forest-fire", 0xeccbab1f8c045222},
      {"fountain", 0x5aa88df843c5b76d},      {"garden", 0x356c81bbcbdf3442},
      {"geyser", 0xc423bf9601d2f4ea},        {"half-adder", 0xbbd03de055ead601},
      {"harbour", 0x8e5c0180cf70343f},       {"hourglass", 0x54274fda54cc2953},
      {"mix", 0x820a6050f1eeb5cd},           {"quarry-blast", 0x3ca74f0a2ab4af59},
      {"river-delta", 0x8e7641dc9c5b092f},   {"sand-rain", 0x23d012d36474470d},
      {"settled", 0x63e6b0913fa82ad1},       {"still", 0xaad314bc79470247},
      {"thermostat", 0x4a5082fc97babc70},    {"three-rods", 0x57279b97c48f5af3},
      {"titration", 0x1bb98dbff589a448},     {"u-tube", 0x9292b7675e75690c},
      {"volcano", 0x73fa3faf68bc9c27},       {"water-cycle", 0xe7283c96b73a2157},
      {"water-wheel", 0x4661da6ef416c4c8},   {"welcome", 0x0dd38922140ff4a9},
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
