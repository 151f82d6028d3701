// Sorts numbers into sets as pairs of them are joined.
#pragma once

#include <numeric>
#include <vector>

namespace scree::detail::rigid {

class Partition {
 public:
  explicit Partition(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// One member stands for each set.
  int root(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  void unite(int a, int b) {
    const int kept = root(a);
    parents_[root(b)] = kept;
  }

 private:
  std::vector<int> parents_;
};

}  // namespace scree::detail::rigid
