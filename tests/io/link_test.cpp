#include <gmock/gmock.h>

#include <random>
#include <set>

#include "grid/grid.h"
#include "io/native/link.h"
#include "io/open.h"
#include "io/released_packs.h"
#include "io/save/save_file.h"
#include "pack/source.h"
#include "scree/save.h"
#include "support/scratch.h"
#include "support/shades.h"
#include "support/survey.h"

namespace scree::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

std::string link_to(const World& world) {
  return "https://scree.example/" + value_of(io::link_fragment(io::abridged_save(world, {})));
}

World world_in(std::string_view link) {
  return value_of(open_scene(value_of(io::read_link(link)))).world;
}

TEST(ShortLink, KeepsAWaveGoingInAFractionOfTheRoom) {
  World world = value_of(built_in_scene("breaking-wave")).world;
  world.step(50);
  const std::string link = link_to(world);
  EXPECT_LT(link.size(), save(world).size() / 10);
  World shared = world_in(link);
  EXPECT_EQ(picture(shared), picture(world));
  const double start = centre(world, "water").x;
  world.step(40);
  shared.step(40);
  const double way = centre(world, "water").x - start;
  EXPECT_GT(way, 20);
  EXPECT_NEAR(centre(shared, "water").x - start, way, way / 10);
}

TEST(ShortLink, KeepsASmallSplashExactly) {
  World world = empty_world({60, 40}, {standard()});
  fill(world, {0, 10, 20, 30}, "water");
  world.step(30);
  EXPECT_EQ(world_in(link_to(world)).hash(), world.hash());
}

TEST(ShortLink, KeepsAllButShadesAndGoesOnAlike) {
  for (const auto& scene : built_in_scenes()) {
    World world = value_of(built_in_scene(scene.name, {.size = Size{200, 120}})).world;
    world.set_liquids(Liquids::kQuick);
    world.step(40);
    World shared = world_in(link_to(world));
    EXPECT_EQ(shared.pack().tables().source, world.pack().tables().source);
    world.step(60);
    shared.step(60);
    EXPECT_EQ(hash_without_shades(shared), hash_without_shades(world)) << scene.name;
  }
}

TEST(ShortLink, KeepsTheShadesOfASmallDrawingAndRollsThoseOfALargeOne) {
  World world = value_of(open_scene("[[fill]]\nelement = 'wood'\nrect = [3, 3, 32, 32]")).world;
  EXPECT_EQ(world_in(link_to(world)).hash(), world.hash());
  world.paint({0, 0}, {.element = world.element_at({3, 3})});
  const World shared = world_in(link_to(world));
  EXPECT_NE(shared.hash(), world.hash());
  std::set<int> shades;
  for (int x = 3; x < 35; ++x) shades.insert(detail::shade_of(shared.grid().cells(9)[x]));
  EXPECT_GT(shades.size(), 8);
}

TEST(ShortLink, OpensAtAnotherSize) {
  const World world = value_of(open_scene("[[fill]]\nelement = 'wood'")).world;
  for (const Size size : {Size{7, 500}, Size{500, 7}}) {
    const World cut = value_of(open_scene(io::abridged_save(world, {}), {.size = size})).world;
    EXPECT_EQ(cut.counts()[*cut.pack().find("wood")], size.width == 7 ? 7 * 180 : 320 * 7);
  }
}

TEST(ShortLink, CarriesOnlyWhatAPlayerChangedInThePack) {
  const Pack standard = value_of(Pack::load("standard"));
  const Pack changed = value_of(detail::edit_pack(
      standard,
      "elements.sand = { color = '#f0f', movement = 'liquid' }\nelements.jam.color = '#a03'\n"
      "reactions = [{ between = ['jam', 'water'], into = ['jam', 'jam'] }]"));
  const std::string link = link_to(value_of(World::create(changed)));
  EXPECT_EQ(world_in(link).pack().tables().source, changed.tables().source);
  EXPECT_LT(link.size(), link_to(value_of(World::create(standard))).size() + 250);

  const Pack own = value_of(Pack::parse("elements.a.color = '#123'"));
  EXPECT_EQ(world_in(link_to(value_of(World::create(own)))).pack().tables().source,
            own.tables().source);
}

TEST(ShortLink, ThatNamesALaterReleaseSaysSo) {
  std::string pack = io::abridge_pack(value_of(Pack::load("classic")).tables().source);
  pack.replace(pack.find("classic"), 7, "classix");
  EXPECT_THAT(error_of(io::expand_pack(pack)), HasSubstr("from a newer Scree"));
}

TEST(ShortLink, SurvivesAnyDamageThatItsChecksumHides) {
  const std::string whole = io::abridged_save(
      value_of(open_scene("pack = 'classic'\nsize = [70, 20]\n[[fill]]\nelement = 'sand'\n"
                          "shape = 'ellipse'\nchance = 0.9"))
          .world,
      {});
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string bytes = whole.substr(0, whole.size() - 8);
    bytes[16 + random() % (round % 2 == 0 ? 40 : bytes.size() - 16)] = static_cast<char>(random());
    io::seal_save(bytes);
    Result<Scene> scene = open_scene(bytes);
    if (scene) scene->world.step();
    refused += scene ? 0 : 1;
  }
  EXPECT_GT(refused, 300);
}

std::string with_each(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != text.npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string wrapped_at(const std::string& text, std::size_t width, std::string_view line_end) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); at += width)
    lines += text.substr(at, width) + std::string(line_end);
  return lines;
}

std::string in_utf16(std::string_view ascii) {
  std::string wide = "\xFF\xFE";
  for (const char c : ascii) wide += {c, '\0'};
  return wide;
}

TEST(LinkText, IsFoundHoweverItTravelled) {
  const World world = value_of(open_scene("[[fill]]\nelement = 'wood'\nrect = [3, 3, 9, 9]")).world;
  const std::string link = link_to(world);
  const std::string escaped = with_each(with_each(link, "#", "%23"), "=", "%3D");
  for (const std::string& text : {
           link.substr(link.find('#')),
           with_each(link, "=", "%3d"),
           with_each(with_each(escaped, "-", "%2D"), "_", "%5F"),
           "https://mail.example/?url=" + with_each(escaped, "%", "%25") + "&data=1",
           "Title: my castle\rLook at <" + link + ">.",
           "Look: " + link + " And tell me what you think\n\nAnna",
           "Caf\xE9 \x93" + link + "\x94",
           wrapped_at(link, 25, "\r\n> > "),
           wrapped_at(link, 29, "\n"),
           wrapped_at(link, 30, "\xE2\x80\x8B"),
           wrapped_at(with_each(link, "=", "=3D"), 40, "=\r\n"),
           in_utf16("See\r\n" + link + "\r\n"),
           in_utf16(link).substr(2),
           "[InternetShortcut]\r\nURL=" + link + "\r\nIconIndex=0\r\n",
           "<?xml version=\"1.0\"?><plist><dict><key>URL</key><string>" + link + "</string>",
           "bplist00\xD1\x01\x02SURL_\x11\x01\0"s + link + "\0\x08\0\x0B"s,
           "<!DOCTYPE html><a href=\"" + link + "\">A world</a>",
       }) {
    EXPECT_EQ(io::identify(text), io::Format::kLink) << text;
    EXPECT_TRUE(io::check_world_start(text, text.size())) << text;
    EXPECT_EQ(world_in(text).hash(), world.hash()) << text;
  }
  const std::string scene = "# From " + link + "\nsize = [4, 4]\n";
  EXPECT_EQ(io::identify(scene), io::Format::kScene);
  EXPECT_EQ(io::identify("\"hint\" = '" + link + "'"), io::Format::kScene);
  EXPECT_EQ(open_scene(scene + "seed = ?").error().line, 3);
}

TEST(LinkText, CutAnywhereIsRefusedAsCut) {
  const std::string link = link_to(value_of(open_scene("size = [9, 9]")).world);
  for (std::size_t end = link.find('=') + 1; end < link.size(); ++end)
    EXPECT_THAT(error_of(io::read_link(link.substr(0, end))), HasSubstr("cut short")) << end;
}

TEST(NotAWorld, IsCalledWhatItIs) {
  const std::pair<std::string, std::string> files[] = {
      {"RIFF\x24\0\0\0WEBPVP8 "s, "WebP pictures"},
      {"GIF89a\1\0\1\0"s, "GIF pictures"},
      {"BM\x3A\0\0\0\0\0\0\0\x36\0"s, "BMP pictures"},
      {"<?xml version='1.0'?>\n<svg width=\"3\"/>", "SVG pictures"},
      {"%PDF-1.7\n1 0 obj", "PDF document"},
      {"PK\3\4\x14\0"s, "ZIP archive"},
      {"\xEF\xBB\xBF\n<!DOCTYPE HTML>\n<p class=a>", "web page"},
      {"BMX bikes\nMilk, eggs and sand.\n", "this text is not a world"},
      {"Caf\xE9 at noon", "this text is not a world"},
      {in_utf16("Dear Anna,\r\nhello"), "this text is not a world"},
      {"https://scree.example/", "has no link"},
  };
  for (const auto& [bytes, words] : files) {
    const std::string refusal = error_of(open_scene(bytes, {}, "file"));
    EXPECT_THAT(refusal, HasSubstr(words));
    EXPECT_THAT(refusal, Not(HasSubstr("TOML")));
  }
  for (const char* scene : {"\nsize = [4,, 4]", "\nsize: [4, 4]", "\n[[Fill]", "\nsise = ?"})
    EXPECT_EQ(open_scene(scene).error().line, 2) << scene;
}

}  // namespace
}  // namespace scree::test
