// A filmstrip: chosen steps of a run side by side, each under its number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "scree/render.h"

namespace scree::cli {

inline constexpr std::size_t kMaxFilmFrames = 64;

class Film {
 public:
  /// `steps` rise, and there is at least one.
  Film(std::vector<std::uint64_t> steps, Size world, int scale, Look look);

  /// In pixels. It takes no memory before the first frame, so this can be checked first.
  [[nodiscard]] Size size() const;

  /// Call it at every step of the run. The last world also stands for the steps after it, since a
  /// run ends before its film only at rest.
  void see(const World& world, std::uint64_t step, bool last);
  [[nodiscard]] const Image& image() const { return image_; }

 private:
  void add_frame(const Image& frame);
  void draw_number(std::uint64_t number, Point corner);
  void fill(Rect area, std::uint32_t pixel);

  std::vector<std::uint64_t> steps_;
  int scale_;
  Look look_;
  int dot_;     ///< The pixels to a dot of a digit, each way. All spacing is in dots.
  Size panel_;  ///< A frame and its number.
  std::size_t frames_ = 0;
  Image image_;
};

}  // namespace scree::cli
