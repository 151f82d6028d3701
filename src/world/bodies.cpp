// Pieces, as a program sees and pushes them.
#include <algorithm>
#include <cmath>

#include "base/annex.h"
#include "world/edit.h"

namespace scree {
namespace {

using detail::kPoseUnit;
using detail::Piece;

constexpr double kDensityOfWater = 100;

double from_pose(std::int64_t value) { return static_cast<double>(value) / kPoseUnit; }

Body body_of(const detail::Grid& grid, const Piece& piece) {
  std::int64_t mass = 0;
  std::int64_t moment_x = 0;
  std::int64_t moment_y = 0;
  const Rect area = intersect(piece.area, grid.bounds());
  for (Point at{0, area.y}; at.y < area.bottom(); ++at.y) {
    for (at.x = area.x; at.x < area.right(); ++at.x) {
      if (detail::owner_of(grid.bond(at)) != piece.id || !grid.is_rigid(at)) continue;
      const std::int64_t density = grid.density(at);
      mass += density;
      moment_x += density * at.x;
      moment_y += density * at.y;
    }
  }
  if (mass == 0) return {};
  const double x = static_cast<double>(moment_x) / static_cast<double>(mass);
  const double y = static_cast<double>(moment_y) / static_cast<double>(mass);
  const double spin = from_pose(piece.spin);
  return {.id = piece.id,
          .area = area,
          .x = x + 0.5,
          .y = y + 0.5,
          .cosine = from_pose(piece.cosine),
          .sine = from_pose(piece.sine),
          .velocity = {from_pose(piece.right) - spin * (y - from_pose(piece.y)),
                       from_pose(piece.down) + spin * (x - from_pose(piece.x))},
          .spin = spin,
          .mass = static_cast<double>(mass) / kDensityOfWater,
          .awake = piece.state == detail::PieceState::kAwake};
}

}  // namespace

SCREE_ANNEX(push_body) void detail::edit(Grid& grid, const op::PushBody& push) {
  const auto old = grid.records().get<Piece>();
  std::vector<Piece> pieces(old.begin(), old.end());
  const auto piece = std::find_if(pieces.begin(), pieces.end(),
                                  [&](const Piece& one) { return one.id == push.id; });
  const Body body = piece != pieces.end() ? body_of(grid, *piece) : Body{};
  if (body.mass == 0) return;
  const auto sum = [](double now, double more, double most) {
    return std::clamp(std::isnan(more) ? now : now + more, -most, most);
  };
  const auto pose = [](double value) {
    constexpr double kMost = record::kFarthest;
    return static_cast<std::int64_t>(std::clamp(value, -kMost, kMost) * kPoseUnit);
  };
  const double spin = sum(body.spin, push.spin, 1);
  // A piece keeps the velocity of its frame's origin.
  piece->right = pose(sum(body.velocity.x, push.velocity.x, kMaxThrowSpeed) +
                      spin * (body.y - 0.5 - from_pose(piece->y)));
  piece->down = pose(sum(body.velocity.y, push.velocity.y, kMaxThrowSpeed) -
                     spin * (body.x - 0.5 - from_pose(piece->x)));
  piece->spin = pose(spin);
  piece->state = PieceState::kAwake;
  piece->watches = {};
  Records records = grid.records();
  records.set(std::move(pieces));
  grid.set_records(records, body.area);
}

std::vector<Body> World::bodies() const {
  std::vector<Body> all;
  for (const Piece& piece : grid().records().get<Piece>()) {
    if (const Body body = body_of(grid(), piece); body.mass > 0) all.push_back(body);
  }
  return all;
}

std::optional<int> World::body_at(Point at) const {
  const Piece* const piece = grid().bounds().contains(at) ? grid().piece_at(at) : nullptr;
  return piece != nullptr ? std::optional<int>(piece->id) : std::nullopt;
}

Result<int> World::create_body(Rect area, Paint paint) {
  area = intersect(area, grid().bounds());
  if (area.empty()) return Error{"the area has no cell in the world"};
  if (paint.element >= pack().size() ||
      (grid().materials().traits(paint.element) & detail::kRigid) == 0)
    return Error{"only a rigid element makes a body"};
  if (!grid().solids_fall()) return Error{"solids stay in this world, so it has no bodies"};
  // Paint on a body would be part of that.
  fill(area, {kEmpty});
  paint.loose = true;
  paint.chance = 1;
  fill(area, paint);
  if (Status settled = apply(op::Settle{}); !settled) return settled.error();
  if (const std::optional<int> id = body_at({area.x, area.y})) return *id;
  return Error{"the body is too large or there are too many, so it was pinned"};
}

}  // namespace scree
