// Every change to a world, as plain data. `World::apply` is the one place that carries them out,
// so a list of them is a replay: rewind keeps one, and io/operation_log.h gives it as bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "grid/records/record_fields.h"
#include "scree/world.h"
#include "world/stamp.h"

namespace scree {

/// Rectangles one cell high, none of which overlap.
using Spans = std::vector<Rect>;

/// What a brush does to the cells that it covers.
struct Ink {
  enum class Kind : std::uint8_t { kElement, kHeat, kTint, kWind };
  Kind kind = Kind::kElement;
  ElementId element = kEmpty;
  std::optional<ElementId> only{};  ///< Spares the cells of every other element.
  std::uint32_t spray = 0;          ///< Unless 0, a seed that chooses a few of the cells.
  int warmth = 0;                   ///< 1 heats and -1 cools.
  std::optional<Color> tint{};      ///< Absent, it takes a tint away.
  Point push{};                     ///< The way that the wind blows, of any length.
  Velocity velocity{};              ///< Of the cells that it paints.
  bool loose = false;
  detail::Facing facing = 0;
};

namespace op {

// These do what the members of `World` with their names do.

struct Step {
  int count = 1;
};
struct Fill {
  Rect area{};
  Paint paint{};
};
struct SetTemperature {
  Point at{};
  double celsius = 0;
};
struct SetTint {
  Point at{};
  std::optional<Color> tint{};
};
struct SetDissolved {
  Point at{};
  ElementId of = kEmpty;
  double cells = 0;
};
struct Blow {
  Rect area{};
  Wind wind{};
};
struct SetPack {
  Pack pack;
  /// An element that has the same place in both packs, and keeps its cells under its new id.
  ElementId renamed = kEmpty;
};
struct Restore {
  Snapshot snapshot;
};
struct SetPin {
  Point at{};
  Pin pin = Pin::kNone;
};
struct Grab {
  enum class Phase : std::uint8_t {
    kTake,
    kPull,
    kLetGo,
    kSteadyPaint,  ///< Loose paint waits, as the hand would hold a piece, for a stroke to end.
  };
  Phase phase = Phase::kLetGo;
  Point at{};
};

/// Does now what the next step would do first: joins and pins new solids, and frees those that have
/// been cut. Nothing moves.
struct Settle {
  /// A pin that paint got before it was finished. What it holds is then joined or pinned afresh.
  std::optional<Point> early_pin{};
};
/// Unlike a fill, it leaves alone a cell that is right already.
struct Brush {
  Spans spans{};
  Ink ink{};
};
/// Replaces the cells of one element that are joined by their sides to `start`.
struct Flood {
  Point start{};
  ElementId element = kEmpty;
  bool loose = false;
  detail::Facing facing = 0;
};
/// Turns a machine, or changes its setting.
struct Adjust {
  Point at{};
  bool whole = false;  ///< All of its patch, and not just that cell.
  std::optional<detail::Facing> facing{};
  std::optional<int> setting{};  ///< An angle is that in the world, however the cell faces.
};
/// Empty cells leave the world as it is, as do elements that the world's pack lacks.
struct Paste {
  std::shared_ptr<const Stamp> stamp;
  Point corner{};
};

struct Steer {
  Point way{};
};

struct SwapCells {
  Point a{};
  Point b{};
};
struct SetVelocity {
  Rect area{};
  Velocity velocity{};
};
struct PushBody {
  int id = 0;
  Velocity velocity{};
  double spin = 0;
};
/// As `World::paste`.
struct PasteCopy {
  std::string bytes{};
  Point corner{};
};

/// One of those in grid/settings.h.
struct SetSetting {
  std::string name{};
  int value = 0;

  static SetSetting to(Liquids liquids);
  static SetSetting to(Solids solids);
  static SetSetting to(TimeOfDay time);
};
/// Replaces one of the lists in grid/records/records.h. It is checked just as a file's would be.
struct SetRecords {
  std::string list{};
  std::string bytes{};

  template <typename Record>
  static SetRecords to(const std::vector<Record>& records) {
    return {std::string(Record::kListName), detail::encode_records(records)};
  }
};

}  // namespace op

using OperationVariant =
    std::variant<op::Step, op::Fill, op::SetTemperature, op::SetTint, op::Blow, op::SetPack,
                 op::Restore, op::Brush, op::Flood, op::Paste, op::SetSetting, op::SetRecords,
                 op::SetPin, op::Grab, op::Settle, op::SetDissolved, op::Adjust, op::Steer,
                 op::SwapCells, op::SetVelocity, op::PushBody, op::PasteCopy>;

/// A type of its own, so that the public header can name it without showing it.
struct detail::Operation : OperationVariant {
  using OperationVariant::variant;

  /// Calls `visitor` with the operation as its own type.
  template <typename Visitor>
  decltype(auto) visit(const Visitor& visitor) const {
    return std::visit(visitor, static_cast<const OperationVariant&>(*this));
  }

  /// The most cells of a world that it can change, as a measure of what it costs to replay.
  [[nodiscard]] std::int64_t reach(Size world) const;
  /// False only if it would leave the world as it is, the shades of its cells apart.
  [[nodiscard]] bool would_change(const World& world) const;
  /// About the memory that it holds.
  [[nodiscard]] std::size_t bytes() const;
};

using detail::Operation;

inline Rect bounds_of(const World& world) {
  return {0, 0, world.size().width, world.size().height};
}

}  // namespace scree
