#include "scree/world.h"

#include <cassert>
#include <utility>

#include "base/catalogue.h"
#include "grid/barometer.h"
#include "grid/grid.h"
#include "rules/step.h"
#include "world/edit.h"
#include "world/hash.h"
#include "world/holds.h"
#include "world/snapshot.h"
#include "world/solids.h"
#include "world/threads.h"

namespace scree {
namespace {

using detail::Grid;

Error out_of_memory(Size size) {
  return {
      tr("there is not enough memory for a world of {width}x{height}", size.width, size.height)};
}

/// For an operation that cannot fail.
void always([[maybe_unused]] const Status& status) { assert(status); }

}  // namespace

struct World::Impl {
  std::unique_ptr<Grid> grid;
  std::shared_ptr<const void> grid_id;
  detail::StepOptions options;
  detail::Stepper stepper;
  Recorder recorder;
  detail::EventCollector events;
  /// Set only by `begin_step`, so that a program which never steps is linked without the rules.
  void (detail::Stepper::*finisher)(Grid&, const detail::StepOptions&) = nullptr;

  void finish_step() {
    if (stepper.is_mid_step()) (stepper.*finisher)(*grid, options);
  }

  /// False, with nothing changed, if there is no successor or no memory to step it.
  bool replace_grid(std::unique_ptr<Grid> successor) {
    detail::Stepper its_stepper;
    if (!successor || !its_stepper.reserve(*successor)) return false;
    if (grid) successor->activity().continue_after(grid->activity().revision());
    grid = std::move(successor);
    grid_id = std::make_shared<char>();
    stepper = std::move(its_stepper);
    events = {};
    return true;
  }

  /// Every change to a world comes through here. It keeps the operation's own type, so that a
  /// program which never steps, such as the browser's importer, is linked without the rules.
  template <typename Kind>
  Status apply(const Kind& operation) {
    finish_step();
    Status status = carry_out(operation);
    if (status && recorder) recorder(operation);
    return status;
  }

  template <typename Edit>
  Status carry_out(const Edit& change) const {
    detail::edit(*grid, change);
    return Done{};
  }

  Status carry_out(const op::SetSetting& change) const { return detail::try_edit(*grid, change); }
  Status carry_out(const op::SetRecords& change) const { return detail::try_edit(*grid, change); }

  Status carry_out(const op::PasteCopy& paste) const { return detail::try_edit(*grid, paste); }

  Status carry_out(const op::Step& step) {
    for (int i = 0; i < step.count; ++i) stepper.step(*grid, options);
    return Done{};
  }

  Status carry_out(const op::Settle& settle) {
    if (settle.early_pin) detail::repaint_without_pin(*grid, *settle.early_pin);
    stepper.settle(*grid, options);
    return Done{};
  }

  Status carry_out(const op::SetPack& change) {
    if (!replace_grid(detail::with_pack(*grid, change))) return out_of_memory(grid->size());
    return Done{};
  }

  Status carry_out(const op::Restore& restore) {
    const detail::SnapshotData& data = restore.snapshot.data();
    if (data.grid_id == grid_id) {
      if (!detail::write_back(data, *grid, data.revision)) return out_of_memory(data.size);
      // What was awake then is not recorded, and need not lie in a tile that has changed.
      grid->activity().wake(grid->bounds(), grid->live_phases());
      events = {};
      return Done{};
    }
    auto successor = Grid::create(data.pack, data.size);
    if (!successor || !detail::write_back(data, *successor, 0) ||
        !replace_grid(std::move(successor))) {
      return out_of_memory(data.size);
    }
    return Done{};
  }
};

Status check_world_size(Size size) {
  if (size.width >= 1 && size.height >= 1 && size.width <= kMaxWorldSide &&
      size.height <= kMaxWorldSide && std::int64_t{size.width} * size.height <= kMaxWorldCells) {
    return Done{};
  }
  return Error{
      tr("a world of {width}x{height} is beyond the limits: each side from 1 to {most}, and no "
         "more cells than 8192x8192",
         size.width, size.height, kMaxWorldSide)};
}

Result<World> World::create(Pack pack, WorldOptions options) {
  if (const Status fits = check_world_size(options.size); !fits) return fits.error();
  World world(std::make_unique<Impl>());
  if (!world.impl_->replace_grid(Grid::create(std::move(pack), options.size)))
    return out_of_memory(options.size);
  world.grid().clock.seed = options.seed;
  world.set_execution({});
  return world;
}

World::World(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Grid& World::grid() { return *impl_->grid; }
const Grid& World::grid() const { return *impl_->grid; }
const Pack& World::pack() const { return grid().materials().pack(); }
Size World::size() const { return grid().size(); }
std::uint64_t World::seed() const { return grid().clock.seed; }
std::uint64_t World::steps() const { return grid().clock.steps; }
bool World::at_rest() const { return grid().at_rest(); }
Liquids World::liquids() const {
  return grid().lets_liquids_flow() ? Liquids::kFlowing : Liquids::kQuick;
}
TimeOfDay World::time_of_day() const {
  return static_cast<TimeOfDay>(grid().settings()[detail::kTimeOfDaySetting]);
}

Solids World::solids() const {
  return static_cast<Solids>(grid().settings()[detail::kSolidsSetting]);
}
Pin World::pin_at(Point at) const { return detail::pin_at(grid(), at); }
std::uint64_t World::hash() const {
  impl_->finish_step();
  return detail::hash_of(grid());
}
std::size_t World::memory() const { return grid().memory() + impl_->stepper.memory(); }

Status World::apply(const Operation& operation) {
  return operation.visit([&](const auto& own) { return impl_->apply(own); });
}

void World::record(Recorder recorder) { impl_->recorder = std::move(recorder); }

void World::collect_events(bool on) { impl_->options.events = on ? &impl_->events : nullptr; }
Events World::take_events() { return impl_->events.take(); }

void World::step(int count) { always(impl_->apply(op::Step{count})); }
void World::step_a_little() {
  if (!is_mid_step() && impl_->recorder) impl_->recorder(op::Step{});
  impl_->finisher = &detail::Stepper::step;
  impl_->stepper.step_a_little(grid(), impl_->options);
}
bool World::is_mid_step() const { return impl_->stepper.is_mid_step(); }
void World::paint(Point at, const Paint& paint) { fill({at.x, at.y, 1, 1}, paint); }
void World::fill(Rect area, const Paint& paint) { always(impl_->apply(op::Fill{area, paint})); }
void World::set_temperature(Point at, double celsius) {
  always(impl_->apply(op::SetTemperature{at, celsius}));
}
void World::set_tint(Point at, std::optional<Color> tint) {
  always(impl_->apply(op::SetTint{at, tint}));
}
void World::set_dissolved(Point at, ElementId of, double cells) {
  always(impl_->apply(op::SetDissolved{at, of, cells}));
}
void World::set_setting(Point at, int setting) {
  always(impl_->apply(op::Adjust{.at = at, .setting = setting}));
}
void World::set_facing(Point at, Side side) {
  const std::optional<Point> front = detail::front_of(grid().materials().element(element_at(at)));
  if (!front) return;
  const Point way = detail::faced(detail::kHeadings[0],
                                  static_cast<detail::Facing>(side) % detail::kQuarterTurns);
  always(impl_->apply(op::Adjust{.at = at, .facing = detail::facing_toward(*front, way)}));
}
void World::blow(Rect area, Wind wind) { always(impl_->apply(op::Blow{area, wind})); }
void World::set_liquids(Liquids liquids) { always(impl_->apply(op::SetSetting::to(liquids))); }
void World::set_time_of_day(TimeOfDay time) { always(impl_->apply(op::SetSetting::to(time))); }

void World::set_solids(Solids solids) { always(impl_->apply(op::SetSetting::to(solids))); }
bool World::is_open(Side edge) const { return grid().is_open(static_cast<int>(edge) % 4); }
void World::set_open(Side edge, bool open) {
  const int bit = 1 << static_cast<int>(edge) % 4;
  const int others = grid().settings()[detail::kOpenEdgesSetting] & ~bit;
  always(impl_->apply(
      op::SetSetting{std::string(detail::kOpenEdgesSetting.name), open ? others | bit : others}));
}
int World::air_temperature() const { return grid().settings()[detail::kAirTemperatureSetting]; }
void World::set_air_temperature(int celsius) {
  const detail::SettingInfo& info = detail::kAirTemperatureSetting;
  always(impl_->apply(
      op::SetSetting{std::string(info.name), std::clamp(celsius, info.least, info.most)}));
}
void World::steer(Point way) { always(impl_->apply(op::Steer{way})); }
void World::set_pin(Point at, Pin pin) { always(impl_->apply(op::SetPin{at, pin})); }
void World::grab(Point at) { always(impl_->apply(op::Grab{op::Grab::Phase::kTake, at})); }
void World::pull(Point toward) { always(impl_->apply(op::Grab{op::Grab::Phase::kPull, toward})); }
void World::swap_cells(Point a, Point b) { always(impl_->apply(op::SwapCells{a, b})); }
void World::set_velocity(Rect area, Velocity velocity) {
  always(impl_->apply(op::SetVelocity{area, velocity}));
}
void World::push_body(int id, Velocity velocity, double spin) {
  always(impl_->apply(op::PushBody{id, velocity, spin}));
}
Status World::paste(std::string_view copy, Point corner) {
  return impl_->apply(op::PasteCopy{std::string(copy), corner});
}
void World::let_go() { always(impl_->apply(op::Grab{})); }
Status World::explode(Point at, int reach, ElementId flame) {
  if ((grid().materials().all_traits() & detail::kBlasts) == 0)
    return Error{R"(no element of this pack has a "blast", so it has no rules for one)"};
  if (flame >= pack().size())
    return Error{"the pack has no element numbered " + std::to_string(flame)};
  const auto waiting = grid().records().get<detail::Charge>();
  if (waiting.size() == kMaxCharges) return Error{"too many blasts in one step"};
  if (!grid().bounds().contains(at) || reach < 1) return Done{};
  std::vector<detail::Charge> charges(waiting.begin(), waiting.end());
  charges.push_back({at, std::min(reach, kMaxBlast), flame});
  return impl_->apply(op::SetRecords::to(charges));
}
Status World::set_pack(Pack pack) { return impl_->apply(op::SetPack{std::move(pack)}); }
Status World::restore(const Snapshot& snapshot) { return impl_->apply(op::Restore{snapshot}); }

void World::set_execution(Execution execution) {
  impl_->options.kernels = execution.simd ? &detail::widest_kernels() : &detail::scalar_kernels();
  impl_->options.executor = execution.executor ? std::move(execution.executor)
                                               : detail::default_executor(execution.threads);
}

ElementId World::element_at(Point at) const {
  return grid().bounds().contains(at) ? detail::element_of(grid().cells(at.y)[at.x]) : kEmpty;
}

double World::temperature_at(Point at) const {
  return detail::to_celsius(grid().bounds().contains(at) ? grid().temperature(at)
                                                         : grid().ambient());
}

double World::pressure_at(Point at) const {
  const bool inside = grid().bounds().contains(at);
  return static_cast<double>(inside ? detail::pressure_at(grid(), at) : detail::kAtmosphere) /
         detail::kKilopascal;
}

std::vector<std::int64_t> World::counts() const {
  std::vector<std::int64_t> counts(static_cast<std::size_t>(pack().size()));
  const auto [width, height] = size();
  for (int y = 0; y < height; ++y) {
    const detail::Cell* const row = grid().cells(y);
    for (int x = 0; x < width; ++x) ++counts[detail::element_of(row[x])];
  }
  for (const detail::Space& space : grid().records().get<detail::Space>()) {
    for (const auto& [element, cells] : space.surpluses)
      counts[element] += element != kEmpty ? cells : 0;
  }
  return counts;
}

Wind World::wind_at(Point at) const {
  if (!grid().air() || !grid().bounds().contains(at)) return {};
  const Point wind = grid().air().wind_at(at);
  return {static_cast<double>(wind.x) / detail::kWindUnit,
          static_cast<double>(wind.y) / detail::kWindUnit};
}

Velocity World::velocity_at(Point at) const {
  if (!grid().bounds().contains(at)) return {};
  const Point velocity = grid().velocity(at);
  if (detail::pack_velocity(velocity) == detail::kAdrift) return {};
  return {static_cast<double>(velocity.x) / detail::kVelocityUnit,
          static_cast<double>(velocity.y) / detail::kVelocityUnit};
}

std::optional<Color> World::tint_at(Point at) const {
  const detail::Tint tint = grid().bounds().contains(at) ? grid().tint(at) : 0;
  if (tint == 0) return std::nullopt;
  return Color{static_cast<std::uint8_t>(tint), static_cast<std::uint8_t>(tint >> 8),
               static_cast<std::uint8_t>(tint >> 16)};
}

std::uint64_t World::revision() const { return grid().activity().revision(); }
std::vector<Rect> World::awake_areas() const { return grid().activity().awake_areas(); }

std::vector<Rect> World::changed_since(std::uint64_t revision) const {
  return grid().activity().changed_since(revision);
}

Snapshot World::snapshot(const Snapshot* previous) const {
  impl_->finish_step();
  return Snapshot(std::make_shared<const detail::SnapshotData>(detail::capture(
      grid(), impl_->grid_id, previous != nullptr ? previous->data_.get() : nullptr)));
}

std::uint64_t Snapshot::steps() const { return data_->clock.steps; }

std::size_t Snapshot::bytes_beyond(const Snapshot* other) const {
  return data_->bytes_beyond(other != nullptr ? other->data_.get() : nullptr);
}

}  // namespace scree
