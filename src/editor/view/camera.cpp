#include "editor/view/camera.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace scree::editor {
namespace {

constexpr std::array<double, 20> kZoomStops{
    1. / 32, 1. / 16, 1. / 12, 1. / 8, 1. / 6, 1. / 4, 1. / 3, 1. / 2, 1,  2,
    3,       4,       6,       8,      12,     16,     24,     32,     48, 64};

/// A whole number of pixels a cell is crisper, and worth this much of the largest size that fits.
constexpr double kLeastWholeFit = 0.8;
/// From three pixels a cell up, uneven cells hardly show.
constexpr double kLeastWholeFitOfBigCells = 0.9;

/// Bounds the length of a stroke, wherever a shell says that the pointer is.
constexpr double kFarthestCell = 2.0 * kMaxWorldSide;

int whole_cells(double cells) {
  return static_cast<int>(std::floor(std::fmin(std::fmax(cells, -kFarthestCell), kFarthestCell)));
}

}  // namespace

void Camera::resize(Size view, Insets insets) {
  const Spot before = middle();
  view_ = {std::max(view.width, 1), std::max(view.height, 1)};
  insets_ = insets;
  if (fitted_) return fit();
  pan(middle().x - before.x, middle().y - before.y);
}

void Camera::show_world(Size world) {
  if (world == world_) return;
  world_ = world;
  fit();
}

void Camera::fit() {
  scale_ = fitting_scale();
  origin_ = {middle().x - world_.width * scale_ / 2, middle().y - world_.height * scale_ / 2};
  fitted_ = true;
}

void Camera::pan(double right, double down) {
  // The world always covers the middle of the view, so that it cannot be lost.
  const Spot mid = middle();
  origin_.x = std::clamp(origin_.x + right, mid.x - world_.width * scale_, mid.x);
  origin_.y = std::clamp(origin_.y + down, mid.y - world_.height * scale_, mid.y);
  fitted_ = false;
}

void Camera::zoom(double factor, Spot about) { set_scale(scale_ * factor, about); }

void Camera::zoom_by_stops(int stops, Spot about) {
  // A stop that is hardly another size is passed over.
  constexpr double kLeastChange = 1.05;
  double scale = scale_;
  for (const double stop : kZoomStops) {
    if (stops > 0 && stop > scale * kLeastChange) {
      scale = stop;
      --stops;
    }
  }
  for (auto stop = kZoomStops.rbegin(); stop != kZoomStops.rend(); ++stop) {
    if (stops < 0 && *stop * kLeastChange < scale) {
      scale = *stop;
      ++stops;
    }
  }
  set_scale(scale, about);
}

void Camera::settle(Spot about) {
  if (!fitted_ && scale_ > 1 && scale_ != fitting_scale()) set_scale(std::round(scale_), about);
}

void Camera::set_scale(double scale, Spot about) {
  if (scale == scale_) return;
  if (!(scale > fitting_scale())) return fit();
  scale = std::min(scale, std::max(kZoomStops.back(), fitting_scale()));
  const double growth = scale / scale_ - 1;
  scale_ = scale;
  pan((origin_.x - about.x) * growth, (origin_.y - about.y) * growth);
}

Rect Camera::free_area() const {
  const Rect free{insets_.left, insets_.top, view_.width - insets_.left - insets_.right,
                  view_.height - insets_.top - insets_.bottom};
  return free.empty() ? Rect{0, 0, view_.width, view_.height} : free;
}

Spot Camera::middle() const {
  const Rect free = free_area();
  return {free.x + free.width / 2.0, free.y + free.height / 2.0};
}

double Camera::fitting_scale() const {
  const Rect free = free_area();
  const double exact = std::min(static_cast<double>(free.width) / world_.width,
                                static_cast<double>(free.height) / world_.height);
  const double least = exact < 3 ? kLeastWholeFit : kLeastWholeFitOfBigCells;
  return std::floor(exact) >= exact * least ? std::floor(exact) : exact;
}

// The origin is rounded wherever it is used, so that cells begin on pixels.
Point Camera::cell_at(Spot spot) const {
  return {whole_cells((spot.x - std::round(origin_.x)) / scale_),
          whole_cells((spot.y - std::round(origin_.y)) / scale_)};
}

Box Camera::box_of(Rect cells) const {
  return {static_cast<float>(std::round(origin_.x) + cells.x * scale_),
          static_cast<float>(std::round(origin_.y) + cells.y * scale_),
          static_cast<float>(cells.width * scale_), static_cast<float>(cells.height * scale_)};
}

View Camera::view() const {
  const int stride = std::max(1, static_cast<int>(std::ceil(1 / scale_ - 0.25)));
  const Point first = cell_at({0, 0});
  const Point last = cell_at({view_.width - 0.5, view_.height - 0.5});
  const int x = std::clamp(first.x, 0, world_.width - 1) / stride * stride;
  const int y = std::clamp(first.y, 0, world_.height - 1) / stride * stride;
  return {.area = {x, y, std::clamp(last.x + 1, x + 1, world_.width) - x,
                   std::clamp(last.y + 1, y + 1, world_.height) - y},
          .stride = stride};
}

}  // namespace scree::editor
