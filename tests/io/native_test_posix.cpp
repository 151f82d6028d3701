#include <gif_lib.h>
#include <gmock/gmock.h>
#include <png.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

#include "io/native/link.h"
#include "io/native/pictures.h"
#include "platform/native/write_file.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

/// Writes a megabyte over `path` in a child process, which shows any error and exits with 1.
[[noreturn]] void overwrite_and_exit(const std::string& path) {
  const Status written = write_file(path, std::string(1 << 20, 'n'));
  std::fputs(error_of(written).c_str(), stderr);
  _exit(written ? 0 : 1);
}

/// The system then stops a write at 4 KiB, and signals it.
void limit_file_size(void (*on_signal)(int)) {
  std::signal(SIGXFSZ, on_signal);
  const rlimit limit{4096, 4096};
  setrlimit(RLIMIT_FSIZE, &limit);
}

/// Root may write anywhere.
void give_up_root() {
  constexpr uid_t kNobody = 65534;
  if (geteuid() == 0 && setuid(kNobody) != 0) _exit(2);
}

TEST(WriteFile, ReplacesTheTargetOfALinkAndKeepsItsPermissions) {
  const Scratch folder;
  const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  fs::permissions(folder.write("real", "old"), mode);
  fs::create_symlink("real", folder.path("link"));
  EXPECT_EQ(error_of(write_file(folder.path("link"), "new")), "no error");
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_TRUE(fs::is_symlink(folder.path("link")));
  EXPECT_EQ(fs::status(folder.path("real")).permissions(), mode);
  EXPECT_THAT(folder.names(), ElementsAre("link", "real"));
}

TEST(WriteFile, NamesWhatIsWrongWithThePath) {
  const Scratch folder;
  EXPECT_THAT(error_of(write_file(folder.path("no/a"), "")), HasSubstr("folder does not exist"));
  EXPECT_THAT(error_of(write_file(folder.path(), "")), HasSubstr("Is a directory"));
}

TEST(WriteFileDeathTest, KilledInMidWriteLeavesTheOldFile) {
  const Scratch folder;
  const std::string path = folder.write("a.scree", "old");
  EXPECT_EXIT((limit_file_size([](int) { raise(SIGKILL); }), overwrite_and_exit(path)),
              testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(folder.read("a.scree"), "old");
}

TEST(WriteFileDeathTest, OutOfRoomSaysSoAndLeavesOnlyTheOldFile) {
  const Scratch folder;
  const std::string path = folder.write("a.scree", "old");
  EXPECT_EXIT((limit_file_size(SIG_IGN), overwrite_and_exit(path)), testing::ExitedWithCode(1),
              "a.scree: cannot write the file: File too large");
  EXPECT_EQ(folder.read("a.scree"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("a.scree"));
}

TEST(WriteFileDeathTest, RespectsAReadOnlyFolderOrFile) {
  const Scratch folder;
  const std::string path = folder.write("a.scree", "old");
  for (const auto& [folder_mode, file_mode] : {std::pair(0555, 0666), std::pair(0777, 0444)}) {
    fs::permissions(path, static_cast<fs::perms>(file_mode));
    fs::permissions(folder.path(), static_cast<fs::perms>(folder_mode));
    EXPECT_EXIT((give_up_root(), overwrite_and_exit(path)), testing::ExitedWithCode(1),
                "cannot write the file: Permission denied");
    EXPECT_EQ(folder.read("a.scree"), "old");
  }
}

Image noise(Size size, unsigned colors, unsigned seed) {
  std::mt19937 random(seed);
  Image image{size, std::vector<std::uint32_t>(static_cast<std::size_t>(size.width) * size.height)};
  for (std::uint32_t& pixel : image.pixels) {
    const std::uint32_t shade = random() % colors;
    pixel = 0xFF000000 | shade % 64 * 4 << 16 | shade / 64 * 4 << 8 | 99;
  }
  return image;
}

std::vector<std::uint32_t> enlarged(const Image& image, int scale) {
  std::vector<std::uint32_t> pixels;
  for (int y = 0; y < image.size.height * scale; ++y) {
    for (int x = 0; x < image.size.width * scale; ++x) {
      pixels.push_back(image.pixels[y / scale * image.size.width + x / scale]);
    }
  }
  return pixels;
}

/// What a viewer shows after each frame.
std::vector<std::vector<std::uint32_t>> play_gif(const std::string& bytes) {
  const Scratch folder;
  int cause = 0;
  GifFileType* gif = DGifOpenFileName(folder.write("a.gif", bytes).c_str(), &cause);
  if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("not a GIF");
  std::vector<std::uint32_t> screen(static_cast<std::size_t>(gif->SWidth) * gif->SHeight);
  std::vector<std::vector<std::uint32_t>> shown;
  for (int frame = 0; frame < gif->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, frame, &control);
    const GifImageDesc& area = gif->SavedImages[frame].ImageDesc;
    for (int i = 0; i < area.Width * area.Height; ++i) {
      const GifByteType index = gif->SavedImages[frame].RasterBits[i];
      if (index == control.TransparentColor) continue;
      const GifColorType color = area.ColorMap->Colors[index];
      screen[(area.Top + i / area.Width) * gif->SWidth + area.Left + i % area.Width] =
          0xFF000000 | color.Blue << 16 | color.Green << 8 | color.Red;
    }
    shown.push_back(screen);
  }
  DGifCloseFile(gif, &cause);
  return shown;
}

TEST(Png, HoldsEveryPixelAsASquare) {
  const Image image = noise({7, 5}, 4096, 1);
  const std::string bytes = value_of(io::encode_png(image, 3));
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  ASSERT_TRUE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
  ASSERT_EQ(png.width, 21);
  png.format = PNG_FORMAT_RGBA;
  std::vector<std::uint32_t> pixels(std::size_t{png.width} * png.height);
  ASSERT_TRUE(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr));
  EXPECT_EQ(pixels, enlarged(image, 3));
  EXPECT_THAT(error_of(io::encode_png(image, 9999)), HasSubstr("beyond the limits"));
}

TEST(Gif, ShowsEachFrameExactlyIfItHasFewColours) {
  const Image first = noise({40, 30}, 255, 1);
  Image touched = first;
  touched.pixels[333] = 0xFF010203;
  const Image other = noise({40, 30}, 3, 2);
  io::GifWriter gif(5, 2);
  for (const Image& frame : {first, touched, touched, other}) value_of(gif.add_frame(frame));
  EXPECT_THAT(error_of(gif.add_frame(noise({2, 2}, 2, 1))), HasSubstr("one size"));
  EXPECT_THAT(play_gif(value_of(gif.finish())),
              ElementsAre(enlarged(first, 2), enlarged(touched, 2), enlarged(touched, 2),
                          enlarged(other, 2)));
}

TEST(Gif, ComesCloseIfItHasMany) {
  const Image image = noise({100, 100}, 4096, 1);
  io::GifWriter gif(5);
  value_of(gif.add_frame(image));
  const std::vector<std::uint32_t> shown = play_gif(value_of(gif.finish())).at(0);
  for (std::size_t i = 0; i < shown.size(); ++i) {
    for (const int shift : {0, 8, 16}) {
      ASSERT_NEAR(shown[i] >> shift & 255, image.pixels[i] >> shift & 255, 16);
    }
  }
}

TEST(Link, CarriesAnyBytesInAFragmentThatNeedsNoEscapes) {
  for (const std::string& bytes : {std::string("a"), std::string("\xFF\0\xFE", 3),
                                   repeated("sand", 100'000), std::string("ab")}) {
    const std::string fragment = value_of(io::link_fragment(bytes));
    EXPECT_THAT(fragment, testing::MatchesRegex("#world=[-_A-Za-z0-9]+"));
    EXPECT_TRUE(value_of(io::read_link("https://scree.example/play/" + fragment)) == bytes);
    EXPECT_THAT(error_of(io::read_link(fragment.substr(0, fragment.size() - 3))),
                HasSubstr("cut short"));
  }
  for (const char* mailed :
       {"#world=c2Fu\nZA&other=1", "(#world=c2%0D%0AFu%20ZA==).", "#world=c2FuZA "}) {
    EXPECT_EQ(value_of(io::read_link(mailed)), "sand") << mailed;
  }
}

TEST(Link, RefusesAWorldThatIsTooLarge) {
  std::mt19937 random(1);
  std::string bytes(io::kMaxLinkLength, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  EXPECT_THAT(error_of(io::link_fragment(bytes)), HasSubstr("share it as a file"));
}

}  // namespace
}  // namespace scree::test
