#include "rules/solids/breaking/fracture.h"

#include <algorithm>

#include "rules/solids/breaking/overload.h"
#include "rules/solids/holding/settle.h"

namespace scree::detail::rigid {
namespace {

/// What is held takes twice the speed to break, since the blow goes on into the ground.
constexpr double kHeldToughness = 2;
/// The share of its speed that what has broken carries on with.
constexpr double kCarriesOn = 0.55;

/// In cells a step. The energy that a cell can take goes by its strength.
double breaking_speed(const Element& element) {
  if (!element.rigid || !element.strength || element.breaks_into == kEmpty) return 1e9;
  return std::sqrt(most(*element.strength + 0.0, 0.5)) * (element.brittle ? 1 : 3);
}

/// A blow, as one of its two sides takes it.
struct Wound {
  Owner owner;
  Point at;
  double speed;
  double energy;
  double reach;   ///< In cells, for what is held.
  Owner striker;  ///< What may go on through it.
  Twist before;   ///< How the piece, or else the striker, was moving.
  double shard = 0;
};

/// Shards are the cells nearest to each point of a ragged lattice.
class Shards {
 public:
  Shards(const Dice& dice, double size) : dice_(dice), size_(std::max(nearest(size), 2)) {}

  [[nodiscard]] bool is_crack(Point at) const {
    const Index own = shard_of(at);
    // Cells that touch at a corner are joined, so those must be parted too.
    return std::any_of(kHeadings.begin() + 2, kHeadings.begin() + 6,
                       [&](Point step) { return shard_of(at + step) != own; });
  }

 private:
  [[nodiscard]] Index shard_of(Point at) const {
    Index best = 0;
    int nearest = INT_MAX;
    const Point first{(at.x + size_ / 2) / size_ - 1, (at.y + size_ / 2) / size_ - 1};
    for (const Point step : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
      const Point square = first + step;
      const Index number = Index{square.y + 1} * kMaxWorldSide + square.x + 1;
      const std::uint64_t roll = dice_.roll(Purpose::kFracture, number);
      const Point way = square * size_ + Point{below(roll, size_), below(roll << 32, size_)} - at;
      if (way.x * way.x + way.y * way.y >= nearest) continue;
      nearest = way.x * way.x + way.y * way.y;
      best = number;
    }
    return best;
  }

  Dice dice_;
  int size_;
};

void add_wound(const Site& site, const Blow& blow, bool of_other, std::vector<Wound>& wounds) {
  const Body& body = of_other ? *blow.contact.other : *blow.body;
  const Point cell = of_other ? blow.contact.other_cell : blow.contact.cell;
  const Materials& materials = site.world.materials;
  const bool is_held = body.shape == nullptr;
  const Body& mover = is_held ? *blow.body : body;
  if (mover.shape == nullptr) return;
  double frailest = breaking_speed(materials.element(blow.contact.other_element)) * kHeldToughness;
  if (!is_held) {
    frailest = 1e9;
    for (const ElementId id : body.shape->elements)
      frailest = least(frailest, breaking_speed(materials.element(id)));
  }
  if (blow.speed <= frailest) return;

  const auto own = [&] {
    return std::lower_bound(body.shape->cells.begin(), body.shape->cells.end(), cell,
                            comes_before) -
           body.shape->cells.begin();
  };
  const double largest =
      is_held ? 10 : std::sqrt(static_cast<double>(body.shape->cells.size())) / 2 + 2;
  const Wound wound{body.id,
                    is_held ? cell : body.shape->drawn[own()],
                    blow.speed,
                    blow.energy,
                    mover.shape->radius * 1.5 + 4,
                    mover.id,
                    mover.start_velocity,
                    std::clamp(24 * frailest / blow.speed, 5.0, most(largest, 5.0))};
  for (Wound& other : wounds) {
    if (other.owner != wound.owner || other.striker != wound.striker) continue;
    other.shard = least(other.shard, wound.shard);
    if (length(vec(other.at - wound.at)) > 6) continue;
    other.energy += wound.energy;
    return;
  }
  wounds.push_back(wound);
}

/// Cracks spread out from the blow until its energy is spent. Returns the share that is left.
double crack(const Site& site, const Wound& wound, double shard, std::vector<Point>& rubble) {
  const double toughness = wound.owner == kBuilt ? kHeldToughness : 1;
  double left = wound.energy;
  const auto takes_part = [&](Point at) {
    if (left <= 0 || !site.is_rigid(at, wound.owner)) return false;
    if (wound.owner == kBuilt && length(vec(at - wound.at)) > wound.reach) return false;
    const Element& element = site.element(at);
    const double speed = least(breaking_speed(element), wound.speed / 2 * 1.4);
    left -= element.density * speed * speed * (wound.owner == kBuilt ? 0.25 : 0.8);
    return true;
  };
  if (!site.is_rigid(wound.at, wound.owner)) return 0;
  std::vector<Point> cells{wound.at};
  gather(site, cells, takes_part);
  const std::size_t shattered = cells.size();
  // A few long cracks run on through a piece, for next to nothing.
  if (wound.owner != kBuilt) {
    gather(
        site, cells, [&](Point at) { return site.is_rigid(at, wound.owner); }, 5 * shattered);
  }
  erase(site.world, site.seen, cells);

  const Shards shards(site.world.dice, shard);
  const Shards slabs(site.world.dice, 2.5 * shard);
  const std::size_t crushed = wound.owner == kBuilt ? shattered / 2 : shattered / 24;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (wound.speed <= breaking_speed(site.element(cells[i])) * toughness) continue;
    if (i <= crushed || (i < shattered ? shards : slabs).is_crack(cells[i]))
      rubble.push_back(cells[i]);
  }
  return most(left, 0.0) / wound.energy;
}

void carry_on(Piece& piece, Vec velocity, double share) {
  const auto toward = [&](std::int64_t& speed, double before) {
    speed += to_units((before - from_units(speed, kPoseUnit)) * share, kPoseUnit, 16 * kPoseUnit);
  };
  toward(piece.right, velocity.x);
  toward(piece.down, velocity.y);
}

/// All the wounds are of one piece, or else of what is held.
void shatter(const Site& site, std::span<const Wound> wounds) {
  const Wound& first = wounds.front();
  std::vector<Point> rubble;
  Vec middle;
  double left = 0;
  const double each = 1 / static_cast<double>(wounds.size());
  for (const Wound& wound : wounds) {
    left += crack(site, wound, first.shard, rubble) * each;
    middle += vec(wound.at) * each;
  }
  const Vec onward = first.before.linear;
  // Some of what is stopped goes out to the sides.
  const auto scatter = [&](Vec at, double spread) {
    const Vec across = beside(unit(onward));
    return across * (within(dot(at - middle, across) / 8, 1.0) * first.speed * spread);
  };
  for (const Point at : rubble) {
    if (!site.is_rigid(at, first.owner)) continue;
    crumble(site, at);
    const std::uint64_t roll = site.world.dice.roll(Purpose::kFracture, site.world.index(at), 1);
    const Vec jump{(below(roll, 64) - 31.5) / 200, -below(roll << 32, 64) / 220.0};
    site.grid.set_velocity(at,
                           nearest((scatter(vec(at), 0.15) + jump * first.speed) * kVelocityUnit));
  }
  if (rubble.empty() || site.pieces.find(first.striker) == nullptr) return;
  if (first.owner == kBuilt)
    return carry_on(site.pieces.change(first.striker), onward, 0.8 * std::sqrt(left));
  for (const Owner id : split(site, first.owner)) {
    Piece& piece = site.pieces.change(id);
    const Vec at =
        vec({2 * piece.area.x + piece.area.width, 2 * piece.area.y + piece.area.height}) * 0.5;
    carry_on(piece, onward + scatter(at, 0.35), kCarriesOn);
  }
}

/// Over five times as long as it is thick, or as open as that.
bool is_slender_and_brittle(const Site& site, const Body& body) {
  const Shape* const shape = body.shape;
  const auto is_brittle = [&](ElementId id) { return site.world.materials.element(id).brittle; };
  return shape != nullptr &&
         shape->radius * shape->radius > 1.3 * static_cast<double>(shape->cells.size()) &&
         std::all_of(shape->elements.begin(), shape->elements.end(), is_brittle);
}

}  // namespace

void snap(const Site& site, std::span<const Blow> blows, std::vector<Point>& rubble) {
  constexpr double kStepsOfBlow = 0.15;
  std::vector<std::pair<const Body*, std::vector<Load>>> struck;
  const auto strike = [&](const Body& body, Point cell, Vec impulse) {
    if (!is_slender_and_brittle(site, body)) return;
    auto own = std::find_if(struck.rbegin(), struck.rend(),
                            [&](const auto& each) { return each.first == &body; });
    (own != struck.rend() ? *own : struck.emplace_back(&body, std::vector<Load>()))
        .second.push_back({body.to_world(vec(cell)), impulse * (1 / (kFall * kStepsOfBlow))});
  };
  for (const auto& [body, contact, speed, energy] : blows) {
    const Vec impulse = contact.normal * (2 * energy / speed);
    strike(*body, contact.cell, impulse);
    if (!contact.on_grains()) strike(*contact.other, contact.other_cell, -impulse);
  }
  for (const auto& [body, loads] : struck) test_piece(site, *body, loads, rubble);
}

void fracture(const Site& site, std::span<const Blow> blows) {
  std::vector<Wound> wounds;
  for (const Blow& blow : blows) {
    if (site.world.reports_events()) {
      const Point at = nearest(blow.contact.point + blow.contact.normal * 0.5);
      site.world.report({EventKind::kBlow, clamped(at, site.grid.bounds()), blow.contact.element,
                         blow.contact.other_element, nearest(least(blow.energy / 100, 1e9))});
    }
    add_wound(site, blow, false, wounds);
    if (!blow.contact.on_grains()) add_wound(site, blow, true, wounds);
  }
  while (!wounds.empty()) {
    std::vector<Wound> own;
    std::erase_if(wounds, [&, first = wounds.front()](const Wound& wound) {
      const bool alike = wound.owner == first.owner && wound.striker == first.striker;
      if (alike) own.push_back(wound);
      return alike;
    });
    shatter(site, own);
  }
}

}  // namespace scree::detail::rigid
