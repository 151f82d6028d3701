// A piece that has lost cells may be several.
#include <algorithm>

#include "rules/solids/holding/settle.h"
#include "rules/solids/motion/partition.h"

namespace scree::detail::rigid {
namespace {

/// The drawn cells of each part, the largest first. It goes by runs along the piece's own rows.
std::vector<std::vector<Point>> parts_of(const Shape& shape) {
  struct Run {
    int y;
    int left;
    int right;
    std::size_t end;
  };
  std::vector<Run> runs;
  for (std::size_t i = 0; i < shape.cells.size(); ++i) {
    const auto [x, y] = shape.cells[i];
    if (runs.empty() || runs.back().y != y || runs.back().right + 1 < x)
      runs.push_back({y, x, x, i});
    runs.back().right = x;
    runs.back().end = i + 1;
  }
  Partition joined(runs.size());
  for (int run = 0, above = 0; run < static_cast<int>(runs.size()); ++run) {
    const Run& own = runs[run];
    while (comes_before({runs[above].right, runs[above].y}, {own.left - 1, own.y - 1})) ++above;
    for (int i = above; runs[i].y < own.y && runs[i].left <= own.right + 1; ++i)
      joined.unite(i, run);
  }
  std::vector<std::vector<Point>> parts(runs.size());
  std::size_t cell = 0;
  for (int run = 0; run < static_cast<int>(runs.size()); ++run) {
    for (; cell < runs[run].end; ++cell) parts[joined.root(run)].push_back(shape.drawn[cell]);
  }
  std::erase_if(parts, [](const auto& part) { return part.empty(); });
  if (!parts.empty()) {
    parts.front().swap(
        *std::max_element(parts.begin(), parts.end(),
                          [](const auto& a, const auto& b) { return a.size() < b.size(); }));
  }
  return parts;
}

}  // namespace

std::vector<Owner> split(const Site& site, Owner id) {
  Pieces& pieces = site.pieces;
  pieces.forget_shape(id);
  const std::vector<std::vector<Point>> parts = parts_of(site.shape(id));
  const bool is_rooted = site.shape(id).roots && pieces.find(id)->state == PieceState::kStanding;
  if (!is_rooted) site.wake(id);
  const Piece whole = *pieces.find(id);
  if (parts.size() != 1) pieces.forget_shape(id);
  if (parts.empty()) pieces.remove(id);

  std::vector<Owner> made;
  for (const std::vector<Point>& cells : parts) {
    const bool first = &cells == parts.data();
    const auto is_pinned = [&](Point at) { return (site.grid.bond(at) & kPin) != 0; };
    if (std::none_of(cells.begin(), cells.end(), is_pinned) && crumble_if_frail(site, cells))
      continue;
    if (!first && pieces.is_full()) {
      site.pin(cells);
      continue;
    }
    const Owner own = first ? id : pieces.add(whole);
    Piece& piece = pieces.change(own);
    piece.area = site.hand_over(cells, own);
    if (!first) piece.touches.clear();
    std::erase_if(piece.strays, [&](const Stray& stray) {
      return std::find(cells.begin(), cells.end(), stray.at) == cells.end();
    });
    made.push_back(own);
  }
  std::erase_if(made, [&](Owner own) {
    if (!site.shape(own).is_pinned) return false;
    site.build_in(own);
    return true;
  });
  return made;
}

}  // namespace scree::detail::rigid
