// A scene's `map` and `legend`: a world drawn in characters.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "pack/value.h"
#include "scree/world.h"

namespace scree::io {

class SceneMap {
 public:
  void read_legend(detail::Value legend);
  /// Checks every character against the legend. A cell of the map covers `scale` cells each way.
  void read(detail::Value map, int scale);

  /// What the rows span, their empty cells included. Absent if the scene has no map.
  [[nodiscard]] std::optional<Size> size() const;
  /// Fails, through the map's value, if anything on it would lie past the world's far edges, and
  /// warns if all of it lies before the near ones.
  void check_fits(Point at, Size world) const;
  void draw(Point at, World& world) const;

 private:
  /// Calls `visit(x, y, length, symbol)` for each run of one symbol, until it returns false.
  template <typename Visit>
  void for_each_run(Visit visit) const;
  [[nodiscard]] std::optional<ElementId> element(char32_t symbol) const;
  void fail_at_row(int row, std::string message) const;

  std::map<char32_t, ElementId> legend_{{'.', kEmpty}, {' ', kEmpty}};
  std::optional<detail::Value> map_;
  std::string_view rows_;
  int scale_ = 1;
  Size size_{};
  Size drawn_{};  ///< As far as the last row and column that hold something.
};

/// The `legend` and `map` keys for a whole world.
std::string write_map(const World& world);

}  // namespace scree::io
