// What the player has in hand: a tool, an element and a brush.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/settings.h"
#include "editor/tools/shapes.h"
#include "editor/tools/tools.h"

namespace scree::editor {

/// What the select tool is busy with. Taking up any other drops it.
struct SelectionState {
  /// A command that was asked for before there was a selection.
  enum class Pending : std::uint8_t { kNone, kCopy, kCut };

  Rect area{};
  bool pasting = false;  ///< The clipboard follows the pointer until a click puts it down.
  Pending pending = Pending::kNone;

  /// A selection that has been rotated is only shown so, until it is put down.
  struct Floating {
    Stamp stamp;
    std::vector<Turn> turns;
    Point middle;

    /// It moves in from the world's edge rather than lose cells to it.
    [[nodiscard]] Rect bounds_in(Size world) const;
  };
  std::optional<Floating> floating{};
};

/// A pack's elements that can be taken in hand, in its order.
std::vector<ElementId> paintable_elements(const Pack& pack, std::size_t most = kMaxElements);

class Hand {
 public:
  static constexpr int kFirstBrushSize = 7;

  Hand(const Pack& pack, Settings& settings);

  [[nodiscard]] Tool tool() const { return tool_; }
  void choose_tool(Tool tool);
  /// Goes back to the last tool that used an element.
  void choose_painting_tool() { choose_tool(painting_tool_); }
  /// The empty cell gives the eraser. False, changing nothing, for an element that is `hidden`.
  bool choose_element(const Pack& pack, ElementId chosen);
  /// Finds the element in hand again, by its id.
  void follow_pack(const Pack& before, const Pack& after);

  /// Whether the tool paints into empty cells only.
  [[nodiscard]] bool spares_matter() const {
    return settings_.spare_matter && info_of(tool_).uses_element && tool_ != Tool::kReplace;
  }

  /// Whether the tool paints a solid that could fall in this world.
  [[nodiscard]] bool could_paint_loose(const World& world) const;
  [[nodiscard]] bool paints_loose(const World& world) const {
    return settings_.loose && could_paint_loose(world);
  }

  /// Whether the tool paints a machine that faces a way.
  [[nodiscard]] bool could_turn(const Pack& pack) const;

  /// Moves through the sizes that the wheel and the bracket keys offer.
  void resize_brush(int notches);
  /// Makes it about as large on the screen as the first brush is in the default world.
  void fit_brush_to(Size world);
  [[nodiscard]] Outline outline() const {
    return tool_ == Tool::kSquare ? Outline::kSquare : Outline::kRound;
  }

  ElementId element = kEmpty;
  detail::Facing facing = 0;  ///< Of that element.
  int size = kFirstBrushSize;
  Color tint{0xE5, 0x48, 0x4D};
  SelectionState selection;

 private:
  Settings& settings_;
  Tool tool_ = Tool::kRound;
  Tool painting_tool_ = Tool::kRound;
};

}  // namespace scree::editor
