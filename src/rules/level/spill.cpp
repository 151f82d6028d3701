// A body cannot run out over a drop, where it has nothing to stand on, and would stand at the edge
// as a cliff. So it throws a sheet over the lip, as at a weir, and its surface slopes down to that.
#include <algorithm>
#include <tuple>
#include <utility>

#include "base/sort.h"
#include "rules/level/survey.h"
#include "rules/motion/flight.h"

namespace scree::detail {
namespace {

/// Behind a lip, the surface rises by a row in so many columns.
constexpr int kDrawdown = 3;
/// A ragged bed has a great many lips. Only the lowest spill.
constexpr std::size_t kMostLips = 16;

class Weir {
 public:
  Weir(const Place& lip, int head) : lip_(lip), head_(head) {}

  /// By how much a cell stands above the sloping surface, if it is above 0.
  [[nodiscard]] int excess(Point at) const {
    const int behind = (lip_.at.x - at.x) * lip_.outward;
    return behind < 0 ? 0 : (lip_.at.y - depth() + 1 - at.y) * kDrawdown - behind;
  }

  /// Adds a move, as yet from nowhere, to each cell that is to be filled or thrown.
  void plan_sheet(const Strip& strip, const Body& body, std::vector<Transfer>& sheet) const {
    std::vector<int> gaps;
    for (Point at = lip_.at; at.y > lip_.at.y - depth(); --at.y) {
      const auto gap = gap_behind(strip, body, at);
      if (!gap) break;
      gaps.push_back(*gap);
    }
    // One speed for all its rows, so that it holds together: that of their middle, under as much
    // again.
    const int fastest =
        std::clamp(strip.materials.element(body.element).dispersion, 1, kMaxFlightSpeed);
    const int speed = std::min(outflow_speed(std::ssize(gaps) * 3 / 2), fastest * kSpeedUnit);
    for (int y = lip_.at.y; const int gap : gaps) {
      const int room = room_ahead(strip, body, y);
      for (int out = -gap; out * kSpeedUnit < speed; ++out) {
        const Point to{lip_.at.x + out * lip_.outward, y};
        const bool own = strip.element(to) == body.element;
        if (!own && !is_air(strip.key(to))) break;
        // What is thrown against something in every step would never get to fall.
        if (own && (out < 0 || out >= room || in_flight(strip, to))) continue;
        sheet.push_back({.from = to,
                         .to = to,
                         .element = body.element,
                         .drift = static_cast<Drift>(out < 0 ? 0 : lip_.outward * speed),
                         .together = true});
      }
      --y;
    }
  }

 private:
  /// Of the sheet. At a real brink it is about 0.47 of the head.
  [[nodiscard]] int depth() const { return head_ / 2; }

  /// The cells between one above the lip and the body, if that is near.
  [[nodiscard]] std::optional<int> gap_behind(const Strip& strip, const Body& body,
                                              Point at) const {
    for (int gap = 0; gap < kLipReach && yields(strip.key(at)); ++gap) {
      at.x -= lip_.outward;
      if (body.cells.contains(strip, at)) return gap;
    }
    return std::nullopt;
  }

  /// How far out from the lip the last cell of a row lies that would let thrown liquid through.
  [[nodiscard]] int room_ahead(const Strip& strip, const Body& body, int y) const {
    int room = 0;
    for (int out = 0; out <= kMaxFlightSpeed; ++out) {
      const Point at{lip_.at.x + out * lip_.outward, y};
      if (is_air(strip.key(at)) || in_flight(strip, at)) {
        room = out;
      } else if (strip.element(at) != body.element) {
        break;
      }
    }
    return room;
  }

  Place lip_;
  int head_;  ///< In rows, up to the body's top.
};

/// Those that have anything to add to `sheet`.
std::vector<Weir> find_weirs(Strip& strip, const Body& body, Survey& survey,
                             std::vector<Transfer>& sheet) {
  sort_all(survey.lips, [](const Place& a, const Place& b) {
    return std::tuple(-a.at.y, a.at.x, a.outward, a.distance) <
           std::tuple(-b.at.y, b.at.x, b.outward, b.distance);
  });
  const auto same = [](const Place& a, const Place& b) {
    return a.at == b.at && a.outward == b.outward;
  };
  survey.lips.erase(std::unique(survey.lips.begin(), survey.lips.end(), same), survey.lips.end());
  std::vector<Weir> weirs;
  for (const Place& lip : survey.lips) {
    const int head = lip.at.y - survey.surfaces[0].at.y;
    if (head < kSlumpDepth || weirs.size() == kMostLips) break;
    const Point foot{lip.at.x - (lip.distance + 1) * lip.outward, lip.at.y};
    Point over = foot;
    while (body.cells.contains(strip, over)) --over.y;
    // Under a roof it is a nozzle.
    if (over.y >= 0 && strip.key(over) == kFixedKey) continue;
    const Weir weir(lip, head);
    const std::size_t before = sheet.size();
    weir.plan_sheet(strip, body, sheet);
    if (sheet.size() == before) continue;
    strip.stay_awake(strip.segment_at(foot));
    weirs.push_back(weir);
  }
  return weirs;
}

}  // namespace

void plan_spills(Strip& strip, const Body& body, Survey& survey, std::vector<Transfer>& transfers) {
  std::vector<Transfer> sheet;
  const std::vector<Weir> weirs = find_weirs(strip, body, survey, sheet);
  if (weirs.empty()) return;
  const auto excess = [&](const Place& place) {
    int most = 0;
    for (const Weir& weir : weirs) most = std::max(most, weir.excess(place.at));
    return most;
  };
  std::erase_if(survey.openings, [&](const Place& place) {
    return !place.brink && !place.piped && excess(place) > 0;
  });
  if (strip.dice.happens(strip.materials.element(body.element).viscosity, Purpose::kLevel, -2))
    return;

  // What stands above the slope goes first, and then the highest.
  std::vector<Place>& surfaces = survey.surfaces;
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(surfaces.size());
  for (const Place& place : surfaces) order.emplace_back(-excess(place), order.size());
  sort_all(order);
  const std::vector<Place> by_height = surfaces;
  for (std::size_t i = 0; i < order.size(); ++i) surfaces[i] = by_height[order[i].second];
  const auto rest = std::partition_point(surfaces.begin(), surfaces.end(),
                                         [&](const Place& place) { return excess(place) > 0; });
  auto source = surfaces.begin();
  for (Transfer& transfer : sheet) {
    if (is_air(strip.key(transfer.to))) {
      if (source == surfaces.end()) continue;
      transfer.from = source++->at;
    }
    transfers.push_back(transfer);
  }
  surfaces.erase(surfaces.begin(), std::max(source, rest));
}

}  // namespace scree::detail
