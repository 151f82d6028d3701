#include <bzlib.h>

#include <initializer_list>
#include <map>
#include <vector>

#include "importers/imported.h"
#include "scree/save.h"
#include "scree/scene.h"

namespace scree::test {
namespace {

using namespace std::string_literals;

std::string bytes_of(std::initializer_list<int> values) { return {values.begin(), values.end()}; }

std::string int32(std::size_t n) {
  return {static_cast<char>(n), static_cast<char>(n >> 8), static_cast<char>(n >> 16),
          static_cast<char>(n >> 24)};
}

std::string document(const std::string& fields) { return int32(fields.size() + 5) + fields + '\0'; }

std::string field(char type, const std::string& key, const std::string& value) {
  return type + key + '\0' + value;
}
std::string number(const std::string& key, int n) { return field(0x10, key, int32(n)); }
std::string nested(const std::string& key, const std::string& fields) {
  return field(0x04, key, document(fields));
}
std::string binary(const std::string& key, const std::string& bytes) {
  return field(0x05, key, int32(bytes.size()) + '\x80' + bytes);
}
std::string words(const std::string& key, const std::string& text) {
  return field(0x02, key, int32(text.size() + 1) + text + '\0');
}

/// The shortest record: an element at 22 °C.
std::string plain(int element) { return bytes_of({element, 0, 0, 1}); }

/// The records on each pixel of a save of 8x8, by the pixel's number.
std::string particles(const std::map<int, std::vector<std::string>>& stacks) {
  std::string counts(std::size_t{8} * 8 * 3, '\0');
  std::string records;
  for (const auto& [pixel, stack] : stacks) {
    for (int i = 0; i < 3; ++i)
      counts[pixel * 3 + i] = static_cast<char>(stack.size() >> (16 - 8 * i));
    for (const std::string& record : stack) records += record;
  }
  return binary("parts", records) + binary("partsPos", counts);
}

std::string ops_file(const std::string& fields, int version = 96) {
  std::string bson = document(fields);
  std::string packed(bson.size() + 1000, '\0');
  auto size = static_cast<unsigned>(packed.size());
  BZ2_bzBuffToBuffCompress(packed.data(), &size, bson.data(), bson.size(), 1, 0, 0);
  return "OPS1" + bytes_of({version, 4, 2, 2}) + int32(bson.size()) + packed.substr(0, size);
}

constexpr int kDust = 1, kWater = 2, kLava = 6, kMetal = 14, kSpark = 15, kSand = 44, kSmoke = 57,
              kLove = 94, kGold = 170;

TEST(PowderToy, KeepsPositionsTemperaturesAndPaint) {
  const Import import = imported(ops_file(particles({
      {1, {bytes_of({kSand, 0, 0, 0xF6})}},
      {8, {bytes_of({kMetal, 1, 0, 0xE8, 0x03})}},
      {20, {bytes_of({kWater, 0x40, 0, 1, 255, 0x12, 0x34, 0x56})}},
      {21, {bytes_of({kLove, 0x40, 0, 1, 51, 255, 255, 255})}},
      {63, {bytes_of({kWater, 0x40, 0, 1, 0, 9, 9, 9})}},
  })));
  const World& world = import.scene.world;
  EXPECT_EQ(world.size(), (Size{8, 8}));
  EXPECT_EQ(id_at(import, {1, 0}), "sand");
  EXPECT_NEAR(world.temperature_at({1, 0}), 11, 0.01);
  EXPECT_EQ(id_at(import, {0, 1}), "steel");
  EXPECT_NEAR(world.temperature_at({0, 1}), 726.85, 0.01);
  EXPECT_EQ(tint_at(world, {4, 2}), 0x123456);
  EXPECT_EQ(tint_at(world, {5, 2}), 0xF669F6) << "a fifth of white over 0xF444F4";
  EXPECT_EQ(tint_at(world, {7, 7}), -1);
}

TEST(PowderToy, FindsTheEndOfARecordWithEveryField) {
  const std::string full = bytes_of({0x2C, 0xFF, 0xFF, 0x01, 0x2C, 0x01, 0x01}) +
                           std::string(2 + 4 + 4, '\1') + bytes_of({255, 1, 2, 3}) +
                           std::string(2 + 2 + 8, '\1');
  // Bits that only widen a field which is absent add nothing.
  const std::string hollow = bytes_of({kSand, 0x14, 0x9A, 1, 0x01});
  const Import import =
      imported(ops_file(nested("palette", number("DEFAULT_PT_WOOD", 300)) +
                        particles({{0, {full}}, {1, {hollow}}, {2, {plain(kWater)}}})));
  EXPECT_EQ(import.report.source_counts, (Counts{{"SAND", 1}, {"WATR", 1}, {"WOOD", 1}}));
  EXPECT_NEAR(import.scene.world.temperature_at({0, 0}), 26.85, 0.01);
  EXPECT_EQ(tint_at(import.scene.world, {0, 0}), 0x010203);
}

TEST(PowderToy, NamesANumberByThePaletteAndTheVersion) {
  const auto name = [](const std::string& record, int major, int minor = 0,
                       const std::string& palette = "") {
    const std::string fields = nested("origin", number("minorVersion", minor)) +
                               nested("palette", palette) + particles({{0, {record}}});
    return imported(ops_file(fields, major)).report.source_counts.begin()->first;
  };
  EXPECT_EQ(name(plain(kSand), 97), "SAND");
  EXPECT_EQ(name(plain(kSand), 98), "element 44");
  EXPECT_EQ(name(plain(kSand), 100, 0, number("DEFAULT_PT_BHOL", kSand)), "BHOL");
  EXPECT_EQ(name(plain(kSand), 90, 0, number("LUA_PT_SAND", kSand)), "LUA_PT_SAND");
  EXPECT_EQ(name(plain(kGold), 87, 1), "GOLD");
  EXPECT_EQ(name(plain(kGold), 87, 0), "element 170");
  EXPECT_EQ(name(plain(146), 96), "element 146");
  EXPECT_EQ(name(plain(145), 79), "element 145");
  EXPECT_EQ(name(plain(9), 92, 0, number("DEFAULT_PT_E181", 9)), "SAWD");
  EXPECT_EQ(name(plain(9), 92, 1, number("DEFAULT_PT_E181", 9)), "E181");
  EXPECT_EQ(name(bytes_of({kDust, 2, 0, 1, 5}), 80), "EMBR");
  EXPECT_EQ(name(bytes_of({kDust, 2, 0, 1, 5}), 81), "DUST");
}

TEST(PowderToy, SeesWhatASparkIsOnAndWhatLavaIsOf) {
  const auto holding = [](int element, int inner) {
    return bytes_of({element, 0x20, 0, 1, inner});
  };
  const Import import = imported(ops_file(particles({{0, {holding(kSpark, kGold)}},
                                                     {1, {holding(kLava, kGold)}},
                                                     {2, {holding(kLava, kSand)}}})));
  EXPECT_EQ(id_at(import, {0, 0}), "gold");
  EXPECT_EQ(id_at(import, {1, 0}), "molten_gold");
  EXPECT_EQ(id_at(import, {2, 0}), "lava");
  EXPECT_EQ(import.report.source_counts, (Counts{{"LAVA", 2}, {"SPRK", 1}}));
}

TEST(PowderToy, KeepsTheMostSolidOfAStackAndReportsTheRest) {
  const Import import = imported(ops_file(particles({
      {0, {plain(kSmoke), plain(kMetal), plain(kLove), plain(kSmoke)}},
      {1, std::vector(70'000, plain(kWater))},
  })));
  EXPECT_EQ(id_at(import, {0, 0}), "steel");
  EXPECT_EQ(import.report.source_counts.at("WATR"), 70'000);
  EXPECT_EQ(import.report.stacked, (Counts{{"LOVE", 1}, {"SMKE", 2}, {"WATR", 69'999}}));
  EXPECT_THAT(describe(import.report), HasSubstr("are left out:\nWATR\t69999\nSMKE\t2\nLOVE\t1"));
}

TEST(PowderToy, MakesAnInertStandInThatASaveKeeps) {
  Import import = imported(ops_file(particles({{2, {plain(kLove)}}, {3, {plain(kLove)}}})));
  EXPECT_EQ(import.report.unmapped, (Counts{{"LOVE", 2}}));
  EXPECT_THAT(describe(import.report), HasSubstr("will not run"));
  EXPECT_THAT(describe(import.report), HasSubstr("do nothing:\nLOVE\t2"));
  import.scene.world.step(20);
  EXPECT_EQ(id_at(value_of(open_scene(save(import.scene.world))).world, {2, 0}), "stand_in_love");
}

TEST(PowderToy, BuildsWallsAroundWhatIsInThem) {
  const Import import = imported(
      ops_file(binary("wallMap", bytes_of({8, 131, 5, 77})) + particles({{5, {plain(kWater)}}})));
  const World& world = import.scene.world;
  EXPECT_EQ(world.counts()[*world.pack().find("wall")], 31);
  EXPECT_EQ(id_at(import, {7, 3}), "wall");
  EXPECT_EQ(id_at(import, {5, 0}), "water");
  EXPECT_EQ(import.report.source_counts, (Counts{{"WATR", 1}}));
  EXPECT_THAT(describe(import.report), HasSubstr("16 cells of fan wall"));
}

TEST(PowderToy, TakesItsWordsAsPlainText) {
  const std::string signs = nested(
      "signs", nested("sign", words("text", "Press\x1B")) + nested("sign", words("text", "here")));
  const Import import = imported(ops_file(signs), {.file = "my saves/Dam v1.2.cps"});
  EXPECT_EQ(import.scene.caption.title, "Dam v1.2");
  const std::string local = ops_file(nested("authors", words("title", "Saves\\dam.cps")));
  EXPECT_EQ(imported(local).scene.caption.title, "dam");
  EXPECT_EQ(import.scene.caption.description, "Press\uFFFD · here");
}

TEST(PowderToy, CarriesOverWhatClonersMakeAndHowFastThingsGo) {
  constexpr int kCloner = 9;
  constexpr int kConverter = 85;
  const auto making = [](int maker, int product) { return bytes_of({maker, 0x20, 0, 1, product}); };
  const Import import =
      imported(ops_file(particles({{0, {making(kCloner, kWater)}},
                                   {2, {making(kConverter, kSand)}},
                                   {4, {making(kCloner, kLove)}},
                                   {27, {bytes_of({kSand, 0x80, 0x01, 1, 127 + 32, 127 - 16})}}})));
  const World& world = import.scene.world;
  EXPECT_EQ(world.setting_at({0, 0}), *world.pack().find("water"));
  EXPECT_EQ(world.setting_at({2, 0}), *world.pack().find("sand"));
  EXPECT_EQ(world.velocity_at({3, 3}), (Velocity{2, -1}));
  EXPECT_EQ(import.report.unmapped, Counts{});
  EXPECT_THAT(describe(import.report), HasSubstr("1 cell makes something that has no counterpart"));
}

TEST(PowderToy, PutsItsSignsUpAsLabels) {
  const auto sign = [](const std::string& text, int x) {
    return nested("sign", words("text", text) + number("x", x) + number("y", 2));
  };
  const Import import =
      imported(ops_file(nested("signs", sign("{b|Start}", 3) + sign("Far", 900))));
  EXPECT_THAT(write_scene(import.scene.world, {}),
              HasSubstr("text = \"Start\"\nat = [3, 2]\n\n[[label]]\ntext = \"Far\"\nat = [7, 2]"));
}

TEST(PowderToy, HasOpenEdgesUnlessItSaysOtherwiseAndNotesOnlyRealGravity) {
  for (const int mode : {-1, 0, 1, 2, 3, 4, 22'000}) {
    const Import import =
        imported(ops_file(number("gravityMode", mode) + number("edgeMode", mode)));
    EXPECT_EQ(describe(import.report).find("gravity") != std::string::npos, mode >= 1 && mode <= 3)
        << mode;
    EXPECT_EQ(import.scene.world.is_open(Side::kDown), mode != 1 && mode != 2) << mode;
  }
  EXPECT_TRUE(imported(ops_file("")).scene.world.is_open(Side::kUp));
}

TEST(PowderToy, FollowsThePackAndTheSizeAskedFor) {
  const Import import = imported(
      ops_file(particles({{0, {plain(kMetal)}}, {1, {plain(kLava)}}, {7, {plain(kSand)}}})),
      {{.pack = value_of(Pack::load("classic")), .size = Size{4, 20}}});
  EXPECT_EQ(id_at(import, {0, 0}), "stone");
  EXPECT_EQ(import.report.unmapped, (Counts{{"LAVA", 1}}));
  EXPECT_THAT(describe(import.report), HasSubstr("beyond the size asked for"));
}

TEST(PowderToy, RefusesByNameWhatItCannotRead) {
  const std::string good = ops_file(particles({{0, {plain(kSand)}}}));
  const auto changed = [&](std::size_t at, const std::string& bytes) {
    return std::string(good).replace(at, bytes.size(), bytes);
  };
  std::string deep;
  for (int i = 0; i < 100; ++i) deep = nested("a", deep);
  const std::pair<std::string, std::string> cases[] = {
      {changed(0, "PSv"), "theirs: this save is in The Powder Toy's old PSv format"},
      {changed(0, "fuC"), "fuC format (version 77 and before), which is too old"},
      {changed(3, "2"), "\"OPS2\", which is too new"},
      {ops_file(nested("minimumVersion", number("major", 101))), "needs version 101"},
      {changed(5, "\x08"), "blocks of 8"},
      {changed(5, "\x10"), "blocks of 16"},
      {changed(6, "\0"s), "its size is zero"},
      {changed(8, int32(1U << 31)), "limit of 64 MiB"},
      {changed(8, int32(10)), "larger than its header states"},
      {changed(30, "junk"), "corrupt"},
      {ops_file(deep), "nested too deeply"},
      {ops_file(field(0x77, "a", "")), "cannot be read"},
      {ops_file(particles({{0, {bytes_of({kSand, 0})}}})), "particles are cut short"},
      {ops_file(particles({{0, {plain(kSand) + "x"}}})), "more particles than positions"},
      {ops_file(binary("parts", plain(kSand))), "positions of its particles"},
      {ops_file(binary("wallMap", "\x08")), "walls are cut short"},
  };
  for (const auto& [file, cause] : cases) EXPECT_THAT(refusal(file), HasSubstr(cause));
  for (std::size_t size = 3; size < good.size(); ++size) {
    ASSERT_THAT(refusal(good.substr(0, size)), HasSubstr("truncated")) << size;
  }
}

}  // namespace
}  // namespace scree::test
