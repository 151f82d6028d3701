// Cells to pixels.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "scree/geometry.h"
#include "scree/world.h"

namespace scree {

/// Rows from the top, without padding. A pixel is 0xAABBGGRR: in memory, the bytes R, G, B, A.
struct Image {
  Size size{};
  std::vector<std::uint32_t> pixels{};
};

enum class Look : std::uint8_t {
  kNormal,   ///< What is hot glows and lights its surroundings; fluids are translucent and deep.
  kFlat,     ///< Each cell in its element's colour and its own shade.
  kThermal,  ///< Each cell in the `thermal_color` of its temperature; loose matter is textured.
  kFlow,     ///< Matter is flat, and the air shows the speed and direction of the wind.
};

/// What to draw, and how.
struct View {
  Rect area{};     ///< The cells to show, cut to the world; all of it if empty.
  int stride = 1;  ///< One pixel stands for so many cells each way. `area` starts on a multiple.
  Look look = Look::kNormal;
  bool calm = false;  ///< Stills the flicker, for those who ask for reduced motion.
  bool operator==(const View&) const = default;
};

/// Keeps one picture of one world up to date, at a cost that follows what changed in view.
class Renderer {
 public:
  Renderer();
  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  /// Sizes `image` to the view, redraws what is out of date in it, and returns those areas, in
  /// pixels. Pass the same world and image each time, or call `reset` first.
  std::vector<Rect> draw(const World& world, const View& view, Image& image);
  /// Makes the next `draw` redraw everything.
  void reset();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// One picture of a world.
Image render(const World& world, const View& view = {});

/// The thermal look's colour for a temperature in °C. Its lightness rises all along the scale.
Color thermal_color(double celsius);

}  // namespace scree
