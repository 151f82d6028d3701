// What needs no editor: words, icons, panels and brush sizes, for src/engine/catalogue.ts.

#include "base/catalogue.h"

#include "describe.h"
#include "editor/ui/icons.h"
#include "editor/ui/output.h"
#include "exchange.h"

namespace scree::web {

/// Leaves every placeholder but the count for the page to fill.
SCREE_EXPORT(translate) Answer scree_translate(Text english, Text plural, int count) {
  return answer(json(translate({take(english), take(plural), count})));
}

SCREE_EXPORT(icon) Answer scree_icon(Text name) {
  return answer(json(editor::icon_path(take(name))));
}

SCREE_EXPORT(panel) Answer scree_panel(int row) { return answer(json(editor::kPanels.at(row))); }

SCREE_EXPORT(brushSizes) Answer scree_brush_sizes() {
  JsonGroup sizes = JsonGroup::array();
  for (const int size : editor::kBrushSizes) sizes.add(json(size));
  return answer(sizes.done());
}

}  // namespace scree::web
