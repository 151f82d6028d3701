#include "game.h"

#include <algorithm>
#include <cmath>

namespace digger {
namespace {

using scree::Point;
using scree::Position;

constexpr int kHighestStep = 3;
constexpr double kDigReach = 30;
constexpr double kBlastRange = 120;
constexpr int kBlastReach = 20;
constexpr int kGemsForABlast = 25;

}  // namespace

void Game::update(const Controls& controls) {
  beam_end.reset();
  found_gem = was_hurt = false;
  if (!is_over()) {
    move(controls);
    use_wand(controls);
    touch_surroundings();
  }
  cave.world.step();
  events = cave.world.take_events().kept;
  for (const scree::Event& event : events) {
    if (event.kind != scree::EventKind::kBlast) continue;
    hurt(3 * (event.strength - std::hypot(event.at.x - wand().x, event.at.y - wand().y)));
  }
  const int shift = cave.follow(miner.box.y);
  miner.box.y += shift;
  if (beam_end) beam_end->y += shift;
  miner.deepest = std::max(miner.deepest, cave.top() + miner.box.y - Cave::kSurface);
}

void Game::move(const Controls& controls) {
  const scree::World& world = cave.world;
  const scree::Movement around =
      world.pack().info(world.element_at({miner.box.x + 2, miner.box.y + 3})).movement;
  const bool swims = around == scree::Movement::kLiquid;
  const bool flies = controls.rise && (miner.lift > 0 || swims);
  miner.fall = std::clamp(miner.fall + (flies ? -0.12 : 0.08), -1.1, swims ? 0.4 : 2.5);
  if (flies) miner.lift -= 1;
  if (controls.across != 0) miner.facing = controls.across;

  owed_ += miner.fall;
  const Point by{world.steps() % 3 != 0 ? controls.across : 0, static_cast<int>(owed_)};
  owed_ -= by.y;
  const scree::BoxMove moved = scree::move_box(world, miner.box, by, kHighestStep);
  miner.box = moved.box;
  if (moved.blocked_y) miner.fall = 0;
  if (moved.grounded || swims) miner.lift = std::clamp<double>(miner.lift + 4, 0, Miner::kFull);
}

void Game::use_wand(const Controls& controls) {
  const bool fires = controls.blast && !held_blast_ && miner.blasts > 0;
  held_blast_ = controls.blast;
  if (!fires && !controls.dig) return;
  const Position from = wand();
  const double length =
      std::max(std::hypot(controls.aim.x - from.x, controls.aim.y - from.y), 0.01);
  const double times = (fires ? kBlastRange : kDigReach) / length;
  const Position to{from.x + (controls.aim.x - from.x) * times,
                    from.y + (controls.aim.y - from.y) * times};
  miner.facing = to.x < from.x ? -1 : 1;
  const std::optional<scree::Hit> hit = scree::cast_ray(cave.world, from, to);
  beam_end = hit ? hit->at : to;
  if (!hit) return;
  if (fires) {
    if (cave.world.explode(hit->cell, kBlastReach, cave.find("fire"))) --miner.blasts;
  } else if (const std::optional<int> boulder = cave.world.body_at(hit->cell)) {
    cave.world.push_body(*boulder, {0.05 * miner.facing, -0.05});
  } else if (cave.world.steps() % 8 == 0) {
    dig_at(hit->cell);
  }
}

/// Rock is too hard for the wand.
void Game::dig_at(Point middle) {
  constexpr int kRadius = 5;
  const scree::ElementId rock = cave.find("rock");
  const scree::ElementId gem = cave.find("gem");
  for (int y = -kRadius; y <= kRadius; ++y) {
    for (int x = -kRadius; x <= kRadius; ++x) {
      const Point at{middle.x + x, middle.y + y};
      const scree::ElementId element = cave.world.element_at(at);
      const bool is_firm = cave.world.pack().info(element).movement <= scree::Movement::kPowder;
      if (x * x + y * y > kRadius * (kRadius + 1) || !is_firm || element == scree::kEmpty) continue;
      if (element != rock && element != gem) cave.world.paint(at, {scree::kEmpty});
    }
  }
}

void Game::touch_surroundings() {
  constexpr int kGrasp = 3;
  const scree::Rect box = miner.box;
  const scree::ElementId gem = cave.find("gem");
  double harm = 0;
  for (int y = box.y - kGrasp; y < box.bottom() + kGrasp; ++y) {
    for (int x = box.x - kGrasp; x < box.right() + kGrasp; ++x) {
      const scree::ElementId element = cave.world.element_at({x, y});
      if (element == gem) {
        cave.world.paint({x, y}, {scree::kEmpty});
        found_gem = true;
        miner.health = std::min<double>(miner.health + 1, Miner::kFull);
        if (++miner.gems % kGemsForABlast == 0) ++miner.blasts;
      }
      if (element == scree::kEmpty || !box.contains({x, y})) continue;
      if (cave.world.temperature_at({x, y}) > 200) harm += 0.12;
      if (cave.world.body_at({x, y}))
        harm += 0.25 * std::max(cave.world.velocity_at({x, y}).y, 0.0);
    }
  }
  hurt(harm);
}

void Game::hurt(double harm) {
  if (harm < 0.1 || is_over()) return;
  miner.health -= harm;
  was_hurt = true;
}

}  // namespace digger
