// The frame that a shell draws: the world, a preview of what is about to be put in it, and
// outlines.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "editor/input/pointer.h"
#include "editor/view/views.h"

namespace scree::editor {

/// A translucent preview. It is laid over the renderer's picture and lifted off before the next.
struct Preview {
  /// All that decides how it looks.
  struct Pose {
    Rect cells{};
    Point start{};
    int variant = 0;
    bool operator==(const Pose&) const = default;
  };
  Pose pose{};
  Rect pixels{};
  std::vector<std::pair<std::size_t, std::uint32_t>> covered{};
};

class Screen {
 public:
  Screen(const Workspace& workspace, const Camera& camera, const Appearance& appearance,
         const Hand& hand, const Selection& selection, Pins& pins, const Drag& drag,
         const Pointers& pointers, Lab& lab)
      : workspace_(workspace),
        camera_(camera),
        appearance_(appearance),
        hand_(hand),
        selection_(selection),
        pins_(pins),
        drag_(drag),
        pointers_(pointers),
        lab_(lab) {}

  const Frame& draw(Effects effects);
  /// Call it when the world is another object.
  void reset() { renderer_.reset(); }
  /// Whether the last step changed the picture, as a flicker does at rest too.
  [[nodiscard]] bool lively() const { return lively_; }

 private:
  /// The cell that the tool points at. On a touch screen a paste waits in the middle of the view.
  [[nodiscard]] std::optional<Point> aim() const;
  template <typename ColorAt>
  void blend_in(const View& view, Rect cells, const ColorAt& color_at);
  Preview::Pose draw_preview(const View& view);
  void draw_world(const View& view);
  void outline_tool(std::vector<Overlay>& overlays) const;

  const Workspace& workspace_;
  const Camera& camera_;
  const Appearance& appearance_;
  const Hand& hand_;
  const Selection& selection_;
  Pins& pins_;
  const Drag& drag_;
  const Pointers& pointers_;
  Lab& lab_;

  Renderer renderer_;
  Frame frame_;
  Preview preview_;
  std::uint64_t steps_ = 0;  ///< The world's, at the last frame.
  bool lively_ = true;
};

}  // namespace scree::editor
