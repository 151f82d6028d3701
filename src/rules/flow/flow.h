// Liquids with momentum. Like levelling, this has no bounded reach, so it takes the whole world.
#pragma once

#include "rules/flow/projection.h"
#include "rules/flow/transport.h"

namespace scree::detail {

class Flow {
 public:
  /// Gives the grid its planes of flow too. False if memory has run out.
  [[nodiscard]] bool reserve(Grid& grid);
  [[nodiscard]] std::size_t memory() const {
    return region_.memory() + bulk_.memory() + projection_.memory() + transport_.memory();
  }

  /// Takes the next stage of a step, on a strip of all the columns. Returns whether more follow.
  bool go_on(Strip& world, const StepOptions& options);

 private:
  enum class Stage : std::uint8_t {
    kSurvey,
    kForces,
    kPose,
    kSolve,
    kAccelerate,
    kTransport,
    kFinish
  };

  /// False if nothing is to flow.
  bool begin(Strip& world, const StepOptions& options);
  void finish(const Fluid& fluid);

  Stage next_ = Stage::kSurvey;
  bool reserved_ = false;
  Region region_;
  Bulk bulk_;
  Projection projection_;
  Transport transport_;
};

}  // namespace scree::detail
