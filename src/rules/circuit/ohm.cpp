#include "rules/circuit/ohm.h"

#include "base/sort.h"
#include "rules/circuit/current.h"

namespace scree::detail::apparatus {
namespace {

/// A changed circuit is solved only once in as many steps as it has these of cells.
constexpr std::size_t kCellsSolvedInStep = 8000;
/// A milliwatt. Less is not worth waking a cell for.
constexpr Measure kLeastHeating = kJoule / 1000;
constexpr std::array kCircuitPlanes{Plane::kVoltage, Plane::kCurrent, Plane::kPower};

float ohms_at(const Bench& bench, Point at) {
  const Element& element = bench.element(at);
  return element.adjustable ? static_cast<float>(std::max(bench.grid.setting(at), 1))
                            : static_cast<float>(element.resistance) / kOhm;
}

Measure measure_of(double value) {
  return static_cast<Measure>(least(value + 0.5, 1.0 * kMostMeasure));
}

void write(const Bench& bench, Point at, const std::array<Measure, 3>& values) {
  bool changed = false;
  for (std::size_t i = 0; i < values.size(); ++i)
    changed |= std::exchange(bench.grid.plane<Measure>(kCircuitPlanes[i], at.y)[at.x], values[i]) !=
               values[i];
  if (changed) bench.world.mark_changed(at, kChemistry);
}

}  // namespace

void RealCircuits::gather(const Bench& bench, Point terminal) {
  auto& [nodes, links] = network_;
  nodes.clear();
  links.clear();
  ohms_.clear();
  const auto resists = [&](Point at) {
    return bench.number(at) > 0 || (bench.traits(at) & kResists) != 0;
  };
  const auto node_at = [&](Point at) {
    if (bench.number(at) == 0) {
      network_.nodes.push_back({at});
      ohms_.push_back(ohms_at(bench, at));
      bench.number(at) = static_cast<int>(ohms_.size());
    }
    return bench.number(at) - 1;
  };
  node_at(terminal);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Point at = nodes[i].at;
    nodes[i].first_link = static_cast<int>(links.size());
    const auto link = [&](Point to, float length) {
      const int other = node_at(to);
      network_.links.push_back({other, 2 / (length * (ohms_[i] + ohms_[other]))});
    };
    std::array<bool, 4> is_joined{};
    for (std::size_t side = 0; side < kSidesOfCell.size(); ++side) {
      Point next = at + kSidesOfCell[side];
      is_joined[side] = resists(next);
      if (!is_joined[side]) next = beyond_crossing(bench.grid, at, kSidesOfCell[side]);
      if (!is_joined[side] && !resists(next)) continue;
      link(next, 1);
      nodes[i].jumps |= !is_joined[side];
    }
    for (std::size_t side = 0; side < kSidesOfCell.size(); ++side) {
      const std::size_t other = (side + 1) % kSidesOfCell.size();
      const Point corner = at + kSidesOfCell[side] + kSidesOfCell[other];
      if (!is_joined[side] && !is_joined[other] && resists(corner) &&
          joins_corners(bench.grid, at) && joins_corners(bench.grid, corner))
        link(corner, 1.4142F);
    }
  }
}

std::uint64_t RealCircuits::fingerprint(const Bench& bench) const {
  std::uint64_t sum = 0;
  const auto add = [&](std::uint64_t value) {
    sum = (sum ^ value ^ sum >> 29) * 0x9E3779B97F4A7C15;
  };
  for (std::size_t i = 0; i < ohms_.size(); ++i) {
    const Network::Node& node = network_.nodes[i];
    const Element& element = bench.element(node.at);
    const Index cell = bench.world.index(node.at);
    std::uint64_t own = static_cast<std::uint64_t>(ohms_[i] * kOhm) << 32 |
                        static_cast<std::uint32_t>(node.first_link);
    for (const Plane plane : kCircuitPlanes)
      own = own * 1'000'003 + bench.grid.plane<Measure>(plane)[cell];
    add(own);
    add(((static_cast<std::uint64_t>(element.potential.value_or(-1)) * 1'000'003 +
          element.rated_power)
         << 28) +
        cell);
  }
  return sum;
}

/// A lamp is as bright as all of its patch makes it.
void RealCircuits::share_loads(const Bench& bench, std::vector<double>& watts) const {
  std::vector<bool> is_shared(watts.size());
  std::vector<int> patch;
  const auto rating = [&](int node) { return bench.element(network_.nodes[node].at).rated_power; };
  for (int start = 0; start < static_cast<int>(watts.size()); ++start) {
    if (rating(start) == 0 || is_shared[start]) continue;
    patch = {start};
    is_shared[start] = true;
    double total = 0;
    for (std::size_t i = 0; i < patch.size(); ++i) {
      total += watts[patch[i]];
      for (const Network::Link link : network_.links_of(patch[i])) {
        if (is_shared[link.to] || rating(link.to) != rating(start)) continue;
        is_shared[link.to] = true;
        patch.push_back(link.to);
      }
    }
    for (const int node : patch) watts[node] = total;
  }
}

void RealCircuits::settle(const Bench& bench) {
  ++solves;
  std::vector<Network::Node>& nodes = network_.nodes;
  int lowest = INT_MAX;
  int highest = 0;
  for (const Network::Node& node : nodes) {
    lowest = std::min(lowest, bench.element(node.at).potential.value_or(INT_MAX));
    highest = std::max(highest, bench.element(node.at).potential.value_or(0));
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const auto& potential = bench.element(nodes[i].at).potential;
    if (!potential) continue;
    const float share =
        static_cast<float>(*potential - lowest) / static_cast<float>(std::max(highest - lowest, 1));
    nodes[i].up = share / ohms_[i];
    nodes[i].down = (1 - share) / ohms_[i];
  }
  const bool flows = highest > lowest && nodes.size() <= kMaxCircuitCells;
  const std::vector<double> levels =
      flows ? solve(network_, bench.world.kernels) : std::vector<double>(nodes.size());
  const double volts = 1.0 * (highest - lowest) / kThousandths;

  std::vector<double> amperes(nodes.size());
  std::vector<double> watts(nodes.size());
  for (int i = 0; i < static_cast<int>(nodes.size()) && flows; ++i) {
    double through = std::abs(nodes[i].up * (1 - levels[i]) - nodes[i].down * levels[i]);
    double heating = 0;
    for (const auto [to, conductance] : network_.links_of(i)) {
      const double drop = std::abs(levels[i] - levels[to]);
      through += drop * conductance;
      heating += drop * drop * conductance * (ohms_[i] / (ohms_[i] + ohms_[to]));
    }
    amperes[i] = through * volts / 2;
    watts[i] = heating * volts * volts;
  }
  share_loads(bench, watts);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Element& element = bench.element(nodes[i].at);
    // A step's heating is a second's, since heat spreads that much faster here.
    const double power = element.rated_power > 0
                             ? watts[i] * kThousandths * kFullLoad / element.rated_power
                         : element.potential ? 0
                                             : watts[i] * kJoule;
    write(bench, nodes[i].at,
          {measure_of((1.0 * lowest / kThousandths + levels[i] * volts) * kVolt + 1),
           measure_of(amperes[i] * kAmpere), measure_of(power)});
  }
}

void RealCircuits::update(const Bench& bench) {
  Strip& world = bench.world;
  std::vector<std::uint64_t> solved;
  std::vector<Point> terminals;
  bench.for_each_having(kTerminal, [&](Point at) { terminals.push_back(at); });
  std::vector<Point> cells;
  for (const Point terminal : terminals) {
    if (bench.number(terminal) != 0) continue;
    gather(bench, terminal);
    const std::uint64_t print = fingerprint(bench);
    if (std::binary_search(solved_.begin(), solved_.end(), print)) {
      solved.push_back(print);
    } else if (bench.grid.clock.steps % (ohms_.size() / kCellsSolvedInStep + 1) == 0) {
      settle(bench);
      solved.push_back(fingerprint(bench));
    } else {
      bench.stay_awake(terminal);
    }
    for (const Network::Node& node : network_.nodes) cells.push_back(node.at);
  }
  sort_all(solved);
  solved_ = std::move(solved);

  const auto* const voltages = bench.grid.plane<Measure>(Plane::kVoltage);
  for (const Segment& here : bench.segments) {
    for_each_cell(world.inside(here), [&](int x) {
      if (voltages[here.at + x] != 0 && bench.number(here.point(x)) == 0)
        write(bench, here.point(x), {});
    });
  }
  for (const Point at : cells) {
    bench.number(at) = 0;
    const auto power = bench.grid.value<Measure>(Plane::kPower, at);
    if (power >= kLeastHeating && bench.element(at).rated_power == 0) bench.warm(at, power);
    if (carries_current(bench.grid, at)) world.touch(world.segment_at(at));
  }
}

}  // namespace scree::detail::apparatus
