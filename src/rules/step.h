// One step of the simulation.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

#include "rules/air/airflow.h"
#include "rules/apparatus/apparatus.h"
#include "rules/chemistry/blast.h"
#include "rules/circuit/circuit.h"
#include "rules/flow/flow.h"
#include "rules/gas/spaces.h"
#include "rules/heat/outdoors.h"
#include "rules/level/level.h"
#include "rules/motion/grains.h"
#include "rules/solids/solids.h"
#include "rules/sweep.h"

namespace scree::detail {

/// Steps one grid. It holds what the rules keep to save time, none of which is state.
class Stepper {
 public:
  /// Sets aside what the grid's pack will need, since a step cannot fail. False if memory has run
  /// out. The first step calls it if nobody has.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const {
    return scratch_.memory() + flow_.memory() + leveller_.memory() + outdoors_.memory() +
           airflow_.memory() + solids_.memory() + spaces_.memory() + apparatus_.memory();
  }
  [[nodiscard]] std::int64_t circuits_solved() const { return apparatus_.solves(); }

  /// Takes a step, or the rest of one.
  void step(Grid& grid, const StepOptions& options);
  /// Takes the next part of one. Until it is over the grid may be read, but not changed or saved.
  void step_a_little(Grid& grid, const StepOptions& options);
  [[nodiscard]] bool is_mid_step() const { return next_ != Stage::kBegin; }
  /// Does what a step does first: joins and pins new solids, frees those that have been cut, and
  /// follows sealed spaces.
  void settle(Grid& grid, const StepOptions& options);

 private:
  struct Sweeps;

  /// In the order that they run.
  enum class Stage : std::uint8_t {
    kBegin,
    kBurn,
    kReact,
    kMix,
    kBaths,
    kAct,
    kBlast,
    kSolids,
    kFlow,
    kFly,
    kFall,
    kLevel,
    kDiffuse,
    kConduct,
    kRespond,
    kAir,
    kEnd,
  };
  /// What one stage leaves for a later one.
  struct Underway {
    std::atomic<bool> primed = false;
    bool flowing = false;
    bool warm = false;
    Grains grains;
  };

  void begin(const Sweeps& now);
  void apply_chemistry(Stage stage, const Sweeps& now);
  void apply_devices(const Sweeps& now);
  void apply_solids_and_flow(Stage stage, const Sweeps& now);
  void apply_motion(Stage stage, const Sweeps& now);
  void apply_heat_and_air(Stage stage, const Sweeps& now);
  void settle_solids(Grid& grid, const StepOptions& options);
  /// Runs a rule on the whole world, while no gas gets through the seams of pieces.
  void with_seams_shut(Grid& grid, const StepOptions& options, const Sweeper::Rule& rule);
  bool flows(const Sweeps& now);
  /// A world that has no memory for its liquids to flow turns to quick ones, and says false.
  bool ready_to_flow(Grid& grid);

  bool reserved_ = false;
  Stage next_ = Stage::kBegin;
  std::unique_ptr<Underway> underway_;
  Sweeper sweeper_;
  CellSet scratch_;  ///< Empty between rules.
  apparatus::Apparatus apparatus_;
  Circuits circuits_;
  Blasts blasts_;
  RigidSolids solids_;
  Spaces spaces_;
  Flow flow_;
  Leveller leveller_;
  Outdoors outdoors_;
  Airflow airflow_;
};

}  // namespace scree::detail
