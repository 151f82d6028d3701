#include "scree/save.h"

#include <gmock/gmock.h>

#include <random>

#include "io/open.h"
#include "io/save/save_file.h"
#include "io/save/tile_codec.h"
#include "pack/tables.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using testing::HasSubstr;

/// A world in motion that uses every plane, and whose tiles do not divide it evenly.
World busy_world(std::uint64_t seed, Size size = {131, 70}) {
  const Pack pack = value_of(Pack::load("standard"));
  World world = value_of(World::create(pack, {size, seed}));
  std::mt19937 random(seed);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  for (int i = 0; i < 40; ++i) {
    const Point at{below(size.width), below(size.height)};
    world.fill({at.x, at.y, 20, 12}, {static_cast<ElementId>(below(pack.size())), 0.8});
    world.set_temperature(at, below(900));
    world.set_tint(at, Color{1, 2, 3});
  }
  world.step(25);
  return world;
}

/// A save with a good checksum around any content, as someone with bad intent would make it.
std::string forged(const std::string& pack, Size size, const std::string& rest) {
  std::string bytes = io::begin_save() + std::string(3, '\0');
  put_string(bytes, pack);
  put_number(bytes, size.width);
  put_number(bytes, size.height);
  bytes += rest;
  io::seal_save(bytes);
  return bytes;
}

std::string one_cell_plane(const std::string& name, std::uint32_t value) {
  std::string bytes;
  put_string(bytes, name);
  io::put_tile(bytes, {&value, 1});
  return bytes;
}

TEST(Save, GoesOnAsIfTheWorldHadNeverStopped) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    World world = busy_world(seed);
    const std::string bytes = save(world);
    World loaded = value_of(open_scene(bytes)).world;
    EXPECT_EQ(loaded.steps(), 25);
    EXPECT_EQ(loaded.hash(), world.hash());
    EXPECT_TRUE(save(loaded) == bytes);
    for (World* each : {&world, &loaded}) {
      each->fill({0, 0, 30, 5}, {.element = 1, .chance = 0.5});
      each->step(40);
    }
    EXPECT_EQ(loaded.hash(), world.hash()) << "seed " << seed;
  }
}

TEST(Save, CarriesItsPack) {
  const Scratch folder;
  const std::string path = folder.write("p.toml", "extends = 'classic'\nelements.tar.density = 77");
  World world = value_of(World::create(value_of(Pack::load(path)), {.size = {1, 1}}));
  world.paint({0, 0}, {8});
  const std::string bytes = save(world);
  std::filesystem::remove(path);
  const World loaded = value_of(open_scene(bytes)).world;
  const detail::Element& tar = loaded.pack().tables().elements[loaded.element_at({0, 0})];
  EXPECT_EQ(tar.info.id, "tar");
  EXPECT_EQ(tar.density, 77);
}

TEST(Save, MatchesElementsByIdInAnotherPackAndLosesNone) {
  const std::string bytes =
      save(value_of(open_scene("pack = 'classic'\nlegend.w = 'wood'\nmap = 'w'")).world);
  const Pack reordered = value_of(Pack::parse("[elements.tar]\n[elements.wood]"));
  EXPECT_EQ(value_of(open_scene(bytes, {.pack = reordered})).world.element_at({0, 0}), 2);
  EXPECT_THAT(error_of(open_scene(bytes, {.pack = value_of(Pack::parse("[elements.tar]"))})),
              HasSubstr(R"(holds "wood", which the chosen pack lacks)"));
}

TEST(Save, OpensAtAnotherSizeAndSeed) {
  const World world = busy_world(1);
  const World other = value_of(open_scene(save(world), {.size = Size{50, 90}, .seed = 8})).world;
  EXPECT_EQ(other.seed(), 8);
  for (int y = 0; y < 90; ++y) {
    for (int x = 0; x < 50; ++x) ASSERT_EQ(other.element_at({x, y}), world.element_at({x, y}));
  }
}

TEST(Save, IsWrittenInSlicesWhileTheWorldGoesOn) {
  World world = busy_world(2, {700, 400});
  const std::string whole = save(world, {"Title"});
  SaveWriter writer(world.snapshot(), {"Title"});
  int slices = 0;
  for (; writer.write_some(); ++slices) world.step();
  EXPECT_GT(slices, 1);
  EXPECT_TRUE(writer.finish() == whole);
}

TEST(Save, TakesLittleMoreThanTheShadesOfItsCells) {
  const Overrides classic{.pack = value_of(Pack::load("classic")), .size = Size{640, 384}};
  const World world = value_of(built_in_scene("settled", classic)).world;
  const std::size_t shades = 640 * 192 / 2;
  EXPECT_LT(save(world).size(), shades + 3000);
}

TEST(Save, KeepsItsCaptionAsPlainText) {
  const World world = busy_world(1, {1, 1});
  const Caption caption = value_of(open_scene(save(world, {"<b>%s", "a\x1B[2J\nb", "é"}))).caption;
  EXPECT_EQ(caption, (Caption{"<b>%s", "a\uFFFD[2J b", "é"}));
}

TEST(Save, IsToldFromOtherFormatsByContent) {
  EXPECT_EQ(io::identify(save(busy_world(1, {1, 1}))), io::Format::kSave);
  EXPECT_EQ(io::identify("size = [1, 1]"), io::Format::kScene);
  EXPECT_EQ(io::identify("[elements.oil]"), io::Format::kPack);
  EXPECT_EQ(io::identify("\x89PNG\r\n"), io::Format::kUnknown);
}

TEST(BadSave, IsRefusedWhereverItIsCutOrChanged) {
  const std::string bytes = save(value_of(open_scene("pack = 'classic'\nsize = [9, 9]\n"
                                                     "fill = [{ element = 'sand' }]"))
                                     .world);
  for (std::size_t at = 1; at < bytes.size(); ++at) {
    ASSERT_THAT(error_of(open_scene(bytes.substr(0, at))), HasSubstr("truncated")) << at;
    std::string changed = bytes;
    changed[at] ^= 4;
    ASSERT_THAT(error_of(open_scene(changed)),
                testing::AnyOf(testing::HasSubstr("damaged"), testing::HasSubstr("truncated"),
                               testing::HasSubstr("newer")));
  }
  EXPECT_THAT(error_of(open_scene(bytes + "x")), HasSubstr("larger than"));
  EXPECT_THAT(error_of(open_scene(std::string(bytes).replace(7, 1, "\x02"), {}, "a.scree")),
              HasSubstr("a.scree: the save is from a newer Scree: its format is version 2"));
}

TEST(BadSave, IsRefusedByItsStartHoweverLargeTheFile) {
  const Scratch folder;
  const std::string path = folder.write("big.scree", save(busy_world(1, {1, 1})));
  std::filesystem::resize_file(path, kMaxSaveBytes);
  EXPECT_THAT(error_of(load_scene(path)), HasSubstr("that its header states"));
  std::filesystem::resize_file(path, kMaxSaveBytes + 1);
  EXPECT_THAT(error_of(load_scene(path)), HasSubstr("larger than the limit of 1024 MiB"));
}

TEST(BadSave, IsRefusedEvenWithAGoodChecksum) {
  const std::string pack = "[elements.a]";
  const std::string end(1, '\0');
  const std::string cell = one_cell_plane("cells", 1);
  const auto outcome = [&](const std::string& planes) {
    return error_of(open_scene(forged(pack, {1, 1}, end + planes)));
  };
  EXPECT_EQ(outcome(cell + end), "no error");
  EXPECT_THAT(outcome(one_cell_plane("cells", 2) + end), HasSubstr("not in its pack"));
  EXPECT_THAT(outcome(cell + cell + end), HasSubstr("comes twice"));
  EXPECT_THAT(outcome(cell), HasSubstr("does not end"));
  EXPECT_THAT(outcome(cell + end + end), HasSubstr("does not end"));
  EXPECT_THAT(outcome(cell.substr(0, 8)), HasSubstr("cannot be read"));
  EXPECT_THAT(outcome(one_cell_plane("magic", 1) + end),
              HasSubstr(R"(newer Scree: it holds "magic")"));
  EXPECT_THAT(error_of(open_scene(forged(pack, {100'000, 100'000}, end + end))),
              HasSubstr("beyond the limits"));
}

TEST(BadSave, NeverLeadsToAFile) {
  const Scratch folder;
  folder.write("p.toml", "[elements.a]");
  const std::string bytes = forged("extends = 'p.toml'", {1, 1}, std::string(2, '\0'));
  EXPECT_THAT(error_of(load_scene(folder.write("a.scree", bytes))), HasSubstr("only a built-in"));
}

TEST(TileCodec, GivesBackAnyValues) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 400; ++trial) {
    // Few or many different values, in short or long runs, choose each kind of lane.
    std::vector<std::uint32_t> choices(1 + random() % (1U << random() % 9));
    for (std::uint32_t& choice : choices)
      choice = random() % 4 == 0 ? 0 : random() >> random() % 32;
    const unsigned run = 1U << random() % 10;
    std::vector<std::uint32_t> values(trial % 4 == 0 ? io::kTileCells : 1 + random() % 700);
    std::uint32_t value = choices[0];
    for (std::uint32_t& each : values) {
      each = value = random() % run == 0 ? choices[random() % choices.size()] : value;
    }
    std::string bytes;
    io::put_tile(bytes, values);
    ByteReader in(bytes);
    std::vector<std::uint32_t> read(values.size(), 7);
    io::read_tile(in, read);
    ASSERT_TRUE(!in.failed() && in.remaining() == 0 && read == values) << "trial " << trial;
  }
}

}  // namespace
}  // namespace scree::test
