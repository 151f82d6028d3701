// What a creature notices, and which way that sends it. Walls do not hide a thing, any more than
// they would its smell.
#include <cstdlib>

#include "rules/life/animal.h"

namespace scree::detail {
namespace {

constexpr int kHighestRoof = 32;

bool may_be_about(const Strip& strip, const Selection& kinds) {
  const std::vector<ElementId>& present = strip.present.all();
  return !kinds.empty() &&
         (strip.present.has_pending() ||
          std::any_of(present.begin(), present.end(), [&](ElementId id) { return kinds[id]; }));
}

}  // namespace

std::optional<Point> Animal::nearest(const Selection& kinds) const {
  if (!may_be_about(strip_, kinds)) return {};
  // A walker has no use for what is far above or below it.
  const bool roams = own_.gait >= Gait::kFly;
  const int rows = roams ? own_.sight : std::min(own_.sight, own_.height + own_.climbs / 2 + 2);
  std::optional<Point> best;
  int reach = own_.sight;
  for (int turn = 0; turn <= 2 * rows && (turn + 1) / 2 <= reach; ++turn) {
    const int down = turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2;
    if (!bounds_.contains({at_.x, at_.y + down})) continue;
    const Cell* const row = strip_.planes.cells + strip_.index({0, at_.y + down});
    const int across = reach - std::abs(down);
    for (int x = std::max(at_.x - across, 0); x <= std::min(at_.x + across, bounds_.width - 1);
         ++x) {
      if (row[x] == 0 || !kinds[element_of(row[x])]) continue;
      const int distance = std::abs(x - at_.x) + std::abs(down);
      // Of two that are as near, it keeps to the one ahead.
      if (distance == 0 || distance > reach ||
          (best && distance == reach && (x - at_.x) * side() <= 0))
        continue;
      best = {x - at_.x, down};
      reach = distance;
    }
  }
  return best;
}

int Animal::kin_in_sight() const {
  const Rect area = intersect(grown({at_.x, at_.y, 1, 1}, own_.sight), bounds_);
  int kin = -1;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) kin += strip_.element({x, y}) == id_ ? 1 : 0;
  }
  return kin;
}

bool Animal::has_roof(Point at) const {
  for (int up = own_.height; up < kHighestRoof && up <= at.y; ++up) {
    if (key({at.x, at.y - up}) == kFixedKey)
      return up > own_.height || is_open({at.x, at.y - up + 1});
  }
  return false;
}

bool Animal::sees_downpour() const {
  constexpr int kLeastDrops = 2;
  if (!may_be_about(strip_, own_.shelters_from)) return false;
  const Rect sky =
      intersect({at_.x - own_.sight, at_.y - kMaxSight, 2 * own_.sight + 1, kMaxSight}, bounds_);
  int drops = 0;
  for (int y = sky.y; y < sky.bottom() && drops < kLeastDrops; ++y) {
    for (int x = sky.x; x < sky.right(); ++x) {
      const ElementId id = strip_.element({x, y});
      if (id != kEmpty && own_.shelters_from[id] && is_air(strip_.key({x, y + 1}))) ++drops;
    }
  }
  return drops >= kLeastDrops;
}

/// Returns whether it has a roof, or one to make for.
bool Animal::seek_shelter() {
  constexpr int kEaves = 3;
  const auto is_dry = [&](int right) {
    const auto covers = [&](int more) { return has_roof({at_.x + right + more, at_.y}); };
    return has_room({at_.x + right, at_.y - 1}) && covers(0) && covers(-kEaves) && covers(kEaves);
  };
  const bool waits = side() == 0 && is_dry(0);
  // It waits a little after the last drop.
  if (!sees_downpour()) return waits && !one_in(8, 4);
  const int first = side() < 0 ? -1 : 1;
  for (int far = 0; far <= own_.sight; ++far) {
    for (const int way : {first, -first}) {
      if (!is_dry(far * way)) continue;
      // It goes on in for a while, so that they do not all stand in the doorway.
      const bool goes_in = far == 0 && !waits && is_dry(way * kEaves) && !one_in(3, 4);
      face(goes_in ? way : far * way);
      return true;
    }
  }
  return false;
}

void Animal::head_along(Point way) {
  if (own_.gait < Gait::kFly) return face(way.x != 0 ? way.x : side() != 0 ? side() : 1);
  const auto part = [](int own, int other) {
    return 2 * std::abs(own) < std::abs(other) ? 0 : own > 0 ? 1 : -1;
  };
  const Point step{part(way.x, way.y), part(way.y, way.x)};
  vitals_.heading =
      static_cast<int>(std::find(kHeadings.begin(), kHeadings.end(), step) - kHeadings.begin());
}

void Animal::look_around() {
  if (const std::optional<Point> danger = nearest(own_.fears)) {
    vitals_.distress = std::max(vitals_.distress, 1);
    return head_along(*danger * -1);
  }
  // One that is at work underground is not to be distracted.
  if (vitals_.load != 0 || (own_.lining && vitals_.hunger < 2 * kPeckish)) return;
  if (!own_.shelters_from.empty() && seek_shelter()) return;
  // Now and then it gives up, or it would starve before what it cannot reach.
  const bool is_keen = time_ / kStepsPerSecond % 8 < 6;
  const std::optional<Point> goal =
      is_keen ? nearest(is_hungry() ? own_.eats : own_.home) : std::nullopt;
  if (goal) return head_along(*goal);
  if (own_.gait > Gait::kHop) return;
  // Large ones do not stand in each other's figures.
  for (int right = -3; right <= 3 && own_.height > 3; ++right) {
    if (right != 0 && is_creature(at_ + Point{right, 0}) && one_in(2, 6)) return face(-right);
  }
  if (side() == 0 ? one_in(4, 5) : one_in(is_hungry() ? 60 : 14, 5))
    face(side() != 0 ? 0 : one_in(2, 6) ? 1 : -1);
}

}  // namespace scree::detail
