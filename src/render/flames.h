// Cells of flame are drawn out along the wind and summed, so that they join up into tongues whose
// colour follows from how thick they are.
#pragma once

#include "render/blend.h"
#include "render/survey.h"

namespace scree::detail {

/// Whether any flame that was surveyed anew, or is gone, could show in a patch.
bool is_near_new_flames(const PatchSurvey& survey, Point patch);

/// Those of one patch.
class Flames {
 public:
  Flames(const PatchSurvey& survey, const Sampler& sampler, const Styles& styles)
      : survey_(survey), sampler_(sampler), styles_(styles) {}

  void gather(Point patch);

  /// Those that they reach.
  [[nodiscard]] Mask rows() const { return rows_; }
  /// The row that starts at `at`, premultiplied. `time` is in steps.
  void paint(Point at, unsigned time, Row& pixels) const;

 private:
  /// A dab spreads so many pixels to each side.
  static constexpr int kSpread = 3;
  static constexpr int kWidth = kPatch + 2 * (kSpread + 1);
  using Dabs = std::array<WidePixel, kWidth>;

  [[nodiscard]] bool is_wall(Point pixel) const;
  void draw_out(const Flame& flame, Point corner);
  void spread(Point at, Row& sums) const;

  const PatchSurvey& survey_;
  const Sampler& sampler_;
  const Styles& styles_;
  /// From the row above the patch to the one below, since each shows in its neighbours too.
  std::array<Dabs, kPatch + 2> dabs_{};
  Mask rows_ = 0;
  bool walled_ = false;
};

}  // namespace scree::detail
