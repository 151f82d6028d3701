// Pairs the places where a body could lose a cell with those where it could gain one.
#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "grid/square_root.h"
#include "rules/level/survey.h"

namespace scree::detail {
namespace {

/// With less than this many cells of difference in level, the flow slows, so that it ends gently.
constexpr int kFullFlowHead = 24;
/// A body slumps if a face of it lies this far below its top.
constexpr int kSlumpDepth = 4;
constexpr int kDepthForALayer = 48;
constexpr int kMostLayers = 2;

bool runs_downhill(const Place& surface, const Place& opening) {
  return surface.head + (opening.brink ? 1 : 0) > opening.head;
}

/// Torricelli's law, with gravity of one and a half 16ths of a cell: in 16ths of a cell a step.
int outflow_speed(std::int64_t depth) {
  return square_root(std::clamp<std::int64_t>(3 * depth * kSpeedUnit, 0, INT8_MAX * INT8_MAX));
}

/// Among equals the order runs along the row, so that a part-filled layer lies in one piece.
void sort_by_head(std::vector<Place>& places, int upward, int along) {
  const auto order = [=](const Place& p) {
    return std::tuple(upward * p.head, !p.brink, p.distance, along * p.at.x, p.at.y, p.outward);
  };
  std::sort(places.begin(), places.end(),
            [&](const Place& a, const Place& b) { return order(a) < order(b); });
}

class Flow {
 public:
  Flow(Strip& strip, const Body& body, Survey& survey, std::int64_t top)
      : strip_(strip),
        body_(body),
        element_(strip.materials.element(body.element)),
        survey_(survey),
        top_(top) {}

  void plan(std::vector<Transfer>& transfers) {
    lengthen_openings();
    deepen_surfaces();
    const int along = (strip_.dice.roll(Purpose::kLevel, -1) & 1) != 0 ? 1 : -1;
    sort_by_head(survey_.surfaces, -1, along);
    sort_by_head(survey_.openings, 1, along);
    sort_by_head(survey_.faces, 1, along);
    supply_ = survey_.surfaces;
    slump(transfers);
    fill_lowest(transfers);
  }

 private:
  [[nodiscard]] std::int64_t depth(const Place& place) const {
    return (top_ - place.head) / std::max(element_.density, 1);
  }

  /// An opening at the side takes as many cells as the liquid would cover in a step.
  void lengthen_openings() {
    for (std::size_t i = 0, count = survey_.openings.size(); i < count; ++i) {
      const Place first = survey_.openings[i];
      Place next = first;
      if (next.outward == 0) continue;
      const int reach = (outflow_speed(depth(next)) + kSpeedUnit - 1) / kSpeedUnit;
      while (++next.distance < std::min(element_.dispersion, reach)) {
        next.at.x += next.outward;
        if (!survey_.runs_on(first, next.at)) break;
        survey_.openings.push_back(next);
      }
    }
  }

  /// A tall cliff of liquid sinks by more than a cell a step.
  void deepen_surfaces() {
    std::int64_t deepest = 0;
    for (const Place& face : survey_.faces) deepest = std::max(deepest, depth(face));
    const auto layers = std::min<std::int64_t>(deepest / kDepthForALayer, kMostLayers);
    for (std::size_t i = 0, count = survey_.surfaces.size(); i < count && layers > 0; ++i) {
      Place next = survey_.surfaces[i];
      if (!is_air(strip_.key({next.at.x, next.at.y - 1})) && next.at.y > 0) continue;
      for (int layer = 0; layer < layers; ++layer) {
        ++next.at.y;
        next.head -= std::max(element_.density, 1);
        if (!body_.cells.contains(strip_, next.at)) break;
        survey_.surfaces.push_back(next);
      }
    }
  }

  /// Filling only the lowest openings would leave a cliff of liquid standing in a pool. So most of
  /// the flow pushes out the lower faces, each as far as the row below will bear it.
  void slump(std::vector<Transfer>& transfers) {
    std::vector<Place>& faces = survey_.faces;
    if (faces.empty() || depth(faces[0]) < kSlumpDepth) return;
    const std::int64_t middle = depth(faces[0]) * 2 / 5;
    std::erase_if(faces, [&](const Place& face) { return depth(face) <= middle; });
    const auto high = [&](const Place& surface) { return depth(surface) <= middle; };
    auto budget = std::count_if(supply_.begin(), supply_.end(), high) * 7 / 8;
    const auto grounded = std::count_if(faces.begin(), faces.end(), [&](const Place& face) {
      return !is_air(strip_.key({face.at.x, face.at.y + 1}));
    });
    const auto reach = std::min<std::int64_t>(budget / (grounded + 1) + 1, element_.dispersion);

    // The cells planned in the row below begin at `bed`, and those in this row at `row`.
    std::size_t bed = transfers.size();
    std::size_t row = bed;
    const auto bears = [&](Point at) {
      return (!is_air(strip_.key(at)) && strip_.speeds[strip_.index(at)] == 0) ||
             std::any_of(transfers.begin() + static_cast<std::ptrdiff_t>(bed), transfers.end(),
                         [&](const Transfer& planned) { return planned.to == at; });
    };
    for (Place face : faces) {
      if (row < transfers.size() && transfers[row].to.y != face.at.y) {
        bed = std::exchange(row, transfers.size());
      }
      for (int i = 0; i < reach && budget > 0; ++i, --budget, face.at.x += face.outward) {
        const auto [x, y] = face.at;
        if (!is_air(strip_.key(face.at)) || !bears({x, y + 1}) ||
            !bears({x + face.outward, y + 1}) || !runs_downhill(supply_[0], face)) {
          break;
        }
        transfers.push_back({.from = supply_[0].at, .to = face.at, .element = body_.element});
        supply_ = supply_.subspan(1);
      }
    }
  }

  void fill_lowest(std::vector<Transfer>& transfers) const {
    const std::vector<Place>& openings = survey_.openings;
    std::size_t pairs = 0;
    const std::size_t most = std::min(supply_.size(), openings.size());
    while (pairs < most && runs_downhill(supply_[pairs], openings[pairs])) ++pairs;
    if (pairs == 0) return;
    const auto flow =
        static_cast<std::size_t>(std::min<std::int64_t>(depth(openings[0]) + 3, kFullFlowHead));
    for (std::size_t i = 0; i < pairs; ++i) {
      const Place& opening = openings[i];
      if (i * kFullFlowHead >= pairs * flow && !opening.brink && !opening.piped) continue;
      const int speed = opening.brink && !opening.piped ? outflow_speed(depth(opening)) : 0;
      transfers.push_back({.from = supply_[i].at,
                           .to = opening.at,
                           .element = body_.element,
                           .drift = static_cast<Drift>(opening.outward * speed),
                           .brink = opening.brink});
    }
  }

  Strip& strip_;
  const Body& body_;
  const Element& element_;
  Survey& survey_;
  std::int64_t top_;
  std::span<const Place> supply_;  ///< The surfaces that have not been spoken for.
};

}  // namespace

void plan_pressure(Strip& strip, const Body& body, std::vector<Transfer>& transfers) {
  Survey survey(strip, body);
  if (survey.surfaces.empty()) return;
  const Place top =
      *std::max_element(survey.surfaces.begin(), survey.surfaces.end(),
                        [](const Place& a, const Place& b) { return a.head < b.head; });
  std::erase_if(survey.openings, [&](const Place& place) { return !runs_downhill(top, place); });
  if (survey.openings.empty() && survey.faces.empty()) return;
  Flow(strip, body, survey, top.head).plan(transfers);
}

}  // namespace scree::detail
