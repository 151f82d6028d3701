#include "rules/step.h"

#include <atomic>
#include <cstdlib>

#include "rules/flow/stages.h"
#include "rules/heat/heat.h"
#include "rules/rules.h"
#include "rules/solutions/baths.h"

namespace scree::detail {
namespace {

bool has_solids(const Grid& grid) {
  return grid.solids_fall() &&
         (grid.row(Plane::kBond, 0) != nullptr || !grid.records().get<Grip>().empty() ||
          !grid.records().get<Piece>().empty());
}

}  // namespace

struct Stepper::Sweeps {
  Sweeper& sweeper;
  Grid& grid;
  const StepOptions& options;

  // Asked afresh before each rule, as the one before may have brought a new element.
  [[nodiscard]] bool live(Phases phase) const { return (grid.live_phases() & phase) != 0; }
  [[nodiscard]] bool any(Traits traits) const {
    return live(kAllPhases) && grid.present().any(traits);
  }
  void sweep(Phases phase, const Sweeper::Rule& rule) const {
    sweeper.sweep(grid, options, phase, rule);
  }
  void at_once(Phases phase, const Sweeper::Rule& rule) const {
    sweep_whole(grid, options, phase, rule);
  }
};

bool Stepper::reserve(const Grid& grid) {
  const bool floods = (grid.materials().all_traits() & (kLevels | kBlasts | kConducts | kGates |
                                                        kExpands | kSolvent | kApparatus)) != 0;
  if (floods) scratch_ = CellSet(grid.activity());
  reserved_ = (!floods || scratch_) && leveller_.reserve(grid) && outdoors_.reserve(grid) &&
              airflow_.reserve(grid) && spaces_.reserve(grid);
  return reserved_;
}

void Stepper::step(Grid& grid, const StepOptions& options) {
  if (!reserved_ && !reserve(grid)) std::abort();
  if (!options.sleep || !grid.at_rest() || spaces_.is_restless(grid)) {
    apply_rules(grid, options);
    grid.activity().end_step(grid.live_phases());
    if (Spaces::may_have_changed(grid)) {
      with_seams_shut(grid, options, [&](Strip& world) { spaces_.end_step(world, scratch_); });
    }
  }
  ++grid.clock.steps;
}

void Stepper::settle(Grid& grid, const StepOptions& options) {
  if (!reserved_ && !reserve(grid)) std::abort();
  settle_solids(grid, options);
  if (!Spaces::may_have_formed(grid)) return;
  grid.present().update(grid.materials());
  with_seams_shut(grid, options, [&](Strip& world) { spaces_.begin_step(world, scratch_); });
}

void Stepper::with_seams_shut(Grid& grid, const StepOptions& options, const Sweeper::Rule& rule) {
  sweep_whole(grid, options, kMotion, [&](Strip& world) {
    if (has_solids(grid) && solids_.reserve(grid)) solids_.shut_seams(world);
    rule(world);
  });
  solids_.open_seams(grid);
}

void Stepper::settle_solids(Grid& grid, const StepOptions& options) {
  if (!has_solids(grid) || (!grid.unsettled().any() && grid.records().get<Grip>().empty())) return;
  if (grid.live_phases() == 0 || !solids_.reserve(grid)) return;
  sweep_whole(grid, options, kMotion, [&](Strip& world) { solids_.settle(world); });
}

bool Stepper::ready_to_flow(Grid& grid) {
  if (grid.liquids_flow() && flow_.reserve(grid)) return true;
  if (flow_.memory() > 0) flow_ = {};
  if (!grid.liquids_flow()) return false;
  Settings settings = grid.settings();
  settings[kLiquidsSetting] = static_cast<int>(LiquidsSetting::kQuick);
  grid.set_settings(settings);
  return false;
}

bool Stepper::flows(const Sweeps& now) {
  return (now.any(kFlows) || now.grid.row(Plane::kUnrest, 0) != nullptr) && ready_to_flow(now.grid);
}

void Stepper::apply_chemistry(const Sweeps& now) {
  if (now.any(kHasRules)) now.at_once(kChemistry, follow_local_rules);
  if (now.any(kMortal | kBurning | kEmits)) now.sweep(kChemistry, burn);
  if (now.live(kChemistry) && now.grid.present().any_reaction()) now.sweep(kChemistry, react);
  if (now.any(kSolvent) && (now.grid.solutions_in_use() != 0 || now.any(kMembrane))) {
    now.sweep(kChemistry, mix);
    if (Baths::is_due(now.grid))
      now.at_once(kChemistry, [&](Strip& world) { Baths::update(world, scratch_); });
  }
  if (now.live(kChemistry) && now.grid.has_apparatus())
    now.at_once(kChemistry, [&](Strip& world) { apparatus_.step(world, scratch_); });
  if (now.any(kElectric) && now.any(kConducts | kGates)) {
    now.at_once(kChemistry,
                [&](Strip& world) { circuits_.update(world, scratch_, apparatus_.crossings); });
  }
  std::atomic<bool> primed = !now.grid.records().get<Charge>().empty();
  if (now.any(kActs)) {
    now.sweep(kChemistry, [&](Strip& strip) {
      if (act(strip)) primed = true;
    });
  }
  if (primed) now.at_once(kChemistry, [&](Strip& world) { blasts_.set_off(world, scratch_); });
  if (now.grid.has_spaces()) {
    now.at_once(kChemistry, [&](Strip& world) { spaces_.act(world, blasts_.shocks); });
  }
}

void Stepper::apply_motion(const Sweeps& now) {
  Grid& grid = now.grid;
  if (grid.settings()[kOpenEdgesSetting] != 0 && now.live(kMotion))
    now.at_once(kMotion, leave_by_edges);
  if (now.live(kAllPhases) && has_solids(grid) && solids_.reserve(grid)) {
    now.at_once(kMotion, [&](Strip& world) {
      solids_.step(world, now.options.sleep, blasts_.shocks, apparatus_.drives);
      solids_.shut_seams(world);
    });
  }
  blasts_.shocks = {};
  apparatus_.drives = {};

  if (flows(now)) {
    now.sweep(kMotion, rouse);
    now.at_once(kMotion, [&](Strip& world) { flow_.step(world, now.options); });
  }
  Grains grains;
  if (now.live(kMotion) && grid.row(Plane::kDrift, 0) != nullptr) {
    now.sweep(kMotion, [&](Strip& strip) { grains.add(fly(strip)); });
  }
  if (grains.any_streaming()) now.at_once(kMotion, [&](Strip& world) { grains.pour(world); });
  if (now.any(kFalls)) now.sweep(kMotion, [&](Strip& strip) { grains.add(fall(strip)); });
  if (grains.any_departing()) now.at_once(kMotion, [&](Strip& world) { grains.depart(world); });
  if (now.any(kLevels))
    now.at_once(kMotion, [&](Strip& world) { leveller_.level(world, scratch_); });
  if (now.any(kRises)) now.sweep(kMotion, rise);
  if (now.any(kDiffuses)) now.sweep(kMotion, diffuse);
  solids_.open_seams(grid);
}

void Stepper::apply_rules(Grid& grid, const StepOptions& options) {
  const Sweeps now{sweeper_, grid, options};
  // Before any rule that could push a liquid, and again in case one has made the first.
  flows(now);
  settle(grid, options);
  apply_chemistry(now);
  apply_motion(now);

  if (now.live(kWarmth)) {
    now.sweep(kWarmth, conduct_heat);
    now.at_once(kWarmth, [&](Strip& world) { outdoors_.update(world); });
    now.sweep(kWarmth, [&](Strip& strip) { respond_to_heat(strip, outdoors_); });
  }

  if (!grid.air() || (grid.air().calm() && options.sleep)) return;
  const bool carries = now.any(kCarried) || (now.any(kFlows) && grid.liquids_flow());
  airflow_.step(grid, options);
  if (carries) sweeper_.sweep_all(grid, options, kMotion, carry);
}

}  // namespace scree::detail
