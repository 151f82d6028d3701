// A row of the table of properties: all that is known of one key of a pack. Reading, warnings,
// element pages, the workshop and the reference in docs/packs.md follow from the rows, which are in
// properties/.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/catalogue.h"
#include "pack/page.h"
#include "pack/tables.h"
#include "pack/value.h"
#include "scree/limits.h"

namespace scree::detail {

struct Property;
using Properties = std::span<const Property>;

inline constexpr std::string_view kTagPrefix = "tag:";
inline constexpr int kLongestSeries = 15;

/// The values that a key may have.
struct Domain {
  enum class Kind : std::uint8_t {
    kFlag,
    kInteger,
    kNumber,
    kChance,
    kTemperature,
    kText,  ///< Of up to `most` characters.
    kColor,
    kChoice,
    kElement,
    kRange,           ///< [shortest, longest]
    kIntegerOrRange,  ///< 0 is allowed, but not in a range.
    kVector,          ///< [right, down]
    kNumbers,         ///< Up to `kLongestSeries`.
    kColors,          ///< Likewise.
    kTags,            ///< Up to `most` words.
    kNames,           ///< Up to `most` texts.
    kSelectors,       ///< Up to `most` elements or "tag:NAME".
    kReactants,       ///< Two such.
    kProducts,        ///< Two elements or "same".
    kCounts,          ///< One whole number, or a list.
    kPicture,
    kLegend,  ///< A table from a mark to what `kSelectors` takes.
    kTranslations,
    kTable,
  };

  Kind kind = Kind::kFlag;
  double least = 0;  ///< As a pack writes it.
  double most = 0;
  Message unit{};
  int scale = 1;  ///< What the engine keeps for a written 1.
  std::span<const std::string_view> choices{};
  Properties (*members)() = nullptr;
};

namespace domain {
using Kind = Domain::Kind;

inline constexpr Domain kFlag{Kind::kFlag};
inline constexpr Domain kChance{Kind::kChance, 0, 1};
inline constexpr Domain kTemperature{Kind::kTemperature, kMinTemperature, kMaxTemperature,
                                     msg("°C"), kDegree};
inline constexpr Domain kColor{Kind::kColor};
inline constexpr Domain kElement{Kind::kElement};

constexpr Domain integer(double least, double most, Message unit = {}) {
  return {Kind::kInteger, least, most, unit};
}
constexpr Domain number(double least, double most, int scale, Message unit = {}) {
  return {Kind::kNumber, least, most, unit, scale};
}
constexpr Domain text(double most_characters) { return {Kind::kText, 0, most_characters}; }
constexpr Domain choice(std::span<const std::string_view> words) {
  return {.kind = Kind::kChoice, .choices = words};
}
constexpr Domain table(Properties (*members)()) {
  return {.kind = Kind::kTable, .members = members};
}
}  // namespace domain

/// What leaving a key out means. Saves rely on it, so it can never change.
struct Default {
  /// Zero, or false.
  constexpr Default() = default;
  /// A value, which is read as if the pack had written it.
  constexpr Default(double value) : number(value) {}
  constexpr Default(const char* value) : text(value) {}
  /// No one value. The field stays empty, and these words say what follows from that.
  constexpr Default(Message explanation) : words(explanation) {}

  double number = 0;
  const char* text = nullptr;
  Message words{};
};

inline constexpr Message kNoValue = msg("none");

/// What a table of keys is read into.
using Destination = std::variant<Element*, PhaseChange*, Gate*, Travel*, Reaction*, Solution*,
                                 Dose*, Shining*, CrossSections*, Fission*, Fusion*, Sensing*,
                                 Attraction*, Creature*, Figure*, Growth*, LocalRule*>;

/// Where a value is kept. Most rows take `kField`, below.
struct Field {
  void (*store)(Value value, const Domain& domain, Destination destination) = nullptr;
  /// A row that can warn needs this, to tell a key that is in use.
  bool (*differs)(const Element& a, const Element& b) = nullptr;
};

/// What holds for a pack as a whole.
struct PackFeatures {
  bool has_fire = false;
  bool has_wind = false;
  bool has_blasts = false;
  bool has_current = false;
  bool has_pieces = false;
  bool has_pressure = false;
  bool has_reactivity = false;
  std::vector<ElementId> solvents{};
};

constexpr unsigned movement_bit(Movement movement) { return 1U << static_cast<int>(movement); }
inline constexpr unsigned kSolids = movement_bit(Movement::kNone);
inline constexpr unsigned kPowders = movement_bit(Movement::kPowder);
inline constexpr unsigned kLiquids = movement_bit(Movement::kLiquid);
inline constexpr unsigned kGases = movement_bit(Movement::kGas);

inline bool is_among(const Element& element, unsigned movements) {
  return (movement_bit(element.info.movement) & movements) != 0;
}

/// The movements with which a key has an effect, and why it has none with the others.
struct Scope {
  unsigned movements = kSolids | kPowders | kLiquids | kGases;
  Message otherwise{};
};

/// What else a key needs to have an effect, and the warning where that is missing.
struct Prerequisite {
  bool (*holds)(const Element& element, const PackFeatures& pack) = nullptr;
  Message otherwise{};
};

/// What must be true once a key is read, and the error where it is not.
struct Constraint {
  bool (*holds)(const Element& element) = nullptr;
  Message otherwise{};
};

/// How a key makes another element, for that one's page. The sentence lists the makers.
struct Origin {
  bool (*makes)(const Element& maker, ElementId product) = nullptr;
  Message sentence{};
};

struct Property {
  std::string_view key;
  Domain domain{};
  Field field{};
  Default by_default{};
  bool required = false;
  Message meaning{};  ///< With keys in backticks.

  // The rest is only for the keys of an element itself.

  Scope scope{};
  Prerequisite needs{};
  Constraint constraint{};
  /// Whether it takes up the one field of state that a cell has.
  bool (*uses_cell_state)(const Element& element) = nullptr;
  /// Puts its sentences on the element's page. It is called whether or not the key is set.
  void (*describe)(const Element& element, Page& page) = nullptr;
  Origin origin{};
};

/// Whether a key can name a tag, and so must wait until every element has its own.
bool names_tags(const Domain& domain);

/// Reads one key of `table`, or its default.
void read_property(Value table, const Property& row, Destination destination);
/// Reads a whole table. Any other key is a mistake.
void read_table(Value table, Properties rows, Destination destination);

/// A value of any kind that the engine keeps as one integer.
int read_scalar(Value value, const Domain& domain);
void read_range(Value value, const Domain& domain, int& shortest, int& longest);
/// An element's id, or "tag:NAME".
Reactant read_selector(Value value);

void assign(std::string& text, Value value, const Domain& domain);
void assign(Color& color, Value value, const Domain& domain);
void assign(Point& vector, Value value, const Domain& domain);
void assign(std::vector<std::string>& words, Value value, const Domain& domain);
void assign(std::vector<int>& numbers, Value value, const Domain& domain);
void assign(std::vector<Color>& colors, Value value, const Domain& domain);
void assign(std::vector<bool>& selected, Value value, const Domain& domain);

template <typename T>
void assign(T& field, Value value, const Domain& domain) {
  if constexpr (std::is_class_v<T>) {
    read_table(value, domain.members(), &field);
  } else {
    field = static_cast<T>(read_scalar(value, domain));
  }
}

template <typename T>
void assign(std::optional<T>& field, Value value, const Domain& domain) {
  assign(field.emplace(), value, domain);
}

template <typename Owner, typename T>
T& member_of(Destination destination, T Owner::*member) {
  if constexpr (std::is_same_v<Owner, ElementInfo>) {
    return std::get<Element*>(destination)->info.*member;
  } else {
    return std::get<Owner*>(destination)->*member;
  }
}

template <auto kMember>
void store_member(Value value, const Domain& domain, Destination destination) {
  assign(member_of(destination, kMember), value, domain);
}

template <auto kMember>
bool member_differs(const Element& a, const Element& b) {
  if constexpr (requires { a.*kMember; }) return a.*kMember != b.*kMember;
  return false;
}

/// A member of `Element`, of its `info`, or of a table within it.
template <auto kMember>
inline constexpr Field kField{store_member<kMember>, member_differs<kMember>};

}  // namespace scree::detail
