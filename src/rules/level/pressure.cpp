// Pairs the places where a body could lose a cell with those where it could gain one.
#include <algorithm>
#include <tuple>

#include "grid/square_root.h"
#include "rules/level/survey.h"

namespace scree::detail {
namespace {

/// With less than this many cells of difference in level, the flow slows, so that it ends gently.
constexpr int kFullFlowHead = 24;

bool runs_downhill(const Place& surface, const Place& opening) {
  return surface.head + (opening.brink ? 1 : 0) > opening.head;
}

/// Among equals the order runs along the row, so that a part-filled layer lies in one piece.
void sort_by_head(std::vector<Place>& places, int upward, int along) {
  const auto order = [=](const Place& p) {
    return std::tuple(upward * p.head, !p.brink, p.distance, along * p.at.x, p.at.y, p.outward);
  };
  std::sort(places.begin(), places.end(),
            [&](const Place& a, const Place& b) { return order(a) < order(b); });
}

/// An opening at the side takes as many cells as the liquid would cover in a step.
void lengthen(Survey& survey, const Element& element, std::int64_t top) {
  for (std::size_t i = 0, count = survey.openings.size(); i < count; ++i) {
    const Place first = survey.openings[i];
    if (first.outward == 0) continue;
    const int speed = outflow_speed((top - first.head) / std::max(element.density, 1));
    const int length = std::min(element.dispersion, (speed + kSpeedUnit - 1) / kSpeedUnit);
    for (Place next = first; ++next.distance < length;) {
      next.at.x += next.outward;
      if (!survey.runs_on(first, next.at)) break;
      survey.openings.push_back(next);
    }
  }
}

void fill_lowest(const Survey& survey, ElementId element, int density, std::int64_t top,
                 std::vector<Transfer>& transfers) {
  const std::vector<Place>& surfaces = survey.surfaces;
  const std::vector<Place>& openings = survey.openings;
  std::size_t pairs = 0;
  const std::size_t most = std::min(surfaces.size(), openings.size());
  while (pairs < most && runs_downhill(surfaces[pairs], openings[pairs])) ++pairs;
  if (pairs == 0) return;
  const auto flow = static_cast<std::size_t>(
      std::min<std::int64_t>((top - openings[0].head) / density + 3, kFullFlowHead));
  for (std::size_t i = 0; i < pairs; ++i) {
    const Place& opening = openings[i];
    if (i * kFullFlowHead >= pairs * flow && !opening.brink && !opening.piped) continue;
    const bool jets = opening.brink && !opening.piped;
    const int speed = jets ? outflow_speed((top - opening.head) / density) : 0;
    transfers.push_back({.from = surfaces[i].at,
                         .to = opening.at,
                         .element = element,
                         .drift = static_cast<Drift>(opening.outward * speed),
                         .brink = opening.brink});
  }
}

}  // namespace

int outflow_speed(std::int64_t depth) {
  // Gravity is one and a half 16ths of a cell.
  return square_root(std::clamp<std::int64_t>(3 * depth * kSpeedUnit, 0, INT8_MAX * INT8_MAX));
}

void plan_pressure(Strip& strip, const Body& body, std::vector<Transfer>& transfers) {
  Survey survey(strip, body);
  if (survey.surfaces.empty()) return;
  const Place top =
      *std::max_element(survey.surfaces.begin(), survey.surfaces.end(),
                        [](const Place& a, const Place& b) { return a.head < b.head; });
  std::erase_if(survey.openings, [&](const Place& place) { return !runs_downhill(top, place); });
  if (survey.openings.empty() && survey.lips.empty()) return;

  const Element& element = strip.materials.element(body.element);
  lengthen(survey, element, top.head);
  const int along = (strip.dice.roll(Purpose::kLevel, -1) & 1) != 0 ? 1 : -1;
  sort_by_head(survey.surfaces, -1, along);
  sort_by_head(survey.openings, 1, along);
  plan_spills(strip, body, survey, transfers);
  if (survey.surfaces.empty()) return;
  plan_slump(strip, body, survey, transfers);
  fill_lowest(survey, body.element, std::max(element.density, 1), top.head, transfers);
}

}  // namespace scree::detail
