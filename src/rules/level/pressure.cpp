// Pairs the places where a body could lose a cell with those where it could gain one.
#include <algorithm>
#include <tuple>

#include "grid/square_root.h"
#include "rules/level/body.h"
#include "rules/nozzle.h"

namespace scree::detail {
namespace {

/// With less than this many cells of difference in level, the flow slows, so that it ends gently.
constexpr int kFullFlowHead = 24;

struct Place {
  std::int64_t head;
  Point at;
  int outward = 0;  ///< For an opening at the side of the body: which way the liquid runs.
  int distance = 0;
  bool brink = false;
};

class Survey {
 public:
  Survey(const Strip& strip, const Body& body) : strip_(strip), body_(body) {
    for (const Piece& piece : body.pieces) look_around(piece);
  }

  std::vector<Place> surfaces;
  std::vector<Place> openings;

  /// Whether liquid put in this empty cell would stand on something other than the body.
  [[nodiscard]] bool on_floor(Point at) const {
    const Point below{at.x, at.y + 1};
    return !is_air(strip_.key(below)) && strip_.speeds[strip_.index(below)] == 0 &&
           !body_.cells.contains(strip_, below);
  }

 private:
  [[nodiscard]] Place place(Point at, std::int64_t load = 0) const {
    return {head(strip_, body_.element, at.y, load), at};
  }

  void look_around(const Piece& piece) {
    const Segment& here = piece.segment;
    const Mask own = body_.cells[here];
    const auto own_at = [&](int columns, int rows) {
      return body_.cells[strip_.segment(here.column + columns, here.y + rows)];
    };
    for_each_cell(piece.cells & ~own_at(0, -1), [&](int x) { look_up(here.point(x)); });
    if (const Mask bottom = piece.cells & ~own_at(0, 1)) {
      const Mask hanging = bottom & strip_.classes(strip_.shifted(here, 1)).air();
      for_each_cell(hanging, [&](int x) { look_down(here.point(x)); });
    }
    for_each_cell(piece.cells & ~left_is(own, own_at(-1, 0)),
                  [&](int x) { look_aside(here.point(x), kLeft); });
    for_each_cell(piece.cells & ~right_is(own, own_at(1, 0)),
                  [&](int x) { look_aside(here.point(x), kRight); });
  }

  void look_up(Point at) {
    const Point above{at.x, at.y - 1};
    if (const auto load = load_from(strip_, above, body_.element)) {
      surfaces.push_back(place(at, load->weight));
      openings.push_back(place(above, load->weight));
    }
  }

  void look_down(Point at) {
    if (!is_nozzle(strip_, at, kDown)) return;
    surfaces.push_back(place(at));
    openings.push_back(place({at.x, at.y + 1}));
    openings.back().brink = true;
  }

  void look_aside(Point at, Point side) {
    const Point beside{at.x + side.x, at.y};
    if (!is_air(strip_.key(beside))) return;
    if (strip_.key({at.x, at.y - 1}) == kFixedKey) surfaces.push_back(place(at));
    const bool brink = is_air(strip_.key({beside.x, at.y + 1}));
    if (brink ? !is_nozzle(strip_, at, side) : !on_floor(beside)) return;
    openings.push_back(place(beside));
    openings.back().outward = side.x;
    openings.back().brink = brink;
  }

  const Strip& strip_;
  const Body& body_;
};

bool runs_downhill(const Place& surface, const Place& opening) {
  return surface.head + (opening.brink ? 1 : 0) > opening.head;
}

/// Torricelli's law, with gravity of one and a half 16ths of a cell: in 16ths of a cell a step.
int outflow_speed(std::int64_t depth) {
  return square_root(std::clamp<std::int64_t>(3 * depth * kSpeedUnit, 0, INT8_MAX * INT8_MAX));
}

/// An opening at the side takes as many cells as the liquid would cover in a step.
void lengthen(const Strip& strip, Survey& survey, const Element& element, std::int64_t top) {
  for (std::size_t i = 0, count = survey.openings.size(); i < count; ++i) {
    Place next = survey.openings[i];
    if (next.outward == 0) continue;
    const int speed = outflow_speed((top - next.head) / std::max(element.density, 1));
    const int length = std::min(element.dispersion, (speed + kSpeedUnit - 1) / kSpeedUnit);
    while (++next.distance < length) {
      next.at.x += next.outward;
      if (!is_air(strip.key(next.at)) || !(next.brink || survey.on_floor(next.at))) break;
      survey.openings.push_back(next);
    }
  }
}

/// Among equals the order runs along the row, so that a part-filled layer lies in one piece.
void sort_by_head(std::vector<Place>& places, int upward, int along) {
  const auto order = [=](const Place& p) {
    return std::tuple(upward * p.head, !p.brink, p.distance, along * p.at.x, p.at.y, p.outward);
  };
  std::sort(places.begin(), places.end(),
            [&](const Place& a, const Place& b) { return order(a) < order(b); });
}

}  // namespace

void plan_pressure(Strip& strip, const Body& body, std::vector<Transfer>& transfers) {
  Survey survey(strip, body);
  std::vector<Place>& surfaces = survey.surfaces;
  std::vector<Place>& openings = survey.openings;
  if (surfaces.empty()) return;
  const Place top =
      *std::max_element(surfaces.begin(), surfaces.end(),
                        [](const Place& a, const Place& b) { return a.head < b.head; });
  std::erase_if(openings, [&](const Place& opening) { return !runs_downhill(top, opening); });
  if (openings.empty()) return;

  const Element& element = strip.materials.element(body.element);
  const int density = std::max(element.density, 1);
  lengthen(strip, survey, element, top.head);
  const int along = (strip.dice.roll(Purpose::kLevel, -1) & 1) != 0 ? 1 : -1;
  sort_by_head(surfaces, -1, along);
  sort_by_head(openings, 1, along);

  std::size_t pairs = 0;
  const std::size_t most = std::min(surfaces.size(), openings.size());
  while (pairs < most && runs_downhill(surfaces[pairs], openings[pairs])) ++pairs;
  const auto flow = static_cast<std::size_t>(
      std::min<std::int64_t>((top.head - openings[0].head) / density + 3, kFullFlowHead));
  for (std::size_t i = 0; i < pairs; ++i) {
    const Place& opening = openings[i];
    if (i * kFullFlowHead >= pairs * flow && !opening.brink) continue;
    const int speed = opening.brink ? outflow_speed((top.head - opening.head) / density) : 0;
    transfers.push_back({.from = surfaces[i].at,
                         .to = opening.at,
                         .element = body.element,
                         .drift = static_cast<Drift>(opening.outward * speed),
                         .brink = opening.brink});
  }
}

}  // namespace scree::detail
