// A miner who walks and digs for gold. The miner is made of cells, so sand piles on the helmet and
// water flows around the boots.
#pragma once

#include <scree/render.h>
#include <scree/world.h>

namespace digger {

/// The keys that are held.
struct Controls {
  int across = 0;  ///< -1 left, 1 right.
  bool up = false;
  bool down = false;
  bool dig = false;
};

class Game {
 public:
  /// The world's pack must have a "miner", a "nugget" and "stone", as that of level.h does.
  Game(scree::World world, scree::Point start);

  /// Plays a sixtieth of a second.
  void update(const Controls& controls);
  const scree::Image& draw();

  [[nodiscard]] const scree::World& world() const { return world_; }
  [[nodiscard]] scree::Rect miner() const { return body_; }
  [[nodiscard]] std::int64_t gold_left() const { return world_.counts()[nugget_]; }

 private:
  [[nodiscard]] bool is_firm(scree::Point cell) const;
  [[nodiscard]] bool fits(int dx, int dy) const;
  bool move(int dx, int dy);
  void walk(int dx);
  void dig(int dx, int dy);

  scree::World world_;
  scree::ElementId miner_;
  scree::ElementId nugget_;
  scree::ElementId stone_;
  scree::Rect body_;
  int facing_ = 1;
  int rise_ = 0;  ///< The cells left of a jump.

  scree::Renderer renderer_;
  scree::Image scenery_;
  scree::Image frame_;
};

}  // namespace digger
