#include "rules/step.h"

#include <cstdlib>
#include <utility>

#include "rules/flow/froth.h"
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
  /// It runs after the stage has returned, so that may ask for only one, and last.
  void sweep(Phases phase, Sweeper::Rule rule) const {
    sweeper.begin(phase, std::move(rule), options.sleep);
  }
  void at_once(Phases phase, const Sweeper::Rule& rule) const {
    sweep_whole(grid, options, phase, rule);
  }
};

bool Stepper::reserve(const Grid& grid) {
  constexpr Traits kFlooded =
      kLevels | kBlasts | kConducts | kGates | kExpands | kSolvent | kApparatus;
  const bool floods =
      (grid.materials().all_traits() & kFlooded) != 0 || grid.materials().uses_heat();
  if (floods) scratch_ = CellSet(grid.activity());
  reserved_ = (!floods || scratch_) && leveller_.reserve(grid) && outdoors_.reserve(grid) &&
              airflow_.reserve(grid) && spaces_.reserve(grid);
  return reserved_;
}

void Stepper::step(Grid& grid, const StepOptions& options) {
  do {
    step_a_little(grid, options);
  } while (is_mid_step());
}

void Stepper::step_a_little(Grid& grid, const StepOptions& options) {
  if (sweeper_.is_under_way()) return sweeper_.go_on(grid, options);
  const Sweeps now{sweeper_, grid, options};
  const Stage stage = std::exchange(next_, static_cast<Stage>(static_cast<int>(next_) + 1));
  if (stage == Stage::kBegin) return begin(now);
  if (stage < Stage::kSolids) return apply_chemistry(stage, now);
  if (stage < Stage::kFly) return apply_solids_and_flow(stage, now);
  if (stage < Stage::kConduct) return apply_motion(stage, now);
  if (stage < Stage::kEnd) return apply_heat_and_air(stage, now);
  grid.activity().end_step(grid.live_phases());
  if (Spaces::may_have_changed(grid)) {
    with_seams_shut(grid, options, [&](Strip& world) { spaces_.end_step(world, scratch_); });
  }
  ++grid.clock.steps;
  next_ = Stage::kBegin;
}

void Stepper::begin(const Sweeps& now) {
  Grid& grid = now.grid;
  if (!reserved_ && !reserve(grid)) std::abort();
  if (now.options.sleep && grid.at_rest() && !spaces_.is_restless(grid)) {
    ++grid.clock.steps;
    next_ = Stage::kBegin;
    return;
  }
  underway_ = std::make_unique<Underway>();
  if (grid.is_frothing()) now.at_once(kMotion, watch_froth);
  // Before any rule that could push a liquid, and again in case one has made the first.
  flows(now);
  settle(grid, now.options);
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

void Stepper::apply_chemistry(Stage stage, const Sweeps& now) {
  Grid& grid = now.grid;
  if (!now.live(kChemistry) && !grid.has_spaces()) return;
  const auto mixes = [&] {
    return now.any(kSolvent) && (grid.solutions_in_use() != 0 || now.any(kMembrane));
  };
  switch (stage) {
    case Stage::kBurn:
      if (now.any(kHasRules)) now.at_once(kChemistry, follow_local_rules);
      if (now.any(kMortal | kBurning | kEmits)) now.sweep(kChemistry, burn);
      return;
    case Stage::kReact:
      if (grid.present().reactions().any()) now.sweep(kChemistry, react);
      return;
    case Stage::kMix:
      if (mixes()) now.sweep(kChemistry, mix);
      return;
    case Stage::kBaths:
      if (Baths::is_due(grid) && mixes())
        now.at_once(kChemistry, [&](Strip& world) { Baths::update(world, scratch_); });
      return;
    case Stage::kAct:
      return apply_devices(now);
    default:
      if (underway_->primed)
        now.at_once(kChemistry, [&](Strip& world) { blasts_.set_off(world, scratch_); });
      if (grid.has_spaces())
        now.at_once(kChemistry, [&](Strip& world) { spaces_.act(world, blasts_.shocks); });
  }
}

void Stepper::apply_devices(const Sweeps& now) {
  if (now.grid.has_apparatus())
    now.at_once(kChemistry, [&](Strip& world) { apparatus_.step(world, scratch_); });
  if (now.any(kElectric) && now.any(kConducts | kGates)) {
    now.at_once(kChemistry,
                [&](Strip& world) { circuits_.update(world, scratch_, apparatus_.crossings); });
  }
  underway_->primed = !now.grid.records().get<Charge>().empty();
  if (!now.any(kActs)) return;
  now.sweep(kChemistry, [this](Strip& strip) {
    if (act(strip)) underway_->primed = true;
  });
}

void Stepper::apply_solids_and_flow(Stage stage, const Sweeps& now) {
  Grid& grid = now.grid;
  if (stage == Stage::kFlow) {
    bool goes_on = false;
    if (underway_->flowing)
      now.at_once(kMotion, [&](Strip& world) { goes_on = flow_.go_on(world, now.options); });
    if (goes_on) next_ = Stage::kFlow;
    return;
  }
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
  underway_->flowing = flows(now);
  if (underway_->flowing) now.sweep(kMotion, rouse);
}

void Stepper::apply_motion(Stage stage, const Sweeps& now) {
  Grains& grains = underway_->grains;
  switch (stage) {
    case Stage::kFly:
      if (now.live(kMotion) && now.grid.row(Plane::kDrift, 0) != nullptr)
        now.sweep(kMotion, [&](Strip& strip) { grains.add(fly(strip)); });
      return;
    case Stage::kFall:
      if (grains.any_streaming()) now.at_once(kMotion, [&](Strip& world) { grains.pour(world); });
      if (now.any(kFalls)) now.sweep(kMotion, [&](Strip& strip) { grains.add(fall(strip)); });
      return;
    case Stage::kLevel:
      if (grains.any_departing()) now.at_once(kMotion, [&](Strip& world) { grains.depart(world); });
      if (now.any(kLevels))
        now.at_once(kMotion, [&](Strip& world) { leveller_.level(world, scratch_); });
      if (now.any(kRises)) now.sweep(kMotion, rise);
      return;
    default:
      if (now.any(kDiffuses)) now.sweep(kMotion, diffuse);
  }
}

void Stepper::apply_heat_and_air(Stage stage, const Sweeps& now) {
  Grid& grid = now.grid;
  switch (stage) {
    case Stage::kConduct:
      solids_.open_seams(grid);
      underway_->warm = now.live(kWarmth);
      if (!underway_->warm) return;
      now.at_once(kWarmth, [&](Strip& world) {
        outdoors_.update(world);
        fade_lukewarm(world, outdoors_, scratch_);
      });
      return now.sweep(kWarmth, [this](Strip& strip) { conduct_heat(strip, outdoors_); });
    case Stage::kRespond:
      if (underway_->warm)
        now.sweep(kWarmth, [this](Strip& strip) { respond_to_heat(strip, outdoors_); });
      return;
    default:
      if (!grid.air() || (grid.air().calm() && now.options.sleep)) return;
      const bool carries = now.any(kCarried) || (now.any(kFlows) && grid.liquids_flow());
      airflow_.step(grid, now.options);
      // It finds its own work, and so is given the sleeping strips too.
      if (carries) sweeper_.begin(kMotion, carry, false);
  }
}

}  // namespace scree::detail
