// Solves Poisson's equation on any part of a grid: conjugate gradients, preconditioned by a
// multigrid. Its floats are scratch, and are worked on in an order that no thread or vector
// changes.
#pragma once

#include <functional>
#include <vector>

#include "rules/lanes.h"
#include "rules/sweep.h"

namespace scree::detail {

/// Part of a row. On the finest level its ends are multiples of `DotProduct::kLanes`.
struct Span {
  int y;
  int left;
  int right;
};

class Poisson {
 public:
  /// Rows are shared among threads in bands of this many.
  static constexpr int kBandRows = 16;

  /// One resolution. All is 0 outside its spans.
  struct Level {
    Index stride = 0;
    std::vector<Span> spans;         ///< Row by row, from the left.
    std::vector<std::size_t> bands;  ///< Where each begins in `spans`, and where the last ends.
    int cells = 0;

    /// How readily the faces on a cell's right and below it let things through.
    float* east = nullptr;
    float* south = nullptr;
    /// `kDamping` over the sum of a cell's four faces, or 0 where the answer is fixed at 0.
    float* inverse = nullptr;
    float* residual = nullptr;
    float* correction = nullptr;
    float* smoothed = nullptr;

    [[nodiscard]] Index first(const Span& span) const { return span.y * stride + span.left; }
    [[nodiscard]] Index end(const Span& span) const { return span.y * stride + span.right; }
  };

  /// Of each round of Jacobi smoothing.
  static constexpr float kDamping = 0.8F;

  /// The finest level has the grid's own indices. False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const { return buffer_.bytes(); }

  /// Begins a problem. The caller fills the finest level's faces, `inverse` and `residual` all over
  /// these spans. Until it calls `solve`, it may use `correction`, `smoothed` and `heading` there.
  void cover(const std::vector<Span>& spans, const StepOptions& options);
  [[nodiscard]] const Level& finest() const { return levels_[0]; }
  [[nodiscard]] float* heading() const { return heading_; }

  /// Calls `visit(first, end)` for each span of the finest level, on any thread.
  template <typename Visit>
  void for_each_span(const Visit& visit) const {
    for_each_band(finest(), [&](int band) {
      for_each_span_of(finest(), band,
                       [&](const Span& s) { visit(finest().first(s), finest().end(s)); });
    });
  }

  void begin_solving();
  /// Adds to `values` what brings them nearer to the answer. Returns whether more is worth doing:
  /// until the mean of the residual's square, as the preconditioner weighs it, is within
  /// `tolerance`.
  bool solve_a_round(std::int32_t* values, std::int32_t bound, double tolerance);

 private:
  template <typename Visit>
  void for_each_band(const Level& level, const Visit& visit) const {
    options_->share(static_cast<int>(level.bands.size()) - 1, level.cells / kCellsToSegment,
                    [&](int band) { with_vectors(*options_->kernels, [&] { visit(band); }); });
  }
  template <typename Visit>
  static void for_each_span_of(const Level& level, int band, const Visit& visit) {
    for (std::size_t i = level.bands[band]; i < level.bands[band + 1]; ++i) visit(level.spans[i]);
  }
  /// Adds up what `visit(span, sum)` adds for each span of the finest level.
  template <typename Visit>
  double sum_over_spans(const Visit& visit);

  void set_spans(Level& level, const std::vector<Span>& spans) const;
  void coarsen(const Level& fine, const Level& coarse) const;
  /// Corrects `smoothed` by the coarser levels.
  void correct(std::size_t depth) const;

  /// A pass over this many cells is about as much work as a rule's visit to a segment.
  static constexpr int kCellsToSegment = 24;

  Buffer buffer_;
  std::vector<Level> levels_;
  float* heading_ = nullptr;
  double before_ = 0;  ///< That square's sum in the last round.
  const StepOptions* options_ = nullptr;
  std::vector<Span> coarser_;
  std::vector<double> sums_;  ///< By band.
};

}  // namespace scree::detail
