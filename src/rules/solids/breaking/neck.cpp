// Counts each cell's steps from whatever holds a structure. All the cells at one count then make a
// section, on which hangs whatever lies beyond them.
#include <algorithm>

#include "rules/solids/breaking/overload.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {
namespace {

/// In cells. Beyond so many, the rest of a structure is taken to be held.
constexpr std::size_t kLargestTested = 12'000;
/// A pin clamps all that lies within so many cells of it.
constexpr int kPinGrip = 6;

class Structure {
 public:
  Structure(const Site& site, Point start) : site_(site), cells_{start} {
    gather(
        site, cells_, [&](Point at) { return site.is_rigid(at, kBuilt); }, kLargestTested);
    for (const Point at : cells_) area_ = enclosing(area_, at);
    area_ = grown(area_, 1);
  }
  Structure(const Structure&) = delete;
  Structure& operator=(const Structure&) = delete;
  ~Structure() { erase(site_.world, site_.seen, cells_); }

  /// A thin line across a great world is not worth the memory.
  [[nodiscard]] bool is_testable() const {
    return std::int64_t{area_.width} * area_.height < 1 << 20;
  }

  void count_steps() {
    steps_.assign(static_cast<std::size_t>(area_.width) * area_.height, kUnreached);
    std::vector<Point> front;
    const auto start_from = [&](const auto& holds, int steps) {
      for (const Point at : cells_) {
        if (steps_of(at) != kUnreached || !holds(at)) continue;
        steps_of(at) = steps;
        front.push_back(at);
      }
    };
    start_from([&](Point at) { return (site_.grid.bond(at) & kPin) != 0; }, -kPinGrip);
    for (int steps = 1 - kPinGrip; steps <= 0 || !front.empty(); ++steps) {
      for (const Point at : std::exchange(front, {})) {
        for (const Point step : kHeadings) {
          if (!is_member(at + step) || steps_of(at + step) != kUnreached) continue;
          steps_of(at + step) = steps;
          front.push_back(at + step);
        }
      }
      if (steps == 0) start_from([&](Point at) { return is_borne(at); }, 0);
    }
  }

  /// Goes from beyond the start back to what holds it, taking in all that hangs on each section.
  void test(std::span<const Load> loads, int reach, std::vector<Point>& rubble) {
    const Point start = cells_.front();
    if (steps_of(start) == kUnreached) return;
    Twist hanging;
    Section section;
    Section weakest;
    double worst = 1;
    std::vector<Point> next{start};
    for (int steps = std::exchange(steps_of(start), kTaken); steps >= 0 && !next.empty(); --steps) {
      section.clear();
      std::vector<Point> taken = std::exchange(next, {});
      for (const Point at : taken) section.add(site_, at, vec(at));
      const double toughness = loads.empty() ? toughness_of(taken, reach == INT_MAX) : 1;
      take_beyond(steps, taken, next, section);
      for (const Point at : loads.empty() ? taken : std::span<const Point>())
        hanging.add({0, static_cast<double>(site_.element(at).density)}, vec(at));
      Twist whole = hanging;
      for (const Load& load : loads) {
        const Point at = nearest(load.at);
        if (is_member(at) && steps_of(at) == kTaken) whole.add(load.force, load.at);
      }
      const double strain =
          section.strain(whole.linear, whole.angular - cross(section.middle(), whole.linear)) /
          toughness;
      if (strain <= worst || length(section.middle() - vec(start)) > reach) continue;
      worst = strain;
      weakest = section;
    }
    weakest.give_way(rubble);
  }

 private:
  static constexpr int kUnreached = INT_MAX;
  static constexpr int kTaken = INT_MIN;

  /// Under its own weight what is tough would sag long before it parted, and masonry that has lost
  /// a support is pulled apart at its joints. A thin pane has none.
  [[nodiscard]] double toughness_of(std::span<const Point> section, bool lost_support) const {
    if (!site_.element(section[0]).brittle) return 5;
    return lost_support && section.size() > 3 ? 0.25 : 1;
  }

  /// Adds all that joins `taken` and is no nearer to what holds it. What is nearer goes to `next`.
  void take_beyond(int steps, std::vector<Point>& taken, std::vector<Point>& next,
                   Section& section) {
    for (std::size_t i = 0; i < taken.size(); ++i) {
      for (const Point step : kHeadings) {
        const Point at = taken[i] + step;
        if (!is_member(at) || steps_of(at) == kTaken) continue;
        const int own = std::exchange(steps_of(at), kTaken);
        (own < steps ? next : taken).push_back(at);
        if (own == steps) section.add(site_, at, vec(at));
      }
    }
  }

  [[nodiscard]] bool is_member(Point at) const {
    return area_.contains(at) && site_.seen.contains(site_.world, at);
  }
  int& steps_of(Point at) {
    return steps_[static_cast<std::size_t>(at.y - area_.y) * area_.width + at.x - area_.x];
  }

  [[nodiscard]] bool is_borne(Point at) const {
    const auto holds = [&](Point step) {
      return !is_member(at + step) &&
             (site_.anchors(at + step) || site_.is_rigid(at + step, kBuilt));
    };
    return std::any_of(kHeadings.begin(), kHeadings.end(), holds) ||
           bed_of(site_, at + Point{0, 1}).has_value();
  }

  const Site& site_;
  std::vector<Point> cells_;  ///< Those in `seen`.
  Rect area_;
  std::vector<int> steps_;
};

/// Of the solid that lies across from a lost cell, in cells, as far as `most`.
int thickness(const Site& site, Point lost, Point way, int most) {
  int cells = 0;
  while (cells < most && site.is_rigid(lost + way * (cells + 1), kBuilt)) ++cells;
  return site.anchors(lost + way * (cells + 1)) ? most : cells;
}

void test_thinnest(const Site& site, std::span<const Point> lost, std::vector<Point>& rubble) {
  constexpr int kThickestNeck = 12;
  int thinnest = kThickestNeck;
  Point neck;
  for (const Point at : lost) {
    for (const Point way : kSidesOfCell) {
      const int cells = thickness(site, at, way, thinnest);
      if (cells == 0 || cells == thinnest) continue;
      thinnest = cells;
      neck = at + way;
    }
  }
  if (thinnest < kThickestNeck) test_necks(site, neck, {}, thinnest + 2, rubble);
}

}  // namespace

void test_necks(const Site& site, Point start, std::span<const Load> loads, int reach,
                std::vector<Point>& rubble) {
  if (!site.is_rigid(start, kBuilt)) return;
  Structure structure(site, start);
  if (!structure.is_testable()) return;
  structure.count_steps();
  structure.test(loads, reach, rubble);
}

void test_what_is_left(const Site& site, std::span<const Point> lost, const Parting& parting,
                       bool after_blows) {
  // Fire and heat eat slowly, and leave a fluid behind. One look in so many steps is soon enough.
  constexpr int kStepsBetweenLooks = 16;
  if (lost.empty()) return;
  const auto is_sudden = [&](Point at) { return site.key(at) == kEmptyKey; };
  const bool at_once = after_blows || std::all_of(lost.begin(), lost.end(), is_sudden);
  std::vector<Point> rubble;
  if (at_once || site.grid.clock.steps % kStepsBetweenLooks == 0) test_thinnest(site, lost, rubble);

  // Trimming the tip off a ledge must not bring the rest down.
  if (after_blows || !parting.freed) {
    std::vector<Point> left = parting.cells;
    std::erase_if(left, [&](Point at) { return !site.is_rigid(at, kBuilt); });
    if (parting.hanging) {
      test_necks(site, *parting.hanging, {}, INT_MAX, rubble);
    } else if (at_once && !left.empty()) {
      const auto [highest, lowest] = std::minmax_element(left.begin(), left.end(), comes_before);
      for (const Point at : {*highest, *lowest}) test_necks(site, at, {}, INT_MAX, rubble);
    }
  }
  for (const Point at : rubble) {
    if (site.is_rigid(at, kBuilt)) crumble(site, at);
  }
}

}  // namespace scree::detail::rigid
