// Light, smoke and depth are smooth, so they are worked out on a coarse mesh and interpolated.
#pragma once

#include <vector>

#include "render/pixel.h"
#include "render/sampler.h"

namespace scree::detail {

/// A node of a mesh stands for this many pixels each way.
inline constexpr int kNode = 4;
inline constexpr int kNodesInPatch = kPatch / kNode;

/// A value for each node, within a border one node wide.
template <typename T>
class Mesh {
 public:
  /// Every value becomes `all`, in the border too.
  void resize(Size size, T all = 0) {
    size_ = size;
    values_.assign(static_cast<std::size_t>(pitch()) * (size.height + 2), all);
  }
  void clear() { resize(size_); }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Index pitch() const { return size_.width + 2; }
  [[nodiscard]] T* row(int y) { return &values_[(y + 1) * pitch() + 1]; }
  [[nodiscard]] const T* row(int y) const { return &values_[(y + 1) * pitch() + 1]; }

 private:
  Size size_{};
  std::vector<T> values_;
};

}  // namespace scree::detail
