#include "rules/flow/bulk.h"

namespace scree::detail {
namespace {

/// Cells are alike in heat within the same 8 joules, which for water is two degrees.
constexpr int kHeatShift = 17;
constexpr int kCalmSpeed = kVelocityUnit * 5 / 8;
/// In cells. Particles this near a fast surface move one by one, or its shape would be lost.
constexpr int kShellDepth = 4;

/// The cells of a segment that differ from those `offset` away.
Mask unlike(const Strip& world, const Segment& s, Index offset) {
  const Cell* const cells = world.planes.cells + s.at;
  const Mask other_element = ~world.kernels.same_element(cells, cells + offset);
  const bool warm = world.heat != nullptr && (world.kernels.any_energy(world.heat + s.at) ||
                                              world.kernels.any_energy(world.heat + s.at + offset));
  if (!warm && !world.grid.has_tints() && world.grid.solutions_in_use() == 0) return other_element;

  std::array<std::uint8_t, kSegmentWidth> differs{};
  if (warm) {
    const auto grade = [heat = world.heat + s.at](Index i) {
      return (heat[i] + (1 << (kHeatShift - 1))) >> kHeatShift;
    };
    for_each_lane(0, kSegmentWidth, [&](Index i) { differs[i] = grade(i) != grade(i + offset); });
  }
  for (const Plane plane : {Plane::kRed, Plane::kGreen, Plane::kBlue}) {
    if (!world.grid.has_tints()) break;
    const std::uint8_t* const tints = world.grid.plane<std::uint8_t>(plane) + s.at;
    for_each_lane(0, kSegmentWidth, [&](Index i) { differs[i] |= tints[i] ^ tints[i + offset]; });
  }
  for_each_cell(world.grid.solutions_in_use(), [&](int number) {
    // To a 64th of its share, or a little finer.
    const int shift = static_cast<int>(
        std::bit_width(static_cast<unsigned>(world.materials.solutions()[number].share) >> 7));
    const auto grade = [=, beyond = world.grid.solute(number) + s.at](Index i) {
      return (beyond[i] + (1 << shift) / 2) >> shift;
    };
    for_each_lane(0, kSegmentWidth, [&](Index i) { differs[i] |= grade(i) != grade(i + offset); });
  });
  return other_element | world.kernels.at_least(differs.data(), 1);
}

}  // namespace

bool Bulk::reserve(const Grid& grid) {
  return std::all_of(kSets.begin(), kSets.end(), [&](auto set) {
    return static_cast<bool>(this->*set = CellSet(grid.activity()));
  });
}

std::size_t Bulk::memory() const { return kSets.size() * cells.memory(); }

void Bulk::survey(const Fluid& fluid) {
  const Region& region = fluid.region;
  const Strip& world = fluid.world;
  // Each pair is compared once, with two of the sets borrowed to say how.
  const CellSet& unlike_right = cells;
  const CellSet& unlike_below = calm;
  fluid.share_segments([&](const Segment& s) {
    const Mask members = region.members[s];
    if (members == 0) return;
    const Neighbours fellows = fluid.beside(region.members, s);
    unlike_right[s] = members & fellows.right & unlike(world, s, 1);
    unlike_below[s] = members & fellows.below & unlike(world, s, fluid.stride);
  });
  fluid.share_segments([&](const Segment& s) {
    mixed[s] = unlike_right[s] | fluid.beside(unlike_right, s).left | unlike_below[s] |
               fluid.beside(unlike_below, s).above;
  });
  fluid.share_segments([&](const Segment& s) {
    const Mask plain = region.pressed[s] & ~mixed[s];
    cells[s] = plain != 0 ? plain & world.liquid(s) & ~fluid.beside(region.air, s).any() : 0;
  });
  fluid.share_segments([&](const Segment& s) {
    calm[s] = 0;
    Mask tops = region.pressed[s] & ~mixed[s] & region.air[world.shifted(s, -1)] &
                cells[world.shifted(s, 1)];
    if (tops == 0) return;
    // What ran out onto a shore would raise no column, and so would run for ever.
    const Neighbours air = fluid.beside(region.air, s);
    const Neighbours lower = fluid.beside(region.pressed, world.shifted(s, 1));
    tops &= ~((air.left & ~lower.left) | (air.right & ~lower.right));
    for_each_cell(tops, [&](int x) {
      const Packed velocity = fluid.velocities[s.at + x];
      if (most(std::abs(right_of(velocity)), std::abs(down_of(velocity))) < kCalmSpeed) {
        calm[s] |= bit(x);
      }
    });
  });
  peel(fluid);
}

/// Only what lies under the air is deep. Between two fluids, a ring that had to cross a thick shell
/// would seldom be worth turning, and a drop would lag far behind its velocity.
void Bulk::peel(const Fluid& fluid) const {
  const Region& region = fluid.region;
  fluid.share_segments([&](const Segment& s) {
    const Mask members = region.members[s];
    shell_[s] = members != 0 ? members & ~calm[s] & fluid.beside(region.air, s).any() : 0;
  });
  for (int depth = 1; depth < kShellDepth; ++depth) {
    fluid.share_segments([&](const Segment& s) {
      const Mask inner = cells[s];
      peeled_[s] = inner != 0
                       ? inner & fluid.beside(shell_, s).any() & ~calm[fluid.world.shifted(s, -1)]
                       : 0;
    });
    fluid.share_segments([&](const Segment& s) {
      shell_[s] = peeled_[s];
      cells[s] &= ~peeled_[s];
    });
  }
}

void Bulk::advect(const Fluid& fluid, Packed* spare) const {
  // All round their fractions of a cell alike, by a sequence that has no long runs.
  constexpr std::uint64_t kGoldenStep = 2531;
  constexpr std::uint64_t kSilverStep = 1697;
  const std::uint64_t steps = fluid.world.grid.clock.steps;
  const auto across = static_cast<int>(steps * kGoldenStep % kVelocityUnit);
  const auto down = static_cast<int>(steps * kSilverStep % kVelocityUnit);
  const auto stride = static_cast<int>(fluid.stride);
  const int last = fluid.world.grid.size().height * stride - 1;
  Packed* const velocities = fluid.velocities;
  fluid.share_segments([&](const Segment& s) {
    if (cells[s] == 0) return;
    const auto first = static_cast<int>(s.at);
    for_each_lane(0, kSegmentWidth, [=](Index lane) {
      const int i = first + static_cast<int>(lane);
      const Packed own = velocities[s.at + lane];
      const auto whole = [](int speed, int rounding) {
        const int distance = (std::abs(speed) + rounding) / kVelocityUnit;
        return speed < 0 ? -distance : distance;
      };
      const int source = i - whole(right_of(own), across) - whole(down_of(own), down) * stride;
      const Packed brought = velocities[least(most(source, 0), last)];
      spare[s.at + lane] = brought != 0 ? brought : own;
    });
  });
  fluid.share_segments([&](const Segment& s) {
    for_each_run(s, cells[s], [=, offsets = fluid.offsets](Index first, Index end) {
      for_each_lane(first, end, [=](Index i) {
        velocities[i] = spare[i];
        offsets[i] = 0;
      });
    });
  });
}

void Bulk::forget(const Fluid& fluid) const {
  for (const auto set : kSets) fluid.region.clear(fluid.world, this->*set);
}

}  // namespace scree::detail
