#include "film.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace scree::cli {
namespace {

constexpr std::array<std::string_view, 7> kDigitRows{
    ".###. ..#.. .###. ####. #..#. ##### .###. ##### .###. .###. ",
    "#...# .##.. #...# ....# #..#. #.... #.... ....# #...# #...# ",
    "#...# #.#.. ....# ....# #..#. ####. #.... ...#. #...# #...# ",
    "#...# ..#.. ..##. .###. ##### ....# ####. ...#. .###. .#### ",
    "#...# ..#.. .#... ....# ...#. ....# #...# ..#.. #...# ....# ",
    "#...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....# ",
    ".###. ##### ##### ####. ...#. .###. .###. ..#.. .###. .###. ",
};

// In dots.
constexpr int kDigitPitch = 6;
constexpr int kSpacing = 2;
constexpr int kHeadingHeight = static_cast<int>(kDigitRows.size()) + 2 * kSpacing;

/// Unlike any sky or rock, so that the edges of each frame show.
constexpr std::uint32_t kPaper = 0xFFDDDDDD;
constexpr std::uint32_t kDigitColor = 0xFF000000;

/// A strip is mostly seen shrunk to a screen's width, so its numbers grow with it, as far as a
/// frame's height makes sensible.
int dot_for(Size frame, std::size_t frames) {
  return std::max(2, std::min(frame.width * static_cast<int>(frames) / 800, frame.height / 50));
}

}  // namespace

Film::Film(std::vector<std::uint64_t> steps, Size world, int scale, Look look)
    : steps_(std::move(steps)),
      scale_(scale),
      look_(look),
      dot_(dot_for({world.width * scale, world.height * scale}, steps_.size())) {
  const int digits = static_cast<int>(std::to_string(steps_.back()).size());
  panel_ = {std::max(world.width * scale, digits * kDigitPitch * dot_),
            kHeadingHeight * dot_ + world.height * scale};
}

Size Film::size() const {
  const int gap = kSpacing * dot_;
  return {static_cast<int>(steps_.size()) * (panel_.width + gap) + gap, panel_.height + gap};
}

void Film::see(const World& world, std::uint64_t step, bool last) {
  const auto due = [&] { return frames_ < steps_.size() && (last || steps_[frames_] == step); };
  if (!due()) return;
  const Image frame = render(world, {.look = look_});
  while (due()) add_frame(frame);
}

void Film::add_frame(const Image& frame) {
  if (frames_ == 0) {
    image_.size = size();
    image_.pixels.assign(static_cast<std::size_t>(size().width) * size().height, kPaper);
  }
  const int gap = kSpacing * dot_;
  const int left = gap + static_cast<int>(frames_) * (panel_.width + gap);
  draw_number(steps_[frames_++], {left, gap});
  const std::uint32_t* pixel = frame.pixels.data();
  for (int y = 0; y < frame.size.height; ++y) {
    for (int x = 0; x < frame.size.width; ++x) {
      fill({left + x * scale_, kHeadingHeight * dot_ + y * scale_, scale_, scale_}, *pixel++);
    }
  }
}

void Film::draw_number(std::uint64_t number, Point corner) {
  for (const char digit : std::to_string(number)) {
    for (int y = 0; y < static_cast<int>(kDigitRows.size()); ++y) {
      for (int x = 0; x < kDigitPitch; ++x) {
        if (kDigitRows[y][(digit - '0') * kDigitPitch + x] != '#') continue;
        fill({corner.x + x * dot_, corner.y + y * dot_, dot_, dot_}, kDigitColor);
      }
    }
    corner.x += kDigitPitch * dot_;
  }
}

void Film::fill(Rect area, std::uint32_t pixel) {
  for (int y = area.y; y < area.bottom(); ++y) {
    std::fill_n(&image_.pixels[static_cast<std::size_t>(y) * image_.size.width + area.x],
                area.width, pixel);
  }
}

}  // namespace scree::cli
