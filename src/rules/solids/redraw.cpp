#include "rules/solids/redraw.h"

#include <algorithm>
#include <cstdlib>

namespace scree::detail::rigid {
namespace {

/// In cells: how far a piece's middle, and its rim by turning, may be from where they are drawn.
constexpr double kLag = 0.6;
constexpr double kLagOfRim = 0.4;

Placement placement_of(const Body& body, const Placement& was) {
  const Shape& shape = *body.shape;
  Placement now;
  Vec turn = body.turn;
  for (; now.quarters < 3 && turn.x < std::abs(turn.y); ++now.quarters) turn = {turn.y, -turn.x};
  // What is all but square to the grid is drawn so, with clean edges.
  const bool is_square = std::abs(turn.y) * shape.radius < kLagOfRim;
  now.sine = is_square ? 0 : static_cast<int>(to_units(turn.y, kSineUnit, kMostSine));
  if (!is_square && was.sine != 0 && length(body.turn - turn_of(was)) * shape.radius < kLagOfRim)
    now = was;

  const Point middle = nearest(shape.pivot);
  const Vec wanted = body.to_world(vec(middle));
  const Point drawn = Raster(was).to_grid(middle);
  const auto follow = [](double to, int from) {
    return std::abs(to - from) < kLag ? from : nearest(to);
  };
  now.origin = now.origin + Point{follow(wanted.x, drawn.x), follow(wanted.y, drawn.y)} -
               Raster(now).to_grid(middle);
  return now;
}

/// Two that touch may round toward each other. One then gives way whole, and not cell by cell.
void give_way(const Site& site, const Shape& shape, Placement& placement) {
  const Raster raster(placement);
  const auto clashes = [&](Point shift) {
    return std::count_if(shape.rim.begin(), shape.rim.end(), [&](int cell) {
      return site.key(raster.to_grid(shape.cells[cell]) + shift) == kFixedKey;
    });
  };
  auto fewest = (clashes({}) + 1) / 3;
  if (fewest == 0 || shape.axle) return;
  const Point origin = placement.origin;
  for (const Point shift : kSidesOfCell) {
    const auto count = clashes(shift);
    if (count >= fewest) continue;
    fewest = count;
    placement.origin = origin + shift;
  }
}

void set_key(const Site& site, Point at, CellKey key) {
  site.world.planes.keys[site.world.index(at)] = key;
}

template <typename Visit>
void for_each_segment_of(const Site& site, Rect area, const Visit& visit) {
  area = intersect(area, site.grid.bounds());
  for (int column = area.x / kSegmentWidth; column * kSegmentWidth < area.right(); ++column) {
    for (int y = area.y; y < area.bottom(); ++y)
      visit(site.world.segment(column, y), cells_within(area, column));
  }
}

/// The nearest cell that something has left and nothing has come to. There is one for all that
/// waits.
template <typename Plans>
Point nearest_vacancy(const Site& site, const Plans& plans, const auto& own, Point near) {
  std::optional<Point> best;
  const auto distance = [&](Point at) { return std::abs(at.x - near.x) + std::abs(at.y - near.y); };
  const auto consider = [&](Point at) {
    if (site.world.key(at) == kEmptyKey && (!best || distance(at) < distance(*best))) best = at;
  };
  const auto search = [&](const auto& plan) {
    for (const Point at : plan.left) consider(at);
    for (const Evicted& particle : plan.evicted) consider(particle.from);
  };
  search(own);
  for (auto plan = plans.begin(); !best && plan != plans.end(); ++plan) search(*plan);
  return best.value_or(near);
}

}  // namespace

void Redraw::run(const Site& site, std::span<Body* const> bodies) {
  for (const Body* const body : bodies) {
    const Piece& piece = *site.pieces.find(body->id);
    const Placement now = placement_of(*body, piece.placement);
    const bool tidies = !piece.strays.empty() && piece.calm % 16 == 15;
    if (now != piece.placement || tidies)
      plans_.push_back({body, &site.shape(body->id), piece.placement, now});
  }
  // The lowest have the first claim to a cell.
  std::sort(plans_.begin(), plans_.end(), [](const Plan& a, const Plan& b) {
    return std::pair(b.body->place.y, a.body->id) < std::pair(a.body->place.y, b.body->id);
  });
  for (Plan& plan : plans_) lift_fleeting(site, plan);
  for (Plan& plan : plans_) {
    plan.left = plan.shape->drawn;
    for (const Point at : plan.left) set_key(site, at, kEmptyKey);
  }
  for (Plan& plan : plans_) lay(site, plan);
  for (Plan& plan : plans_) lay_strays(site, plan);
  make_room(site);
  permute(site);
  for (const Plan& plan : plans_) finish(site, plan);
  for (const auto& [at, velocity] : shuffle_.launches) {
    site.grid.set_velocity(at, nearest(at_most(velocity, kTopSpeed) * kVelocityUnit));
  }
  plans_.clear();
  shuffle_.moves.clear();
  shuffle_.launches.clear();
}

/// Their keys would pass for a wall's.
void Redraw::lift_fleeting(const Site& site, Plan& plan) {
  const Strip& world = site.world;
  if (!world.present.any(kFleeting)) return;
  for_each_segment_of(site, grown(plan.body->bounds(), 1), [&](const Segment& s, Mask cells) {
    for_each_cell(world.having(s, cells & world.fixed(s), kFleeting), [&](int x) {
      plan.evicted.push_back({s.point(x), kFixedKey, s.point(x)});
      set_key(site, s.point(x), kEmptyKey);
    });
  });
}

/// Takes up all the loose matter that its rim passes over, or a thin hull would leap past some.
void Redraw::sweep(const Site& site, Plan& plan) {
  const Shape& shape = *plan.shape;
  Mask loose = 0;
  for_each_segment_of(
      site, enclosing(site.pieces.find(plan.body->id)->area, grown(plan.body->bounds(), 2)),
      [&](const Segment& s, Mask cells) {
        loose |= cells & ~site.world.empty(s) & ~site.world.fixed(s);
      });
  if (loose == 0) return;
  const Raster was(plan.was);
  const Raster now(plan.now);
  for (const int cell : shape.rim) {
    const Point own = shape.cells[cell];
    const Point to = now.to_grid(own);
    for (Point at = plan.left[cell]; at != to;) {
      const Point rest = to - at;
      at = at + (std::abs(rest.x) > std::abs(rest.y) ? Point{within(rest.x, 1), 0}
                                                     : Point{0, within(rest.y, 1)});
      const CellKey key = site.key(at);
      if (key == kFixedKey && !shape.holds(now.to_own(at))) break;
      if (!is_loose(key)) continue;
      // It keeps to the side of the rim that it was on.
      const Point off = was.to_own(at) - own;
      const Point before = own + Point{within(off.x, 1), within(off.y, 1)};
      plan.evicted.push_back({at, key, now.to_grid(shape.holds(before) ? own + off : before)});
      set_key(site, at, kEmptyKey);
    }
  }
}

void Redraw::lay(const Site& site, Plan& plan) {
  Shape& shape = *plan.shape;
  give_way(site, shape, plan.now);
  sweep(site, plan);
  const Raster raster(plan.now);
  const Rect bounds = site.grid.bounds();
  CellKey* const keys = site.world.planes.keys;
  const Index stride = site.world.stride;
  for (std::size_t i = 0; i < shape.cells.size(); ++i) {
    const Point at = shape.drawn[i] = raster.to_grid(shape.cells[i]);
    const Index cell = at.y * stride + at.x;
    if (!bounds.contains(at) || keys[cell] == kFixedKey) {
      plan.blocked.push_back(static_cast<int>(i));
      continue;
    }
    if (keys[cell] != kEmptyKey) plan.evicted.push_back({at, keys[cell], at});
    keys[cell] = kFixedKey;
  }
}

/// A cell whose place is taken goes to the nearest free one beside the piece.
void Redraw::lay_strays(const Site& site, Plan& plan) const {
  Shape& shape = *plan.shape;
  Piece& piece = site.pieces.change(plan.body->id);
  piece.placement = plan.now;
  piece.strays.clear();
  const Raster raster(plan.now);
  std::vector<Point> homes;
  for (const int cell : plan.blocked) homes.push_back(shape.drawn[cell]);
  std::sort(homes.begin(), homes.end(), comes_before);
  const auto is_own = [&](Point at) {
    return site.grid.bounds().contains(at) && shape.holds(raster.to_own(at));
  };

  std::vector<Point> ways;
  for (const int cell : plan.blocked) {
    constexpr std::size_t kFurthestSearch = 600;
    const Point home{std::clamp(shape.drawn[cell].x, 0, site.grid.size().width - 1),
                     std::clamp(shape.drawn[cell].y, 0, site.grid.size().height - 1)};
    std::optional<Point> spot;
    ways = {home};
    for (std::size_t i = 0; i < ways.size() && i < kFurthestSearch && !spot; ++i) {
      // From a taken place, the next free one might lie beyond a wall.
      const bool is_taken =
          !is_own(ways[i]) || std::binary_search(homes.begin(), homes.end(), ways[i], comes_before);
      for (const Point step : kSidesOfCell) {
        const Point next = ways[i] + step;
        if (!is_taken && !spot && site.key(next) != kFixedKey) spot = next;
        if (is_own(next) && insert(site.world, site.seen, next)) ways.push_back(next);
      }
    }
    erase(site.world, site.seen, ways);
    const Point at = shape.drawn[cell] = spot ? *spot : nearest_vacancy(site, plans_, plan, home);
    if (site.key(at) != kEmptyKey) plan.evicted.push_back({at, site.key(at), at});
    set_key(site, at, kFixedKey);
    piece.strays.push_back({at, shape.cells[cell] - raster.to_own(at)});
  }
  std::sort(piece.strays.begin(), piece.strays.end(),
            [](const Stray& a, const Stray& b) { return comes_before(a.at, b.at); });
}

void Redraw::make_room(const Site& site) {
  const auto index = [&](Point at) { return static_cast<std::int32_t>(site.world.index(at)); };
  std::vector<Point> shut;
  for (Plan& plan : plans_) {
    plan.shape->find_seams(plan.now);
    for (const Point at : plan.shape->seams) {
      if (site.key(at) == kFixedKey) continue;
      if (site.key(at) != kEmptyKey) plan.evicted.push_back({at, site.key(at), at});
      set_key(site, at, kFixedKey);
      shut.push_back(at);
    }
    for (std::size_t i = 0; i < plan.left.size(); ++i)
      shuffle_.moves.push_back({index(plan.shape->drawn[i]), index(plan.left[i])});
  }
  std::vector<std::pair<const Plan*, Evicted>> homeless;
  for (const Plan& plan : plans_) {
    if (plan.evicted.empty() && !plan.body->is_wet) continue;
    std::vector<Point> left = plan.left;
    for (const Evicted& particle : plan.evicted) left.push_back(particle.from);
    for (const Evicted& particle : displace(site, *plan.body, left, plan.evicted, shuffle_))
      homeless.emplace_back(&plan, particle);
  }
  for (const Point at : shut) set_key(site, at, kEmptyKey);
  // What is shut in has only the cells that were left to go to.
  std::size_t next = 0;
  for (const auto& [plan, particle] : homeless) {
    Point at = nearest_vacancy(site, std::span<const Plan>(), *plan, particle.seed);
    while (site.key(at) != kEmptyKey) {
      const Index cell = next < shuffle_.moves.size()
                             ? shuffle_.moves[next].from
                             : index(homeless[next - shuffle_.moves.size()].second.from);
      at = {static_cast<int>(cell % site.world.stride), static_cast<int>(cell / site.world.stride)};
      ++next;
    }
    set_key(site, at, particle.key);
    shuffle_.moves.push_back({index(at), index(particle.from)});
    site.world.mark_moved(site.world.segment_at(at), bit(Strip::cell_of(at)));
  }
}

void Redraw::permute(const Site& site) {
  const ParticlePlanes& planes = site.grid.particle_planes();
  std::vector<Move>& moves = shuffle_.moves;
  // The air that was moved into goes to the cells that were left, and takes its heat along.
  const std::size_t count = moves.size();
  for (std::size_t i = 0, left = 0; i < count; ++i) {
    if (planes.cells[moves[i].to] != 0) continue;
    while (planes.keys[moves[left].from] != kEmptyKey) ++left;
    moves.push_back({moves[left++].from, moves[i].to});
  }
  carried_.resize(moves.size());
  const auto carry = [&]<typename T>(T* plane) {
    std::uint64_t any = 0;
    std::uint64_t* carried = carried_.data();
    for (const Move move : moves) any |= * carried++ = plane[move.from];
    if (any == 0) return;
    carried = carried_.data();
    for (const Move move : moves) plane[move.to] = static_cast<T>(*carried++);
  };
  carry(planes.cells);
  carry(site.grid.plane<Bond>(Plane::kBond));
  planes.travelling.for_each(carry);
}

void Redraw::finish(const Site& site, const Plan& plan) {
  const Shape& shape = *plan.shape;
  Piece& piece = site.pieces.change(plan.body->id);
  Rect area;
  for (const int cell : shape.rim) area = enclosing(area, shape.drawn[cell]);
  area = intersect(grown(area, plan.now.sine != 0 ? 1 : 0), site.grid.bounds());
  for (const Stray& stray : piece.strays) area = enclosing(area, stray.at);
  site.changed(enclosing(std::exchange(piece.area, area), area));
  for (const Evicted& particle : plan.evicted)
    site.world.mark_changed(site.world.segment_at(particle.from),
                            bit(Strip::cell_of(particle.from)));

  if ((shape.traits & kInsulates) != 0) ++site.grid.insulation_changes;
  const auto turn =
      static_cast<Facing>((plan.now.quarters - plan.was.quarters + kQuarterTurns) % kQuarterTurns);
  if (turn != 0 && (shape.traits & kFaces) != 0) {
    for (const Point at : shape.drawn)
      site.grid.set_facing(at, combined(site.grid.facing(at), turn));
  }
  // A cell that has gone too far to find its way back is cut off where it is.
  std::erase_if(piece.strays, [&](const Stray& stray) {
    if (std::max(std::abs(stray.shift.x), std::abs(stray.shift.y)) <= kFurthestStray) return false;
    site.grid.set_bond(stray.at, site.grid.bond(stray.at) | kCut | kWasHolding);
    return true;
  });
}

}  // namespace scree::detail::rigid
