// Up close every slope is a flight of steps, on which nothing would slide or roll. So each open
// side of a cell takes the line that fits the outline around it, for as far as that runs straight.
#pragma once

#include <array>

#include "rules/solids/vec.h"

namespace scree::detail::rigid {

struct Surface {
  Vec point;
  Vec normal;    ///< Outward.
  int span = 0;  ///< How far it runs straight on its shorter side: 0 at a corner.
};

/// The heights of an outline on both sides of one cell, seen from the way `out`.
class Profile {
 public:
  static constexpr int kReach = 10;

  template <typename Solid>
  Profile(const Solid& solid, Point cell, Point out) : cell_(cell), out_(out) {
    for (const int way : {-1, 1}) {
      Point at = cell;
      int height = 0;
      for (int i = 1; i <= kReach; ++i) {
        at = at + beside(out) * way;
        const int rise = solid(at + out) ? 1 : solid(at) ? 0 : -1;
        at = at + out * rise;
        if ((rise > 0 && solid(at + out)) || (rise < 0 && !solid(at))) break;
        heights_[kReach + i * way] = height += rise;
        level_ = level_ && rise == 0;
        (way < 0 ? back_ : ahead_) = i;
      }
    }
    if (!level_) fit();
  }

  [[nodiscard]] int length() const { return back_ + ahead_; }
  [[nodiscard]] bool runs_toward(Point way) const {
    return (way == beside(out_) ? ahead_ : back_) > 0;
  }
  /// The point of its line that is nearest to another.
  [[nodiscard]] Surface surface_near(Vec point) const;

 private:
  void fit();
  [[nodiscard]] bool fit_whole();

  Point cell_;
  Point out_;
  std::array<int, 2 * kReach + 1> heights_{};
  int back_ = 0;
  int ahead_ = 0;
  bool level_ = true;
  double height_ = 0;
  double slope_ = 0;
};

/// Of the side `out` of a solid cell, which must be open. `solid(point)` is asked anywhere nearby.
template <typename Solid>
Surface surface_of(const Solid& solid, Point cell, Point out) {
  Profile best(solid, cell, out);
  // The riser of a step belongs to the slope that its tread shows.
  for (const int way : {-1, 1}) {
    const Point tread = beside(out) * way;
    if (solid(cell + tread)) continue;
    const Profile other(solid, cell, tread);
    if (other.runs_toward(out) && other.length() > best.length()) best = other;
  }
  return best.surface_near(vec(cell) + vec(out) * 0.5);
}

}  // namespace scree::detail::rigid
