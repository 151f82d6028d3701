// Pictures, and the Sandspiel scenes that look like them.
#include <cstdio>
// libjpeg needs the header above.
#include <jpeglib.h>
#include <png.h>

#include <functional>
#include <random>

#include "importers/imported.h"
#include "io/picture_world.h"

namespace scree::test {
namespace {

using importers::decode_picture;
using testing::ElementsAre;

constexpr std::uint32_t rgb(unsigned red, unsigned green, unsigned blue) {
  return 0xFF000000 | blue << 16 | green << 8 | red;
}

Image painted(Size size, const std::function<std::uint32_t(int x, int y)>& pixel) {
  Image image{size};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) image.pixels.push_back(pixel(x, y));
  }
  return image;
}

struct PngLayout {
  int type = PNG_COLOR_TYPE_RGBA;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
};

/// From rows as PNG lays them out. A palette is clear, then red.
std::string png_file(Size size, PngLayout layout, std::string samples) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto write = [](png_structp to, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(to))->append(bytes, bytes + count);
  };
  png_set_write_fn(png, &file, write, [](png_structp) {});
  png_set_IHDR(png, info, size.width, size.height, layout.depth, layout.type, layout.interlace, 0,
               0);
  png_set_gAMA(png, info, 1);
  if (layout.type == PNG_COLOR_TYPE_PALETTE) {
    const png_color palette[] = {{0, 0, 0}, {200, 0, 0}};
    const png_byte alpha = 0;
    png_set_PLTE(png, info, palette, 2);
    png_set_tRNS(png, info, &alpha, 1, nullptr);
  }
  std::vector<png_bytep> rows(size.height);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    rows[y] = reinterpret_cast<png_bytep>(&samples[samples.size() / rows.size() * y]);
  }
  png_set_rows(png, info, rows.data());
  png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string png_file(const Image& image, int interlace = PNG_INTERLACE_NONE) {
  return png_file(image.size, {.interlace = interlace},
                  {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * 4});
}

/// 64x32, with its top left quarter in the first colour and the rest in the second.
std::string jpeg_file(J_COLOR_SPACE space, const std::string& corner, const std::string& rest,
                      char orientation = 1) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  std::vector<unsigned char> room(1 << 16);
  unsigned char* bytes = room.data();
  unsigned long size = room.size();
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = 64;
  jpeg.image_height = 32;
  jpeg.input_components = static_cast<int>(rest.size());
  jpeg.in_color_space = space;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, 100, TRUE);
  if (orientation % 2 == 0) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  std::string exif("Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0", 28);
  exif[24] = orientation;
  jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(exif.data()),
                    exif.size());
  for (int y = 0; y < 32; ++y) {
    std::string row = repeated(y < 16 ? corner : rest, 32) + repeated(rest, 32);
    auto* samples = reinterpret_cast<JSAMPROW>(row.data());
    jpeg_write_scanlines(&jpeg, &samples, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  return {bytes, bytes + size};
}

TEST(Png, IsReadInEveryLayout) {
  using namespace std::string_literals;
  const auto two_pixels = [](int type, int depth, const std::string& samples) {
    return value_of(decode_picture(png_file({2, 1}, {type, depth}, samples), {9, 9})).pixels;
  };
  EXPECT_THAT(two_pixels(PNG_COLOR_TYPE_GRAY, 1, "\x40"),
              ElementsAre(rgb(0, 0, 0), rgb(255, 255, 255)));
  EXPECT_THAT(two_pixels(PNG_COLOR_TYPE_GRAY_ALPHA, 8, "\x10\xFF\0\0"s),
              ElementsAre(rgb(16, 16, 16), 0));
  EXPECT_THAT(two_pixels(PNG_COLOR_TYPE_PALETTE, 4, "\x10"), ElementsAre(rgb(200, 0, 0), 0));
  EXPECT_THAT(two_pixels(PNG_COLOR_TYPE_RGB, 16, "\1\1\2\2\3\3\4\4\5\5\6\6"),
              ElementsAre(rgb(1, 2, 3), rgb(4, 5, 6)));
}

TEST(Png, IsTheSameInterlacedAtAnySize) {
  std::mt19937 random(1);
  for (const Size size : {Size{1, 1}, Size{3, 9}, Size{9, 2}, Size{101, 67}}) {
    const Image image = painted(size, [&](int, int) { return random(); });
    const std::string interlaced = png_file(image, PNG_INTERLACE_ADAM7);
    EXPECT_EQ(value_of(decode_picture(interlaced, size)).pixels, image.pixels);
    EXPECT_EQ(value_of(decode_picture(interlaced, {5, 5})).pixels,
              value_of(decode_picture(png_file(image), {5, 5})).pixels);
  }
}

TEST(Png, FarLargerThanTheWorldIsAveragedDown) {
  const Image image = painted({1200, 600}, [](int x, int y) {
    return x >= 600 ? 0 : y < 300 ? rgb(255, 255, 255) : rgb(0, 0, 55);
  });
  const Image small = value_of(decode_picture(png_file(image), {2, 7}));
  EXPECT_EQ(small.size, (Size{2, 1}));
  EXPECT_THAT(small.pixels, ElementsAre(rgb(128, 128, 155), 0));
}

TEST(Jpeg, IsReadInGreyColourAndInks) {
  const auto expect_corner = [](const std::string& file, std::uint32_t wanted) {
    const Image image = value_of(decode_picture(file, {8, 8}));
    EXPECT_EQ(image.size, (Size{8, 4}));
    for (int shift = 0; shift < 32; shift += 8) {
      EXPECT_NEAR(image.pixels[0] >> shift & 255, wanted >> shift & 255, 3);
    }
  };
  expect_corner(jpeg_file(JCS_GRAYSCALE, "\x40", "\xF0"), rgb(64, 64, 64));
  expect_corner(jpeg_file(JCS_RGB, "\xC0\x40\x10", "aaa"), rgb(192, 64, 16));
  expect_corner(jpeg_file(JCS_CMYK, "\xFF\x80\x20\x80", "aaaa"), rgb(128, 64, 16));
}

TEST(Jpeg, IsTurnedUpright) {
  // Where the stored top left belongs, in a picture of 2x2, for each of Exif's codes.
  constexpr int kCorners[] = {0, 1, 3, 2, 0, 1, 3, 2};
  for (char code = 1; code <= 8; ++code) {
    const Image image =
        value_of(decode_picture(jpeg_file(JCS_GRAYSCALE, "\xF0", "\x10", code), {4, 4}));
    ASSERT_EQ(image.size, (code <= 4 ? Size{4, 2} : Size{2, 4}));
    const int x = kCorners[code - 1] % 2 * (image.size.width - 1);
    const int y = kCorners[code - 1] / 2 * (image.size.height - 1);
    EXPECT_GT(image.pixels[y * image.size.width + x] & 255, 200) << int{code};
  }
}

TEST(Picture, IsRefusedIfItIsCutOrTooLarge) {
  const std::string png = png_file(painted({9, 9}, [](int x, int y) { return rgb(x, y, 0); }));
  EXPECT_EQ(refusal(png.substr(0, png.size() - 30)), "theirs: the PNG is damaged: it is truncated");
  std::string jpeg = jpeg_file(JCS_RGB, "abc", "xyz");
  EXPECT_THAT(refusal(jpeg.substr(0, jpeg.size() - 9)), HasSubstr("truncated"));
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xF0\xF0\xF0\xF0");
  EXPECT_THAT(refusal(jpeg), HasSubstr("61680x61680 is too large"));
}

TEST(PictureWorld, TakesTheNearestElementOrTintsAChosenOne) {
  const Pack pack =
      value_of(Pack::parse("elements.red.color = '#f00'\nelements.coal.color = '#444'\n"
                           "elements.lit = { color = '#c82828', hidden = true }"));
  const Image image{{4, 1}, {rgb(200, 40, 40), rgb(0, 0, 0), rgb(16, 19, 28), 0x7F0000FF}};
  const World nearest = value_of(io::world_from_picture(image, pack));
  EXPECT_EQ(id_at(nearest, {0, 0}), "red");
  EXPECT_EQ(id_at(nearest, {1, 0}), "coal");
  EXPECT_EQ(nearest.counts()[kEmpty], 2) << "the background, and what is mostly transparent";
  EXPECT_EQ(tint_at(nearest, {0, 0}), -1);

  const World tinted = value_of(
      io::world_from_picture(image, pack, {.fit_within = {8, 5}, .tinted = 2, .pad = true}));
  EXPECT_THAT(tinted.counts(), ElementsAre(37, 0, 3, 0));
  EXPECT_EQ(tint_at(tinted, {2, 4}), 0xC82828);
}

TEST(Sandspiel, IsReadUprightWithItsGlitches) {
  const Import import = imported(png_file(painted({300, 300},
                                                  [](int x, int y) {
                                                    if (y == 299) return rgb(1, 100, 0);
                                                    if (y == 5 && x < 4)
                                                      return rgb(x < 3 ? 3 : 77, 120, 9);
                                                    return rgb(0, x % 256, y % 256);
                                                  })),
                                 {.file = "abc.data.png"});
  EXPECT_EQ(import.scene.caption.title, "abc");
  EXPECT_EQ(import.report.source_counts, (Counts{{"Glitch 77", 1}, {"Wall", 300}, {"Water", 3}}));
  EXPECT_EQ(import.report.unmapped, (Counts{{"Glitch 77", 1}}));
  EXPECT_EQ(id_at(import, {0, 5}), "water");
  EXPECT_EQ(id_at(import, {5, 299}), "wall");
}

TEST(Sandspiel, IsNotSeenInAnOrdinaryPictureOfItsSize) {
  const std::function<std::uint32_t(int, int)> pictures[] = {
      [](int x, int y) { return rgb(x % 256, y % 256, 0); },
      [](int x, int) { return rgb(x / 20, x / 20, x / 15); },
      [](int x, int) { return x < 20 ? rgb(255, 255, 255) : rgb(0, 0, 0); },
      [](int x, int y) { return rgb(x / 12, y / 3, 200); },
      [](int, int) { return rgb(0, 0, 255); },
      [](int x, int) { return x == 0 ? 0 : rgb(2, 100, 0); },
  };
  for (const auto& pixel : pictures) {
    EXPECT_FALSE(importers::is_sandspiel_scene(painted({300, 300}, pixel))) << &pixel - pictures;
  }
}

}  // namespace
}  // namespace scree::test
