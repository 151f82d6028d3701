// What the rules of solutions share: the cells around one, and moving solute to and from them.
#pragma once

#include <array>
#include <span>

#include "rules/strip.h"

namespace scree::detail {

/// A rule that goes from one cell goes no further than this, each way.
inline constexpr int kNearby = 8;

[[nodiscard]] inline ElementId solvent_at(const Strip& strip, Point at) {
  return strip.materials.solutions().solvent_of(strip.element(at));
}

/// The cells of one solvent, or else of one element, that join a cell. The nearest come first, and
/// the cell itself is among them only if it is of that kind.
class Nearby {
 public:
  static constexpr int kSide = 2 * kNearby + 1;
  static constexpr int kAll = kSide * kSide;

  Nearby(const Strip& strip, Point at, ElementId kind, int most);

  [[nodiscard]] const Point* begin() const { return cells_.data(); }
  [[nodiscard]] const Point* end() const { return cells_.data() + count_; }
  [[nodiscard]] std::span<const Point> cells() const { return {begin(), end()}; }
  [[nodiscard]] int size() const { return count_; }

 private:
  std::array<Point, kAll> cells_;
  int count_ = 0;
};

/// Writes a cell's solutes, once its acids and bases have met, and wakes what could notice.
void hold(Strip& strip, Point at, Solutes held);
void add_solute(Strip& strip, Point at, int solution, Amount more);

[[nodiscard]] std::int64_t amount_in(const Strip& strip, std::span<const Point> cells,
                                     int solution);
/// From each in proportion to what it holds. They must hold that much.
void take_solute(Strip& strip, std::span<const Point> cells, int solution, Amount amount);
/// Returns what there was no room for.
Amount give_solute(Strip& strip, std::span<const Point> cells, int solution, Amount amount);
/// Shares heat out evenly, or takes it. There must be a cell.
void give_heat(Strip& strip, std::span<const Point> cells, std::int64_t energy);

/// Where a crust comes to lie: in the first cell from here down that is no air.
[[nodiscard]] Point ground_under(const Strip& strip, Point at);

/// Follows the creation of a cell in place of one that held these. The solutes of a liquid that is
/// gone pass to the liquid around it, or stay as a crust.
void pass_on_solutes(Strip& strip, Point at, ElementId was, Solutes held);

}  // namespace scree::detail
