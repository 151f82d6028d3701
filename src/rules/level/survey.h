// The places around a body where it could lose a cell, and those where it could gain one.
#pragma once

#include <map>
#include <vector>

#include "rules/level/body.h"

namespace scree::detail {

/// In rows. A body slumps if it has a face, and spills if it has a lip, this far below its top.
inline constexpr int kSlumpDepth = 6;

/// In cells: how far from a body a lip may be. A change in the sheet beyond it still wakes the
/// body.
inline constexpr int kLipReach = kMaxDispersion - kMaxFlightSpeed;

struct Place {
  std::int64_t head;
  Point at;
  Label space = 0;     ///< Of the air that lies on it.
  int outward = 0;     ///< For a place beside the body: which way the liquid runs.
  int distance = 0;    ///< From the body, less one.
  bool brink = false;  ///< The liquid is held back from falling here, and must be poured.
  bool piped = false;
};

class Survey {
 public:
  Survey(const Strip& strip, const Body& body);

  std::vector<Place> surfaces;
  std::vector<Place> openings;
  /// The air beside the body, but for that in pipes and at nozzles.
  std::vector<Place> faces;
  std::vector<Place> menisci;  ///< Where it hangs in a narrow tube.
  /// Beside the foot of the body, where its bed ends at a drop. Only for a liquid that flows.
  std::vector<Place> lips;

  /// Its places, by the space that they lie in.
  [[nodiscard]] std::map<Label, Survey> by_space() const;

  /// Whether liquid that runs sideways from `opening` can go on to `at`.
  [[nodiscard]] bool runs_on(const Place& opening, Point at) const;

 private:
  [[nodiscard]] Place place(Point at, Point air, std::int64_t load = 0) const;
  [[nodiscard]] bool is_drop(Point at) const;
  [[nodiscard]] bool on_floor(Point at) const;
  [[nodiscard]] RowRange pipe_at(Point at) const;
  void look_around(const SegmentCells& piece);
  void look_up(Point at);
  void look_down(Point at);
  void look_over_lip(Point at, Point side);
  void look_past_drops(Point at, Point side);
  void look_aside(Point at, Point side);

  const Strip& strip_;
  const Body& body_;
  bool spills_;
};

/// Adds the moves that throw a sheet over each lip, and strikes from the survey the places that
/// they take or keep low. Its surfaces must be in order from the highest.
void plan_spills(Strip& strip, const Body& body, Survey& survey, std::vector<Transfer>& transfers);

/// Adds the moves that wear down a body's cliffs, and strikes their places from the survey, whose
/// surfaces must be in order from the highest.
void plan_slump(Strip& strip, const Body& body, Survey& survey, std::vector<Transfer>& transfers);

}  // namespace scree::detail
