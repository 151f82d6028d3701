// Sealed spaces. They are found by floods, so this rule takes the whole world on one thread, and
// looks only where tiles have changed.
#pragma once

#include <vector>

#include "rules/chemistry/blast.h"
#include "rules/gas/rooms.h"

namespace scree::detail {

/// Its functions take a strip of all the columns, with the seams of pieces shut, and a set that
/// must be empty and is left so.
class Spaces {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const { return pockets_.memory() + filled_.memory(); }

  /// Whether the next step has work here, even if all else is asleep.
  [[nodiscard]] bool is_restless(const Grid& grid);
  /// Whether `begin_step` has any, and whether `end_step` has.
  [[nodiscard]] static bool may_have_formed(const Grid& grid);
  [[nodiscard]] static bool may_have_changed(Grid& grid);

  /// Follows edits as a step begins, and in some steps looks for new spaces.
  void begin_step(Strip& world, const CellSet& seen);
  /// Breaks the walls that cannot hold, and lets fires spend the gas that feeds them.
  void act(Strip& world, Shocks& shocks);
  /// Follows what the rules have done. Call it once the activity has ended its step.
  void end_step(Strip& world, const CellSet& seen);

 private:
  /// The revision up to which changes have been seen to.
  struct Watermark {
    std::uint64_t revision = 0;
    std::uint64_t repairs = 0;

    [[nodiscard]] std::uint64_t in(const Grid& grid) const {
      return repairs == grid.repairs ? revision : 0;
    }
    void catch_up(const Grid& grid) { *this = {grid.activity().revision(), grid.repairs}; }
  };

  void search(const Strip& world, const CellSet& seen, std::vector<Vessel>& vessels);
  void seek_in(const Strip& world, const CellSet& seen, Rect area, std::vector<Vessel>& vessels,
               bool needs_roof = true);
  /// Returns whether doing so again would surely change nothing.
  bool follow(Strip& world, const CellSet& seen, std::vector<Vessel> vessels, std::uint64_t since,
              Cause cause, std::span<const Release> releases);
  void note_filled(const Strip& world);
  [[nodiscard]] bool would_find_any(const Strip& world, const CellSet& seen);

  Pockets pockets_;
  Watermark searched_;
  Watermark followed_;  ///< By either end of a step.
  Watermark timed_;     ///< By the end of one, but for the changes that that made.
  /// A cell of each pocket that was no space, and that a change far from it could make one.
  std::vector<Point> passed_over_;
  std::vector<Label> to_act_;  ///< Those followed since the last `act`.
  CellSet filled_;
  std::vector<Segment> filled_segments_;
};

/// The moving piece that holds a space under liquid, over one of its cells; or null.
const Piece* bell_over(const Strip& world, const Space& space, Point air);
/// Keeps the room of a space that such a piece carries up or down.
void carry_air(Strip& world, const Space& space);

/// Whether a bubble has a roof over it, or a pipe to go up. In an open pan its growth would only
/// splash, and is left out.
bool is_confined(const Strip& world, Point bubble);

/// Keeps enough empty cells in a space for a piston to move into, and no more.
void make_way(Strip& world, Space& space);
/// Puts back the surplus of a space that is one no longer, in the air nearest to it.
void let_out(Strip& world, const Forerunner& vented);

/// Sets loose a plug that a space presses on hard enough. Returns whether there was one.
bool shear_plug(Strip& world, const Space& space);
/// Breaks a space's walls wherever they are too thin for its pressure.
void burst(Strip& world, Space space, Shocks& shocks);
/// In cells: a wall thicker than this holds anything.
inline constexpr int kThickestWall = 32;

}  // namespace scree::detail
