// A link names a released pack, so those stay as they are for ever.
#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "grid/grid.h"
#include "io/native/link.h"
#include "io/released_packs.h"
#include "io/save/save_file.h"
#include "support/results.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

TEST(ShortLinks, EveryReleasedPackIsAsItWasFrozen) {
  std::map<std::string, std::uint64_t> frozen;
  std::istringstream list(contents(SCREE_VERSION1 "../short_links/released_packs.txt"));
  for (std::string name; list >> name;) list >> std::hex >> frozen[name];
  std::map<std::string, std::uint64_t> built;
  for (const io::ReleasedPack& pack : io::released_packs()) {
    built[std::string(pack.name)] = io::checksum(pack.text());
    EXPECT_EQ(error_of(Pack::parse(pack.text())), "no error") << pack.name;
  }
  EXPECT_EQ(built, frozen);
}

TEST(ShortLinks, OneOpensWithItsOwnPack) {
  const std::string link = contents(SCREE_VERSION1 "../short_links/link.txt");
  const Scene scene = value_of(open_scene(value_of(io::read_link(link))));
  const World& world = scene.world;
  const auto id_at = [&](Point at) { return world.pack().info(world.element_at(at)).id; };
  EXPECT_EQ(scene.caption.title, "A short link");
  EXPECT_TRUE(scene.caption.paused);
  EXPECT_EQ(world.size(), (Size{100, 70}));
  EXPECT_EQ(world.seed(), 7);
  EXPECT_EQ(io::checksum(world.pack().tables().source), 0xb19e3d0c1ef1d071);
  EXPECT_EQ(world.counts()[*world.pack().find("stone")], 2020);
  EXPECT_EQ(id_at({50, 30}), "jam");
  EXPECT_EQ(id_at({50, 12}), "stone");
  EXPECT_EQ(id_at({22, 12}), "empty");
  EXPECT_NEAR(world.temperature_at({50, 30}), 80, 0.1);
  EXPECT_EQ(world.tint_at({50, 30}), (Color{1, 2, 3}));
  EXPECT_EQ(id_at({2, 68}), "diode");
  EXPECT_EQ(world.grid().facing({2, 68}), 1);
}

}  // namespace
}  // namespace scree::test
