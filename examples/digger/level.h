// The digger's one level, as a scene with three elements of its own.
#pragma once

namespace digger {

inline constexpr const char* kLevel = R"(
size = [192, 108]
fill = [
  { element = "sand", polygon = [[0, 40], [40, 40], [66, 29], [96, 41], [124, 50], [150, 50],
                                 [176, 36], [192, 33], [192, 108], [0, 108]] },
  { element = "water", rect = [98, 43, 66, 8], replace = "empty" },
  { element = "earth", polygon = [[0, 56], [44, 52], [90, 58], [140, 62], [192, 54], [192, 108],
                                  [0, 108]] },
  { element = "sand", shape = "ellipse", rect = [50, 66, 40, 14] },
  { element = "water", shape = "ellipse", rect = [112, 72, 36, 13] },
  { element = "empty", shape = "ellipse", rect = [66, 86, 66, 15] },
  { element = "stone", line = [[0, 107], [60, 105], [130, 107], [192, 103]], thickness = 7 },
  { element = "stone", shape = "ellipse", rect = [152, 68, 22, 10] },
  { element = "nugget", shape = "ellipse", rect = [24, 76, 5, 4] },
  { element = "nugget", shape = "ellipse", rect = [98, 68, 5, 4] },
  { element = "nugget", shape = "ellipse", rect = [164, 88, 5, 4] },
]

[pack]
extends = "standard"
elements.earth = { color = "#5c4433", jitter = 8 }
elements.nugget = { color = "#ffd23c", movement = "powder", density = 900, glow = 0.5 }
elements.miner = { color = "#14161d", jitter = 0 }
)";

}  // namespace digger
