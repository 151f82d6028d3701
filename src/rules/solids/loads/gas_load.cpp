#include "rules/solids/loads/gas_load.h"

#include <algorithm>

namespace scree::detail::rigid {
namespace {

/// In steps. The spring of the gas is felt as it will be so much later, which keeps it from
/// ringing.
constexpr double kForesight = 1.5;
constexpr double kDampingRatio = 0.35;
/// In cells a step. A faster plug has come unstuck.
constexpr double kSticksBelow = 0.5;

/// As a weight: that of 50 cells of water.
constexpr double kMostOverLiquid = 5000;

/// The faces on which one space presses.
struct Wall {
  const Space* space;
  Twist area{};  ///< The sum of their ways out, and its moment.
};

/// The force with which it grips a neck.
double grip_of(const Site& site, const Body& body, Vec axis) {
  const Raster raster(site.pieces.find(body.id)->placement);
  double grip = 0;
  for (const int number : body.shape->outlines.front()) {
    const Face& face = body.shape->faces[number];
    const Pressure snug = site.world.materials.element(face.element).snug;
    if (snug == 0 || site.key(raster.to_grid(face.cell + face.out)) != kFixedKey) continue;
    grip += static_cast<double>(weight_of(snug)) / 2 *
            std::abs(cross(turned(vec(face.out), body.turn), axis));
  }
  return grip * kFall;
}

}  // namespace

bool is_near_space(const Grid& grid, Rect area) {
  const auto spaces = grid.records().get<Space>();
  return std::any_of(spaces.begin(), spaces.end(), [&](const Space& space) {
    // A heap of boxes has many gaps, and those press on nothing.
    return (!space.leaks || space.pressure != kAtmosphere) && overlap(space.area, area);
  });
}

std::vector<const Space*> spaces_around(const Site& site, const Body& body) {
  if (!site.grid.has_spaces() || body.shape->outlines.empty()) return {};
  const Raster raster(site.pieces.find(body.id)->placement);
  const std::vector<int>& outline = body.shape->outlines.front();
  std::vector<const Space*> spaces(outline.size());
  std::vector<std::size_t> known;
  bool any = false;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Face& face = body.shape->faces[outline[i]];
    const Point at = raster.to_grid(face.cell + face.out);
    if (site.key(at) == kFixedKey) continue;
    const Space* const space = site.grid.space_at(at);
    // Under a bell, the weight of the liquid already says how hard it presses.
    if (space != nullptr && space->seal != Seal::kSolid && (site.grid.label(at) & kUnder) != 0)
      continue;
    spaces[i] = space;
    known.push_back(i);
    any = any || space != nullptr;
  }
  if (!any) return {};
  // Gas gets into a joint that it has both ends of. Else it would glue a box to the floor.
  for (std::size_t i = 0; i < known.size(); ++i) {
    const std::size_t next = known[(i + 1) % known.size()];
    if (spaces[known[i]] != spaces[next]) continue;
    for (std::size_t at = known[i]; (at = (at + 1) % spaces.size()) != next;)
      spaces[at] = spaces[next];
  }
  return spaces;
}

Vec press_with_gas(const Site& site, const Body& body, std::span<const Space* const> spaces,
                   Pressure ambient, Loads& loads) {
  std::vector<Wall> walls;
  for (std::size_t i = 0; i < spaces.size(); ++i) {
    if (spaces[i] == nullptr) continue;
    const Face& face = body.shape->faces[body.shape->outlines.front()[i]];
    auto wall = std::find_if(walls.rbegin(), walls.rend(),
                             [&](const Wall& own) { return own.space == spaces[i]; });
    (wall != walls.rend() ? *wall : walls.emplace_back(Wall{spaces[i]}))
        .area.add(turned(vec(face.out), body.turn),
                  body.to_world(vec(face.cell) + vec(face.out) * 0.5) - body.place);
  }
  const Placement& placement = site.pieces.find(body.id)->placement;
  const Vec undrawn =
      body.place - vec(placement.origin) - turned(body.shape->pivot, turn_of(placement));
  Twist push;
  Vec axis;
  for (const auto& [space, area] : walls) {
    if (length(area.linear) < 0.5 && std::abs(area.angular) < 0.5) continue;
    // Liquid would creep under it, so nothing sticks to the bottom as a sucker does.
    if (ambient > kAtmosphere && space->pressure < ambient && space->pressure > kAtmosphere * 3 / 4)
      continue;
    const double volume = space->volume;
    const double squeezed =
        space->leaks ? volume : most(volume - dot(area.linear, undrawn), volume / 2);
    const double pressure =
        static_cast<double>(weight_of(space->pressure)) * volume / most(squeezed, 1.0);
    double gauge = pressure - static_cast<double>(weight_of(ambient));
    // What liquid seals gives way, and so presses little harder than that pushes back.
    const double borne = static_cast<double>(space->head) / kHeadUnit -
                         static_cast<double>(weight_of(ambient - kAtmosphere));
    const bool gives_way = space->seal == Seal::kLiquid && site.grid.liquids_flow() &&
                           std::abs(gauge - borne) > kMostOverLiquid;
    if (gives_way) gauge = borne + within(gauge - borne, kMostOverLiquid);
    const double force = -gauge * kFall;
    push.linear += area.linear * force;
    push.angular += area.angular * force;
    if (space->leaks || gives_way) continue;
    axis = unit(area.linear);
    const double stiffness = kFall * pressure / most(squeezed, 1.0);
    // A piston rubs in its cylinder, and so does not bounce for long.
    const double rubbing = kDampingRatio * 2 * std::sqrt(stiffness * body.shape->mass) /
                           most(length(area.linear), 1.0);
    const double drag = most(kForesight * stiffness, rubbing);
    const std::array<double, 3> swept{area.linear.x, area.linear.y, area.angular};
    for (std::size_t i = 0; i < swept.size(); ++i) {
      loads.drag[i].linear += area.linear * (drag * swept[i]);
      loads.drag[i].angular += area.angular * drag * swept[i];
    }
  }
  if (length(axis) > 0 && length(body.velocity) < kSticksBelow) {
    const double along = dot(push.linear + Vec{0, body.shape->mass * kFall}, axis);
    push.linear += axis * -within(along, grip_of(site, body, axis));
  }
  loads.force.linear += push.linear;
  loads.force.angular += push.angular;
  return push.linear;
}

}  // namespace scree::detail::rigid
