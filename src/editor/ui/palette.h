// The lists from which an element is chosen.
#pragma once

#include <string>
#include <vector>

#include "editor/documents/workspace.h"
#include "editor/input/bindings.h"
#include "editor/tools/hand.h"

namespace scree::editor {

/// The first elements of a pack that are not hidden are on the keys 1 to 9, and then 0.
inline constexpr int kNumberedElements = 10;

class Palette {
 public:
  Palette(const Workspace& workspace, const Hand& hand, const Settings& settings,
          const Bindings& bindings)
      : workspace_(workspace), hand_(hand), settings_(settings), bindings_(bindings) {}

  [[nodiscard]] std::vector<ElementId> numbered() const;
  [[nodiscard]] std::vector<Item> in_hand() const { return {item_of(hand_.element)}; }
  [[nodiscard]] std::vector<Item> quick() const;
  /// A search covers all categories. Whole names and aliases rank first, then parts of them, then
  /// categories, then descriptions.
  [[nodiscard]] std::vector<Item> found() const;
  [[nodiscard]] std::vector<Item> recent() const { return items_of(settings_.recent_elements); }
  [[nodiscard]] std::vector<Item> favourites() const { return items_of(settings_.favourites); }
  [[nodiscard]] Item favourite_switch() const;
  [[nodiscard]] std::vector<Item> categories() const;
  [[nodiscard]] std::vector<Item> facts() const;

  std::string search;
  std::string category;  ///< Empty for all.

 private:
  [[nodiscard]] const Pack& pack() const { return workspace_.pack(); }
  [[nodiscard]] bool searching() const;
  [[nodiscard]] Item item_of(int number) const;
  [[nodiscard]] std::vector<Item> items_of(const std::vector<std::string>& ids) const;
  [[nodiscard]] std::vector<Item> browse() const;

  const Workspace& workspace_;
  const Hand& hand_;
  const Settings& settings_;
  const Bindings& bindings_;
};

}  // namespace scree::editor
