// Rays go on their way and leave their mark, and more are sent out. At the limit on rays, sources
// wait.
#include "grid/compass.h"
#include "rules/apparatus/bench.h"
#include "rules/chemistry/transmute.h"
#include "rules/rays/tracer.h"

namespace scree::detail::apparatus {
namespace {

/// Half-lives are rolled for this seldom, so that a long one still has a chance worth the name.
constexpr int kStepsBetweenDecays = 16;

class Radiation {
 public:
  explicit Radiation(const Bench& bench) : bench_(bench), world_(bench.world) {}

  void run() {
    const bool had_rays = !bench_.grid.records().get<Ray>().empty();
    if (had_rays) follow_rays();
    for (const Segment& here : bench_.segments) {
      for (const Group& group : world_.census(here, world_.inside(here) & ~world_.empty(here))) {
        if ((world_.materials.traits(group.element) & kRadiant) == 0) continue;
        const Element& element = world_.materials.element(group.element);
        if (element.shines) shine(here, group, *element.shines);
        if (element.half_life > 0) decay(here, group, element);
      }
    }
    for (const Space& space : bench_.grid.records().get<Space>()) fuse(space);
    if (!had_rays && rays_.empty()) return;
    Records records = bench_.grid.records();
    records.set(std::move(rays_));
    bench_.grid.replace_records(records);
    world_.touch(world_.segment(0, 0));
  }

 private:
  [[nodiscard]] bool has_room(std::size_t kept = 0) const {
    return rays_.size() + kept < Ray::kMaxCount;
  }
  void add_neutron(Point at, std::uint64_t roll) {
    rays_.push_back(ray_from(at, below(roll, kFullCircle), RayKind::kFastNeutron));
  }

  void follow_rays();
  void shine(const Segment& here, Group group, const Shining& shining);
  [[nodiscard]] std::optional<Ray> ray_of(Point at, const Shining& shining);
  void decay(const Segment& here, Group group, const Element& element);
  void fuse(const Space& space);

  const Bench& bench_;
  Strip& world_;
  std::vector<Ray> rays_;
  /// A sine is slow, and the cells of a lamp all aim alike.
  std::optional<int> aim_;
  Ray aimed_;
};

void Radiation::follow_rays() {
  Traces traces = trace_rays(bench_.grid, false);
  rays_ = std::move(traces.rays);
  for (const auto& [at, heat, strength] : traces.absorptions) {
    bench_.warm(at, heat);
    const auto& senses = bench_.element(at).senses;
    // Half is forgotten in each step, so a steady ray comes to 100.
    if (senses && senses->what == Stimulus::kLight)
      bench_.set_reading(at,
                         std::min(bench_.grid.reading(at) +
                                      (strength * 50 + Ray::kFullStrength / 2) / Ray::kFullStrength,
                                  1000));
  }
  std::size_t left = traces.fissions.size();
  for (const Point at : traces.fissions) {
    const auto roll = [&](unsigned again) {
      return world_.dice.roll(Purpose::kFission, static_cast<Index>(left), again);
    };
    --left;
    // A cell that another has just spent lets it go.
    const Fission fission = bench_.element(at).fission.value_or(Fission{.neutrons = kThousandths});
    const int freed = (fission.neutrons + below(roll(0), kThousandths)) / kThousandths;
    for (int i = 0; i < freed && has_room(left); ++i) add_neutron(at, roll(2 + i));
    if (roll(1) % kCertain < fission.burnup) transmute(world_, at, fission.into);
    bench_.warm(at, fission.heat);
  }
}

std::optional<Ray> Radiation::ray_of(Point at, const Shining& shining) {
  const Grid& grid = bench_.grid;
  const int degrees =
      shining.all_round
          ? below(world_.dice.roll(Purpose::kShine, world_.index(at), UINT8_MAX), kFullCircle)
          : faced_angle(grid.setting(at) % kFullCircle, grid.facing(at));
  if (std::exchange(aim_, degrees) != degrees) aimed_ = ray_from(at, degrees, RayKind::kLight);
  Ray ray = aimed_;
  ray.at = at;
  if (shining.neutrons) ray.kind = RayKind::kFastNeutron;
  rigid::Vec heading = rigid::Vec{1.0 * ray.right, 1.0 * ray.down} * (1.0 / Ray::kUnit);
  if (const Piece* const piece = shining.all_round ? nullptr : grid.piece_at(at)) {
    heading = rigid::turned(heading, rigid::unit({static_cast<double>(piece->cosine),
                                                  static_cast<double>(piece->sine)}));
    const Point turned = rigid::to_units(heading, Ray::kUnit, Ray::kUnit);
    ray.right = static_cast<std::int16_t>(turned.x);
    ray.down = static_cast<std::int16_t>(turned.y);
  }
  if (!shining.all_round || (!shining.neutrons && !shining.spent)) {
    // Only a cell at the front sends one, and from the cell before it.
    for (int cells = 3; cells > 0; --cells) {
      ray.at = at + rigid::nearest(heading * cells);
      if (bench_.id(ray.at) == bench_.id(at)) return std::nullopt;
    }
    if (!bench_.contains(ray.at)) return std::nullopt;
  }
  if (shining.neutrons) return ray;
  const int medium = medium_of(bench_.element(ray.at), bench_.id(ray.at));
  if (medium < kThousandths && !shining.spent) return std::nullopt;
  ray.medium = ray.index = static_cast<std::uint16_t>(std::max(medium, kThousandths));
  ray.wavelength = static_cast<std::uint16_t>(shining.wavelength);
  ray.joules = static_cast<std::uint16_t>(shining.joules);
  ray.strength = Ray::kFullStrength;
  return ray;
}

void Radiation::shine(const Segment& here, Group group, const Shining& shining) {
  if (world_.materials.element(group.element).needs_current) {
    for_each_cell(group.cells, [&](int x) {
      if (bench_.grid.reading(here.point(x)) == 0) group.cells &= ~bit(x);
    });
  }
  if (group.cells != 0) world_.stay_awake(here);
  for_each_cell(
      world_.dice.choose(group.cells, shining.chance, Purpose::kShine, here.at), [&](int x) {
        const std::optional<Ray> ray = has_room() ? ray_of(here.point(x), shining) : std::nullopt;
        if (!ray) return;
        rays_.push_back(*ray);
        if (shining.spent) transmute(world_, here.point(x), kEmpty);
      });
}

void Radiation::decay(const Segment& here, Group group, const Element& element) {
  constexpr double kLogOfTwo = 0.693147;
  world_.stay_awake(here);
  if ((bench_.grid.clock.steps + here.y) % kStepsBetweenDecays != 0) return;
  const double rate = kLogOfTwo * kStepsBetweenDecays / element.half_life;
  const auto chance = static_cast<Chance>(rigid::nearest(rate * (1 - rate / 2) * kCertain));
  for_each_cell(world_.dice.choose(group.cells, chance, Purpose::kHalfLife, here.at), [&](int x) {
    transmute(world_, here.point(x), element.decays_into);
    bench_.warm(here.point(x), element.decay_heat);
  });
}

void Radiation::fuse(const Space& space) {
  const Grid& grid = bench_.grid;
  const std::vector<ElementId>& fuels = world_.present.with(kFuses);
  const auto is_pressed = [&](ElementId id) {
    const auto& fusion = world_.materials.element(id).fusion;
    return fusion && space.pressure >= fusion->pressure;
  };
  if (std::none_of(fuels.begin(), fuels.end(), is_pressed)) return;
  const Rect area = intersect(space.area, grid.bounds());
  for (int i = 0; i < area.width * area.height; ++i) {
    const Point at{area.x + i % area.width, area.y + i / area.width};
    const auto& fusion = bench_.element(at).fusion;
    if (!fusion || !is_pressed(bench_.id(at)) || grid.label(at) != space.id ||
        grid.temperature(at) < fusion->above)
      continue;
    bench_.stay_awake(at);
    const std::uint64_t roll = world_.dice.roll(Purpose::kFusion, world_.index(at));
    if (roll % kCertain >= fusion->chance || !has_room()) continue;
    add_neutron(at, roll);
    transmute(world_, at, fusion->into);
    for (const Point side : kSidesOfCell) {
      if (bench_.contains(at + side)) bench_.warm(at + side, fusion->heat / 4);
    }
  }
}

}  // namespace

void radiate(const Bench& bench) { Radiation(bench).run(); }

}  // namespace scree::detail::apparatus
