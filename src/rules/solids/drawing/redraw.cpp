#include "rules/solids/drawing/redraw.h"

#include <algorithm>
#include <cstdlib>

#include "base/sort.h"
#include "rules/solids/drawing/layout.h"

namespace scree::detail::rigid {
namespace {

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
    const bool tidies = !piece.strays.empty() && piece.watches[0].steps % 16 == 15;
    if (now != piece.placement || tidies)
      plans_.push_back({body, &site.shape(body->id), piece.placement, now});
  }
  // The lowest have the first claim to a cell.
  sort_all(plans_, [](const Plan& a, const Plan& b) {
    return std::pair(b.body->place.y, a.body->id) < std::pair(a.body->place.y, b.body->id);
  });
  for (Plan& plan : plans_) lift_fleeting(site, plan);
  for (Plan& plan : plans_) {
    plan.left = plan.shape->drawn;
    for (const Point at : plan.left) set_key(site, at, kEmptyKey);
  }
  for (Plan& plan : plans_) lay(site, plan);
  for (Plan& plan : plans_) lay_blocked(site, plan);
  for (const Plan& plan : plans_) record(site, plan);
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
  const auto take_if_passed = [&](Point at) {
    if (!is_loose(site.key(at))) return;
    const Point own = now.to_own(at);
    const Point reached = shape.walk(was.to_own(at), own);
    if (reached == own) return;
    plan.evicted.push_back({at, site.key(at), now.to_grid(reached)});
    set_key(site, at, kEmptyKey);
  };
  for (const int cell : shape.rim) {
    for (Point at = plan.left[cell], to = shape.drawn[cell]; at != to;) {
      const Point rest = to - at;
      at = at + (std::abs(rest.x) > std::abs(rest.y) ? Point{within(rest.x, 1), 0}
                                                     : Point{0, within(rest.y, 1)});
      if (site.key(at) == kFixedKey && !shape.holds(now.to_own(at))) break;
      take_if_passed(at);
    }
  }
  // The ways of two cells may part, and leave a particle between them.
  for (const Face& face : shape.faces) {
    for (int out = 1; out <= 2 && face.is_thin; ++out)
      take_if_passed(now.to_grid(face.cell + face.out * out));
  }
}

void Redraw::lay(const Site& site, Plan& plan) {
  const std::vector<Point>& drawn = plan.shape->drawn;
  lay_out(site, *plan.shape, plan.now);
  sweep(site, plan);
  const Rect bounds = site.grid.bounds();
  CellKey* const keys = site.world.planes.keys;
  const Index stride = site.world.stride;
  for (std::size_t i = 0, count = drawn.size(); i < count; ++i) {
    const Point at = drawn[i];
    const Index cell = at.y * stride + at.x;
    if (!bounds.contains(at) || keys[cell] == kFixedKey) {
      plan.blocked.push_back(static_cast<int>(i));
      continue;
    }
    if (keys[cell] != kEmptyKey) {
      const Point reached = plan.shape->walk(Raster(plan.was).to_own(at), plan.shape->cells[i]);
      plan.evicted.push_back({at, keys[cell], Raster(plan.now).to_grid(reached)});
    }
    keys[cell] = kFixedKey;
  }
}

/// A cell whose place is taken goes to the nearest free one beside the piece.
void Redraw::lay_blocked(const Site& site, Plan& plan) const {
  constexpr std::size_t kFurthestSearch = 600;
  if (plan.blocked.empty()) return;
  Shape& shape = *plan.shape;
  const Raster raster(plan.now);
  const Rect bounds = site.grid.bounds();
  // Only from these may it step out. From a taken place, a free one might lie beyond a wall.
  std::vector<Point> laid;
  for (const int cell : shape.rim) {
    if (!std::binary_search(plan.blocked.begin(), plan.blocked.end(), cell))
      laid.push_back(shape.drawn[cell]);
  }
  for (const Point at : laid) insert(site.world, site.known, at);

  std::vector<Point> ways;
  for (const int cell : plan.blocked) {
    const Point home = clamped(shape.drawn[cell], bounds);
    std::optional<Point> spot;
    ways = {home};
    for (std::size_t i = 0; i < ways.size() && i < kFurthestSearch && !spot; ++i) {
      const bool is_laid = site.known.contains(site.world, ways[i]);
      for (const Point step : kSidesOfCell) {
        const Point next = ways[i] + step;
        if (is_laid && !spot && site.key(next) != kFixedKey) spot = next;
        const bool is_own = bounds.contains(next) && (site.known.contains(site.world, next) ||
                                                      shape.holds(raster.to_own(next)));
        if (is_own && insert(site.world, site.seen, next)) ways.push_back(next);
      }
    }
    erase(site.world, site.seen, ways);
    const Point at = shape.drawn[cell] = spot ? *spot : nearest_vacancy(site, plans_, plan, home);
    if (site.key(at) != kEmptyKey) plan.evicted.push_back({at, site.key(at), at});
    set_key(site, at, kFixedKey);
  }
  erase(site.world, site.known, laid);
}

/// Notes how the piece now lies, so that its shape can be read back.
void Redraw::record(const Site& site, const Plan& plan) {
  const Shape& shape = *plan.shape;
  Piece& piece = site.pieces.change(plan.body->id);
  piece.placement = plan.now;
  piece.strays.clear();
  const Raster raster(plan.now);
  const auto note = [&](int cell) {
    const Point shift = shape.cells[cell] - raster.to_own(shape.drawn[cell]);
    if (shift != Point{}) piece.strays.push_back({shape.drawn[cell], shift});
  };
  for (const int cell : plan.blocked) note(cell);
  for (const int cell : shape.rim) {
    if (plan.now.sine != 0 && !std::binary_search(plan.blocked.begin(), plan.blocked.end(), cell))
      note(cell);
  }
  sort_all(piece.strays, [](const Stray& a, const Stray& b) { return comes_before(a.at, b.at); });
}

void Redraw::make_room(const Site& site) {
  const auto stride = static_cast<std::int32_t>(site.world.stride);
  const auto index = [stride](Point at) { return at.y * stride + at.x; };
  std::vector<Point> shut;
  for (Plan& plan : plans_) {
    plan.shape->find_seams(plan.now);
    for (const Point at : plan.shape->seams) {
      if (site.key(at) == kFixedKey) continue;
      if (site.key(at) != kEmptyKey) plan.evicted.push_back({at, site.key(at), at});
      set_key(site, at, kFixedKey);
      shut.push_back(at);
    }
    std::vector<Move>& moves = shuffle_.moves;
    moves.resize(moves.size() + plan.left.size());
    std::transform(plan.left.rbegin(), plan.left.rend(), plan.shape->drawn.rbegin(), moves.rbegin(),
                   [&](Point from, Point to) {
                     return Move{index(to), index(from)};
                   });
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
      const std::int32_t cell = next < shuffle_.moves.size()
                                    ? shuffle_.moves[next].from
                                    : index(homeless[next - shuffle_.moves.size()].second.from);
      at = {cell % stride, cell / stride};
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
  planes.travelling.for_each(carry);
  // These two are never empty, and go in one pass.
  Cell* const cells = planes.cells;
  Bond* const bonds = site.grid.plane<Bond>(Plane::kBond);
  std::uint64_t* carried = carried_.data();
  for (const Move move : moves)
    *carried++ = std::uint64_t{bonds[move.from]} << 32 | cells[move.from];
  carried = carried_.data();
  for (const Move move : moves) {
    cells[move.to] = static_cast<Cell>(*carried);
    bonds[move.to] = static_cast<Bond>(*carried++ >> 32);
  }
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
