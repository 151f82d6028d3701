// All that is smooth in a picture: light, smoke and depth. It follows from the survey alone, so a
// world looks the same however it came to be as it is.
#pragma once

#include <array>

#include "render/sky.h"
#include "render/survey.h"

namespace scree::detail {

/// No light reaches further, in patches.
inline constexpr int kLightReach = 2;

enum class Layer : std::uint8_t {
  kLight,  ///< Its alpha is how much the air shimmers.
  kDepth,  ///< The same in red, green and blue. Its alpha is how wet a powder is.
  kSmoke,  ///< Its alpha is its density.
};
inline constexpr int kLayers = 3;

class Atmosphere {
 public:
  /// Starts again, clear and dark, on so many nodes.
  void restart(Size size);
  void update(const PatchSurvey& survey, const Sky& sky, Effects effects, const Kernels& kernels);

  // Of the nodes that a patch's pixels lie between, by the first that is its own.

  /// The rows of pixels that the last update changed.
  [[nodiscard]] Mask changed_rows(Point node) const;
  struct Contents {
    Mask rows = 0;        ///< Those of pixels that have any of the layer.
    Mask alpha_rows = 0;  ///< Those that have any in its alpha.
  };
  [[nodiscard]] Contents contents(Layer layer, Point node) const;

  /// A row of a patch's nodes, stretched to its width. It may be one beyond the mesh.
  void stretch(Layer layer, Point node, Pixel* pixels) const;
  [[nodiscard]] Pixel at(Layer layer, Point node) const { return mesh(layer).row(node.y)[node.x]; }

 private:
  [[nodiscard]] const Mesh<Pixel>& mesh(Layer layer) const { return now_[static_cast<int>(layer)]; }

  void find_changes();

  std::array<Mesh<Pixel>, kLayers> now_;
  std::array<Mesh<Pixel>, kLayers> before_;
  Mesh<Pixel> changes_;  ///< The bits that differ, in each row of nodes of each patch.
  std::array<Mesh<WidePixel>, 4> scratch_;
};

// The layers. Each is given a mesh of zeros.

using Scratch = std::array<Mesh<WidePixel>, 4>;

void cast_light(const PatchSurvey& survey, const Kernels& kernels, Scratch& scratch,
                Mesh<Pixel>& light);
void sound_depths(const PatchSurvey& survey, const Kernels& kernels, Mesh<Pixel>& depth);
void billow(const PatchSurvey& survey, const Sky& sky, const Mesh<Pixel>& light,
            const Kernels& kernels, Scratch& scratch, Mesh<Pixel>& smoke);

/// The least area that holds every node with a value, grown by a margin as far as the mesh goes.
Rect extent_of(const Mesh<WidePixel>& mesh, int margin, const Kernels& kernels);

}  // namespace scree::detail
