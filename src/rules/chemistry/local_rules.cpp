// Rules that a pack draws as pictures. All are matched against the world as the step found it, as a
// cellular automaton needs, and are then carried out in order. No cell changes twice.
#include <algorithm>

#include "base/annex.h"
#include "grid/facing.h"
#include "rules/chemistry/transmute.h"
#include "rules/rules.h"

namespace scree::detail {
namespace {

constexpr int kPictureCells = kMaxPictureSide * kMaxPictureSide;

/// Finds the cells of a selection, by whichever is the shorter list of the elements present: those
/// in it, or those not.
class Sieve {
 public:
  Sieve(const Strip& world, const Selection& wanted) : world_(&world), wanted_(&wanted) {
    const std::vector<ElementId>& present = world.present.all();
    const auto is_wanted = [&](ElementId id) { return is_selected(wanted, id); };
    is_inverse_ =
        2 * std::count_if(present.begin(), present.end(), is_wanted) > std::ssize(present);
    for (const ElementId id : present) {
      if (is_wanted(id) != is_inverse_) listed_.push_back(id);
    }
  }

  /// Those of a segment that have such a cell at `offset` from them.
  [[nodiscard]] Mask beside(const Segment& here, Point offset, bool may_be_edge) const {
    constexpr std::size_t kFew = 6;
    const Mask within = within_world(here, offset);
    const Mask edge = may_be_edge ? ~within : 0;
    if (within == 0) return edge;
    const Cell* const cells = world_->planes.cells + here.at + world_->index(offset);
    Mask found = 0;
    if (listed_.size() > kFew) {
      for_each_cell(within, [&](int x) {
        found |= is_selected(*wanted_, element_of(cells[x])) ? bit(x) : 0;
      });
      return found | edge;
    }
    for (const ElementId id : listed_) found |= world_->kernels.of_element(cells, id);
    return ((is_inverse_ ? ~found : found) & within) | edge;
  }

 private:
  [[nodiscard]] Mask within_world(const Segment& here, Point offset) const {
    const Segment row = world_->shifted(here, offset.y);
    const Mask inside = world_->inside(row);
    if (offset.x == 0) return inside;
    const Mask next = world_->inside(world_->segment(row.column + offset.x, row.y));
    return offset.x > 0 ? inside >> 1 | next << (kSegmentWidth - 1)
                        : inside << 1 | next >> (kSegmentWidth - 1);
  }

  const Strip* world_;
  const Selection* wanted_;
  std::vector<ElementId> listed_;
  bool is_inverse_ = false;
};

struct Match {
  Point at;
  Facing pose;
};

class Matcher {
 public:
  Matcher(Strip& world, const LocalRule& rule, unsigned number)
      : world_(world), rule_(rule), number_(number), counted_(world, rule.counted) {
    for (const RuleCell& cell : rule.cells) {
      if (cell.may_be_edge && cell.wanted.empty()) continue;
      tests_.emplace_back(&cell, Sieve(world, cell.wanted.empty() ? anything_ : cell.wanted));
    }
    for (Facing pose = 0; pose < kFacings; ++pose) {
      if ((rule.mirrors || (pose & kMirrored) == 0) && (rule.turns || pose % kQuarterTurns == 0))
        poses_.push_back(pose);
    }
  }

  void find_in(const Segment& here, std::vector<Match>& matches) const {
    std::array<Mask, kFacings> fitting{};
    Mask cells = 0;
    for (const Facing pose : poses_) cells |= fitting[pose] = fit(here, pose);
    if (cells != 0 && !rule_.neighbours.empty()) cells &= crowded_as_asked(here);
    if (rule_.above || rule_.below) cells = as_hot_as_asked(here, cells);
    if (cells == 0) return;
    world_.stay_awake(here);
    // Left to right and back by turns, so that neither side wins a cell more often.
    for (const bool rightward = world_.direction(here.y) > 0; cells != 0;) {
      const int x = rightward ? first_of(cells) : last_of(cells);
      cells &= ~bit(x);
      const bool is_sure = rule_.chance >= kCertain && poses_.size() == 1;
      const std::uint64_t roll =
          is_sure ? 0 : world_.dice.roll(Purpose::kLocalRule, here.at + x, number_);
      if (roll % kCertain >= rule_.chance) continue;
      std::array<Facing, kFacings> choices{};
      int count = 0;
      for (const Facing pose : poses_) {
        if (has(fitting[pose], x)) choices[count++] = pose;
      }
      matches.push_back({here.point(x), choices[below(roll, count)]});
    }
  }

 private:
  [[nodiscard]] Mask fit(const Segment& here, Facing pose) const {
    Mask cells = world_.inside(here);
    for (const auto& [cell, sieve] : tests_) {
      cells &= sieve.beside(here, faced(cell->at, pose), cell->may_be_edge);
      if (cells == 0) break;
    }
    return cells;
  }

  /// Adds up the eight masks, a binary digit to a mask.
  [[nodiscard]] Mask crowded_as_asked(const Segment& here) const {
    std::array<Mask, 4> digits{};
    for (const Point side : kHeadings) {
      Mask carry = counted_.beside(here, side, false);
      for (Mask& digit : digits) {
        digit ^= carry;
        carry &= ~digit;
      }
    }
    Mask cells = 0;
    for (const int count : rule_.neighbours) {
      Mask same = kAllCells;
      for (std::size_t i = 0; i < digits.size(); ++i)
        same &= (count >> i & 1) != 0 ? digits[i] : ~digits[i];
      cells |= same;
    }
    return cells;
  }

  [[nodiscard]] Mask as_hot_as_asked(const Segment& here, Mask cells) const {
    for_each_cell(cells, [&](int x) {
      const Temperature own = temperature_at(world_, here.point(x));
      if (own < rule_.above.value_or(kColdest) || own > rule_.below.value_or(kHottest))
        cells &= ~bit(x);
    });
    return cells;
  }

  Strip& world_;
  const LocalRule& rule_;
  unsigned number_;
  Selection anything_ = Selection(world_.materials.pack().size(), true);
  Sieve counted_;
  std::vector<std::pair<const RuleCell*, Sieve>> tests_;
  std::vector<Facing> poses_;
};

void trade_particles(Strip& world, Point from, Point to) {
  const Traits own = world.grid.traits(from);
  const Traits other = world.grid.traits(to);
  if (((own | other) & kInsulates) != 0) ++world.grid.insulation_changes;
  world.move(from, to);
  world.grid.rebond(to, other, kGrown);
  world.grid.rebond(from, own, kGrown);
  world.mark_moved(world.segment_at(from), bit(Strip::cell_of(from)));
}

void redraw_picture(Strip& world, const LocalRule& rule, Match match) {
  const auto count = static_cast<int>(rule.cells.size());
  std::array<Point, kPictureCells> places{};
  std::array<ElementId, kPictureCells> were{};
  // Which cell's particle is now in each.
  std::array<int, kPictureCells> holds{};
  for (int i = 0; i < count; ++i) {
    places[i] = match.at + faced(rule.cells[i].at, match.pose);
    if (rule.cells[i].changes && world.has_moved(places[i])) return;
    were[i] = world.element(places[i]);
    holds[i] = i;
  }
  for (int i = 0; i < count; ++i) {
    if (!rule.cells[i].moves) continue;
    const auto now =
        std::find(holds.begin(), holds.begin() + count, rule.cells[i].source) - holds.begin();
    if (now != i) trade_particles(world, places[now], places[i]);
    std::swap(holds[now], holds[i]);
  }
  for (int i = 0; i < count; ++i) {
    const RuleCell& cell = rule.cells[i];
    if (cell.changes && !cell.moves)
      transmute(world, places[i], cell.source < 0 ? cell.made : were[cell.source]);
  }
}

}  // namespace

SCREE_ANNEX(local_rules) void follow_local_rules(Strip& world) {
  // The order in which elements came to be present is no part of the state.
  std::vector<ElementId> owners = world.present.with(kHasRules);
  std::sort(owners.begin(), owners.end());
  std::vector<std::pair<const LocalRule*, std::vector<Match>>> plans;
  for (const ElementId owner : owners) {
    unsigned number = owner * 31U;
    for (const LocalRule& rule : world.materials.element(owner).rules) {
      if (rule.chance == 0) continue;
      const Matcher matcher(world, rule, ++number % 256);
      std::vector<Match>& matches = plans.emplace_back(&rule, std::vector<Match>{}).second;
      world.for_each_row([&](int y) {
        world.for_each_segment(y, [&](const Segment& here) { matcher.find_in(here, matches); });
      });
    }
  }
  for (const auto& [rule, matches] : plans) {
    for (const Match match : matches) redraw_picture(world, *rule, match);
  }
}

}  // namespace scree::detail
