#include "rules/circuit/network.h"

#include "base/sort.h"

namespace scree::detail::apparatus {
namespace {

constexpr int kLargestLeaf = 12;
constexpr int kFrontLanes = 8;

/// Nodes that are taken out together, and those that they then join. Nodes go by their places in
/// the order. A row holds a node's conductances to those after it, then up, then down.
struct Front {
  int first;  ///< Its own nodes follow on from here.
  int own;
  int size;
  std::size_t nodes;  ///< Where its lists begin.
  std::size_t rows;

  [[nodiscard]] Index width() const {
    return Index{size + 2 + kFrontLanes - 1} / kFrontLanes * kFrontLanes;
  }
};

void take_out(const Front& front, float* rows) {
  const Index width = front.width();
  for (int k = 0; k < front.own; ++k) {
    const float* const star = rows + k * width;
    float total = 0;
    for (int j = k + 1; j < front.size + 2; ++j) total += star[j];
    for (int i = k + 1; i < front.size; ++i) {
      if (star[i] == 0) continue;
      const float share = star[i] / total;
      float* const row = rows + i * width;
      for (Index block = Index{i + 1} / kFrontLanes * kFrontLanes; block < width;
           block += kFrontLanes)
        for_each_lane(0, kFrontLanes, [&](Index j) { row[block + j] += share * star[block + j]; });
    }
  }
}

class Dissection {
 public:
  Dissection(const Network& network, const Kernels& kernels)
      : network_(network),
        kernels_(kernels),
        order_(network.nodes.size()),
        places_(order_.size()),
        slots_(order_.size(), -1) {
    for (int node = 0; node < static_cast<int>(order_.size()); ++node)
      order_[node] = {network.nodes[node].at, node, network.nodes[node].jumps};
  }

  std::vector<double> run();

 private:
  struct Entry {
    Point at;
    int node;
    bool jumps;
  };
  /// A front that its parent has yet to take in, whose rows are on the stack.
  struct Pending {
    Front front;
    std::size_t rows;
  };

  /// Returns where the second half, and the cut between the halves, begin.
  std::pair<int, int> halve(int first, int end);
  Pending eliminate(int first, int end);
  Front list_nodes(int cut, int end, std::span<const Pending> halves);

  const Network& network_;
  const Kernels& kernels_;
  std::vector<Entry> order_;
  std::vector<int> places_;  ///< By node. Right for the nodes of the front in hand.
  std::vector<int> slots_;   ///< By place: in the front in hand, or else -1.
  std::vector<int> counts_;
  std::vector<Front> fronts_;
  std::vector<int> nodes_;
  std::vector<float> rows_;
  std::vector<float> stack_;
};

std::pair<int, int> Dissection::halve(int first, int end) {
  Point low = order_[first].at;
  Point high = low;
  for (int i = first; i < end; ++i) {
    low = {least(low.x, order_[i].at.x), least(low.y, order_[i].at.y)};
    high = {most(high.x, order_[i].at.x), most(high.y, order_[i].at.y)};
  }
  const auto axis = high.x - low.x > high.y - low.y ? &Point::x : &Point::y;
  // Near the middle, but across a wire and not along one.
  const int length = high.*axis - low.*axis + 1;
  counts_.assign(length, 0);
  for (int i = first; i < end; ++i) ++counts_[order_[i].at.*axis - low.*axis];
  int line = length / 2;
  for (int i = std::max(length / 3, 1); i < length - length / 3; ++i)
    line = counts_[i] < counts_[line] ? i : line;
  line += low.*axis;

  const auto is_beyond = [&](const Entry& entry) {
    if (entry.at.*axis == line || !entry.jumps) return entry.at.*axis > line;
    const auto links = network_.links_of(entry.node);
    return std::none_of(links.begin(), links.end(), [&](Network::Link link) {
      return network_.nodes[link.to].at.*axis < line;
    });
  };
  // Not `std::partition`, whose order differs between libraries, and would change the sums.
  const auto gather = [&](int next, const auto& test) {
    for (int i = next; i < end; ++i) {
      if (test(order_[i])) std::swap(order_[i], order_[next++]);
    }
    return next;
  };
  const int second = gather(first, [&](const Entry& entry) { return entry.at.*axis < line; });
  return {second, gather(second, is_beyond)};
}

Front Dissection::list_nodes(int cut, int end, std::span<const Pending> halves) {
  Front front{cut, end - cut, 0, nodes_.size(), rows_.size()};
  const auto list = [&](int place) {
    if (place >= cut && std::exchange(slots_[place], 0) < 0) nodes_.push_back(place);
  };
  for (int place = cut; place < end; ++place) list(place);
  for (const Pending& half : halves) {
    for (int i = half.front.own; i < half.front.size; ++i) list(nodes_[half.front.nodes + i]);
  }
  for (int place = cut; place < end; ++place) {
    for (const Network::Link link : network_.links_of(order_[place].node)) list(places_[link.to]);
  }
  front.size = static_cast<int>(nodes_.size() - front.nodes);
  const std::span<int> listed(nodes_.data() + front.nodes, front.size);
  std::span<int> joined = listed.subspan(front.own);
  sort_all(joined);
  for (int slot = 0; slot < front.size; ++slot) slots_[listed[slot]] = slot;
  return front;
}

Dissection::Pending Dissection::eliminate(int first, int end) {
  const std::size_t base = stack_.size();
  const auto [second, cut] =
      end - first > kLargestLeaf ? halve(first, end) : std::pair(first, first);
  for (int place = cut; place < end; ++place) places_[order_[place].node] = place;
  std::array<Pending, 2> halves{};
  if (second > first) halves[0] = eliminate(first, second);
  if (cut > second) halves[1] = eliminate(second, cut);

  const Front front = list_nodes(cut, end, halves);
  const Index width = front.width();
  const std::size_t top = stack_.size();
  stack_.resize(top + front.size * width);
  float* const rows = stack_.data() + top;
  for (int slot = 0; slot < front.own; ++slot) {
    const int node = order_[cut + slot].node;
    float* const row = rows + slot * width;
    for (const auto [to, conductance] : network_.links_of(node)) {
      if (places_[to] > cut + slot) row[slots_[places_[to]]] += conductance;
    }
    row[front.size] = network_.nodes[node].up;
    row[front.size + 1] = network_.nodes[node].down;
  }
  for (const auto& [half, start] : halves) {
    counts_.clear();
    for (int i = half.own; i < half.size; ++i) counts_.push_back(slots_[nodes_[half.nodes + i]]);
    counts_.insert(counts_.end(), {front.size, front.size + 1});
    for (int i = 0, joined = half.size - half.own; i < joined; ++i) {
      const float* const from = stack_.data() + start + i * half.width() + half.own;
      float* const to = rows + counts_[i] * width;
      for (int j = i + 1; j < joined + 2; ++j) to[counts_[j]] += from[j];
    }
  }
  for (int slot = 0; slot < front.size; ++slot) slots_[nodes_[front.nodes + slot]] = -1;

  with_vectors(kernels_, [&] { take_out(front, rows); });
  rows_.insert(rows_.end(), rows, rows + front.own * width);
  fronts_.push_back(front);
  stack_.erase(stack_.begin() + static_cast<Index>(base),
               stack_.begin() + static_cast<Index>(top) + front.own * width);
  return {front, base};
}

std::vector<double> Dissection::run() {
  rows_.reserve(order_.size() * 32);
  eliminate(0, static_cast<int>(order_.size()));
  std::vector<double> by_place(order_.size());
  for (auto front = fronts_.rbegin(); front != fronts_.rend(); ++front) {
    const int* const nodes = nodes_.data() + front->nodes;
    for (int k = front->own - 1; k >= 0; --k) {
      const float* const star = &rows_[front->rows + k * front->width()];
      double sum = star[front->size];
      double total = sum + star[front->size + 1];
      for (int j = k + 1; j < front->size; ++j) {
        sum += star[j] * by_place[nodes[j]];
        total += star[j];
      }
      by_place[front->first + k] = total > 0 ? sum / total : 0;
    }
  }
  std::vector<double> levels(order_.size());
  for (std::size_t node = 0; node < levels.size(); ++node) levels[node] = by_place[places_[node]];
  return levels;
}

}  // namespace

std::vector<double> solve(const Network& network, const Kernels& kernels) {
  return Dissection(network, kernels).run();
}

}  // namespace scree::detail::apparatus
