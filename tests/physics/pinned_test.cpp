// A change that is not meant to alter behaviour leaves these hashes as they are.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Pinned, EveryBuiltInSceneHasAKnownHashAfter400Steps) {
  const std::map<std::string, std::uint64_t> pinned{
      {"breaking-wave", 0x5a9c79f925da93a1}, {"cauldron", 0x13303bac0b2547a1},
      {"chimney", 0xd79793a92babca56},       {"dam-break", 0xa2a4b3adf31640c4},
      {"everything", 0xf441bf01538e2f72},    {"fireworks", 0x5a1712ea1c108636},
      {"forest-fire", 0x2b27fe6e99be5c9f},   {"fountain", 0x26f503c422d470ea},
      {"garden", 0xd82c794a6ffaf939},        {"half-adder", 0x2d9b5e2459afec00},
      {"hourglass", 0xd1c0060078b09cdb},     {"mix", 0x820a6050f1eeb5cd},
      {"quarry-blast", 0xe85e654f7d187301},  {"river-delta", 0x95afba0f7f0cec7},
      {"sand-rain", 0x23d012d36474470d},     {"settled", 0x63e6b0913fa82ad1},
      {"still", 0xfc84c4b93110d4ab},         {"thermostat", 0xcf459f72f6db75c6},
      {"three-rods", 0x72077387531dd659},    {"u-tube", 0xf5e834b4f67ef445},
      {"volcano", 0x95731c25a2cab274},       {"water-cycle", 0x48619a6dd92e4f99},
      {"welcome", 0xd382a9aad472e0bc},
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
