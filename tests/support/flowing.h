// A pack with a liquid that flows, and no air.
#pragma once

namespace scree::test {

inline constexpr const char* kFlowingPack = R"([elements]
  sand = { movement = "powder", max_speed = 4 }
  water = { movement = "liquid", flows = true }
  tar = { movement = "liquid", levels = true }
  steam = { movement = "gas" }
  stone = {})";

}  // namespace scree::test
