// The traits of elements, and the properties that give them.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "grid/thermal.h"
#include "pack/dial.h"

namespace scree::detail {

/// Which rules have anything to do with an element. A rule whose traits no element in a world has
/// is skipped, which is why a property costs nothing where it is not used.
using Traits = std::uint64_t;
constexpr Traits trait(int number) { return Traits{1} << number; }

inline constexpr Traits kFalls = trait(0);
inline constexpr Traits kRises = trait(1);
inline constexpr Traits kDiffuses = trait(2);
/// A fluid that shares its key's rank with something heavier, as a byte holds only so many.
inline constexpr Traits kUnranked = trait(3);
inline constexpr Traits kAccelerates = trait(4);
inline constexpr Traits kSteady = trait(5);  ///< Falls, and has no speed to keep.
inline constexpr Traits kSteep = trait(6);
inline constexpr Traits kShallow = trait(7);
inline constexpr Traits kFloats = trait(8);
inline constexpr Traits kLevels = trait(9);
inline constexpr Traits kSlides = trait(10);  ///< A liquid that does not level.
inline constexpr Traits kViscous = trait(11);
inline constexpr Traits kHasSpeed = kAccelerates | kLevels;

inline constexpr Traits kMortal = trait(12);
inline constexpr Traits kBurning = trait(13);
inline constexpr Traits kFlammable = trait(14);
inline constexpr Traits kExtinguishes = trait(15);
inline constexpr Traits kEmits = trait(16);
/// Burns or emits, and has no lifetime.
inline constexpr Traits kEverActive = trait(17);

inline constexpr Traits kInsulates = trait(18);
/// Disturbs a world that is all at the air's temperature, or is disturbed by it.
inline constexpr Traits kBringsHeat = trait(19);
inline constexpr Traits kHoldsTemperature = trait(20);

inline constexpr Traits kWafts = trait(21);   ///< A gas with drag.
inline constexpr Traits kDrifts = trait(22);  ///< A powder with drag.
inline constexpr Traits kCarried = kWafts | kDrifts;
inline constexpr Traits kBlows = trait(23);
inline constexpr Traits kBlasts = trait(24);
inline constexpr Traits kShatters = trait(25);
inline constexpr Traits kThrusts = trait(26);

inline constexpr Traits kConducts = trait(27);  ///< Carries current, and supplies none.
inline constexpr Traits kSupplies = trait(28);
inline constexpr Traits kGates = trait(29);
inline constexpr Traits kAnswersCurrent = trait(30);
/// Of no element, but of a world that was loaded with current in its wires.
inline constexpr Traits kWasCharged = trait(31);
inline constexpr Traits kTerminal = trait(53);
inline constexpr Traits kElectric = kSupplies | kGates | kWasCharged | kTerminal;

inline constexpr Traits kTravels = trait(32);
inline constexpr Traits kCopies = trait(33);
inline constexpr Traits kCreature = trait(61);
inline constexpr Traits kGrows = trait(62);
inline constexpr Traits kHasRules = trait(63);
inline constexpr Traits kActs =
    kBlows | kBlasts | kThrusts | kAnswersCurrent | kTravels | kCopies | kCreature | kGrows;

/// Has a direction, or may become something that has. Its cells keep a `Facing`.
inline constexpr Traits kFaces = trait(34);
inline constexpr Traits kFlows = trait(35);
inline constexpr Traits kOnlyFalls = trait(36);  ///< A liquid that does not flow.
inline constexpr Traits kRolls = trait(37);      ///< A powder with wall friction.
inline constexpr Traits kPours = trait(38);
inline constexpr Traits kRigid = trait(39);
/// A solid that never moves, and holds the rigid ones that touch it.
inline constexpr Traits kAnchors = trait(40);
/// A solid that is soon gone, such as a spark. It holds nothing, and a piece brushes it aside.
inline constexpr Traits kFleeting = trait(41);
inline constexpr Traits kExpands = trait(42);
inline constexpr Traits kNeedsAir = trait(43);
inline constexpr Traits kFeedsFire = trait(44);
inline constexpr Traits kPumps = trait(45);
/// A solid that seals no space: a porous one, a fan, one that burns in air, or one that is soon
/// gone.
inline constexpr Traits kPorous = trait(46);
inline constexpr Traits kJoinsCorners = trait(47);
/// It boils or condenses at a temperature that follows the pressure.
inline constexpr Traits kFollowsPressure = trait(48);
/// A solvent, or what it becomes with something dissolved in it.
inline constexpr Traits kSolvent = trait(49);
inline constexpr Traits kSoluble = trait(50);
inline constexpr Traits kMembrane = trait(51);
inline constexpr Traits kLingers = trait(52);
inline constexpr Traits kRadiant = trait(54);  ///< Shines, or has a half-life.
inline constexpr Traits kDevice = trait(55);   ///< A machine or a sensor.
inline constexpr Traits kCrosses = trait(56);
inline constexpr Traits kFuses = trait(57);
inline constexpr Traits kResists = trait(58);
inline constexpr Traits kNeedsCurrent = trait(59);
/// Its cells keep a setting or a reading.
inline constexpr Traits kKeepsSetting = trait(60);
/// Those that rules/apparatus sees to.
inline constexpr Traits kApparatus = kRadiant | kDevice | kTerminal | kCrosses | kFuses;
/// Those that give a cell's state a meaning.
inline constexpr Traits kUsesState =
    kMortal | kConducts | kGates | kTravels | kCopies | kCreature | kGrows;

constexpr Traits trait_if(bool condition, Traits traits) { return condition ? traits : 0; }

inline Traits movement_traits(const Element& element) {
  const bool levels =
      (element.levels || element.flows) && element.info.movement == Movement::kLiquid;
  const Traits falling =
      kFalls | (element.max_speed > 1 ? kAccelerates : trait_if(!levels, kSteady));
  switch (element.info.movement) {
    case Movement::kPowder:
      return falling | trait_if(element.repose > 45, kSteep) |
             trait_if(element.repose < 45, kShallow) | trait_if(element.floats, kFloats) |
             trait_if(element.wall_friction.has_value(), kRolls) |
             trait_if(element.pours && element.max_speed > 1, kPours);
    case Movement::kLiquid:
      return falling | (levels ? kLevels : kSlides) | (element.flows ? kFlows : kOnlyFalls) |
             trait_if(element.viscosity > 0, kViscous);
    case Movement::kGas:
      return element.diffuses ? kDiffuses : kRises | trait_if(element.lingers > 0, kLingers);
    case Movement::kNone:
      break;
  }
  return 0;
}

inline Traits solid_traits(const Element& element) {
  if (element.info.movement != Movement::kNone) return 0;
  if (element.blast > 0 || element.travels) return kFleeting;
  return element.rigid ? kRigid : element.max_lifetime > 0 ? kFleeting : kAnchors;
}

inline Traits fire_traits(const Element& element) {
  const Traits active = trait_if(element.burning, kBurning) |
                        trait_if(element.emits != kEmpty && element.emit_chance > 0, kEmits);
  return active | (element.max_lifetime > 0 ? kMortal : trait_if(active != 0, kEverActive)) |
         trait_if(element.flammability > 0, kFlammable) |
         trait_if(element.extinguishes, kExtinguishes);
}

inline Traits heat_traits(const Element& element, const Thermal& thermal) {
  const bool disturbs = element.temperature.value_or(0) != 0 || thermal.coldest > 0 ||
                        thermal.hottest < 0 || element.ignites_at.value_or(1) <= 0;
  return trait_if(element.conductivity == 0, kInsulates) | trait_if(disturbs, kBringsHeat) |
         trait_if(element.holds_temperature, kHoldsTemperature);
}

inline Traits gas_traits(const Element& element) {
  const Movement movement = element.info.movement;
  const bool porous = element.porous || element.blows ||
                      (element.burning && element.needs_air > 0) ||
                      solid_traits(element) == kFleeting;
  return trait_if(element.expands > 0, kExpands) |
         trait_if(element.needs_air > 0 && (element.burning || element.max_lifetime > 0),
                  kNeedsAir) |
         trait_if(element.feeds_fire && movement == Movement::kGas, kFeedsFire) |
         trait_if(element.pumps && movement == Movement::kNone, kPumps) |
         trait_if(porous && movement == Movement::kNone, kPorous);
}

inline Traits device_traits(const Element& element) {
  const Movement movement = element.info.movement;
  const bool loose = movement != Movement::kNone;
  return trait_if(element.drag > 0 && movement == Movement::kGas, kWafts) |
         trait_if(element.drag > 0 && movement == Movement::kPowder, kDrifts) |
         trait_if(element.blows.has_value(), kBlows) | trait_if(element.blast > 0, kBlasts) |
         trait_if(element.on_impact.has_value(), kShatters) |
         trait_if(element.thrust > 0 && loose, kThrusts) |
         (element.supplies_current ? kSupplies : trait_if(element.conducts_current, kConducts)) |
         trait_if(element.gate.has_value(), kGates) |
         trait_if(element.joins_corners, kJoinsCorners) |
         trait_if(element.when_powered || element.when_unpowered, kAnswersCurrent) |
         trait_if(element.travels.has_value(), kTravels) | trait_if(element.copies > 0, kCopies);
}

inline Traits life_traits(const Element& element) {
  const Movement movement = element.info.movement;
  return trait_if(!element.rules.empty(), kHasRules) |
         trait_if(element.creature && movement == Movement::kPowder, kCreature) |
         trait_if(element.grows && (movement == Movement::kPowder || movement == Movement::kNone),
                  kGrows);
}

/// Emits from one side. The flames of what is burning away go up instead, however it lies.
inline bool is_spout(const Element& element) {
  return element.emits != kEmpty && element.max_lifetime == 0 && !element.burning;
}

inline Traits apparatus_traits(const Element& element) {
  const bool solid = element.info.movement == Movement::kNone;
  const bool device =
      element.senses || (solid && (element.machine != Machine::kNone || element.needs_current ||
                                   element.thrusts_out || element.attracts));
  return trait_if(element.shines || element.half_life > 0, kRadiant) | trait_if(device, kDevice) |
         trait_if(solid && element.needs_current, kNeedsCurrent) |
         trait_if(device || (dial_of(element) && element.copies == 0), kKeepsSetting) |
         trait_if(solid && element.crosses, kCrosses) |
         trait_if(element.fusion.has_value(), kFuses) |
         trait_if(element.resistance > 0,
                  kResists | trait_if(element.potential.has_value(), kTerminal));
}

/// The side that a machine faces before it is turned.
inline std::optional<Point> front_of(const Element& element) {
  if (element.info.movement != Movement::kNone) return std::nullopt;
  if (element.machine == Machine::kPump || element.machine == Machine::kConveyor ||
      element.thrusts_out || (element.shines && !element.shines->all_round))
    return Point{1, 0};
  const Point way = element.gate
                        ? element.gate->toward
                        : element.blows.value_or(is_spout(element) ? kHeadings[0] : Point{});
  if (way == Point{}) return std::nullopt;
  return std::abs(way.x) > std::abs(way.y) ? Point{way.x > 0 ? 1 : -1, 0}
                                           : Point{0, way.y > 0 ? 1 : -1};
}

inline bool has_direction(const Element& element) {
  return front_of(element) || is_spout(element) || element.gate || element.blows ||
         element.thrust > 0 || (element.travels && element.travels->toward);
}

inline Traits traits_of(const Element& element, const Thermal& thermal) {
  return movement_traits(element) | solid_traits(element) | fire_traits(element) |
         heat_traits(element, thermal) | gas_traits(element) | device_traits(element) |
         life_traits(element) | apparatus_traits(element) |
         trait_if(has_direction(element), kFaces) |
         trait_if(element.passes && element.info.movement == Movement::kNone, kMembrane);
}

}  // namespace scree::detail
