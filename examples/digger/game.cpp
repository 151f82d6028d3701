#include "game.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace digger {
namespace {

using scree::Point;
using scree::Rect;

constexpr int kWidth = 4;
constexpr int kHeight = 7;
constexpr int kHighestStep = 3;
constexpr int kJump = 12;

constexpr std::array<std::string_view, kHeight> kSprite{"hhhl", "hhhh", "ffef", "cccc",
                                                        "cccf", "cccc", "bbbb"};

std::uint32_t sprite_color(char letter) {
  constexpr std::string_view kLetters = "hlfecb";  // Helmet, lamp, face, eye, coat and boots.
  constexpr std::array kColors{0xff3c50e6U, 0xffdcffffU, 0xffa0c3f0U,
                               0xff1d1614U, 0xffb48c32U, 0xff3c3232U};
  return kColors[kLetters.find(letter)];
}

Rect shifted(Rect area, int dx, int dy) {
  return {area.x + dx, area.y + dy, area.width, area.height};
}

/// The cells of `area` that are not in `other`.
std::vector<Point> cells_outside(Rect area, Rect other) {
  std::vector<Point> cells;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!other.contains({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace

Game::Game(scree::World world, Point start)
    : world_(std::move(world)),
      miner_(*world_.pack().find("miner")),
      nugget_(*world_.pack().find("nugget")),
      stone_(*world_.pack().find("stone")),
      body_{start.x, start.y, kWidth, kHeight} {
  world_.fill(body_, {miner_});
}

void Game::update(const Controls& controls) {
  // The miner moves at half the pace of the world.
  if (world_.steps() % 2 == 0) {
    if (controls.across != 0) facing_ = controls.across;
    if (controls.dig) {
      const int dy = static_cast<int>(controls.down) - static_cast<int>(controls.up);
      dig(dy == 0 ? facing_ : controls.across, dy);
    }
    if (controls.across != 0) walk(controls.across);
    const bool has_foothold = !fits(0, 1) || !fits(-1, 0) || !fits(1, 0);
    if (controls.up && has_foothold) rise_ = kJump;
    rise_ = rise_ > 0 && move(0, -1) ? rise_ - 1 : 0;
  }
  if (rise_ == 0) move(0, 1);
  world_.step();
}

const scree::Image& Game::draw() {
  // The renderer redraws only what changed, so the sprite goes on a copy of its picture.
  renderer_.draw(world_, {}, scenery_);
  frame_ = scenery_;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      const int pixel = (body_.y + y) * frame_.size.width + body_.x + x;
      frame_.pixels[pixel] = sprite_color(kSprite[y][facing_ > 0 ? x : kWidth - 1 - x]);
    }
  }
  return frame_;
}

bool Game::is_firm(Point cell) const {
  if (!Rect{0, 0, world_.size().width, world_.size().height}.contains(cell)) return true;
  const scree::ElementId element = world_.element_at(cell);
  const scree::Movement movement = world_.pack().info(element).movement;
  return element != scree::kEmpty &&
         (movement == scree::Movement::kNone || movement == scree::Movement::kPowder);
}

bool Game::fits(int dx, int dy) const {
  for (const Point cell : cells_outside(shifted(body_, dx, dy), body_)) {
    if (is_firm(cell)) return false;
  }
  return true;
}

/// Whatever fluid is in the way goes where the miner was, so that none is lost.
bool Game::move(int dx, int dy) {
  if (!fits(dx, dy)) return false;
  const Rect target = shifted(body_, dx, dy);
  const std::vector<Point> entered = cells_outside(target, body_);
  const std::vector<Point> left = cells_outside(body_, target);
  for (std::size_t i = 0; i < entered.size(); ++i) {
    world_.paint(left[i], {world_.element_at(entered[i])});
    world_.paint(entered[i], {miner_});
  }
  body_ = target;
  return true;
}

void Game::walk(int dx) {
  for (int step = 0; step <= kHighestStep; ++step) {
    if (move(dx, -step)) return;
  }
}

/// Clears all but stone from the next two cells of the way.
void Game::dig(int dx, int dy) {
  Rect reach = shifted(body_, std::min(2 * dx, 0), std::min(2 * dy, 0));
  reach.width += 2 * std::abs(dx);
  reach.height += 2 * std::abs(dy);
  for (const Point cell : cells_outside(reach, body_)) {
    if (is_firm(cell) && world_.element_at(cell) != stone_) world_.paint(cell, {scree::kEmpty});
  }
}

}  // namespace digger
