// The live picture on an element's page and in the workshop: a small world that is set up from its
// properties.
#pragma once

#include <optional>

#include "scree/render.h"
#include "scree/world.h"

namespace scree::editor {

/// What is done to the element: whatever shows it best, its newest reaction, or one of the tests.
enum class Trial : std::uint8_t { kOwn, kReaction, kLiquid, kFlame, kHeat, kCold };

class Showcase {
 public:
  static constexpr Size kSize{80, 40};
  /// It then starts again.
  static constexpr int kSteps = 480;

  /// As of `now`, in seconds. Without that it is a still.
  Image picture(const Pack& pack, ElementId element, std::optional<double> now,
                Trial trial = Trial::kOwn);

 private:
  void set_up(const Pack& pack);
  void set_up_trial(Trial trial);
  void set_up_habitat();
  void set_up_bed(ElementId soil);
  void set_up_device();
  bool set_up_reaction();
  void set_up_alone();
  void put(ElementId element, Rect area, double chance = 1);
  void step();
  [[nodiscard]] int sweep_column() const;
  void draw_tools(Image& picture) const;

  std::optional<World> world_;
  ElementId element_ = kEmpty;
  Trial trial_ = Trial::kOwn;
  double shown_at_ = 0;
  int pace_ = 1;

  // What is done to the world as it runs.
  ElementId poured_ = kEmpty;
  ElementId flame_ = kEmpty;
  std::optional<double> celsius_;
  bool has_partner_ = false;  ///< In a reaction, which is heated too.
};

}  // namespace scree::editor
