#include "rules/solids/shock.h"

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

}  // namespace

void throw_pieces(const Site& site, Solver& solver, std::span<const BlastFront> shocks) {
  struct Throw {
    Body* body;
    const BlastFront* strongest;
    Twist impulse{};
  };
  std::vector<Throw> throws;
  for (const BlastFront& shock : shocks) {
    Body& body = solver.body(owner_of(site.grid.bond(shock.at)));
    solver.set_moving(body);
    if (!body.moves) continue;
    auto own = std::find_if(throws.rbegin(), throws.rend(),
                            [&](const Throw& each) { return each.body == &body; });
    // They come strongest first.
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
}

}  // namespace scree::detail::rigid
