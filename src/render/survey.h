// What the patches of a picture hold, node by node.
#pragma once

#include <vector>

#include "render/mesh.h"
#include "render/styles.h"

namespace scree::detail {

/// A cell of flame, which is drawn out behind it.
struct Flame {
  Point at;
  Point trail;  ///< From one part of it to the next, in 16ths of a pixel.
  Pixel color;
};

struct Patch {
  bool stale = true;            ///< Its cells may have changed since it was surveyed.
  bool has_new_flames = false;  ///< It had or has any, and was surveyed for this picture.
  Tally contents = 0;           ///< All the bits of its nodes.

  // Of its rows.
  Mask shown_rows = 0;       ///< Any cell shows as one.
  Mask touched_rows = 0;     ///< Their cells, or those next to them, may have changed.
  Mask due_rows = ~Mask{0};  ///< Their pixels may have changed since they were drawn.
  Mask churning_rows = 0;    ///< They change with time alone.
  Mask flame_rows = 0;
  Mask covered_rows = 0;

  std::vector<Flame> flames;

  [[nodiscard]] bool has(Tally kinds) const { return (contents & field(kinds)) != 0; }
  [[nodiscard]] bool has_wisps() const { return has(kStopsSmoke) && has(kRadiates); }
  /// Those in which single cells make a difference, and not just the atmosphere and the flames.
  [[nodiscard]] Mask detailed_rows() const { return has_wisps() ? ~Mask{0} : shown_rows; }
};

class PatchSurvey {
 public:
  /// Starts again on some patches, all stale, of a world of so many pixels.
  void restart(Rect area, Size world);
  /// Looks again at some pixels: patches side by side, cut to the world.
  void update(Rect run, Sampler& sampler, const Styles& styles, const View& view);

  /// In patches, from the world's corner. The meshes start at its corner.
  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] Patch& patch(Point at) { return patches[number_of(at)]; }
  [[nodiscard]] const Patch& patch(Point at) const { return patches[number_of(at)]; }
  /// The node of a pixel.
  [[nodiscard]] Point node_of(Point pixel) const {
    return {pixel.x / kNode - area_.x * kNodesInPatch, pixel.y / kNode - area_.y * kNodesInPatch};
  }
  [[nodiscard]] Tally tally_at(Point node) const { return tallies.row(node.y)[node.x]; }

  std::vector<Patch> patches;
  /// The nodes that lie wholly in the world. The rest would pass for open sky.
  Size whole{};
  Mesh<Tally> tallies;
  Mesh<WidePixel> lights;  ///< Its alpha counts the flames.
  Mesh<WidePixel> smoke;   ///< Premultiplied.
  /// The brightness of a wave of pressure. Its alpha is how much the air shimmers.
  Mesh<Pixel> gusts;

 private:
  [[nodiscard]] std::size_t number_of(Point at) const {
    return static_cast<std::size_t>(at.y - area_.y) * area_.width + at.x - area_.x;
  }
  void add_row(const Samples& row, Mask cells, Point at, const Sampler& sampler,
               const Styles& styles);
  void add_aura(const Samples& row, Point at, int x, const Sampler& sampler, const Styles& styles);
  void add_air(Point at, int count, const Sampler& sampler);

  Rect area_{};
};

}  // namespace scree::detail
