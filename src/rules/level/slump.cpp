// Filling only its lowest openings would leave a cliff of liquid standing in a pool. So a body's
// upper faces draw back and its lower ones run out, the more the further from halfway, as behind a
// burst dam.
#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "base/sort.h"
#include "rules/level/survey.h"

namespace scree::detail {
namespace {

bool precedes(Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

/// Cells to add to a body, or to take from it, row by row, such that nothing is left to overhang.
class Wedge {
 public:
  /// Each row rests on the one `behind` it: 1 for the row below, -1 for that above.
  explicit Wedge(int behind) : behind_(behind) {}

  template <typename Free, typename Done>
  void extend(Point at, int direction, int reach, Free free, Done done) {
    if (row_ < cells.size() && cells[row_].y != at.y) bed_ = std::exchange(row_, cells.size());
    const auto backed = [&](int x) {
      const Point back{x, at.y + behind_};
      return done(back) || has_lately(back);
    };
    for (; reach > 0 && free(at) && !has_lately(at) && backed(at.x) && backed(at.x + direction);
         --reach, at.x += direction) {
      cells.push_back(at);
    }
  }

  std::vector<Point> cells;

 private:
  /// A ragged body has a great many faces in a row, so the search is bounded.
  [[nodiscard]] bool has_lately(Point at) const {
    constexpr std::size_t kLately = std::size_t{8} * kMaxDispersion;
    const std::size_t from = std::max(bed_ + kLately, cells.size()) - kLately;
    return std::find(cells.begin() + static_cast<std::ptrdiff_t>(from), cells.end(), at) !=
           cells.end();
  }

  int behind_;
  std::size_t bed_ = 0;  ///< Where the row behind begins in `cells`, and where this one does.
  std::size_t row_ = 0;
};

void strike_off(std::vector<Place>& places, std::vector<Point> taken) {
  sort_all(taken, precedes);
  std::erase_if(places, [&](const Place& place) {
    return std::binary_search(taken.begin(), taken.end(), place.at, precedes);
  });
}

}  // namespace

void plan_slump(Strip& strip, const Body& body, Survey& survey, std::vector<Transfer>& transfers) {
  std::vector<Place>& faces = survey.faces;
  if (faces.empty()) return;
  sort_all(faces, [](const Place& a, const Place& b) {
    return std::tie(a.at.y, a.at.x, a.outward) < std::tie(b.at.y, b.at.x, b.outward);
  });
  const int half = (faces.back().at.y - survey.surfaces[0].at.y) / 2;
  if (2 * half < kSlumpDepth) return;
  const Element& element = strip.materials.element(body.element);
  if (strip.dice.happens(element.viscosity, Purpose::kLevel, -2)) {
    return strip.stay_awake(strip.segment_at(survey.surfaces[0].at));
  }

  const int middle = faces.back().at.y - half;
  const int fastest = std::min(element.dispersion, 1 + half / 8);
  const auto reach = [&](const Place& face) {
    return std::min((fastest * std::abs(face.at.y - middle) + half - 1) / half, fastest);
  };
  const auto room = [&](Point at) { return is_air(strip.key(at)); };
  const auto air = [&](Point at) { return at.y < 0 || room(at); };
  const auto own = [&](Point at) { return strip.element(at) == body.element; };
  const auto firm = [&](Point at) { return !air(at) && strip.speeds[strip.index(at)] == 0; };

  Wedge brow(-1);
  for (auto face = faces.begin(); face->at.y < middle; ++face) {
    // Drops that are rolling down the face go too, or it would leave them hanging.
    for (int gap = 1; gap <= element.dispersion; ++gap) {
      const Point drop{face->at.x + gap * face->outward, face->at.y};
      if (!room(drop) && (!own(drop) || body.cells.contains(strip, drop))) break;
      if (own(drop)) brow.cells.push_back(drop);
    }
    const Point edge{face->at.x - face->outward, face->at.y};
    brow.extend(edge, -face->outward, reach(*face), own, air);
  }
  std::vector<Place> spare = survey.surfaces;
  strike_off(spare, brow.cells);
  for (const Place& surface : spare) {
    if (surface.at.y < middle && air({surface.at.x, surface.at.y - 1})) {
      brow.cells.push_back(surface.at);
    }
  }

  Wedge foot(1);
  for (auto face = faces.rbegin(); face != faces.rend() && face->at.y > middle; ++face) {
    foot.extend(face->at, face->outward, reach(*face), room, firm);
  }

  const std::size_t count = std::min(foot.cells.size(), brow.cells.size());
  for (std::size_t i = 0; i < count; ++i) {
    transfers.push_back(
        {.from = brow.cells[i], .to = foot.cells[i], .element = body.element, .together = true});
  }
  brow.cells.resize(count);
  foot.cells.resize(count);
  strike_off(survey.surfaces, std::move(brow.cells));
  strike_off(survey.openings, std::move(foot.cells));
}

}  // namespace scree::detail
