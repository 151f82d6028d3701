// The part of the cave around the miner, with the miner and their gauges on top.
#pragma once

#include <scree/render.h>

#include "game.h"

namespace digger {

class Picture {
 public:
  static constexpr scree::Size kSize{Cave::kWidth, 160};

  const scree::Image& draw(const Game& game);
  /// The row of the world at the top of the picture.
  [[nodiscard]] static int top(const Game& game);

 private:
  void box(scree::Rect area, std::uint32_t color);
  void draw_miner(const Game& game);

  scree::Renderer renderer_;
  scree::Image scenery_;
  scree::Image frame_;
};

}  // namespace digger
