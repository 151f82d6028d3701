// Pairs the places where a body could lose a cell with those where it could gain one.
#include <algorithm>
#include <map>
#include <tuple>

#include "base/sort.h"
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
  sort_all(places, [&](const Place& a, const Place& b) { return order(a) < order(b); });
}

void sort_by_head(const Strip& strip, Survey& survey) {
  const int along = (strip.dice.roll(Purpose::kLevel, -1) & 1) != 0 ? 1 : -1;
  sort_by_head(survey.surfaces, -1, along);
  sort_by_head(survey.openings, 1, along);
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

/// All its places must lie under air of one pressure.
void even_out(Strip& strip, const Body& body, Survey& survey, std::vector<Transfer>& transfers) {
  if (survey.surfaces.empty()) return;
  const Place top =
      *std::max_element(survey.surfaces.begin(), survey.surfaces.end(),
                        [](const Place& a, const Place& b) { return a.head < b.head; });
  std::erase_if(survey.openings, [&](const Place& place) { return !runs_downhill(top, place); });
  if (survey.openings.empty() && survey.lips.empty()) return;

  const Element& element = strip.materials.element(body.element);
  lengthen(survey, element, top.head);
  sort_by_head(strip, survey);
  plan_spills(strip, body, survey, transfers);
  if (survey.surfaces.empty()) return;
  plan_slump(strip, body, survey, transfers);
  fill_lowest(survey, body.element, std::max(element.density, 1), top.head, transfers);
}

/// Adds to the head of each place what its air would press with, once the liquid had gone from it,
/// or come to it, and likewise for all those before it.
void add_gas(const Grid& grid, std::vector<Place>& places, int growth) {
  // More than a space's pressure may lag by, so that nothing goes to and fro.
  constexpr std::int64_t kMargin = 30;
  std::map<Label, int> moved;
  for (Place& place : places) {
    const Space* const space = grid.space(place.space);
    if (space == nullptr) continue;
    // The flow has its own idea of the last few cells, and the two would trade them for ever.
    const int slack = grid.liquids_flow() ? growth * 2 * space->doubt() : 0;
    place.head +=
        weight_of(space->pressure_with((moved[place.space] += growth) + slack) - kAtmosphere) -
        growth * (kMargin + space->pressure / 4096);
  }
}

/// Moves liquid from under one gas to under another. False if there is none to move.
bool drive(const Strip& strip, const Body& body, Survey survey, std::vector<Transfer>& transfers) {
  sort_by_head(strip, survey);
  add_gas(strip.grid, survey.surfaces, 1);
  add_gas(strip.grid, survey.openings, -1);
  sort_by_head(strip, survey);
  const std::size_t before = transfers.size();
  const int density = std::max(strip.materials.element(body.element).density, 1);
  fill_lowest(survey, body.element, density, survey.surfaces.front().head, transfers);
  for (std::size_t i = before; i < transfers.size(); ++i) transfers[i].driven = true;
  return transfers.size() > before;
}

/// What hangs in a tube goes up it, if the air above pulls harder than its weight.
bool draw_up(const Strip& strip, const Body& body, Survey survey,
             std::vector<Transfer>& transfers) {
  if (survey.menisci.empty()) return false;
  survey.surfaces = survey.menisci;
  std::erase_if(survey.openings,
                [&](const Place& place) { return place.space == survey.menisci[0].space; });
  return drive(strip, body, std::move(survey), transfers);
}

}  // namespace

int outflow_speed(std::int64_t depth) {
  // Gravity is one and a half 16ths of a cell.
  return square_root(std::clamp<std::int64_t>(3 * depth * kSpeedUnit, 0, INT8_MAX * INT8_MAX));
}

void plan_pressure(Strip& strip, const Body& body, std::vector<Transfer>& transfers) {
  Survey survey(strip, body);
  if (survey.surfaces.empty()) return;
  const auto is_other = [&](const Place& place) { return place.space != survey.surfaces[0].space; };
  if (std::none_of(survey.surfaces.begin(), survey.surfaces.end(), is_other) &&
      std::none_of(survey.openings.begin(), survey.openings.end(), is_other)) {
    return even_out(strip, body, survey, transfers);
  }
  if (drive(strip, body, survey, transfers) || draw_up(strip, body, survey, transfers)) return;
  for (auto& [space, part] : survey.by_space()) even_out(strip, body, part, transfers);
}

}  // namespace scree::detail
