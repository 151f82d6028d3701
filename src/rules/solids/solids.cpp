#include "rules/solids/solids.h"

#include <algorithm>

#include "base/sort.h"
#include "rules/solids/breaking/fracture.h"
#include "rules/solids/breaking/overload.h"
#include "rules/solids/holding/settle.h"
#include "rules/solids/loads/shock.h"
#include "rules/solids/loads/surroundings.h"
#include "rules/solids/motion/rest.h"

namespace scree::detail {
namespace rigid {
namespace {

/// Loads last, so they are looked at only once in so many steps.
constexpr int kStepsBetweenLoads = 8;

Load load_of(Vec point, Vec normal, double push, double rub) {
  return {point, (normal * push + beside(normal) * rub) * (kSubsteps / kFall)};
}

/// What the pieces that lie steady put on what is held. Each lies within a cell of that.
std::vector<Load> loads_on_structure(const Site& site, const std::vector<bool>& unsteady) {
  std::vector<Load> loads;
  for (const Piece& piece : site.pieces.all()) {
    if (unsteady[site.pieces.place_of(piece.id)]) continue;
    for (const Touch& touch : piece.touches) {
      if (touch.other != kBuilt || touch.on_grains) continue;
      const Vec inward = vec(touch.normal) * (-1.0 / kTouchUnit);
      Vec at = vec(touch.at) * (1.0 / kTouchUnit) + inward * 0.5;
      if (!site.is_rigid(nearest(at), kBuilt)) at += inward * 0.7;
      if (!site.is_rigid(nearest(at), kBuilt)) continue;
      loads.push_back(load_of(vec(nearest(at)), inward, from_units(touch.push, kTouchUnit),
                              from_units(touch.rub, kTouchUnit)));
    }
  }
  return loads;
}

std::vector<Fold> find_overloads(const Site& site, const Solver& solver,
                                 std::span<const Composure> composures,
                                 std::vector<Point>& rubble) {
  std::vector<std::vector<Load>> loads(site.pieces.all().size());
  for (const Pair& pair : solver.pairs) {
    for (const Contact& contact : pair.contacts) {
      if (contact.push == 0) continue;
      const Load load = load_of(contact.point, contact.normal, contact.push, contact.rub);
      loads[site.pieces.place_of(pair.body->id)].push_back(load);
      if (contact.other->moves)
        loads[site.pieces.place_of(contact.other->id)].push_back({load.at, -load.force});
    }
  }
  std::vector<bool> unsteady(loads.size());
  for (std::size_t i = 0; i < composures.size(); ++i) {
    const Body& body = *solver.moving[i];
    const int place = site.pieces.place_of(body.id);
    unsteady[place] = !composures[i].steady;
    // A liquid bears it all along, and a thin hull would only flex.
    const bool floats = -2 * body.loads.force.linear.y > body.shape->mass * kFall;
    // The load of a blow does not last.
    const bool lies_still = site.pieces.find(body.id)->watches[0].steps >= 3;
    if (unsteady[place] || loads[place].empty() || floats || (body.shape->axle && !lies_still))
      continue;
    if (body.shape->axle) {
      Vec borne{0, -body.shape->mass};
      for (const Load& load : loads[place]) borne += -load.force;
      loads[place].push_back({body.place, borne});
    }
    test_piece(site, body, loads[place], rubble);
  }
  return test_structure(site, loads_on_structure(site, unsteady), rubble);
}

void count_down_grip(const Site& site) {
  const auto grips = site.grid.records().get<Grip>();
  if (grips.empty()) return;
  Grip grip = grips[0];
  const bool holds = grip.owner == kPaintedLoose || (site.pieces.find(grip.owner) != nullptr &&
                                                     site.shape(grip.owner).holds(grip.handle));
  Records records = site.grid.records();
  records.set(holds && --grip.steps_left > 0 ? std::vector{grip} : std::vector<Grip>());
  site.grid.replace_records(records);
  site.changed({grip.target.x, grip.target.y, 1, 1});
}

/// Each with its rank: what is in the hand comes first, and then the largest.
std::vector<std::pair<int, Owner>> find_awake(const Site& site) {
  const auto grips = site.grid.records().get<Grip>();
  const Owner held = grips.empty() ? kBuilt : grips[0].owner;
  std::vector<std::pair<int, Owner>> awake;
  for (const Piece& piece : site.pieces.all()) {
    if (piece.state != PieceState::kAwake && piece.id != held) continue;
    awake.emplace_back(piece.id == held ? INT_MIN : -piece.area.width * piece.area.height,
                       piece.id);
  }
  return awake;
}

void move(const Site& site, Ground& ground, Redraw& redraw, const Shocks& shocks,
          const Drives& drives) {
  std::vector<std::pair<int, Owner>> awake = find_awake(site);
  if (awake.empty() && ((shocks.empty() && drives.empty()) || site.pieces.all().empty())) return;
  if (awake.size() > kMostMoving) sort_all(awake);
  std::erase_if(awake, [&](const auto& each) {
    if (!site.shape(each.second).cells.empty()) return false;
    site.pieces.remove(each.second);
    return true;
  });

  ground.forget();
  Solver solver(site, ground);
  for (const auto& [size, id] : awake) solver.set_moving(solver.body(id));
  throw_pieces(site, solver, shocks);
  if (!drives.empty()) drive_pieces(site, solver, drives);
  if (solver.moving.empty() && shocks.empty() && !drives.empty()) return;
  solver.run();
  const std::vector<Composure> composures = take_stock(site, solver);
  redraw.run(site, solver.moving);

  std::vector<Point> rubble;
  std::vector<Fold> halves;
  if (site.grid.clock.steps % kStepsBetweenLoads == 0)
    halves = find_overloads(site, solver, composures, rubble);
  snap(site, solver.blows, rubble);
  std::vector<Owner> twinned;
  for (std::size_t i = 0; i < composures.size(); ++i) {
    Body& body = *solver.moving[i];
    const Rect area = site.pieces.find(body.id)->area;
    site.changed({area.x, area.y, 1, 1});
    if (body.is_wet) stir(site, body);
    if (composures[i].calm) put_to_sleep(site, body);
    if (body.shape->has_twins) twinned.push_back(body.id);
  }
  fracture(site, solver.blows);
  for (const Owner id : twinned) site.pieces.forget_shape(id);
  for (const Point at : rubble) {
    if (site.grid.is_rigid(at)) crumble(site, at);
  }
  settle(site, true);
  for (const Fold& half : halves) fold(site, half);
}

}  // namespace
}  // namespace rigid

bool RigidSolids::reserve(Grid& grid) {
  if (!seen_) seen_ = CellSet(grid.activity());
  if (!known_) known_ = CellSet(grid.activity());
  return grid.use(Plane::kBond) && seen_ && known_ &&
         (ground_.memory() > 0 || ground_.reserve(grid));
}

rigid::Site RigidSolids::site_of(Strip& world) {
  pieces_.load(world.grid);
  return {world, world.grid, pieces_, seen_, known_};
}

void RigidSolids::settle(Strip& world) {
  rigid::settle(site_of(world));
  pieces_.store(world.grid);
}

void RigidSolids::step(Strip& world, bool sleep, const Shocks& shocks,
                       const rigid::Drives& drives) {
  const rigid::Site site = site_of(world);
  rigid::settle(site, !shocks.empty());
  rigid::count_down_grip(site);
  rigid::wake_disturbed(site, sleep);
  rigid::move(site, ground_, redraw_, shocks, drives);
  rigid::settle(site);
  pieces_.store(world.grid);
}

void RigidSolids::shut_seams(Strip& world) {
  const rigid::Site site = site_of(world);
  for (const Piece& piece : pieces_.all()) {
    if (piece.placement.sine == 0) continue;
    for (const Point at : site.shape(piece.id).seams) {
      if (site.key(at) != kEmptyKey) continue;
      world.planes.keys[world.index(at)] = kFixedKey;
      shut_.push_back(world.index(at));
    }
  }
}

void RigidSolids::open_seams(Grid& grid) {
  for (const Index cell : shut_) grid.particle_planes().keys[cell] = kEmptyKey;
  shut_.clear();
}

}  // namespace scree::detail
