// Runs one test of behaviour on the engine and on the reference.
#pragma once

#include <optional>

#include "reference/reference.h"
#include "support/survey.h"

namespace scree::test {

enum class Algorithm { kEngine, kReference };

inline std::ostream& operator<<(std::ostream& out, Algorithm algorithm) {
  return out << (algorithm == Algorithm::kEngine ? "Engine" : "Reference");
}

class Either {
 public:
  Either(World world, Algorithm algorithm) : world_(std::move(world)) {
    if (algorithm == Algorithm::kReference) plain_.emplace(world_);
  }

  void step(int count = 1) { plain_ ? plain_->step(count) : world_.step(count); }
  void paint(Point at, const std::string& id) {
    plain_ ? plain_->paint(at, id_of(pack(), id)) : world_.paint(at, {id_of(pack(), id)});
  }

  [[nodiscard]] const Pack& pack() const { return world_.pack(); }
  [[nodiscard]] Size size() const { return world_.size(); }
  [[nodiscard]] ElementId element_at(Point at) const {
    return plain_ ? plain_->element_at(at) : world_.element_at(at);
  }

 private:
  World world_;
  std::optional<reference::Sandbox> plain_;
};

class OnBoth : public testing::TestWithParam<Algorithm> {
 protected:
  static Either start(World world) { return {std::move(world), GetParam()}; }
  static Either start(const std::vector<std::string>& rows, const Setting& setting = {}) {
    return start(draw(rows, setting));
  }

  /// The different pictures that some seeds lead to.
  static std::vector<Picture> outcomes(const std::vector<std::string>& rows, int steps = 1,
                                       const Pack& pack = classic()) {
    std::vector<Picture> seen;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
      Either world = start(rows, {pack, seed});
      world.step(steps);
      const Picture now = picture(world);
      if (std::find(seen.begin(), seen.end(), now) == seen.end()) seen.push_back(now);
    }
    return seen;
  }
};

/// Beside the classic seven: g, a gas that lasts; o, oil; x and y, fixed cells that do nothing.
inline const Pack& laboratory() {
  static const Pack pack = classic_with(R"(
    [elements]
    g = { movement = "gas", density = 3, dispersion = 2 }
    oil = { movement = "liquid", density = 80, flammability = 0.25, burns_into = "ember" }
    x = {}
    y = {}
  )");
  return pack;
}

}  // namespace scree::test
