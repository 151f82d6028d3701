#include "picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace digger {
namespace {

constexpr std::array<std::string_view, 7> kSprite{"hhhl", "hhhh", "ffef", "cccc",
                                                  "cccf", "cccc", "b..b"};

std::uint32_t sprite_color(char letter) {
  constexpr std::string_view kLetters = "hlfecb";  // Helmet, lamp, face, eye, coat and boots.
  constexpr std::array kColors{0xff3c50e6U, 0xffdcffffU, 0xffa0c3f0U,
                               0xff1d1614U, 0xffe6aa46U, 0xffc8c8c8U};
  return kColors[kLetters.find(letter)];
}

constexpr std::uint32_t kRed = 0xff4646f0;
constexpr std::uint32_t kBlue = 0xffffc878;
constexpr std::uint32_t kAmber = 0xff46beff;
constexpr std::uint32_t kDark = 0xff1d1614;

}  // namespace

int Picture::top(const Game& game) {
  return std::clamp(game.miner.box.y - kSize.height * 2 / 5, 0,
                    game.cave.world.size().height - kSize.height);
}

const scree::Image& Picture::draw(const Game& game) {
  // The renderer redraws only what changed, so all else goes on a copy of its picture.
  renderer_.draw(game.cave.world, {.area = {0, top(game), kSize.width, kSize.height}}, scenery_);
  frame_ = scenery_;
  if (!game.is_over()) draw_miner(game);
  const auto gauge = [&](int y, double amount, std::uint32_t color) {
    box({3, y - 1, Miner::kFull / 2 + 2, 4}, kDark);
    box({4, y, static_cast<int>(std::ceil(amount / 2)), 2}, color);
  };
  gauge(4, game.miner.health, kRed);
  gauge(8, game.miner.lift, kBlue);
  for (int blast = 0; blast < game.miner.blasts; ++blast) box({4 + 4 * blast, 12, 3, 3}, kAmber);
  return frame_;
}

void Picture::draw_miner(const Game& game) {
  const int above = top(game);
  const scree::Position from = game.wand();
  for (int i = 0; game.beam_end && i <= 120; ++i) {
    const double x = from.x + (game.beam_end->x - from.x) * i / 120;
    const double y = from.y + (game.beam_end->y - from.y) * i / 120;
    box({static_cast<int>(x), static_cast<int>(y) - above, 1, 1}, kAmber);
  }
  const auto [left, head, width, height] = game.miner.box;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const char letter = kSprite[y][game.miner.facing > 0 ? x : width - 1 - x];
      if (letter != '.')
        box({left + x, head + y - above, 1, 1}, game.was_hurt ? kRed : sprite_color(letter));
    }
  }
}

void Picture::box(scree::Rect area, std::uint32_t color) {
  area = scree::intersect(area, {0, 0, kSize.width, kSize.height});
  for (int y = area.y; y < area.bottom(); ++y)
    std::fill_n(&frame_.pixels[y * kSize.width + area.x], area.width, color);
}

}  // namespace digger
