// Pressure is followed round each outline, from waterline to waterline, growing with depth. So a
// hull is borne up by all that lies under the water outside it, and weighed down by what is inside.
#include "rules/solids/loads/surroundings.h"

#include <algorithm>

#include "grid/barometer.h"
#include "rules/solids/loads/gas_load.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {
namespace {

// For each cell of a face, and each unit of the liquid's density.
constexpr double kWaveDrag = 0.2;   ///< For each unit of speed across the face,
constexpr double kFormDrag = 0.9;   ///< for its square, if the face leads,
constexpr double kSkinDrag = 0.03;  ///< and for speed along it.
constexpr double kThickDrag = 1.5;
/// So few dry faces between wet ones are a bubble, and no waterline.
constexpr int kLongestBubble = 3;
/// Nor is a crack with so narrow a mouth, if it lies under the surface.
constexpr double kWidestCrack = 6;

/// What lies against one face.
struct Sample {
  enum Kind : std::uint8_t {
    kDry,
    kWet,
    kShut,
    kTrapped,  ///< Air that the piece itself holds under the liquid, as a bell does.
  };

  const Face* face;
  Kind kind = kDry;
  Point liquid{};
  Vec arm{};  ///< Of the middle of the face, and its way out.
  Vec out{};
};

class Survey {
 public:
  Survey(const Site& site, const Body& body)
      : site_(site), body_(body), raster_(site.pieces.find(body.id)->placement) {}

  Surroundings take() {
    for (const std::vector<int>& outline : body_.shape->outlines) {
      samples_.clear();
      const int wet_before = found_.wet_faces;
      for (const int face : outline) samples_.push_back(sample(body_.shape->faces[face]));
      const bool is_outside = &outline == body_.shape->outlines.data();
      if (is_outside) meet_gas();
      if (found_.wet_faces > wet_before) press_outline();
      if (!is_outside) continue;
      found_.is_immersed =
          found_.wet_faces > 0 && std::none_of(samples_.begin(), samples_.end(), is_dry);
    }
    for (std::size_t i = 1; i < steadying_.size() && !found_.is_immersed; ++i) {
      found_.loads.drag[i].linear += steadying_[i].linear;
      found_.loads.drag[i].angular += steadying_[i].angular;
    }
    return found_;
  }

 private:
  static bool is_dry(const Sample& sample) { return sample.kind == Sample::kDry; }
  static bool is_wet(const Sample& sample) { return sample.kind == Sample::kWet; }

  [[nodiscard]] Sample placed(const Face& face, Sample::Kind kind) const {
    return {.face = &face,
            .kind = kind,
            .arm = body_.to_world(vec(face.cell) + vec(face.out) * 0.5) - body_.place,
            .out = turned(vec(face.out), body_.turn)};
  }

  /// It looks two cells out, past a film of liquid or a gap that is only in the drawing.
  Sample sample(const Face& face) {
    Point near = raster_.to_grid(face.cell + face.out);
    const Point far = raster_.to_grid(face.cell + face.out * 2);
    if (site_.is_rigid(near, body_.id)) near = far;
    const CellKey near_key = site_.key(near);
    const CellKey far_key = site_.key(far);
    if (is_air(near_key) && is_air(far_key)) return {&face};

    Sample found = placed(face, Sample::kDry);
    if (!yields(near_key) || !yields(far_key)) {
      found.kind = Sample::kShut;
      lean_on(yields(near_key) ? far : near, found);
      found_.touches_held =
          found_.touches_held || site_.anchors(near) || site_.is_rigid(near, kBuilt);
    }
    const bool beyond = is_liquid(far_key) && near_key != kFixedKey;
    if (!beyond && !is_liquid(near_key)) return found;
    found.liquid = beyond ? far : near;
    drag(face, found);
    if (beyond || !is_air(far_key)) {
      found.kind = Sample::kWet;
      ++found_.wet_faces;
      if (found.out.y > 0.5) steady(found);
    }
    return found;
  }

  /// A waterline is known only to a cell, and that error would keep a boat rocking for ever. So
  /// each cell of its bottom resists slow heaving with about the same force.
  void steady(const Sample& sample) {
    constexpr double kHead = 1;  // In cells of the liquid.
    constexpr double kSlow = 0.025;
    ++found_.afloat_on;
    const double drag = site_.grid.density(sample.liquid) * kFall * kHead /
                        (std::abs(body_.velocity_at(sample.arm).y) + kSlow);
    steadying_[1].add({0, drag}, sample.arm);
    steadying_[2].add({0, drag * sample.arm.x}, sample.arm);
  }

  void lean_on(Point at, const Sample& sample) {
    if (site_.key(at) == kFixedKey) {
      const bool is_fleeting =
          site_.grid.bounds().contains(at) && (site_.grid.traits(at) & kFleeting) != 0;
      found_.supports += site_.is_rigid(at, body_.id) || is_fleeting ? 0 : 1;
    } else if (sample.out.y < 0) {
      found_.loads.force.add({0, -sample.out.y * cover_at(site_, at).mass * kFall}, sample.arm);
    } else if (sample.out.y > 0.3 && bed_of(site_, at).value_or(body_.id) != body_.id) {
      ++found_.supports;
    }
  }

  void drag(const Face& face, const Sample& sample) {
    const Element& liquid = site_.element(sample.liquid);
    found_.densest_liquid =
        most(found_.densest_liquid, static_cast<double>(site_.grid.density(sample.liquid)));
    // Right beside it, the flow has been stopped by the piece itself.
    const Point further = raster_.to_grid(face.cell + face.out * 3);
    const bool is_open = is_liquid(site_.key(further)) &&
                         is_liquid(site_.key(raster_.to_grid(face.cell + face.out * 2)));
    const Vec flow =
        sample.kind == Sample::kTrapped
            ? Vec{}
            : vec(site_.grid.velocity(is_open ? further : sample.liquid)) * (1.0 / kVelocityUnit);
    const Vec normal = turned(face.normal, body_.turn);
    const double leading = most(dot(body_.velocity_at(sample.arm) - flow, normal), 0.0);
    const double thick = kThickDrag * liquid.viscosity / (kCertain - liquid.viscosity * 0.9);
    const double weight = liquid.density * std::abs(dot(face.normal, vec(face.out)));
    const auto resist = [&](Vec way, double drag) {
      Loads& loads = found_.loads;
      const Vec force = way * (drag * weight);
      loads.force.add(force * dot(flow, way), sample.arm);
      loads.drag[0].add(force * way.x, sample.arm);
      loads.drag[1].add(force * way.y, sample.arm);
      loads.drag[2].add(force * cross(sample.arm, way), sample.arm);
    };
    resist(normal, kWaveDrag + kFormDrag * leading + thick);
    resist(beside(normal), kSkinDrag + thick / 2);
  }

  /// Trapped air presses as the liquid beside it does. Its own pressure is known too roughly.
  void meet_gas() {
    std::vector<const Space*> spaces = spaces_around(site_, body_);
    const std::size_t count = spaces.size();
    const auto reaches_liquid = [&](std::size_t at, std::size_t step) {
      constexpr int kFurthest = 12;
      for (int i = 0; i < kFurthest; ++i, at += step) {
        if (is_wet(samples_[at % count])) return true;
      }
      return false;
    };
    for (std::size_t first = 0; first < count; ++first) {
      const Space* const space = spaces[first];
      if (space == nullptr || space->seal != Seal::kLiquid ||
          spaces[(first + count - 1) % count] == space)
        continue;
      std::size_t end = first;
      while (spaces[end % count] == space) ++end;
      if (!reaches_liquid(first + count - 1, count - 1) && !reaches_liquid(end, 1)) continue;
      const auto wet = std::find_if(samples_.begin(), samples_.end(), is_wet);
      for (std::size_t i = first; i < end; ++i) {
        spaces[i % count] = nullptr;
        Sample& sample = samples_[i % count];
        if (is_wet(sample)) continue;
        sample = placed(*sample.face, Sample::kTrapped);
        // The air passes on the drag of the liquid under it.
        sample.liquid = wet->liquid;
        drag(*sample.face, sample);
      }
    }
    if (count > 0)
      found_.pressure += press_with_gas(site_, body_, spaces, ambient(spaces), found_.loads);
  }

  /// A piece with no waterline knows the liquid's pressure only from its own top down.
  [[nodiscard]] Pressure ambient(std::span<const Space* const> spaces) const {
    const Sample* highest = nullptr;
    bool is_pressed = false;
    for (std::size_t i = 0; i < spaces.size(); ++i) {
      is_pressed = is_pressed || spaces[i] != nullptr;
      if (spaces[i] != nullptr) continue;
      if (is_dry(samples_[i])) return kAtmosphere;
      if (is_wet(samples_[i]) && (highest == nullptr || samples_[i].arm.y < highest->arm.y))
        highest = &samples_[i];
    }
    return is_pressed && highest != nullptr ? pressure_at(site_.grid, top_over(highest->liquid))
                                            : kAtmosphere;
  }

  /// The surface, if that is near.
  [[nodiscard]] Point top_over(Point liquid) const {
    constexpr int kHighestSurface = 4;
    for (int i = 0; i < kHighestSurface && is_liquid(site_.key({liquid.x, liquid.y - 1})); ++i)
      --liquid.y;
    return liquid;
  }

  void press_outline() {
    const auto is_open = [](const Sample& sample) { return !is_dry(sample); };
    std::rotate(samples_.begin(), std::find_if(samples_.begin(), samples_.end(), is_wet),
                samples_.end());
    const auto end = samples_.end();
    double surface = samples_.front().arm.y;
    for (const Sample& sample : samples_) {
      if (is_wet(sample)) surface = least(surface, sample.arm.y);
    }
    for (auto dry = samples_.begin(); (dry = std::find_if(dry, end, is_dry)) != end;) {
      const auto after = std::find_if(dry, end, is_open);
      const Sample& last = dry[-1];
      const Sample& next = after == end ? samples_.front() : *after;
      const bool is_bubble = after - dry <= kLongestBubble && is_wet(last) && is_wet(next);
      const bool is_crack = length(next.arm - last.arm) <= kWidestCrack &&
                            least(last.arm.y, next.arm.y) > surface + 2;
      for (; dry != after; ++dry) {
        if (is_bubble || is_crack) *dry = placed(*dry->face, Sample::kShut);
      }
    }
    const auto first_dry = std::find_if(samples_.begin(), end, is_dry);
    if (first_dry == end) return press(samples_, false);
    std::rotate(samples_.begin(), first_dry, end);
    for (auto run = samples_.begin(); (run = std::find_if(run, end, is_open)) != end;) {
      const auto after = std::find_if(run, end, is_dry);
      if (std::any_of(run, after, is_wet))
        press({&*run, static_cast<std::size_t>(after - run)}, true);
      run = after;
    }
  }

  /// The pressure all along a run, as it follows from the surface near one wet face.
  [[nodiscard]] std::vector<double> pressures_from(std::span<const Sample> run, int seed) const {
    const Point top = top_over(run[seed].liquid);
    const double depth = body_.place.y + run[seed].arm.y - (top.y - 0.5);
    std::vector<double> pressures(run.size());
    pressures[seed] = depth * site_.grid.density(run[seed].liquid);
    for (const int way : {-1, 1}) {
      double density = site_.grid.density(run[seed].liquid);
      for (int i = seed + way; i >= 0 && i < static_cast<int>(run.size()); i += way) {
        if (is_wet(run[i])) density = site_.grid.density(run[i].liquid);
        const double weight = run[i].kind == Sample::kTrapped ? 0 : density;
        pressures[i] = pressures[i - way] + weight * (run[i].arm.y - run[i - way].arm.y);
      }
    }
    return pressures;
  }

  /// Where its two ends disagree, as on a wave, the difference is spread along the bottom.
  void press(std::span<const Sample> run, bool has_ends) {
    const int count = static_cast<int>(run.size());
    int first = -1;
    int last = 0;
    int highest = 0;
    for (int i = 0; i < count; ++i) {
      if (!is_wet(run[i])) continue;
      if (first < 0) first = highest = i;
      if (run[i].arm.y < run[highest].arm.y) highest = i;
      last = i;
    }
    // An end that is shut in has no waterline of its own.
    const bool first_known = has_ends && first <= 1;
    const bool last_known = has_ends && last >= count - 2;
    const auto from_first = pressures_from(run, first_known ? first : last_known ? last : highest);
    const auto from_last = first_known && last_known ? pressures_from(run, last) : from_first;

    const auto width = [](const Sample& sample) { return std::abs(sample.out.y) + 0.05; };
    double whole = 0;
    for (const Sample& sample : run) whole += width(sample);
    double passed = 0;
    for (int i = 0; i < count; ++i) {
      const double share = (passed + width(run[i]) / 2) / whole;
      passed += width(run[i]);
      const double pressure = most(from_first[i] + (from_last[i] - from_first[i]) * share, 0.0);
      const Vec force = run[i].out * (-pressure * kFall);
      found_.loads.force.add(force, run[i].arm);
      found_.pressure += force;
    }
  }

  const Site& site_;
  const Body& body_;
  Raster raster_;
  std::vector<Sample> samples_;
  std::array<Twist, 3> steadying_{};  ///< As `Loads::drag`.
  Surroundings found_;
};

}  // namespace

Surroundings surroundings_of(const Site& site, const Body& body) {
  return Survey(site, body).take();
}

void stir(const Site& site, const Body& body) {
  constexpr double kLeastSpeed = 0.2;
  if (!site.grid.liquids_flow()) return;
  const Raster raster(site.pieces.find(body.id)->placement);
  for (const Face& face : body.shape->faces) {
    const Point at = raster.to_grid(face.cell + face.out);
    if (!is_liquid(site.key(at)) || !site.element(at).flows) continue;
    const Vec own = body.velocity_at(vec(at) - body.place);
    if (length(own) < kLeastSpeed) continue;
    const Point now = site.grid.velocity(at);
    site.grid.set_velocity(at, nearest((vec(now) + own * kVelocityUnit) * 0.5));
    site.world.mark_changed(site.world.segment_at(at), bit(Strip::cell_of(at)), kMotion);
  }
}

}  // namespace scree::detail::rigid
