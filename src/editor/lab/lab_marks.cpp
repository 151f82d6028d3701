#include "editor/lab/lab_marks.h"

#include <cmath>

#include "base/annex.h"
#include "editor/lessons/limits.h"

namespace scree::editor {
namespace {

using detail::Instrument;
using MarkShape = Overlay::Shape;

constexpr std::uint32_t kInstrumentColor = 0xFFFFD080;
constexpr std::uint32_t kPointerColor = 0xFFFFFFFF;
constexpr std::uint32_t kGoalColor = 0xFF90F080;
constexpr std::uint32_t kLockColor = 0x28A0A0A0;
constexpr std::uint32_t kOpeningColor = 0xC050C0F0;
// In points.
constexpr float kProbeRadius = 5;
constexpr float kBarbLength = 9;
constexpr float kPlacardRise = 16;

class Marker {
 public:
  Marker(const Camera& camera, std::vector<Overlay>& overlays)
      : camera_(camera), point_(static_cast<float>(camera.density)), overlays_(overlays) {}

  /// A box of no size.
  [[nodiscard]] Box middle_of(Point cell) const {
    const Box box = camera_.box_of({cell.x, cell.y, 1, 1});
    return {box.x + box.width / 2, box.y + box.height / 2};
  }

  void ring(Point cell) {
    const Box at = middle_of(cell);
    const float radius = kProbeRadius * point_;
    overlays_.push_back({MarkShape::kEllipse,
                         {at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                         kInstrumentColor});
  }

  void line(Point from, Point to, std::uint32_t color) {
    const Box start = middle_of(from);
    const Box end = middle_of(to);
    overlays_.push_back(
        {MarkShape::kLine, {start.x, start.y, end.x - start.x, end.y - start.y}, color});
  }

  /// Two strokes at the end `to`, which lean `back` along the line.
  void barbs(Point from, Point to, float back, std::uint32_t color) {
    const auto x = static_cast<float>(from.x - to.x);
    const auto y = static_cast<float>(from.y - to.y);
    const float scale = kBarbLength * point_ / std::max(std::sqrt(x * x + y * y), 1.0F);
    const Box end = middle_of(to);
    for (const float side : {-0.5F, 0.5F}) {
      overlays_.push_back(
          {MarkShape::kLine,
           {end.x, end.y, (x * back - y * side) * scale, (y * back + x * side) * scale},
           color});
    }
  }

  /// Returns where its placard goes.
  Point instrument(const Instrument& one) {
    const Rect area = detail::Corners{one.at, one.to}.area();
    if (one.kind == Instrument::Kind::kProbe) ring(one.at);
    if (one.kind == Instrument::Kind::kRegion)
      overlays_.push_back({MarkShape::kBox, camera_.box_of(area), kInstrumentColor});
    if (one.kind == Instrument::Kind::kFlowMeter || one.kind == Instrument::Kind::kRuler) {
      line(one.at, one.to, kInstrumentColor);
      barbs(one.at, one.to, 0, kInstrumentColor);
      barbs(one.to, one.at, 0, kInstrumentColor);
    }
    const Box box = camera_.box_of(area);
    const float rise = one.kind == Instrument::Kind::kStopwatch ? 0 : kPlacardRise * point_;
    return {static_cast<int>(box.x + box.width / 2), static_cast<int>(box.y - rise)};
  }

 private:
  const Camera& camera_;
  float point_;
  std::vector<Overlay>& overlays_;
};

/// A line wherever a lock borders on cells that may be drawn in.
void mark_openings(const detail::Lesson& lesson, Rect bounds, const Camera& camera,
                   std::vector<Overlay>& overlays) {
  const auto line = static_cast<float>(camera.density);
  for (const detail::Corners& lock : lesson.locked) {
    const auto [x, y, width, height] = lock.area();
    for (const Rect beside : {Rect{x, y - 1, width, 1}, Rect{x, y + height, width, 1},
                              Rect{x - 1, y, 1, height}, Rect{x + width, y, 1, height}}) {
      for (const Rect open : unlocked({intersect(beside, bounds)}, lesson)) {
        Box box = camera.box_of(open);
        if (beside.x < x) box.x += box.width - line;
        if (beside.y < y) box.y += box.height - line;
        (beside.y < y || beside.y == y + height ? box.height : box.width) = line;
        overlays.push_back({MarkShape::kArea, box, kOpeningColor});
      }
    }
  }
}

}  // namespace

SCREE_ANNEX(mark_lab)
void mark_lab(const Workspace& workspace, Lab& lab, const Camera& camera,
              std::vector<Overlay>& overlays, std::vector<Placard>& placards) {
  // Its author sees the locks and every goal, and a pupil those of the step in hand.
  for (const detail::Lesson& lesson : workspace.records<detail::Lesson>()) {
    if (workspace.lesson() == nullptr && !workspace.document().writes_lesson) break;
    for (const detail::Corners& lock : lesson.locked)
      overlays.push_back({MarkShape::kArea, camera.box_of(lock.area()), kLockColor});
    mark_openings(lesson, workspace.bounds(), camera, overlays);
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
      if (workspace.lesson() != nullptr && step != workspace.document().steps_done) continue;
      for (const detail::Goal& goal : lesson.steps[step].goals) {
        if (goal.region.area() != workspace.bounds())
          overlays.push_back({MarkShape::kBox, camera.box_of(goal.region.area()), kGoalColor});
      }
    }
  }
  Marker marker(camera, overlays);
  for (const detail::Arrow& arrow : workspace.records<detail::Arrow>()) {
    marker.line(arrow.at, arrow.to, kPointerColor);
    marker.barbs(arrow.at, arrow.to, 1, kPointerColor);
  }
  const std::vector<std::string>& texts = lab.placards();
  for (std::size_t i = 0; i < texts.size(); ++i)
    placards.push_back({texts[i], marker.instrument(lab.instruments()[i])});
}

}  // namespace scree::editor
