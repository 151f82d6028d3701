// Glow and depth. Both are smooth, so they are worked out on a coarse mesh and interpolated.
#pragma once

#include <cstdint>
#include <vector>

#include "render/sampler.h"
#include "render/styles.h"

namespace scree::detail {

/// A node of the mesh stands for this many pixels each way.
inline constexpr int kNode = 4;
inline constexpr int kNodesInPatch = kPatch / kNode;

class Lighting {
 public:
  /// Starts again, dark, on a mesh of so many patches, of which the world fills so many pixels.
  void resize(Size patches, Size pixels);

  /// What a row of nodes holds, for the survey to fill in.
  [[nodiscard]] Presence* presences(int row) { return &presences_[place(0, row)]; }
  /// Works out the light from the survey. No glow reaches further than one patch.
  void spread();

  /// Of the nodes that a patch's pixels lie between.
  [[nodiscard]] bool changed(Point patch) const;
  [[nodiscard]] bool glows(Point patch) const;

  /// A row of nodes, stretched to the width of the patches in a column. It may be one beyond the
  /// mesh. Depth is the same in each of red, green and blue.
  void stretch_glow(int column, int row, Pixel* pixels) const {
    stretch(now_.glow, column, row, pixels);
  }
  void stretch_depth(int column, int row, Pixel* pixels) const {
    stretch(now_.depth, column, row, pixels);
  }

 private:
  struct Result {
    std::vector<Pixel> glow;
    std::vector<Pixel> depth;
  };

  [[nodiscard]] std::size_t place(int x, int y) const;
  void spread_glow();
  void spread_depth();
  void repeat_edges(std::vector<Pixel>& nodes) const;
  void stretch(const std::vector<Pixel>& nodes, int column, int row, Pixel* pixels) const;

  Size size_{};  ///< In nodes. A dark border lies around them.
  /// The nodes that lie wholly in the world. The rest would pass for open sky.
  Size whole_{};
  std::size_t pitch_ = 0;
  std::vector<Presence> presences_;
  Result now_;
  Result before_;
  /// Four channels a node, as in a `Presence`.
  std::vector<std::uint16_t> blurred_;
  std::vector<std::uint16_t> half_blurred_;
  std::vector<std::uint16_t> sum_;
};

}  // namespace scree::detail
