#include "rules/flow/poisson.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"

namespace scree::detail {
namespace {

using Level = Poisson::Level;

constexpr std::array kArrays{&Level::east,     &Level::south,      &Level::inverse,
                             &Level::residual, &Level::correction, &Level::smoothed};
/// The ends of a coarse level's spans are multiples of this.
constexpr int kCoarseBlock = 8;
constexpr int kSpareRows = 2;

/// A half would be exact for a smooth answer. More holds back the overshoot of square blocks.
constexpr float kCoarseScale = 0.55F;
/// A sealed vessel's pressure is free to be anything, which this keeps from running away.
constexpr float kCoarseLeak = 1.0002F;

constexpr int round_up(int value, int block) { return (value + block - 1) / block * block; }

/// What flows into a cell from its neighbours' values.
[[gnu::always_inline]] inline float around(const float* east, const float* south, Index stride,
                                           const float* values, Index i) {
  return (east[i] * values[i + 1] + east[i - 1] * values[i - 1]) +
         (south[i] * values[i + stride] + south[i - stride] * values[i - stride]);
}

/// The first round of smoothing, from an answer of 0.
void start_smoothing(const Level& level, const Span& span) {
  for_each_lane(level.first(span), level.end(span),
                [smoothed = level.smoothed, residual = level.residual,
                 inverse = level.inverse](Index i) { smoothed[i] = residual[i] * inverse[i]; });
}

void finish_smoothing(const Level& level, const Span& span) {
  for_each_lane(
      level.first(span), level.end(span),
      [east = level.east, south = level.south, stride = level.stride, smoothed = level.smoothed,
       residual = level.residual, inverse = level.inverse, correction = level.correction](Index i) {
        correction[i] = (1 - Poisson::kDamping) * smoothed[i] +
                        inverse[i] * (residual[i] + around(east, south, stride, smoothed, i));
      });
}

/// Leaves in `correction` the residual that the first smoothing has not removed.
void find_remainder(const Level& level, const Span& span) {
  for_each_lane(
      level.first(span), level.end(span),
      [east = level.east, south = level.south, stride = level.stride, smoothed = level.smoothed,
       residual = level.residual, inverse = level.inverse, correction = level.correction](Index i) {
        const float left =
            (1 - Poisson::kDamping) * residual[i] + around(east, south, stride, smoothed, i);
        correction[i] = inverse[i] > 0 ? left : 0;
      });
}

/// Calls `visit(own, upper, lower)` for each coarse cell of a span, with the left cells of the two
/// fine pairs that it stands for.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_block(const Level& fine, const Level& coarse,
                                                  const Span& span, Visit visit) {
  const Index own = span.y * coarse.stride;
  const Index upper = Index{2} * span.y * fine.stride;
  const Index lower = upper + fine.stride;
  for_each_lane(span.left, span.right,
                [=](Index x) { visit(own + x, upper + 2 * x, lower + 2 * x); });
}

void halve(const std::vector<Span>& fine, std::vector<Span>& coarse) {
  coarse.clear();
  for (std::size_t i = 0; i < fine.size();) {
    const int y = fine[i].y / 2;
    const std::size_t row = coarse.size();
    for (; i < fine.size() && fine[i].y / 2 == y; ++i) {
      coarse.push_back({y, fine[i].left / 2 / kCoarseBlock * kCoarseBlock,
                        round_up(fine[i].right / 2, kCoarseBlock)});
    }
    sort_all(std::span(coarse).subspan(row),
             [](const Span& a, const Span& b) { return a.left < b.left; });
    std::size_t last = row;
    for (std::size_t next = row + 1; next < coarse.size(); ++next) {
      if (coarse[next].left > coarse[last].right) {
        coarse[++last] = coarse[next];
      } else {
        coarse[last].right = std::max(coarse[last].right, coarse[next].right);
      }
    }
    coarse.resize(last + 1);
  }
}

}  // namespace

bool Poisson::reserve(const Grid& grid) {
  std::vector<Size> shapes{{static_cast<int>(grid.stride()), grid.size().height}};
  for (Size size = grid.size(); size.width > 2 || size.height > 2;) {
    size = {(size.width + 1) / 2, (size.height + 1) / 2};
    shapes.push_back({round_up(size.width, 2 * kCoarseBlock) + kCoarseBlock, size.height});
  }
  // An odd number of cache lines keeps the arrays from competing for the same ones.
  const auto floats_in = [](Size shape) {
    return (static_cast<std::size_t>(shape.width) * (shape.height + 2 * kSpareRows) / 16 | 1) * 16;
  };
  std::size_t floats = floats_in(shapes[0]);
  for (const Size shape : shapes) floats += kArrays.size() * floats_in(shape);
  buffer_ = Buffer(floats * sizeof(float));
  if (!buffer_) return false;

  auto* next = buffer_.as<float>();
  const auto take = [&](Size shape) {
    return std::exchange(next, next + floats_in(shape)) + Index{kSpareRows} * shape.width;
  };
  heading_ = take(shapes[0]);
  levels_.assign(shapes.size(), {});
  for (std::size_t depth = 0; depth < shapes.size(); ++depth) {
    levels_[depth].stride = shapes[depth].width;
    for (const auto array : kArrays) levels_[depth].*array = take(shapes[depth]);
  }
  return true;
}

void Poisson::set_spans(Level& level, const std::vector<Span>& spans) const {
  const auto clear = [&](Index first, Index end) {
    if (first >= end) return;
    for (const auto array : kArrays) std::fill(level.*array + first, level.*array + end, 0.F);
    if (&level == levels_.data()) std::fill(heading_ + first, heading_ + end, 0.F);
  };
  auto kept = spans.begin();
  for (const Span& old : level.spans) {
    Index from = level.first(old);
    while (kept != spans.end() && level.end(*kept) <= from) ++kept;
    for (auto next = kept; next != spans.end() && level.first(*next) < level.end(old); ++next) {
      clear(from, level.first(*next));
      from = level.end(*next);
    }
    clear(from, level.end(old));
  }

  level.spans = spans;
  level.bands.clear();
  level.cells = 0;
  for (std::size_t i = 0; i < spans.size(); ++i) {
    if (i == 0 || spans[i].y / kBandRows != spans[i - 1].y / kBandRows) level.bands.push_back(i);
    level.cells += spans[i].right - spans[i].left;
  }
  level.bands.push_back(spans.size());
}

void Poisson::cover(const std::vector<Span>& spans, const StepOptions& options) {
  options_ = &options;
  set_spans(levels_[0], spans);
  for (std::size_t depth = 1; depth < levels_.size(); ++depth) {
    halve(levels_[depth - 1].spans, coarser_);
    set_spans(levels_[depth], coarser_);
  }
}

void Poisson::coarsen(const Level& fine, const Level& coarse) const {
  const auto merge = [east = fine.east, south = fine.south, inverse = fine.inverse,
                      stride = fine.stride, merged_east = coarse.east, merged_south = coarse.south,
                      merged_inverse = coarse.inverse](Index own, Index upper, Index lower) {
    const auto joint = [&](const float* faces, Index a, Index b) {
      const float face = faces[a];
      return least(inverse[a], inverse[b]) > 0 ? face : 0;
    };
    const auto across = [&](Index i) { return joint(east, i, i + 1); };
    const auto down = [&](Index i) { return joint(south, i, i + stride); };
    const auto all_faces = [&](Index i) {
      const float sum = kDamping / most(inverse[i], 1e-20F);
      return inverse[i] > 0 ? sum : 0;
    };
    const float all =
        (all_faces(upper) + all_faces(upper + 1)) + (all_faces(lower) + all_faces(lower + 1));
    const float inner = (across(upper) + across(lower)) + (down(upper) + down(upper + 1));
    const float outer = all - 2 * inner;
    merged_east[own] = kCoarseScale * (across(upper + 1) + across(lower + 1));
    merged_south[own] = kCoarseScale * (down(lower) + down(lower + 1));
    merged_inverse[own] = outer > all / 4096 ? kDamping / (kCoarseScale * kCoarseLeak * outer) : 0;
  };
  for_each_band(coarse, [&](int band) {
    for_each_span_of(coarse, band, [&](const Span& s) { for_each_block(fine, coarse, s, merge); });
  });
}

void Poisson::correct(std::size_t depth) const {
  if (depth + 1 == levels_.size()) return;
  const Level& fine = levels_[depth];
  const Level& coarse = levels_[depth + 1];
  const auto over = [&](const Level& level, const auto& visit) {
    for_each_band(level, [&](int band) { for_each_span_of(level, band, visit); });
  };
  over(fine, [&](const Span& span) { find_remainder(fine, span); });
  over(coarse, [&](const Span& span) {
    for_each_block(fine, coarse, span,
                   [from = fine.correction, to = coarse.residual](Index own, Index a, Index b) {
                     to[own] = (from[a] + from[a + 1]) + (from[b] + from[b + 1]);
                   });
    start_smoothing(coarse, span);
  });
  correct(depth + 1);
  over(coarse, [&](const Span& span) {
    finish_smoothing(coarse, span);
    for_each_block(fine, coarse, span,
                   [from = coarse.correction, to = fine.smoothed, inverse = fine.inverse](
                       Index own, Index upper, Index lower) {
                     const float more = from[own];
                     const auto add = [&](Index i) { to[i] += inverse[i] > 0 ? more : 0; };
                     add(upper);
                     add(upper + 1);
                     add(lower);
                     add(lower + 1);
                   });
  });
}

template <typename Visit>
double Poisson::sum_over_spans(const Visit& visit) {
  sums_.assign(finest().bands.size() - 1, 0);
  for_each_band(finest(), [&](int band) {
    DotProduct sum;
    for_each_span_of(finest(), band, [&](const Span& span) { visit(span, sum); });
    sums_[band] = sum.total();
  });
  double total = 0;
  for (const double sum : sums_) total += sum;
  return total;
}

void Poisson::begin_solving() {
  for (std::size_t depth = 1; depth < levels_.size(); ++depth) {
    coarsen(levels_[depth - 1], levels_[depth]);
  }
  for_each_span([residual = finest().residual, smoothed = finest().smoothed,
                 inverse = finest().inverse](Index first, Index end) {
    for_each_lane(first, end, [=](Index i) { smoothed[i] = residual[i] * inverse[i]; });
  });
  before_ = 0;
}

bool Poisson::solve_a_round(std::int32_t* values, std::int32_t bound, double tolerance) {
  const Level& level = finest();
  float* const heading = heading_;
  float* const residual = level.residual;
  float* const smoothed = level.smoothed;
  float* const correction = level.correction;
  const float* const inverse = level.inverse;
  correct(0);
  const double now = sum_over_spans([&](const Span& span, DotProduct& sum) {
    finish_smoothing(level, span);
    sum.add(residual, correction, level.first(span), level.end(span));
  });
  if (!(now > 0)) return false;
  const auto kept = static_cast<float>(before_ > 0 ? now / before_ : 0);
  before_ = now;
  for_each_span([=](Index first, Index end) {
    for_each_lane(first, end, [=](Index i) { heading[i] = correction[i] + kept * heading[i]; });
  });
  const double curvature = sum_over_spans([&](const Span& span, DotProduct& sum) {
    for_each_lane(level.first(span), level.end(span),
                  [=, east = level.east, south = level.south, stride = level.stride](Index i) {
                    const auto from = [&](float face, Index other) {
                      return face * (heading[i] - heading[other]);
                    };
                    const float out =
                        (from(east[i], i + 1) + from(east[i - 1], i - 1)) +
                        (from(south[i], i + stride) + from(south[i - stride], i - stride));
                    correction[i] = inverse[i] > 0 ? out : 0;
                  });
    sum.add(heading, correction, level.first(span), level.end(span));
  });
  if (!(curvature > 0)) return false;
  for_each_span([=, length = static_cast<float>(now / curvature)](Index first, Index end) {
    for_each_lane(first, end, [=](Index i) {
      const int change = rounded(length * heading[i], static_cast<float>(bound) / 2);
      values[i] = within(values[i] + change, bound);
      residual[i] -= length * correction[i];
      smoothed[i] = residual[i] * inverse[i];
    });
  });
  return now >= tolerance * level.cells;
}

}  // namespace scree::detail
