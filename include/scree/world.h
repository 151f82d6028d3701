// The simulation. One pack, seed and list of edits gives one result on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scree/events.h"
#include "scree/execution.h"
#include "scree/geometry.h"
#include "scree/limits.h"
#include "scree/pack.h"
#include "scree/result.h"

namespace scree {

namespace detail {
class Grid;
struct Operation;
struct SnapshotData;
}  // namespace detail

struct WorldOptions {
  Size size{320, 180};
  std::uint64_t seed = 1;
};

/// How a world moves those liquids to which its pack gives `flows`.
enum class Liquids : std::uint8_t {
  kFlowing,  ///< With momentum: they splash and make waves. The default up to a million cells.
  kQuick,    ///< They only find their level, which costs less.
};

/// What becomes of those solids that a world's pack makes `rigid`.
enum class Solids : std::uint8_t {
  kFall,  ///< What nothing holds falls, floats and breaks. The default.
  kStay,  ///< All stay where they are put.
};

/// The sky and the light under which a world is drawn. No rule depends on it: plants grow by night
/// too.
enum class TimeOfDay : std::uint8_t {
  kDusk,  ///< The default.
  kDay,
  kNight,  ///< Matter is dark, except where something shines on it.
};

/// What a rigid cell has through it.
enum class Pin : std::uint8_t {
  kNone,
  kPin,   ///< Holds all that the cell is joined to.
  kAxle,  ///< Lets that turn about the cell, if nothing else holds it.
};

enum class Side : std::uint8_t { kUp, kRight, kDown, kLeft };

/// How many are in flight.
struct RayCounts {
  int light = 0;
  int neutrons = 0;
};

/// In cells a step, to the right and downward.
struct Velocity {
  double x = 0;
  double y = 0;
  bool operator==(const Velocity&) const = default;
};

/// What to put in a cell.
struct Paint {
  ElementId element = kEmpty;
  double chance = 1;                    ///< Of each cell being painted.
  std::optional<double> temperature{};  ///< In °C; the element's own if absent.
  /// Throws a loose solid; or a powder or a liquid, unless nothing in the pack has speed. Each part
  /// is brought within `kMaxThrowSpeed`, and NaN counts as 0.
  Velocity velocity{};
  /// A rigid solid falls at once, and joins only the loose paint that it touches and that was put
  /// down since the last step. Without this, it is pinned if it has nothing under it.
  bool loose = false;
};

/// In cells a step, to the right and downward. Each is at most 2.
struct Wind {
  double x = 0;
  double y = 0;
};

/// Something that is in solution.
struct Dissolved {
  ElementId of = kEmpty;
  double cells = 0;  ///< As many as it would fill by itself.
};

/// A solid that nothing holds. It gets another id if it breaks, and its own may then be used again.
struct Body {
  int id = 0;
  Rect area{};   ///< Holds all its cells.
  double x = 0;  ///< Its centre of mass. The middle of the cell (0, 0) is at (0.5, 0.5).
  double y = 0;
  double cosine = 1;  ///< Of how far it has turned clockwise.
  double sine = 0;
  Velocity velocity{};
  double spin = 0;  ///< In radians a step, clockwise.
  double mass = 0;  ///< A cell of water has 1.
  bool awake = false;
};

/// A world at one moment. Copies are cheap.
class Snapshot {
 public:
  [[nodiscard]] std::uint64_t steps() const;

  /// The memory that this snapshot holds and does not share with `other`, which may be null.
  [[nodiscard]] std::size_t bytes_beyond(const Snapshot* other) const;

  /// Not part of the public API.
  [[nodiscard]] const detail::SnapshotData& data() const { return *data_; }

 private:
  friend class World;
  explicit Snapshot(std::shared_ptr<const detail::SnapshotData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::SnapshotData> data_;
};

/// A grid of cells inside a wall. Reading outside it gives empty air, and writing does nothing.
/// Worlds share no state; one world is for one thread at a time.
class World {
 public:
  /// An empty world, or an error if the size is beyond the limits or memory runs out.
  static Result<World> create(Pack pack, WorldOptions options = {});

  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  [[nodiscard]] const Pack& pack() const;
  [[nodiscard]] Size size() const;
  [[nodiscard]] std::uint64_t seed() const;

  /// Advances time by `count` steps.
  void step(int count = 1);
  /// How many steps the world has taken.
  [[nodiscard]] std::uint64_t steps() const;
  /// True once no step can change a cell.
  [[nodiscard]] bool at_rest() const;
  void set_execution(Execution execution);

  [[nodiscard]] Liquids liquids() const;
  /// The choice is part of the world's state. Liquids that turn quick lose their momentum.
  void set_liquids(Liquids liquids);

  [[nodiscard]] TimeOfDay time_of_day() const;
  /// The choice is part of the world's state.
  void set_time_of_day(TimeOfDay time);

  /// Loose matter and pieces that reach an open edge are gone. All are shut by default.
  [[nodiscard]] bool is_open(Side edge) const;
  void set_open(Side edge, bool open);
  /// In °C: that of the open air, and of what is painted unless it has its own.
  [[nodiscard]] int air_temperature() const;
  /// Brings it within the limits.
  void set_air_temperature(int celsius);

  /// Sends each creature that is `steered` left or right by the sign of `x`. A `y` below 0 has it
  /// jump. It holds for `kGripSteps`, or until the next call.
  void steer(Point way);

  [[nodiscard]] Solids solids() const;
  /// The choice is part of the world's state. Solids that come to stay forget their pins and their
  /// motion, and those that come to fall count as newly painted.
  void set_solids(Solids solids);
  /// What has been painted gets its pins in the next step.
  [[nodiscard]] Pin pin_at(Point at) const;
  /// Does nothing unless the cell is rigid and solids fall.
  void set_pin(Point at, Pin pin);
  /// Takes hold of the solid at a cell and pulls its pins, unless an edge or an anchor holds it.
  /// There is one hand, which lets go `kGripSteps` after its last `grab` or `pull`.
  void grab(Point at);
  /// Draws what is held toward a cell.
  void pull(Point toward);
  void let_go();

  [[nodiscard]] ElementId element_at(Point at) const;
  /// In °C.
  [[nodiscard]] double temperature_at(Point at) const;
  /// In kPa, absolute: the open air's is 101.3. In a liquid it takes in the weight above, as if all
  /// were still. It follows an edit with the next step.
  [[nodiscard]] double pressure_at(Point at) const;
  /// What a liquid holds, or what has dried onto a cell.
  [[nodiscard]] std::vector<Dissolved> dissolved_at(Point at) const;
  /// Absent unless the cell is a solvent in which the pack has an acid or a base.
  [[nodiscard]] std::optional<double> ph_at(Point at) const;
  /// In volts. Absent unless the cell is part of a circuit that has a terminal.
  [[nodiscard]] std::optional<double> voltage_at(Point at) const;
  /// In amperes, through the whole width of the conductor there.
  [[nodiscard]] double current_at(Point at) const;
  /// Absent unless its element has one: an angle, a channel, a threshold, an `ElementId` or the
  /// like.
  [[nodiscard]] std::optional<int> setting_at(Point at) const;
  /// Absent unless it is a machine that faces a way. A beam has its angle for its setting instead.
  [[nodiscard]] std::optional<Side> facing_at(Point at) const;
  [[nodiscard]] RayCounts rays() const;
  [[nodiscard]] Wind wind_at(Point at) const;
  /// Of whatever flows, flies or falls. It is 0 for what keeps no speed, such as a gas.
  [[nodiscard]] Velocity velocity_at(Point at) const;
  /// The colour that `set_tint` gave the particle, if any.
  [[nodiscard]] std::optional<Color> tint_at(Point at) const;
  /// The number of cells of each element, by `ElementId`. A gas that a piston has squeezed into
  /// fewer cells counts as those that it filled before.
  [[nodiscard]] std::vector<std::int64_t> counts() const;
  /// What all the cells hold together.
  [[nodiscard]] std::vector<Dissolved> dissolved() const;
  /// Covers all the state that later steps depend on.
  [[nodiscard]] std::uint64_t hash() const;

  /// Replaces one cell, or all the cells of an area, with new ones.
  void paint(Point at, const Paint& paint);
  void fill(Rect area, const Paint& paint);
  /// Warms or cools a cell, to within the limits.
  void set_temperature(Point at, double celsius);
  /// Sets how many cells' worth of something a liquid holds, which may make it another element.
  /// Does nothing unless the pack has such a solution.
  void set_dissolved(Point at, ElementId of, double cells);
  /// Gives a particle a colour of its own, which travels with it, or takes that away. Black is
  /// kept as {0, 0, 1}.
  void set_tint(Point at, std::optional<Color> tint);
  /// Brings it within its range. These two do nothing to a cell that has no such thing.
  void set_setting(Point at, int setting);
  void set_facing(Point at, Side side);
  /// Sets the air over an area moving, along each axis on which `wind` is not 0. A world has air
  /// only if some element of its pack has `drag`. With air or without, flowing liquid in the area
  /// is brought halfway to the wind's speed along those axes.
  void blow(Rect area, Wind wind);
  /// Changes the rules of a living world. Cells keep their element by id, or else are emptied.
  /// Fails only if memory runs out.
  Status set_pack(Pack pack);

  /// These take an area row by row, and fail unless the span has one value for each of its cells.
  Status read_cells(Rect area, std::span<ElementId> elements) const;
  Status read_temperatures(Rect area, std::span<float> celsius) const;
  /// A cell that is right already stays as it is. An id that the pack lacks fails the whole call.
  Status write_cells(Rect area, std::span<const ElementId> elements);
  /// NaN leaves a cell as it is.
  Status write_temperatures(Rect area, std::span<const float> celsius);
  /// Each takes its heat, tint, speed, age and solutes along. A solid counts as newly painted.
  void swap_cells(Point a, Point b);
  /// All the state of an area, which must lie in the world. Like a hash, the bytes hold for one
  /// release: what is to last belongs in a save.
  [[nodiscard]] Result<std::string> copy(Rect area) const;
  /// Puts a copy down whole, its empty cells too, in a world with the same pack. A body that either
  /// border cuts goes on as its parts, and a sealed space that one cuts loses its pressure.
  Status paste(std::string_view copy, Point corner);

  /// Throws the powders and liquids of an area, as `Paint::velocity` would.
  void set_velocity(Rect area, Velocity velocity);
  /// Sets off a blast in the next step, with a reach of up to `kMaxBlast` cells and a fireball of
  /// `flame`. Fails if no element of the pack has a `blast`, or `kMaxCharges` are waiting.
  Status explode(Point at, int reach, ElementId flame = kEmpty);

  /// Paints a loose solid, and returns its id. Fails unless that makes a body. For another shape,
  /// paint all but one part loose, and then give this the last.
  Result<int> create_body(Rect area, Paint paint);
  [[nodiscard]] std::vector<Body> bodies() const;
  [[nodiscard]] std::optional<int> body_at(Point at) const;
  /// Adds to the velocity of its centre, and to its spin. Does nothing if there is no such body.
  void push_body(int id, Velocity velocity, double spin = 0);

  /// While on, steps gather events, which `take_events` hands over. `restore` and `set_pack` drop
  /// those that wait.
  void collect_events(bool on);
  [[nodiscard]] Events take_events();

  /// Returns a number that `changed_since` takes to mean this moment.
  [[nodiscard]] std::uint64_t revision() const;
  /// Areas that cover every cell changed since `revision`; 0 gives the whole world.
  [[nodiscard]] std::vector<Rect> changed_since(std::uint64_t revision) const;
  /// Areas that the next step will visit.
  [[nodiscard]] std::vector<Rect> awake_areas() const;

  /// Captures all the state, pack and size included. What has not changed since `previous` is
  /// shared with it rather than copied.
  [[nodiscard]] Snapshot snapshot(const Snapshot* previous = nullptr) const;
  /// Returns to a snapshot, of this world or another. Fails only if memory runs out.
  Status restore(const Snapshot& snapshot);

  /// The memory that the world holds, in bytes.
  [[nodiscard]] std::size_t memory() const;

  // Not part of the public API: all from here on.

  using Recorder = std::function<void(const detail::Operation&)>;
  Status apply(const detail::Operation& operation);
  void record(Recorder recorder);
  /// Begins a step, or takes its next part. An operation, a hash or a snapshot finishes it first.
  void step_a_little();
  [[nodiscard]] bool is_mid_step() const;
  [[nodiscard]] detail::Grid& grid();
  [[nodiscard]] const detail::Grid& grid() const;

 private:
  struct Impl;
  explicit World(std::unique_ptr<Impl> impl);
  std::unique_ptr<Impl> impl_;
};

/// Whether a world of this size is within the limits; the error states them.
Status check_world_size(Size size);

}  // namespace scree
