#include "render/atmosphere.h"

#include <utility>

#include "render/blend.h"

namespace scree::detail {
namespace {

/// Halfway between two pixels, channel by channel.
Pixel average(Pixel a, Pixel b) { return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F); }

/// Over a row of a patch's nodes, and one more on each side.
template <typename Value>
Pixel all_bits(const Value& value) {
  Pixel bits = 0;
  for (Index x = 0; x < kNodesInPatch; ++x) bits |= value(x);
  return bits | value(-1) | value(kNodesInPatch);
}

/// The rows of a patch's pixels that a row of nodes has a share in.
Mask rows_beside(int y) {
  return span_of(std::max(y * kNode - kNode / 2, 0),
                 std::min(y * kNode + kNode * 3 / 2, kPatch) - 1);
}

void repeat_edges(Mesh<Pixel>& mesh) {
  const Size size = mesh.size();
  for (int y = 0; y < size.height; ++y) {
    mesh.row(y)[-1] = mesh.row(y)[0];
    mesh.row(y)[size.width] = mesh.row(y)[size.width - 1];
  }
  std::copy_n(mesh.row(0) - 1, mesh.pitch(), mesh.row(-1) - 1);
  std::copy_n(mesh.row(size.height - 1) - 1, mesh.pitch(), mesh.row(size.height) - 1);
}

}  // namespace

Rect extent_of(const Mesh<WidePixel>& mesh, int margin, const Kernels& kernels) {
  const Size size = mesh.size();
  Point first{size.width, size.height};
  Point last{-1, -1};
  with_vectors(kernels, [&] {
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; x += kNodesInPatch) {
        if (!any_set(mesh.row(y) + x, kNodesInPatch)) continue;
        first = {std::min(first.x, x), std::min(first.y, y)};
        last = {std::max(last.x, x + kNodesInPatch - 1), y};
      }
    }
  });
  if (last.y < 0) return {};
  return intersect(grown({first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y}, margin),
                   {0, 0, size.width, size.height});
}

void Atmosphere::restart(Size size) {
  for (Mesh<Pixel>& layer : now_) layer.resize(size);
  for (Mesh<Pixel>& layer : before_) layer.resize(size);
}

void Atmosphere::update(const PatchSurvey& survey, const Sky& sky, Effects effects,
                        const Kernels& kernels) {
  std::swap(now_, before_);
  auto& [light, depth, smoke] = now_;
  light.clear();
  smoke.clear();
  if (effects == Effects::kAll) cast_light(survey, kernels, scratch_, light);
  sound_depths(survey, kernels, depth);
  billow(survey, sky, light, kernels, scratch_, smoke);
  for (int y = 0; y < light.size().height; ++y) {
    add_up(survey.gusts.row(y), light.row(y), light.size().width);
  }
  for (Mesh<Pixel>& layer : now_) repeat_edges(layer);
  find_changes();
}

// Whole rows first, which is the order that memory likes.
void Atmosphere::find_changes() {
  const Size size = now_[0].size();
  changes_.resize({size.width / kNodesInPatch, size.height});
  for (int layer = 0; layer < kLayers; ++layer) {
    for (int y = -1; y <= size.height; ++y) {
      const Pixel* const now = now_[layer].row(y);
      const Pixel* const before = before_[layer].row(y);
      if (std::equal(now, now + size.width, before)) continue;
      for (int x = 0; x < size.width; x += kNodesInPatch) {
        changes_.row(y)[x / kNodesInPatch] |=
            all_bits([&](Index i) { return now[x + i] ^ before[x + i]; });
      }
    }
  }
}

Mask Atmosphere::changed_rows(Point node) const {
  Mask rows = 0;
  for (int y = -1; y <= kNodesInPatch; ++y) {
    if (changes_.row(node.y + y)[node.x / kNodesInPatch] != 0) rows |= rows_beside(y);
  }
  return rows;
}

Atmosphere::Contents Atmosphere::contents(Layer layer, Point node) const {
  Contents contents;
  for (int y = -1; y <= kNodesInPatch; ++y) {
    const Pixel* const row = mesh(layer).row(node.y + y) + node.x;
    const Pixel bits = all_bits([&](Index x) { return row[x]; });
    contents.rows |= bits != 0 ? rows_beside(y) : 0;
    contents.alpha_rows |= alpha_of(bits) != 0 ? rows_beside(y) : 0;
  }
  return contents;
}

// A node lies in the middle of its four pixels, which are an eighth or three eighths of the way
// to the node on their side.
void Atmosphere::stretch(Layer layer, Point node, Pixel* __restrict pixels) const {
  const Pixel* const from = mesh(layer).row(node.y) + node.x;
  for (std::ptrdiff_t i = 0; i < kNodesInPatch; ++i) {
    const Pixel left_half = average(from[i], from[i - 1]);
    const Pixel right_half = average(from[i], from[i + 1]);
    const Pixel left_quarter = average(from[i], left_half);
    const Pixel right_quarter = average(from[i], right_half);
    pixels[i * kNode] = average(left_quarter, left_half);
    pixels[i * kNode + 1] = average(left_quarter, from[i]);
    pixels[i * kNode + 2] = average(right_quarter, from[i]);
    pixels[i * kNode + 3] = average(right_quarter, right_half);
  }
}

}  // namespace scree::detail
