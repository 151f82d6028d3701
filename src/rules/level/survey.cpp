#include "rules/level/survey.h"

#include <algorithm>

#include "rules/motion/nozzle.h"

namespace scree::detail {

namespace {

constexpr int kMostDrops = 4;

/// Labels are a step old, so a cell that liquid has just left goes by the nearest air that was air.
Label space_of(const Strip& strip, Point air) {
  const Grid& grid = strip.grid;
  if (!grid.has_spaces() || !grid.bounds().contains(air)) return 0;
  Label label = grid.label(air);
  for (int distance = 1; (label & kUnder) != 0 && distance <= kMaxFlightSpeed + 1; ++distance) {
    for (const Point side : kSidesOfCell) {
      const Point next{air.x + side.x * distance, air.y + side.y * distance};
      if ((label & kUnder) != 0 && grid.bounds().contains(next) && is_air(strip.key(next)) &&
          is_air(strip.key(air + side))) {
        label = grid.label(next);
      }
    }
  }
  return grid.space(label) != nullptr ? label & kIdBits : 0;
}

}  // namespace

Survey::Survey(const Strip& strip, const Body& body)
    : strip_(strip), body_(body), spills_((strip.materials.traits(body.element) & kFlows) != 0) {
  for (const SegmentCells& piece : body.pieces) look_around(piece);
  // Air gets up past a meniscus, unless that would undo the hold of sealed air on the liquid.
  if (std::none_of(surfaces.begin(), surfaces.end(),
                   [](const Place& top) { return top.space != 0; })) {
    surfaces.insert(surfaces.end(), menisci.begin(), menisci.end());
  }
}

std::map<Label, Survey> Survey::by_space() const {
  constexpr std::array kLists{&Survey::surfaces, &Survey::openings, &Survey::faces, &Survey::lips};
  Survey none = *this;
  for (const auto list : kLists) (none.*list).clear();
  std::map<Label, Survey> parts;
  for (const auto list : kLists) {
    for (const Place& place : this->*list) {
      (parts.try_emplace(place.space, none).first->second.*list).push_back(place);
    }
  }
  return parts;
}

bool Survey::runs_on(const Place& opening, Point at) const {
  if (!is_air(strip_.key(at))) return false;
  return opening.piped ? pipe_at(at) == pipe_at(opening.at) : opening.brink || on_floor(at);
}

Place Survey::place(Point at, Point air, std::int64_t load) const {
  return {head(strip_, body_.element, at.y, load), at, space_of(strip_, air)};
}

bool Survey::is_drop(Point at) const {
  return strip_.speeds[strip_.index(at)] != 0 && strip_.element(at) == body_.element;
}

/// Whether liquid put in this cell would stand on something other than the body.
bool Survey::on_floor(Point at) const {
  const Point below{at.x, at.y + 1};
  return !is_air(strip_.key(below)) && strip_.speeds[strip_.index(below)] == 0 &&
         !body_.cells.contains(strip_, below);
}

/// The roof and floor around a cell, if they are near enough to make a level pipe. One fills from
/// floor to roof at once: else it would dribble, and never be a nozzle.
RowRange Survey::pipe_at(Point at) const {
  RowRange pipe{at.y, at.y};
  const auto open = [&](int y) {
    return pipe.bottom - pipe.top <= kWidestNozzle && yields(strip_.key({at.x, y}));
  };
  while (open(pipe.top)) --pipe.top;
  if (strip_.key({at.x, pipe.top}) != kFixedKey || pipe.top < 0) return {};
  while (open(pipe.bottom)) ++pipe.bottom;
  return strip_.key({at.x, pipe.bottom}) == kFixedKey ? pipe : RowRange{};
}

void Survey::look_around(const SegmentCells& piece) {
  const Segment& here = piece.segment;
  const Mask own = body_.cells[here];
  const auto own_at = [&](int columns, int rows) {
    return body_.cells[strip_.segment(here.column + columns, here.y + rows)];
  };
  for_each_cell(piece.cells & ~own_at(0, -1), [&](int x) { look_up(here.point(x)); });
  if (const Mask bottom = piece.cells & ~own_at(0, 1)) {
    const Mask hanging = bottom & strip_.air(strip_.shifted(here, 1));
    for_each_cell(hanging, [&](int x) { look_down(here.point(x)); });
  }
  for_each_cell(piece.cells & ~left_is(own, own_at(-1, 0)),
                [&](int x) { look_aside(here.point(x), kLeft); });
  for_each_cell(piece.cells & ~right_is(own, own_at(1, 0)),
                [&](int x) { look_aside(here.point(x), kRight); });
}

void Survey::look_up(Point at) {
  const Point above{at.x, at.y - 1};
  if (const auto load = load_from(strip_, above, body_.element)) {
    surfaces.push_back(place(at, {at.x, load->air_y}, load->weight));
    openings.push_back(place(above, {at.x, load->air_y}, load->weight));
  } else if (at.y == 0 || is_drop(above)) {
    surfaces.push_back(place(at, above));
  }
}

void Survey::look_down(Point at) {
  if (!is_nozzle(strip_, at, kDown)) return;
  (has_meniscus(strip_, at) ? menisci : surfaces).push_back(place(at, at + kDown));
  openings.push_back(place(at + kDown, at + kDown));
  openings.back().brink = true;
}

/// Drops that run down a face do not hide it.
void Survey::look_past_drops(Point at, Point side) {
  for (int drops = 0; drops < kMostDrops; ++drops) {
    if (!is_drop(at)) return;
    at.x += side.x;
    if (!is_air(strip_.key(at))) continue;
    faces.push_back(place(at, at));
    faces.back().outward = side.x;
    return;
  }
}

/// It goes by the bed, since the liquid at a lip is a mix of what stands, topples and falls.
void Survey::look_over_lip(Point at, Point side) {
  const auto on_bed = [&](Point cell) { return !yields(strip_.key(cell + kDown)); };
  const auto clear = [&](Point cell) { return is_air(strip_.key(cell)) || is_drop(cell); };
  Place lip = place(at + side, at + side);
  lip.outward = side.x;
  // The body may stop short of a narrow bed, or hang over the end of one.
  while (!on_bed(at) && !on_bed(lip.at) && lip.distance < kMostDrops &&
         strip_.element(lip.at) == body_.element) {
    lip.at.x += side.x;
    ++lip.distance;
  }
  if (!on_bed(lip.at)) {
    for (int back = 0; !on_bed(at); ++back) {
      at.x -= side.x;
      if (back == kMostDrops || !body_.cells.contains(strip_, at)) return;
    }
    lip.at = at + side;
    lip.distance = 0;
  }
  for (; on_bed(lip.at); lip.at.x += side.x) {
    if (++lip.distance == kLipReach || strip_.element(lip.at) != body_.element) return;
  }
  if (!yields(strip_.key(lip.at))) return;
  // It is drowned only if all that lies beyond it is still.
  for (Point under = lip.at + kDown; under.x != lip.at.x + kMostDrops * side.x; under.x += side.x) {
    if (!yields(strip_.key(under))) return;
    if (clear(under)) return lips.push_back(lip);
  }
}

void Survey::look_aside(Point at, Point side) {
  if (spills_) look_over_lip(at, side);
  const int x = at.x + side.x;
  if (!is_air(strip_.key({x, at.y}))) return look_past_drops({x, at.y}, side);
  const bool over_air = is_air(strip_.key({x, at.y + 1}));
  const bool under_lintel = over_air && strip_.key({x, at.y - 1}) == kFixedKey;
  const bool nozzle = over_air && is_nozzle(strip_, at, side);
  // Air can take this cell's place from the side.
  if (under_lintel || strip_.key({at.x, at.y - 1}) == kFixedKey)
    surfaces.push_back(place(at, {x, at.y}));

  Place beside = place({x, at.y}, {x, at.y});
  const RowRange pipe = pipe_at(beside.at);
  beside.outward = side.x;
  beside.brink = nozzle || under_lintel;
  beside.piped = !pipe.empty() && (!nozzle || pipe == pipe_at(at));
  if (beside.brink || beside.piped || on_floor(beside.at)) openings.push_back(beside);
  if (!beside.brink && !beside.piped) faces.push_back(beside);
}

}  // namespace scree::detail
