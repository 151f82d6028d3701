// The records of solids that move. A piece's shape is not among them: it is whatever cells have its
// id for their owner, read back through its placement.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/bond.h"
#include "scree/geometry.h"
#include "scree/limits.h"

namespace scree::detail {

/// Of places, velocities and turns.
inline constexpr std::int64_t kPoseUnit = std::int64_t{1} << 28;
/// Of a placement's sine, which is that of 45° at most.
inline constexpr int kSineUnit = 1 << 16;
inline constexpr int kMostSine = 46341;
/// Of what a `Touch` holds.
inline constexpr int kTouchUnit = 1 << 12;
/// In cells: how far from its place a cell may be drawn.
inline constexpr int kFurthestStray = 64;

/// How a piece's own cells lie on the grid. rules/solids/raster.h has the mapping.
struct Placement {
  Point origin;
  int quarters = 0;  ///< Quarter turns clockwise.
  int sine = 0;      ///< Of the rest of its turn.

  bool operator==(const Placement&) const = default;
};

/// A cell whose place was taken, and that is drawn nearby.
struct Stray {
  Point at;
  Point shift;  ///< From what the placement makes of `at`, to the cell in the piece's own frame.
};

/// A contact as the last step left it, for the next to start from.
struct Touch {
  Owner other = kBuilt;
  bool on_grains = false;
  Point at;
  Point normal;
  std::int64_t push = 0;
  std::int64_t rub = 0;
};

/// For how many steps a piece has kept its place, and how far it has moved in those.
struct Watch {
  int steps = 0;
  Point drift;           ///< Of its centre, in `kTouchUnit`s.
  int drift_of_rim = 0;  ///< Likewise, by turning.
};

/// What lay around a piece when it fell asleep.
struct Repose {
  int supports = 0;
  std::int64_t mass = 0;  ///< Its own.
  // The force and the moment of liquids and grains.
  std::int64_t right = 0;
  std::int64_t down = 0;
  std::int64_t moment = 0;
};

enum class PieceState : std::uint8_t {
  kStanding,  ///< It has not moved since it was made, and takes more to wake.
  kAsleep,
  kAwake,
};

namespace record {

inline constexpr int kFarthest = 4 * kMaxWorldSide;
inline constexpr std::int64_t kMostForce = std::int64_t{1} << 60;

void number(auto& field, auto& value, std::int64_t bound) { field.number(value, -bound, bound); }
void point(auto& field, auto& at, std::int64_t bound = kFarthest) {
  number(field, at.x, bound);
  number(field, at.y, bound);
}
void area(auto& field, auto& rect) {
  for (auto* side : {&rect.x, &rect.y, &rect.width, &rect.height}) {
    field.number(*side, 0, kMaxWorldSide);
  }
}

}  // namespace record

struct Piece {
  static constexpr std::string_view kListName = "pieces";
  static constexpr std::size_t kMaxCount = 4000;
  static constexpr std::size_t kMaxTouches = 1024;

  Owner id = kFirstPiece;
  PieceState state = PieceState::kAwake;
  Placement placement{};
  Rect area{};  ///< Holds all its cells.
  std::vector<Stray> strays{};

  // Its own frame: where that is, between cells too, and how it moves.
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t cosine = kPoseUnit;
  std::int64_t sine = 0;
  std::int64_t right = 0;
  std::int64_t down = 0;
  std::int64_t spin = 0;  ///< In radians a step, clockwise.

  std::array<Watch, 2> watches{};  ///< A close one, and a lax one that lasts longer.
  Repose repose{};
  std::vector<Touch> touches{};

  static void fields(auto& self, auto& field) {
    using record::kMostForce;
    using record::number;
    using record::point;
    field.number(self.id, kFirstPiece, kOwnerBits);
    field.number(self.state, 0, static_cast<int>(PieceState::kAwake));
    point(field, self.placement.origin);
    field.number(self.placement.quarters, 0, 3);
    number(field, self.placement.sine, kMostSine);
    record::area(field, self.area);
    field.list(self.strays, kMaxWorldCells, [&](auto& stray) {
      point(field, stray.at);
      point(field, stray.shift, kFurthestStray);
    });
    for (auto* value : {&self.x, &self.y, &self.right, &self.down}) {
      number(field, *value, kPoseUnit * 8 * record::kFarthest);
    }
    for (auto* value : {&self.cosine, &self.sine, &self.spin}) number(field, *value, 8 * kPoseUnit);
    for (auto& watch : self.watches) {
      field.number(watch.steps, 0, INT16_MAX);
      point(field, watch.drift);
      number(field, watch.drift_of_rim, record::kFarthest);
    }
    field.number(self.repose.supports, 0, INT32_MAX);
    for (auto* value :
         {&self.repose.mass, &self.repose.right, &self.repose.down, &self.repose.moment}) {
      number(field, *value, kMostForce);
    }
    field.list(self.touches, kMaxTouches, [&](auto& touch) {
      field.number(touch.other, 0, kOwnerBits);
      field.number(touch.on_grains, 0, 1);
      point(field, touch.at, std::int64_t{record::kFarthest} * kTouchUnit);
      point(field, touch.normal, kTouchUnit);
      field.number(touch.push, 0, kMostForce);
      number(field, touch.rub, kMostForce);
    });
  }
};

/// The velocity with which loose paint sets off. It lasts until the next step.
struct Toss {
  static constexpr std::string_view kListName = "tosses";
  static constexpr std::size_t kMaxCount = Piece::kMaxCount;

  Rect area;
  Point velocity;  ///< In `kVelocityUnit`s.

  static void fields(auto& self, auto& field) {
    record::area(field, self.area);
    record::point(field, self.velocity, INT16_MAX);
  }
};

/// A hand in the world. It lets go by itself, so one that is saved or rewound is not there for
/// ever.
struct Grip {
  static constexpr std::string_view kListName = "grips";
  static constexpr std::size_t kMaxCount = 1;

  /// A piece; or `kPaintedLoose`, which waits meanwhile; or `kBuilt`, until a step has found what
  /// lies at `handle`.
  Owner owner = kBuilt;
  Point handle;  ///< In a piece's own frame.
  Point target;
  int steps_left = kGripSteps;

  static void fields(auto& self, auto& field) {
    field.number(self.owner, 0, kOwnerBits);
    record::point(field, self.handle, std::int64_t{4} * record::kFarthest);
    field.place(self.target);
    field.number(self.steps_left, 0, kGripSteps);
  }
};

}  // namespace scree::detail
