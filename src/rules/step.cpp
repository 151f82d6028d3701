#include "rules/step.h"

#include <atomic>
#include <cstdlib>

#include "rules/flow/stages.h"
#include "rules/heat/heat.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

bool has_solids(const Grid& grid) {
  return grid.solids_fall() &&
         (grid.row(Plane::kBond, 0) != nullptr || !grid.records().get<Grip>().empty() ||
          !grid.records().get<Piece>().empty());
}

}  // namespace

bool Stepper::reserve(const Grid& grid) {
  const bool floods =
      (grid.materials().all_traits() & (kLevels | kBlasts | kConducts | kGates)) != 0;
  if (floods) scratch_ = CellSet(grid.activity());
  reserved_ = (!floods || scratch_) && leveller_.reserve(grid) && outdoors_.reserve(grid) &&
              airflow_.reserve(grid);
  return reserved_;
}

void Stepper::step(Grid& grid, const StepOptions& options) {
  if (!reserved_ && !reserve(grid)) std::abort();
  if (!options.sleep || !grid.at_rest()) {
    apply_rules(grid, options);
    grid.activity().end_step(grid.live_phases());
  }
  ++grid.clock.steps;
}

void Stepper::settle(Grid& grid, const StepOptions& options) {
  if (!reserved_ && !reserve(grid)) std::abort();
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

void Stepper::apply_rules(Grid& grid, const StepOptions& options) {
  // Asked afresh before each rule, as the one before may have brought a new element.
  const auto live = [&](Phases phase) { return (grid.live_phases() & phase) != 0; };
  const auto any = [&](Traits traits) { return live(kAllPhases) && grid.present().any(traits); };
  const auto sweep = [&](Phases phase, const Sweeper::Rule& rule) {
    sweeper_.sweep(grid, options, phase, rule);
  };
  const auto at_once = [&](Phases phase, const Sweeper::Rule& rule) {
    sweep_whole(grid, options, phase, rule);
  };

  // Before any rule that could push a liquid, and again in case one has made the first.
  const auto flows = [&] {
    return (any(kFlows) || grid.row(Plane::kUnrest, 0) != nullptr) && ready_to_flow(grid);
  };
  flows();
  settle(grid, options);

  if (any(kMortal | kBurning | kEmits)) sweep(kChemistry, burn);
  if (live(kChemistry) && grid.present().any_reaction()) sweep(kChemistry, react);
  if (any(kElectric) && any(kConducts | kGates)) {
    at_once(kChemistry, [&](Strip& world) { circuits_.update(world, scratch_); });
  }
  std::atomic<bool> primed = false;
  if (any(kActs)) {
    sweep(kChemistry, [&](Strip& strip) {
      if (act(strip)) primed = true;
    });
  }
  if (primed) at_once(kChemistry, [&](Strip& world) { blasts_.set_off(world, scratch_); });

  if (live(kAllPhases) && has_solids(grid) && solids_.reserve(grid)) {
    at_once(kMotion, [&](Strip& world) {
      solids_.step(world, options.sleep, blasts_.shocks);
      solids_.shut_seams(world);
    });
  }
  blasts_.shocks = {};

  if (flows()) {
    sweep(kMotion, rouse);
    at_once(kMotion, [&](Strip& world) { flow_.step(world, options); });
  }
  Grains grains;
  if (live(kMotion) && grid.row(Plane::kDrift, 0) != nullptr) {
    sweep(kMotion, [&](Strip& strip) { grains.add(fly(strip)); });
  }
  if (grains.any_streaming()) at_once(kMotion, [&](Strip& world) { grains.pour(world); });
  if (any(kFalls)) sweep(kMotion, [&](Strip& strip) { grains.add(fall(strip)); });
  if (grains.any_departing()) at_once(kMotion, [&](Strip& world) { grains.depart(world); });
  if (any(kLevels)) at_once(kMotion, [&](Strip& world) { leveller_.level(world, scratch_); });
  if (any(kRises)) sweep(kMotion, rise);
  if (any(kDiffuses)) sweep(kMotion, diffuse);
  solids_.open_seams(grid);

  if (live(kWarmth)) {
    sweep(kWarmth, conduct_heat);
    at_once(kWarmth, [&](Strip& world) { outdoors_.update(world); });
    sweep(kWarmth, [&](Strip& strip) { respond_to_heat(strip, outdoors_); });
  }

  if (!grid.air() || (grid.air().calm() && options.sleep)) return;
  const bool carries = any(kCarried) || (any(kFlows) && grid.liquids_flow());
  airflow_.step(grid, options);
  if (carries) sweeper_.sweep_all(grid, options, kMotion, carry);
}

}  // namespace scree::detail
