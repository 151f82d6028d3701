#include "rules/solids/loads/shock.h"

#include <algorithm>

namespace scree::detail::rigid {
namespace {

/// What a blast in the open gives each cell that it meets, for each cell of its reach.
constexpr double kBlastImpulse = 550;

/// How many times harder a charge pushes for having little room to spread, as in a barrel.
double confinement(const Site& site, Point charge) {
  constexpr int kFurthest = 24;
  constexpr std::size_t kOpenRoom = 900;
  constexpr double kMost = 8;
  const auto is_room = [&](Point at) {
    const Point way = at - charge;
    if (way.x * way.x + way.y * way.y > kFurthest * kFurthest || !site.grid.bounds().contains(at))
      return false;
    return site.key(at) != kFixedKey || (site.grid.traits(at) & kFleeting) != 0 ||
           site.world.materials.element(site.element(at).burns_into).blast > 0;
  };
  std::vector<Point> room{charge};
  gather(site, room, is_room, kOpenRoom);
  erase(site.world, site.seen, room);
  const double share = least(static_cast<double>(room.size()) / kOpenRoom, 1.0);
  return least(1 / (share * std::sqrt(share)), kMost);
}

/// Whether a piece is the first solid on the way to a place, with no bank of grains before it.
bool is_in_sight(const Site& site, Point from, Vec to, Owner id) {
  constexpr int kThickestBank = 10;
  const int steps = nearest(2 * length(to - vec(from))) + 1;
  for (int step = 1, grains = 0; step <= steps && grains < 2 * kThickestBank; ++step) {
    const Point at = nearest(vec(from) + (to - vec(from)) * (1.0 * step / steps));
    if (site.anchors(at) || site.grid.is_rigid(at)) return site.is_rigid(at, id);
    grains += class_of(site.key(at)) == kPowderClass ? 1 : 0;
  }
  return false;
}

/// Beyond its reach a blast breaks nothing, but its wave still bowls over what is light.
void send_wave(const Site& site, Solver& solver, const BlastFront& wave) {
  constexpr int kReaches = 3;
  constexpr double kPower = 0.08;  // At the end of its reach, as a share of that.
  constexpr double kLeastGain = 0.1;
  const Rect range = grown({wave.at.x, wave.at.y, 1, 1}, kReaches * wave.reach);
  for (const Piece& piece : site.pieces.all()) {
    if (!overlap(range, piece.area)) continue;
    Body& body = solver.body(piece.id);
    if (body.shape == nullptr || body.shape->axle) continue;
    const Vec way = body.place - vec(wave.at);
    const double nearness = least(wave.reach / (length(way) + 1), 1.0);
    const double power = kPower * wave.reach * nearness * nearness;
    const double width = std::sqrt(static_cast<double>(body.shape->cells.size()));
    const double gain = kBlastImpulse * power * width / body.shape->mass;
    if (gain < kLeastGain || !is_in_sight(site, wave.at, body.place, body.id)) continue;
    solver.set_moving(body);
    const double room = 1.2 * std::sqrt(power) - dot(body.velocity, unit(way));
    if (body.moves) body.velocity += unit(way) * std::clamp(room, 0.0, gain);
  }
}

}  // namespace

void throw_pieces(const Site& site, Solver& solver, const Shocks& shocks) {
  struct Throw {
    Body* body;
    const BlastFront* strongest;
    Twist impulse{};
  };
  std::vector<Throw> throws;
  for (const BlastFront& shock : shocks.hits) {
    Body& body = solver.body(owner_of(site.grid.bond(shock.at)));
    solver.set_moving(body);
    if (!body.moves) continue;
    auto own = std::find_if(throws.rbegin(), throws.rend(),
                            [&](const Throw& each) { return each.body == &body; });
    Throw& total = own != throws.rend() ? *own : throws.emplace_back(Throw{&body, &shock});
    total.impulse.add(unit(vec(shock.at - shock.origin)) * (kBlastImpulse * power_of(shock)),
                      vec(shock.at) - body.place);
  }
  for (const auto& [body, strongest, impulse] : throws) {
    const double times = confinement(site, strongest->origin);
    const Vec gain = impulse.linear * body->inverse_mass;
    const double spin = impulse.angular * body->inverse_inertia;
    // Nothing outruns the blast that throws it.
    const double room =
        1.2 * std::sqrt(power_of(*strongest) * std::sqrt(times)) - dot(body->velocity, unit(gain));
    const double share = std::clamp(
        room / (length(gain) + std::abs(spin) * body->shape->radius / 2 + 1e-9), 0.0, times);
    body->velocity += gain * share;
    body->spin += spin * share;
    body->keep_to_top_speed();
  }
  for (const BlastFront& wave : shocks.waves) send_wave(site, solver, wave);
}

}  // namespace scree::detail::rigid
