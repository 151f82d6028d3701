// A pack as the engine reads it: checked, flat and all integers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pack/living.h"
#include "pack/local_rule.h"
#include "scree/geometry.h"
#include "scree/limits.h"
#include "scree/pack.h"

namespace scree::detail {

struct Node;

/// A probability in 65,536ths, from 0 to `kCertain`.
using Chance = std::uint32_t;
inline constexpr Chance kCertain = 1U << 16;

/// In characters: of an id, a name, a category or a tag.
inline constexpr int kMaxNameLength = 64;

/// Every rule has a bounded reach, so that strips of the world can be stepped side by side.
inline constexpr int kMaxDispersion = 16;
inline constexpr int kMaxDensity = 65535;
inline constexpr int kMaxLifetime = 32767;

inline constexpr int kThousandths = 1000;

inline constexpr int kMaxFallSpeed = 15;
/// What empty cells weigh against a gas that diffuses.
inline constexpr int kAirDensity = 12;

/// In 256ths of a degree above the open air.
using Temperature = std::int32_t;
inline constexpr int kDegree = 256;
/// In 16,384ths of a joule. A cell counts as a cubic centimetre.
using Energy = std::int32_t;
inline constexpr int kJoule = 16384;
/// A heat capacity is the `Energy` for each unit of `Temperature`; this is 1 J/K.
inline constexpr int kUnitCapacity = kJoule / kDegree;

/// In pascals, above a vacuum.
using Pressure = std::int32_t;
inline constexpr Pressure kKilopascal = 1000;
/// Amounts of gas are in these parts of a cell of the open air.
inline constexpr int kGasUnit = 1 << 16;

/// Of what is dissolved, in `kWholeCell`ths of a cell. That is fine enough to tell a pH of 7.
using Amount = std::int32_t;
inline constexpr Amount kWholeCell = 1 << 24;
inline constexpr int kMaxSolutions = 16;

/// Wind is in 4,096ths of a cell a step.
inline constexpr int kWindUnit = 4096;
inline constexpr int kMaxWindSpeed = 2;
inline constexpr int kMaxDistance = 4095;
/// In cells a step, of whatever is thrown.
inline constexpr int kMaxFlightSpeed = 7;

/// Clockwise from straight up.
inline constexpr std::array<Point, 8> kHeadings{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Melting, freezing, boiling or condensing.
struct PhaseChange {
  Temperature at = 0;
  ElementId into = kEmpty;
  Energy latent_heat = 0;
  ElementId residue = kEmpty;  ///< What some cells become instead.
  Chance residue_chance = 0;
  ElementId gives_off = kEmpty;  ///< A second cell, which goes into the air nearby.

  bool operator==(const PhaseChange&) const = default;
};

/// One side of a reaction: an element, or all those with a tag.
struct Reactant {
  ElementId element = kEmpty;
  std::string tag{};
  std::optional<ElementId> into{};  ///< Absent if it stays as it is.
};

/// So much of what dissolves.
struct Dose {
  ElementId of = kEmpty;
  Amount amount = 0;
};

struct Solution {
  ElementId of = kEmpty;
  ElementId in = kEmpty;
  /// Has the properties of a cell that holds `share`. Those of any other lie on the line to `in`.
  ElementId becomes = kEmpty;
  Amount share = 0;
  int from = 0;                      ///< In `kThousandths` of `share`.
  std::vector<Amount> solubility{};  ///< For each cell of solution, from 0 to 100 °C.
  Chance chance = 0;
  std::optional<ElementId> crystals{};
  int staining = 0;
  int acidity = 0;  ///< In mmol/L, at `share`.
  std::optional<Dose> neutralised{};
  Energy heat = 0;
  std::vector<Color> indicator{};  ///< Evenly spaced, from pH 0 to 14.

  /// It is a liquid in its own right, and no solid that has dissolved.
  [[nodiscard]] bool mixes() const { return of == becomes; }
};

struct Reaction {
  std::array<Reactant, 2> sides{};
  Chance chance = 0;
  std::optional<Temperature> above{};  ///< Limits on the hotter of the two cells.
  std::optional<Temperature> below{};
  Energy heat = 0;
  bool live = false;  ///< The first cell must carry current.
  bool lit = false;   ///< Or have light.
  int spacing = 0;
  bool by_reactivity = false;
  bool pays_latent_heat = false;
  bool unbalanced = false;
  std::optional<Dose> uses{};
  std::optional<Dose> yields{};
};

/// Lets current through one way only.
struct Gate {
  Point toward{};
  bool inverts = false;
  int delay = 0;  ///< In steps.

  bool operator==(const Gate&) const = default;
};

/// How a shoot, a creature or a bolt makes its own way.
struct Travel {
  std::vector<bool> through{};  ///< By `ElementId`.
  std::optional<int> toward{};  ///< One of `kHeadings`.
  Chance chance = 0;
  int pace = 0;
  Chance wander = 0;
  int min_distance = 0;  ///< 0 goes on for ever.
  int max_distance = 0;
  Chance branching = 0;
  ElementId ends_as = kEmpty;

  bool operator==(const Travel&) const = default;
};

/// In nanometres. 0 stands for white.
inline constexpr int kViolet = 400;
inline constexpr int kDeepRed = 700;

struct Shining {
  bool neutrons = false;  ///< Else light.
  Chance chance = 0;
  bool all_round = false;
  bool spent = false;  ///< The cell becomes the ray.
  int wavelength = 0;
  int joules = 0;  ///< In 16ths.

  bool operator==(const Shining&) const = default;
};

/// The chances for a fast neutron in each cell.
struct CrossSections {
  Chance scatters = 0;
  Chance slows = 0;  ///< Of those that scatter.
  Chance captures = 0;

  bool operator==(const CrossSections&) const = default;
};

struct Fission {
  Chance chance = 0;
  int neutrons = 0;  ///< In `kThousandths`.
  Energy heat = 0;
  ElementId into = kEmpty;
  Chance burnup = 0;

  bool operator==(const Fission&) const = default;
};

struct Fusion {
  Temperature above = 0;
  Pressure pressure = 0;
  Chance chance = 0;
  Energy heat = 0;
  ElementId into = kEmpty;

  bool operator==(const Fusion&) const = default;
};

enum class Stimulus : std::uint8_t { kLight, kPressure, kElement, kSignal };

struct Sensing {
  Stimulus what = Stimulus::kLight;
  std::optional<ElementId> into{};
  std::optional<ElementId> otherwise{};

  bool operator==(const Sensing&) const = default;
};

struct Attraction {
  std::vector<bool> what{};  ///< By `ElementId`.
  int reach = 0;

  bool operator==(const Attraction&) const = default;
};

enum class Machine : std::uint8_t {
  kNone,
  kPipe,
  kPump,
  kDoor,
  kSieve,
  kConverter,
  kConveyor,
  kMotor,
  kEntrance,
  kExit,
  kTransmitter,
};

/// Of a resistance.
inline constexpr int kOhm = 1'000'000;

/// How an element is drawn in the normal look.
enum class Texture : std::uint8_t {
  kPlain,
  kCourses,
  kGrain,
  kSheen,
  kClear,
  kCoals,
  kFoam,
  kFlame,
  kBillows
};

/// Each field has a row in properties/, which gives its key, its range and its default.
/// What a pack calls an element in another language. Any part may be empty.
struct LocalWords {
  std::string language{};
  std::string name{};
  std::string description{};
  std::string category{};
  bool operator==(const LocalWords&) const = default;
};

struct Element {
  ElementInfo info;
  std::vector<LocalWords> translations{};
  int jitter = 0;  ///< How far a shade may lie from the colour, of 255.
  bool flickers = false;
  std::optional<int> glow{};         ///< Of 256. If absent, only what burns has any.
  std::optional<int> opacity{};      ///< Of 256. If absent, only a gas that does not glow is clear.
  std::optional<Texture> texture{};  ///< If absent, it follows from what the element does.

  int density = 0;
  int dispersion = 0;

  int max_speed = 0;  ///< In cells a step.
  int repose = 0;     ///< In degrees.
  /// In degrees. If absent, a grain loses all its speed as it lands.
  std::optional<int> wall_friction{};
  bool pours = false;
  bool floats = false;
  bool levels = false;
  bool flows = false;
  Chance viscosity = 0;
  bool diffuses = false;
  Chance lingers = 0;

  bool rigid = false;
  int friction = 0;  ///< In `kThousandths`, as is `bounce`.
  int bounce = 0;
  bool brittle = false;
  bool roots = false;

  int min_lifetime = 0;  ///< In steps; 0 lives for ever.
  int max_lifetime = 0;
  ElementId decays_into = kEmpty;
  ElementId residue = kEmpty;  ///< What some cells become instead, when their life ends.
  Chance residue_chance = 0;

  bool burning = false;
  bool extinguishes = false;
  Chance flammability = 0;
  ElementId burns_into = kEmpty;

  ElementId emits = kEmpty;
  Chance emit_chance = 0;

  std::optional<int> conductivity{};  ///< In mW/(m K).
  int heat_capacity = 0;
  std::optional<Temperature> temperature{};  ///< Of a new cell.
  bool holds_temperature = false;
  std::optional<Temperature> ignites_at{};
  std::optional<PhaseChange> when_hot{};
  std::optional<PhaseChange> when_cold{};

  int drag = 0;                  ///< The share of the wind's speed that it takes on, of 256.
  std::optional<Point> blows{};  ///< In `kWindUnit`s.

  int expands = 0;    ///< In cells of air. 0 is as much as the one that it fills.
  int needs_air = 0;  ///< The oxygen that it uses in a step, in `kGasUnit`s.
  std::optional<ElementId> chokes_into{};
  std::optional<ElementId> feeds_fire{};
  std::optional<Pressure> pumps{};
  bool porous = false;
  Pressure snug = 0;
  Chance disperses = 0;

  int reactivity = 0;  ///< In `kThousandths`.
  std::optional<ElementId> passes{};

  int blast = 0;
  std::optional<int> strength{};
  ElementId breaks_into = kEmpty;
  std::optional<ElementId> airborne_burns_into{};
  std::optional<ElementId> on_impact{};
  int thrust = 0;

  bool conducts_current = false;
  bool supplies_current = false;
  bool joins_corners = false;
  std::optional<Gate> gate{};
  std::optional<ElementId> when_powered{};
  std::optional<ElementId> when_unpowered{};
  std::optional<ElementId> toggles_into{};
  bool crosses = false;

  int resistance = 0;  ///< Of a cell, in `kOhm`ths.
  bool adjustable = false;
  std::optional<int> potential{};  ///< In millivolts.
  int rated_power = 0;             ///< In milliwatts.

  std::optional<Shining> shines{};
  int refractive_index = 0;  ///< In `kThousandths`, as is `spreads_colors`.
  int spreads_colors = 0;
  Chance reflects = 0;
  int filters = 0;  ///< A wavelength.

  std::optional<CrossSections> neutrons{};
  std::optional<Fission> fission{};
  std::optional<Fusion> fusion{};
  int half_life = 0;  ///< In steps.
  Energy decay_heat = 0;

  Machine machine = Machine::kNone;
  bool needs_current = false;
  std::optional<Sensing> senses{};
  std::optional<ElementId> thrusts_out{};
  std::optional<Attraction> attracts{};

  std::optional<Travel> travels{};
  std::optional<ElementId> leaves{};
  Chance copies = 0;
  std::optional<Creature> creature{};
  std::optional<Figure> figure{};
  std::optional<Growth> grows{};
  std::vector<LocalRule> rules{};

  /// Its own, then those that follow from its properties.
  std::vector<std::string> tags{};
};

/// What a word stands for. An id outranks another element's name, and that an alias.
struct Naming {
  enum class Kind : std::uint8_t { kId, kName, kAlias };

  Kind kind = Kind::kId;
  ElementId element = kEmpty;
  bool ambiguous = false;
};

struct PackTables {
  std::vector<Element> elements;  ///< By `ElementId`, so the empty cell comes first.
  std::vector<Solution> solutions;
  std::vector<Reaction> reactions;

  /// The whole pack as TOML with no `extends`. It parses back to the same tables.
  std::string source;
  /// The same as a tree, which knows the file and line of every key.
  std::shared_ptr<const Node> document;
  /// The elements in the alphabetical order of their ids.
  std::vector<ElementId> by_id;
  /// By the `name_key` of each id, name and alias.
  std::map<std::string, Naming> by_name;
  /// Those that came up as the pack was read. `find_warnings` has all.
  std::vector<Error> reading_warnings;
};

/// Whether an element can be this side of a reaction.
inline bool takes_part(const PackTables& tables, ElementId element, const Reactant& side) {
  const std::vector<std::string>& tags = tables.elements[element].tags;
  return side.tag.empty() ? side.element == element
                          : std::find(tags.begin(), tags.end(), side.tag) != tags.end();
}

/// Finds an element by its id, in any letter case.
std::optional<ElementId> find_element(const PackTables& tables, std::string_view id);
/// Also finds one by a word up to the kind `loosest`, however it is spaced, if it means no other.
std::optional<ElementId> find_named(const PackTables& tables, std::string_view word,
                                    Naming::Kind loosest = Naming::Kind::kAlias);
/// Fills `by_name`, once every element has its names.
void index_names(PackTables& tables);
/// The message for a word that is not found, with its nearest match.
std::string unknown_element(const PackTables& tables, std::string_view word);

}  // namespace scree::detail
