#include "rules/rays/tracer.h"

#include <cstring>

#include "grid/compass.h"
#include "rules/rays/outline.h"

namespace scree::detail::apparatus {
namespace {

using rigid::Vec;

/// In cells a step, by `RayKind`.
constexpr std::array kRaySpeeds{6.0, 3.0, 1.0};
/// A ray that is caught in a corner waits there for the next step.
constexpr int kMostCrossings = 32;
constexpr int kLongestGraze = 24;

constexpr std::array kSpectrum{410, 455, 500, 545, 590, 635, 680};
constexpr int kMiddleWavelength = 550;
constexpr int kHalfBand = 30;
/// Light any fainter is absorbed where it is.
constexpr int kFaintestLight = Ray::kFullStrength / 100;
// One part in so many is lost in each cell.
constexpr int kLossInClear = 600;
constexpr int kLossInSmoke = 8;

constexpr CrossSections kUsualCrossSections{kCertain / 20, 0, kCertain / 100};
// How many times as readily a slow neutron is caught, and splits a cell at the air's temperature.
constexpr int kSlowCapture = 4;
constexpr int kSlowFission = 8;
/// So much warmer, it splits half as many. That is what steadies a reactor.
constexpr Temperature kDoppler = 300 * kDegree;

/// A ray on its way.
struct Flight {
  Ray ray;
  Vec place;  ///< Within its cell, from 0 to 1.
  Vec heading;
  double time;  ///< What is left of the step, in cells that it would go in air.
  Point leg_start;
  int leg_strength = ray.strength;

  [[nodiscard]] Point position() const {
    return ray.at * Ray::kUnit + rigid::nearest(place * Ray::kUnit);
  }
};

class Tracer {
 public:
  Tracer(const Grid& grid, bool wants_paths)
      : grid_(grid),
        dice_(grid.dice()),
        wants_paths_(wants_paths),
        room_(Ray::kMaxCount - grid.records().get<Ray>().size()),
        normals_(kKeptNormals) {
    for (const Element& element : grid.materials().pack().tables().elements)
      media_.push_back(medium_of(element, static_cast<ElementId>(media_.size())));
  }

  Traces run() {
    const auto rays = grid_.records().get<Ray>();
    traces_.rays.reserve(rays.size() + rays.size() / 8);
    for (const Ray& ray : rays) {
      ++number_;
      if (!wants_paths_ && flies_freely(ray)) continue;
      const Vec place = Vec{1.0 * ray.x, 1.0 * ray.y} * (1.0 / Ray::kUnit);
      Flight flight{ray,
                    place,
                    rigid::unit({1.0 * ray.right, 1.0 * ray.down}),
                    kRaySpeeds[static_cast<int>(ray.kind)],
                    {}};
      flight.leg_start = flight.position();
      fly(flight);
    }
    return std::move(traces_);
  }

 private:
  static constexpr std::size_t kKeptNormals = 512;
  struct KeptNormal {
    Index face = -1;
    Vec normal;
  };

  bool flies_freely(Ray ray);
  void fly(Flight flight);
  void end_leg(Flight& flight);
  // These say whether it goes on. It is in the next cell, unless it was turned back.
  bool meet(Flight& flight, Point side);
  bool collide(Flight& flight, int crossing);
  bool pass(Flight& flight, Point side);
  bool bend(Flight& flight, Point side, Vec normal);

  bool split(Flight& flight);
  void absorb(Ray& ray, Point at, int strength);
  Vec normal_of(Point from, Point side);
  [[nodiscard]] ElementId element_at(Point at) const { return element_of(grid_.cells(at.y)[at.x]); }
  [[nodiscard]] int medium_at(Point at) const {
    return grid_.bounds().contains(at) ? media_[element_at(at)] : kOpaqueMedium;
  }

  const Grid& grid_;
  Dice dice_;
  bool wants_paths_;
  std::size_t room_;
  Index number_ = 0;
  std::vector<int> media_;
  std::vector<KeptNormal> normals_;
  Traces traces_;
};

void enter(Flight& flight, Point side) {
  flight.ray.at = flight.ray.at + side;
  flight.place += -rigid::vec(side);
}

/// Most rays have nothing but air before them, which a few words of keys can tell.
bool Tracer::flies_freely(Ray ray) {
  const auto speed = static_cast<int>(kRaySpeeds[static_cast<int>(ray.kind)]);
  const Point end =
      ray.at * Ray::kUnit + Point{ray.x + ray.right * speed, ray.y + ray.down * speed};
  const Point to{end.x / Ray::kUnit, end.y / Ray::kUnit};
  if (ray.medium != kThousandths || end.x < 0 || end.y < 0 || to.y >= grid_.size().height)
    return false;
  std::uint64_t any = 0;
  const CellKey* keys = grid_.keys(std::min(ray.at.y, to.y)) + std::min(ray.at.x, to.x);
  for (int rows = std::abs(to.y - ray.at.y); rows >= 0; --rows, keys += grid_.stride()) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, keys, sizeof eight);
    any |= eight;
  }
  if (any != 0) return false;
  ray.at = to;
  ray.x = static_cast<std::int16_t>(end.x % Ray::kUnit);
  ray.y = static_cast<std::int16_t>(end.y % Ray::kUnit);
  ray.grazing = 0;
  traces_.rays.push_back(ray);
  return true;
}

void Tracer::fly(Flight flight) {
  Ray& ray = flight.ray;
  const auto way_out = [](double place, double heading) {
    return heading != 0 ? most(((heading > 0 ? 1 : 0) - place) / heading, 0.0) : 1e9;
  };
  for (int crossing = 0; crossing < kMostCrossings; ++crossing) {
    const Vec heading = flight.heading;
    const Vec ways{way_out(flight.place.x, heading.x), way_out(flight.place.y, heading.y)};
    const double slowness = ray.index * (1.0 / kThousandths);
    const double way = least(ways.x, ways.y);
    if (way * slowness >= flight.time) {
      flight.place += heading * (flight.time / slowness);
      break;
    }
    flight.place += heading * way;
    flight.time -= way * slowness;
    const Point side =
        ways.x < ways.y ? Point{heading.x > 0 ? 1 : -1, 0} : Point{0, heading.y > 0 ? 1 : -1};
    if (!grid_.bounds().contains(ray.at + side)) return end_leg(flight);
    if (ray.kind != RayKind::kLight) enter(flight, side);
    if (!(ray.kind == RayKind::kLight ? meet(flight, side) : collide(flight, crossing)))
      return end_leg(flight);
  }
  end_leg(flight);
  const auto units = [](double value, int least) {
    return static_cast<std::int16_t>(
        std::clamp(rigid::nearest(value * Ray::kUnit), least, Ray::kUnit));
  };
  ray.x = units(flight.place.x, 0);
  ray.y = units(flight.place.y, 0);
  ray.right = units(flight.heading.x, -Ray::kUnit);
  ray.down = units(flight.heading.y, -Ray::kUnit);
  traces_.rays.push_back(ray);
}

void Tracer::end_leg(Flight& flight) {
  if (!wants_paths_) return;
  const Ray& ray = flight.ray;
  traces_.legs.push_back(
      {flight.leg_start, flight.position(), ray.kind, ray.wavelength, flight.leg_strength});
  flight.leg_start = flight.position();
  flight.leg_strength = ray.strength;
}

bool Tracer::collide(Flight& flight, int crossing) {
  Ray& ray = flight.ray;
  const Element& element = grid_.materials().element(element_at(ray.at));
  if (!element.neutrons && !element.fission && is_air(grid_.keys(ray.at.y)[ray.at.x])) return true;
  const CrossSections sections = element.neutrons.value_or(kUsualCrossSections);
  const bool is_slow = ray.kind == RayKind::kSlowNeutron;
  std::int64_t splits = element.fission ? element.fission->chance : 0;
  if (is_slow && splits > 0)
    splits = splits * kSlowFission * kDoppler / (kDoppler + std::max(grid_.temperature(ray.at), 0));

  const std::uint64_t roll = dice_.roll(Purpose::kNeutron, number_, crossing);
  auto chance = static_cast<std::int64_t>(roll % kCertain);
  if (chance < splits) traces_.fissions.push_back(ray.at);
  chance -= splits + std::int64_t{sections.captures} * (is_slow ? kSlowCapture : 1);
  if (chance < 0) return false;
  if (chance >= sections.scatters) return true;
  end_leg(flight);
  flight.heading =
      rigid::vec(heading_at(below(roll, kFullCircle), Ray::kUnit)) * (1.0 / Ray::kUnit);
  if (roll / kCertain % kCertain < sections.slows) ray.kind = RayKind::kSlowNeutron;
  return true;
}

bool Tracer::meet(Flight& flight, Point side) {
  Ray& ray = flight.ray;
  const int there = medium_at(ray.at + side);
  const bool is_within = there == medium_at(ray.at);
  if (there == ray.medium || (is_within && ray.grazing > 0 && there != kOpaqueMedium)) {
    ray.grazing = there == ray.medium ? 0 : ray.grazing - 1;
    return pass(flight, side);
  }
  if (there == kOpaqueMedium || (is_within && there == kMirrorMedium)) {
    absorb(ray, ray.at + side, ray.strength);
    return false;
  }
  const Vec normal = is_within ? -flight.heading : normal_of(ray.at, side);
  if (rigid::dot(flight.heading, normal) < 0) return bend(flight, side, normal);
  // It is leaving the surface that these cells stand for.
  ray.grazing = kLongestGraze;
  enter(flight, side);
  return true;
}

bool Tracer::pass(Flight& flight, Point side) {
  Ray& ray = flight.ray;
  const Point next = ray.at + side;
  const Element& element = grid_.materials().element(element_at(next));
  if (element.filters > 0) {
    if (split(flight)) return false;
    if (std::abs(ray.wavelength - grid_.setting(next)) > kHalfBand) absorb(ray, next, ray.strength);
  } else if (element.info.movement == Movement::kGas && element.opacity.value_or(0) >= 128) {
    absorb(ray, next, ray.strength / kLossInSmoke);
  } else if (ray.medium > kThousandths) {
    ray.strength -= ray.strength / kLossInClear;
  }
  if (ray.strength < kFaintestLight) {
    absorb(ray, next, ray.strength);
    return false;
  }
  enter(flight, side);
  return true;
}

bool Tracer::bend(Flight& flight, Point side, Vec normal) {
  Ray& ray = flight.ray;
  const Point next = ray.at + side;
  const Element& element = grid_.materials().element(element_at(next));
  const int there = medium_at(next);
  const double cosine = -rigid::dot(flight.heading, normal);
  end_leg(flight);
  if (there == kMirrorMedium) {
    absorb(ray, next,
           static_cast<int>(ray.strength * (kCertain - element.reflects) / kCertain + 1));
  } else {
    if (element.spreads_colors > 0 && split(flight)) return false;
    const int shift =
        ray.wavelength == 0
            ? 0
            : element.spreads_colors * (kMiddleWavelength - ray.wavelength) / (kDeepRed - kViolet);
    const int index = std::clamp(there + shift, kThousandths, 5 * kThousandths);
    const double ratio = 1.0 * ray.index / index;
    const double square = 1 - ratio * ratio * (1 - cosine * cosine);
    if (square > 0) {
      flight.heading = flight.heading * ratio + normal * (ratio * cosine - std::sqrt(square));
      ray.medium = static_cast<std::uint16_t>(there);
      ray.index = static_cast<std::uint16_t>(index);
      return pass(flight, side);
    }
  }
  flight.heading += normal * (2 * cosine);
  return ray.strength >= kFaintestLight;
}

/// White light goes on as the colours that it is made of, if there is room for them.
bool Tracer::split(Flight& flight) {
  if (flight.ray.wavelength != 0 || room_ < kSpectrum.size()) return false;
  room_ -= kSpectrum.size() - 1;
  end_leg(flight);
  for (const int wavelength : kSpectrum) {
    Flight part = flight;
    part.ray.wavelength = static_cast<std::uint16_t>(wavelength);
    part.leg_strength = part.ray.strength /= kSpectrum.size();
    fly(part);
  }
  return true;
}

void Tracer::absorb(Ray& ray, Point at, int strength) {
  strength = std::min<int>(strength, ray.strength);
  ray.strength -= strength;
  const auto heat =
      static_cast<Energy>(std::int64_t{ray.joules} * (kJoule / 16) * strength / Ray::kFullStrength);
  if (!wants_paths_ && strength > 0) traces_.absorptions.push_back({at, heat, strength});
}

/// It points back to where the ray comes from.
Vec Tracer::normal_of(Point from, Point side) {
  const Index face = grid_.index(from.x, from.y) * 8 + side.x + Index{3} * side.y + 3;
  KeptNormal& kept = normals_[static_cast<std::size_t>(face) % (kKeptNormals - 3)];
  if (kept.face == face) return kept.normal;
  const int here = medium_at(from);
  const int there = medium_at(from + side);
  const bool is_entered = there == kMirrorMedium || there > here;
  const auto is_inside = [&](Point at) { return medium_at(at) == (is_entered ? there : here); };
  kept = {face, is_entered ? normal_at(from + side, side * -1, is_inside)
                           : -normal_at(from, side, is_inside)};
  return kept.normal;
}

}  // namespace

Traces trace_rays(const Grid& grid, bool wants_paths) { return Tracer(grid, wants_paths).run(); }

Ray ray_from(Point at, int degrees, RayKind kind) {
  const Point heading = heading_at(degrees, Ray::kUnit);
  return {.at = at,
          .right = static_cast<std::int16_t>(heading.x),
          .down = static_cast<std::int16_t>(heading.y),
          .kind = kind};
}

int medium_of(const Element& element, ElementId id) {
  if (element.reflects > 0) return kMirrorMedium;
  if (element.refractive_index > 0) return element.refractive_index;
  return id == kEmpty || element.filters > 0 || element.info.movement == Movement::kGas
             ? kThousandths
             : kOpaqueMedium;
}

}  // namespace scree::detail::apparatus
