// What the rules look up about a pack's solutions. Each goes by its number in the pack's list.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "grid/mask.h"
#include "grid/thermal.h"
#include "grid/traits.h"

namespace scree::detail {

/// What one cell holds, by solution.
using Solutes = std::array<Amount, kMaxSolutions>;

/// A cell's thermal properties follow its amounts in so many steps up to a solution's share.
inline constexpr int kGrades = 128;
inline constexpr int kPhUnit = 256;

class Solutions {
 public:
  explicit Solutions(const PackTables& pack);

  [[nodiscard]] int size() const { return static_cast<int>(pack_->solutions.size()); }
  const Solution& operator[](int number) const { return pack_->solutions[number]; }
  [[nodiscard]] Traits traits(ElementId id) const { return parts_[id].traits; }

  /// Of a solvent, itself. Of what is no solution, the empty cell.
  [[nodiscard]] ElementId solvent_of(ElementId id) const { return parts_[id].solvent; }
  /// The one that `becomes` an element, or -1.
  [[nodiscard]] int made_of(ElementId id) const { return parts_[id].solution; }
  /// The one that an element, or its crystals, makes in a solvent.
  [[nodiscard]] std::optional<int> find(ElementId of, ElementId solvent) const;
  /// What a new cell of an element holds.
  [[nodiscard]] Amount in_new(ElementId id, int number) const {
    return made_of(id) == number ? (*this)[number].share : 0;
  }
  // As bits, by number.
  [[nodiscard]] Mask acids() const { return acids_; }
  [[nodiscard]] Mask bases() const { return bases_; }
  [[nodiscard]] Mask in(ElementId solvent) const { return parts_[solvent].solutions; }

  /// The most that a cell of the solution holds.
  [[nodiscard]] Amount solubility(int number, Temperature temperature) const;
  /// It is a liquid with a vapour of its own.
  [[nodiscard]] bool is_volatile(int number) const;
  /// The most that adds to a cell's properties.
  [[nodiscard]] Amount strongest(int number) const { return strongest_[number]; }
  [[nodiscard]] int grade(int number, Amount amount) const {
    return static_cast<int>(std::min(amount, strongest(number)) * grade_scales_[number] >>
                            kGradeShift);
  }

  /// The least that has a grade.
  [[nodiscard]] std::int64_t least_of_grade(int number, std::int64_t grade) const {
    return ((grade << kGradeShift) + grade_scales_[number] - 1) / grade_scales_[number];
  }
  /// The least with which a cell is the solution's own element.
  [[nodiscard]] Amount threshold(int number) const {
    return static_cast<Amount>(
        (std::int64_t{(*this)[number].share} * (*this)[number].from + kThousandths - 1) /
        kThousandths);
  }
  /// The element that a cell of a solvent is, with these in it.
  [[nodiscard]] ElementId element_with(ElementId solvent, const Solutes& held) const;
  /// In `kPhUnit`s. Absent if the solvent has no acid or base.
  [[nodiscard]] std::optional<int> ph(ElementId solvent, const Solutes& held) const;
  /// Between these, no solution of the solvent has begun to boil or freeze.
  [[nodiscard]] std::pair<Temperature, Temperature> safe_range(ElementId solvent) const {
    return parts_[solvent].safe_range;
  }

 private:
  static constexpr int kGradeShift = 38;

  struct Part {
    Traits traits = 0;
    ElementId solvent = kEmpty;
    int solution = -1;
    Mask solutions = 0;
    std::pair<Temperature, Temperature> safe_range{kColdest, kHottest};
  };

  const PackTables* pack_;
  std::vector<Part> parts_;  ///< By `ElementId`.
  Solutes strongest_{};
  std::array<std::int64_t, kMaxSolutions> grade_scales_{};  ///< They spare a division.
  Mask acids_ = 0;
  Mask bases_ = 0;
};

}  // namespace scree::detail
