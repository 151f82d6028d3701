#include "io/save/outline_codec.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/noise.h"
#include "scree/world.h"

namespace scree::io {
namespace {

using detail::Cell;

struct CellRun {
  Cell cell;
  int end;
};
using CellRuns = std::vector<CellRun>;

/// A run's first byte is 0 if it is new. Otherwise it tells how many runs of the row above are
/// passed over to reach its own, and how far its end has shifted.
constexpr int kMostShift = 15;
constexpr int kShifts = 2 * kMostShift + 1;
constexpr std::size_t kMostPassed = 7;

constexpr Cell with_shade(Cell cell, int shade) {
  return detail::make_cell(detail::element_of(cell), shade, detail::state_of(cell));
}

/// A creature's shade sets the beat of its turns, and is the only one that a rule reads.
bool keeps_shade(const detail::Grid& grid, Cell cell) {
  return (grid.materials().traits(detail::element_of(cell)) & detail::kCreature) != 0;
}

/// `next` is the first run above that has not been followed or passed over.
void put_run(std::string& out, CellRun run, int start, const CellRuns& above, std::size_t& next) {
  std::size_t best = above.size();
  int nearest = kMostShift + 1;
  for (std::size_t i = next; i < above.size() && i <= next + kMostPassed; ++i) {
    const int distance = std::abs(run.end - above[i].end);
    if (above[i].cell != run.cell || distance >= nearest) continue;
    best = i;
    nearest = distance;
  }
  if (best == above.size()) {
    out += '\0';
    put_number(out, run.cell);
    put_number(out, run.end - start - 1);
    return;
  }
  const int passed = static_cast<int>(best - next);
  out += static_cast<char>(1 + passed * kShifts + run.end - above[best].end + kMostShift);
  next = best + 1;
}

CellRun read_run(ByteReader& in, int start, const CellRuns& above, std::size_t& next) {
  const int code = in.byte() - 1;
  if (code < 0) {
    const auto cell = static_cast<Cell>(in.number(UINT32_MAX));
    return {cell, start + 1 + static_cast<int>(in.number(kMaxWorldSide))};
  }
  next += code / kShifts + 1;
  if (next > above.size()) return {0, start};
  return {above[next - 1].cell, above[next - 1].end + code % kShifts - kMostShift};
}

/// Lets go of the runs above that ended well before `x`, so that the rest stay within reach.
void catch_up(int x, const CellRuns& above, std::size_t& next) {
  while (next < above.size() && above[next].end + kMostShift <= x) ++next;
}

}  // namespace

std::string write_outlines(const detail::Grid& grid) {
  const auto [width, height] = grid.size();
  std::string runs;
  std::string shades;
  std::size_t filled = 0;
  const auto plain = [&](Cell cell) {
    return keeps_shade(grid, cell) ? cell : with_shade(cell, 0);
  };
  CellRuns above;
  for (int y = 0; y < height; ++y) {
    const Cell* const cells = grid.cells(y);
    CellRuns row;
    std::size_t next = 0;
    for (int start = 0, x = 0; start < width; start = x) {
      const Cell cell = plain(cells[x]);
      for (; x < width && plain(cells[x]) == cell; ++x) {
        if (cell == 0 || ++filled > kMostShadesKept) continue;
        const int shade = detail::shade_of(cells[x]);
        if (filled % 2 == 1) {
          shades += static_cast<char>(shade);
        } else {
          shades.back() = static_cast<char>(shades.back() | shade << 4);
        }
      }
      catch_up(start, above, next);
      put_run(runs, row.emplace_back(CellRun{cell, x}), start, above, next);
    }
    above = std::move(row);
  }
  std::string out;
  put_string(out, filled <= kMostShadesKept ? shades : "");
  return out + runs;
}

bool read_outlines(ByteReader& in, Size size, detail::Grid& grid) {
  const std::string_view shades = in.string();
  std::size_t filled = 0;
  const auto next_shade = [&](int x, int y) {
    const std::size_t number = filled++;
    const std::uint32_t bits = number / 2 < shades.size()
                                   ? static_cast<std::uint8_t>(shades[number / 2]) >> number % 2 * 4
                                   : detail::noise(x, y, 0);
    return static_cast<int>(bits % detail::kShades);
  };
  CellRuns above;
  for (int y = 0; y < size.height; ++y) {
    CellRuns row;
    std::size_t next = 0;
    for (int start = 0; start < size.width; start = row.back().end) {
      catch_up(start, above, next);
      const CellRun run = row.emplace_back(read_run(in, start, above, next));
      if (in.failed() || run.end <= start || run.end > size.width ||
          detail::element_of(run.cell) >= grid.materials().pack().size()) {
        return false;
      }
      for (int x = start; run.cell != 0 && x < run.end; ++x) {
        const Cell shaded = with_shade(run.cell, next_shade(x, y));
        const Cell cell = keeps_shade(grid, run.cell) ? run.cell : shaded;
        if (grid.bounds().contains({x, y})) grid.plane<Cell>(detail::Plane::kCells, y)[x] = cell;
      }
    }
    above = std::move(row);
  }
  return true;
}

}  // namespace scree::io
