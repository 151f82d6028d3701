// Packs: the elements that a world is made of, read from TOML.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scree/color.h"
#include "scree/result.h"

namespace scree {

namespace detail {
struct PackTables;
}

/// An element's place in its pack. It means nothing in another pack: store `ElementInfo::id`.
using ElementId = std::uint16_t;

/// The empty cell, first in every pack.
inline constexpr ElementId kEmpty = 0;

/// The most elements that a pack may hold, the empty cell included.
inline constexpr int kMaxElements = 4096;

enum class Movement : std::uint8_t { kNone, kPowder, kLiquid, kGas };

/// What a palette needs to know of an element.
struct ElementInfo {
  std::string id{};           ///< Lower case with underscores.
  std::string name{};         ///< For people.
  std::string description{};  ///< One line; may be empty.
  std::string category{};     ///< May be empty.
  Color color{};
  Movement movement = Movement::kNone;
  bool hidden = false;  ///< A passing state of something else, which a palette leaves out.
  std::vector<std::string> aliases{};  ///< Other names that people know it by.
};

/// A checked, immutable set of elements. Copies are cheap and safe to share between threads.
class Pack {
 public:
  /// A built-in pack by name, such as "classic" or "standard", or else a pack file by path.
  static Result<Pack> load(const std::string& name_or_path);

  /// A pack from TOML text, which may extend built-in packs only. Errors name `file`.
  static Result<Pack> parse(std::string_view toml, const std::string& file = {});

  /// How many elements there are, the empty cell included. Ids run from 0 to one less.
  [[nodiscard]] int size() const;
  [[nodiscard]] const ElementInfo& info(ElementId element) const;

  /// Finds an element by its id, in any letter case.
  [[nodiscard]] std::optional<ElementId> find(std::string_view id) const;

  [[nodiscard]] const std::vector<std::string>& tags(ElementId element) const;
  /// A key of an element as the pack gives it, such as "density", "when_hot.at" or "lifetime.0".
  /// Absent if the pack leaves it out, or it is of the other kind. `true` is the number 1.
  [[nodiscard]] std::optional<double> number(ElementId element, std::string_view key) const;
  [[nodiscard]] std::optional<std::string> text(ElementId element, std::string_view key) const;

  /// Not part of the public API.
  explicit Pack(std::shared_ptr<const detail::PackTables> tables) : tables_(std::move(tables)) {}
  [[nodiscard]] const detail::PackTables& tables() const { return *tables_; }

 private:
  std::shared_ptr<const detail::PackTables> tables_;
};

}  // namespace scree
