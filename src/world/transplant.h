// Carries the records of an area, such as its pieces and sealed spaces, to another place.
#pragma once

#include "grid/grid.h"

namespace scree::detail {

/// Those that lie wholly in an area, as seen from its top left. A piece that its border cuts leaves
/// a `Toss` instead.
Records records_within(const Records& all, Rect area);

/// Makes way for a copy, before its planes are written over an area.
class Transplant {
 public:
  Transplant(Grid& grid, Rect area);
  /// Gives what has come ids that are free, and has the next step look at what holds the border.
  void finish(const Records& copied, Point corner);

 private:
  void add_pieces(const Records& copied);
  void add_spaces(const Records& copied);
  void loosen_border();

  Grid& grid_;
  Rect area_;
  Records records_;
};

}  // namespace scree::detail
