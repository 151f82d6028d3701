// A miner with a wand, who digs for gems as deep as they can live.
#pragma once

#include <scree/queries.h>

#include <optional>
#include <vector>

#include "cave.h"

namespace digger {

/// What is held down.
struct Controls {
  int across = 0;  ///< -1 left, 1 right.
  bool rise = false;
  bool dig = false;
  bool blast = false;
  scree::Position aim{};  ///< In the world.
};

struct Miner {
  static constexpr int kFull = 100;

  scree::Rect box{Cave::kWidth / 2, Cave::kSurface - 8, 4, 7};
  double fall = 0;  ///< In cells a step.
  int facing = 1;
  double health = kFull;
  double lift = kFull;  ///< What is left for flying.
  int gems = 0;
  int blasts = 3;
  int deepest = 0;  ///< In cells.
};

class Game {
 public:
  explicit Game(std::uint64_t seed) : cave(seed) { cave.world.collect_events(true); }

  /// Plays a sixtieth of a second.
  void update(const Controls& controls);
  [[nodiscard]] bool is_over() const { return miner.health <= 0; }
  [[nodiscard]] scree::Position wand() const { return {miner.box.x + 2.0, miner.box.y + 3.5}; }

  Cave cave;
  Miner miner;

  // Of the last update.
  std::vector<scree::Event> events;
  std::optional<scree::Position> beam_end;
  bool found_gem = false;
  bool was_hurt = false;

 private:
  void move(const Controls& controls);
  void use_wand(const Controls& controls);
  void dig_at(scree::Point middle);
  void touch_surroundings();
  void hurt(double harm);

  double owed_ = 0;  ///< The part of a cell that the miner has yet to fall.
  bool held_blast_ = false;
};

}  // namespace digger
