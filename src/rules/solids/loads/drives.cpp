#include "rules/solids/loads/drives.h"

#include "base/annex.h"
#include "rules/solids/motion/solver.h"

namespace scree::detail::rigid {
namespace {

/// In cells: how far from a motor an axle may be.
constexpr double kMotorReach = 40;
constexpr double kTorqueOfCell = 6000;

/// A piece that is driven must not fall asleep, or it would stay so when the machine stops.
Body* rouse(const Site& site, Solver& solver, Owner id) {
  Body& body = solver.body(id);
  solver.set_moving(body);
  if (!body.moves) return nullptr;
  site.wake(id);
  return &body;
}

void turn_axle(const Site& site, Solver& solver, const Motor& motor) {
  Owner wheel = kBuilt;
  double nearest_yet = kMotorReach;
  for (const Piece& piece : site.pieces.all()) {
    if (!overlap(grown(motor.area, static_cast<int>(kMotorReach)), piece.area)) continue;
    const Body& body = solver.body(piece.id);
    if (body.shape == nullptr || !body.shape->axle) continue;
    const double distance =
        piece.id == motor.aboard
            ? -1
            : length(body.place - vec(clamped(nearest(body.place), motor.area)));
    if (distance >= nearest_yet) continue;
    nearest_yet = distance;
    wheel = piece.id;
  }
  if (Body* const body = rouse(site, solver, wheel)) {
    body->driven_spin = motor.spin;
    body->torque += kTorqueOfCell * motor.cells;
  }
}

void pull_piece(const Site& site, Solver& solver, const Magnet& magnet, Owner id) {
  constexpr std::size_t kSamples = 64;
  constexpr double kLeastPull = 0.1;  // Of its weight.
  const Body& body = solver.body(id);
  if (body.shape == nullptr) return;
  const std::vector<Point>& cells = body.shape->drawn;
  const std::size_t apart = cells.size() / kSamples | 1;
  Twist pull;
  for (std::size_t i = apart / 2; i < cells.size(); i += apart) {
    if (!site.grid.bounds().contains(cells[i]) ||
        !magnet.attraction->what[site.world.element(cells[i])])
      continue;
    const double weight = site.element(cells[i]).density * kFall * static_cast<double>(apart);
    pull.add(magnet.pull_at(cells[i]) * weight, vec(cells[i]) - body.place);
  }
  if (length(pull.linear) < kLeastPull * kFall * body.shape->mass) return;
  if (Body* const pulled = rouse(site, solver, id)) {
    pulled->loads.force.linear += pull.linear;
    pulled->loads.force.angular += pull.angular;
  }
  if (Body* const own = rouse(site, solver, magnet.aboard)) own->loads.force.linear += -pull.linear;
}

}  // namespace

SCREE_ANNEX(drives) void drive_pieces(const Site& site, Solver& solver, const Drives& drives) {
  for (const auto& [id, velocity] : drives.shoves) {
    Body* const body = rouse(site, solver, id);
    if (body == nullptr || body->shape->axle || length(velocity) == 0) continue;
    body->velocity +=
        unit(velocity) * most(length(velocity) - dot(body->velocity, unit(velocity)), 0.0);
  }
  for (const Motor& motor : drives.motors) turn_axle(site, solver, motor);
  for (const Magnet& magnet : drives.magnets) {
    for (const Piece& piece : site.pieces.all()) {
      if (piece.id != magnet.aboard &&
          overlap(grown(magnet.area, magnet.attraction->reach), piece.area))
        pull_piece(site, solver, magnet, piece.id);
    }
  }
}

}  // namespace scree::detail::rigid
