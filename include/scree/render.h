// Cells to pixels.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "scree/geometry.h"
#include "scree/result.h"
#include "scree/world.h"

namespace scree {

/// Rows from the top, without padding. A pixel is 0xAABBGGRR: in memory, the bytes R, G, B, A.
struct Image {
  Size size{};
  std::vector<std::uint32_t> pixels{};
};

/// The host's own memory, such as a part of a texture, with pixels as in an `Image`.
struct Canvas {
  std::span<std::uint32_t> pixels{};
  int pitch = 0;  ///< The pixels from one row to the next; the picture's width if 0.
};

enum class Look : std::uint8_t {
  kNormal,    ///< With flames, smoke, textures, light and shadow, under the sky of its time of day.
  kFlat,      ///< Each cell in its element's colour and its own shade.
  kThermal,   ///< Each cell in the `thermal_color` of its temperature; loose matter is textured.
  kFlow,      ///< Matter is flat, and the air shows the speed and direction of the wind.
  kPressure,  ///< Air, gases and liquids in the colour of their pressure; all else is grey.
  kCircuit,   ///< Real circuits in the colour of their voltage, with dashes that show the current.
};

/// How much of the normal look to draw. Each costs less than the one before.
enum class Effects : std::uint8_t {
  kAll,
  kSome,  ///< No light is cast, and the air neither shimmers nor shows a shock.
  kNone,  ///< Flames and smoke are cells too, and there is no foam or texture.
};

/// In °C.
struct ThermalRange {
  double coldest = 0;
  double hottest = 0;
  bool operator==(const ThermalRange&) const = default;
};

/// What to draw, and how.
struct View {
  Rect area{};     ///< The cells to show, cut to the world; all of it if empty.
  int stride = 1;  ///< One pixel stands for so many cells each way. `area` starts on a multiple.
  Look look = Look::kNormal;
  bool calm = false;  ///< No flicker, flash or shimmer, for those who ask for reduced motion.
  Effects effects = Effects::kAll;
  /// If it is not empty, the thermal look spreads its colours evenly over this.
  ThermalRange thermal{};
  bool operator==(const View&) const = default;
};

/// In pixels.
Size picture_size(const World& world, const View& view = {});

/// Keeps one picture of one world up to date, at a cost that follows what changed in view.
class Renderer {
 public:
  Renderer();
  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  /// Sizes `image` to the view, redraws what is out of date in it, and returns those areas, in
  /// pixels.
  std::vector<Rect> draw(const World& world, const View& view, Image& image);

  /// The same, at the top left of a canvas. Fails, drawing nothing, if that is too small.
  Result<std::vector<Rect>> draw(const World& world, const View& view, Canvas canvas);

  /// Makes the next `draw` redraw everything. Call it before drawing another world, and if
  /// anything else has written over the picture.
  void reset();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

/// One picture of a world.
Image render(const World& world, const View& view = {});

/// The thermal look's colour for a temperature in °C. Its lightness rises all along the scale.
Color thermal_color(double celsius);

}  // namespace scree
