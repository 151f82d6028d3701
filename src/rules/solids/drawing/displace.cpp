#include "rules/solids/drawing/displace.h"

#include <algorithm>
#include <queue>
#include <tuple>

#include "base/sort.h"

namespace scree::detail::rigid {
namespace {

/// In cells a step. Anything slower only makes a swell.
constexpr double kSplashSpeed = 0.8;

/// What fleets is moved like a gas.
CellKey kind_of(CellKey key) { return key == kFixedKey ? kGasClass : class_of(key); }

/// Goes out from a piece by the cheapest ways first. Going up into the air is dear, so that what is
/// displaced lies flat.
class Frontier {
 public:
  void add(Point at, int cost) { queue_.emplace(cost, count_++, at.x, at.y); }
  [[nodiscard]] bool empty() const { return queue_.empty(); }
  std::pair<Point, int> take() {
    const auto [cost, order, x, y] = queue_.top();
    queue_.pop();
    return {{x, y}, cost};
  }

 private:
  using Entry = std::tuple<int, int, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  int count_ = 0;
};

class Displacement {
 public:
  Displacement(const Site& site, const Body& body, std::span<const Point> left, Shuffle& shuffle)
      : site_(site), world_(site.world), body_(body), shuffle_(shuffle) {
    for (const int cell : body.shape->rim) {
      for (const Point step : kHeadings) add_to_ring(body.shape->drawn[cell] + step);
    }
    for (const Point at : body.shape->seams) {
      for (const Point step : kHeadings) add_to_ring(at + step);
    }
    for (const Point at : left) {
      if (site.key(at) != kEmptyKey) continue;
      add_to_ring(at);
      vacated_.push_back(at);
    }
  }
  Displacement(const Displacement&) = delete;
  Displacement& operator=(const Displacement&) = delete;
  ~Displacement() { erase(world_, site_.known, ring_); }

  std::vector<Evicted> run(std::vector<Evicted> evicted) {
    others_ = std::move(evicted);
    // Each kind may evict the next.
    for (const CellKey kind : {kPowderClass, kLiquidClass, kGasClass}) {
      kind_ = kind;
      for (Evicted particle : std::exchange(others_, {})) {
        if (kind_of(particle.key) != kind) {
          others_.push_back(particle);
        } else if (!carry(particle)) {
          particle.seed = way_out(particle.seed);
          (site_.key(particle.seed) == kFixedKey ? homeless_ : waiting_).push_back(particle);
        }
      }
      while (!waiting_.empty()) spread(waiting_.back().seed);
      if (kind == kLiquidClass) flood_hollows();
    }
    return std::move(homeless_);
  }

 private:
  void add_to_ring(Point at) {
    if (site_.grid.bounds().contains(at) && insert(world_, site_.known, at)) ring_.push_back(at);
  }
  [[nodiscard]] bool in_ring(Point at) const { return site_.known.contains(world_, at); }
  bool visit(Point at) {
    if (!insert(world_, site_.seen, at)) return false;
    visited_.push_back(at);
    return true;
  }
  void forget_visits() {
    erase(world_, site_.seen, visited_);
    visited_.clear();
  }

  [[nodiscard]] bool is_vacated(Point at) const {
    return site_.key(at) == kEmptyKey && world_.element(at) != kEmpty;
  }
  [[nodiscard]] bool is_seam(Point at) const {
    const std::vector<Point>& seams = body_.shape->seams;
    return std::find(seams.begin(), seams.end(), at) != seams.end() && !site_.anchors(at) &&
           !site_.is_rigid(at, kBuilt);
  }
  [[nodiscard]] bool is_own_kind(CellKey key) const {
    return is_loose(key) && (class_of(key) == kind_ || kind_ == kGasClass);
  }
  [[nodiscard]] bool has_room(Point at) const {
    const CellKey key = site_.key(at);
    return key == kEmptyKey || (class_of(key) < kind_ && !world_.has_moved(at));
  }

  void put(const Evicted& particle, Point at, Vec velocity) {
    const Index to = world_.index(at);
    if (world_.key(at) != kEmptyKey) others_.push_back({at, world_.key(at), at});
    world_.planes.keys[to] = particle.key;
    shuffle_.moves.push_back(
        {static_cast<std::int32_t>(to), static_cast<std::int32_t>(world_.index(particle.from))});
    world_.mark_moved(world_.segment_at(at), bit(Strip::cell_of(at)));
    if (dot(velocity, velocity) > 0) shuffle_.launches.push_back({at, velocity});
  }

  [[nodiscard]] Vec speed_at(Point at) const { return body_.velocity_at(vec(at) - body_.place); }
  /// From 0 to 1.
  [[nodiscard]] double luck(Point at, unsigned again) const {
    return below(world_.dice.roll(Purpose::kDisplace, world_.index(at), again), 256) / 255.0;
  }

  /// What has open air before it is struck into that, and a pile on a deck rises with the deck.
  bool carry(const Evicted& particle) {
    constexpr int kTallestPile = 64;
    Point at = particle.seed;
    const bool is_lifted = kind_ == kPowderClass && at.y < particle.from.y;
    for (int i = 0; is_lifted && i < kTallestPile && is_own_kind(site_.key(at)); ++i) --at.y;
    if (!has_room(at) || (kind_ == kLiquidClass && is_vacated(at))) return false;
    const Vec speed = speed_at(particle.seed);
    put(particle, at,
        length(speed) < kSplashSpeed ? Vec{}
                                     : speed * 1.1 + beside(speed) * (luck(at, 0) - 0.5) * 0.5);
    return true;
  }

  /// Goes on round the piece from the cells visited, to the next that is not fixed. That is done in
  /// the piece's own frame, where its walls have no seams.
  std::optional<Point> follow_crack() {
    constexpr std::size_t kLongestCrack = 400;
    for (std::size_t i = 0; i < visited_.size() && i < kLongestCrack; ++i) {
      for (const Point step : kSidesOfCell) {
        const Point own = raster_.to_own(visited_[i]) + step;
        const Point next = raster_.to_grid(own);
        if (body_.shape->holds(own) || !(in_ring(next) || is_seam(visited_[i])) || !visit(next))
          continue;
        if (site_.key(next) != kFixedKey) return next;
      }
    }
    return {};
  }

  /// What is crushed between the piece and something else squirts out along the crack.
  Point way_out(Point seed) {
    seed = clamped(seed, site_.grid.bounds());
    if (site_.key(seed) != kFixedKey) return seed;
    visit(seed);
    seed = follow_crack().value_or(seed);
    forget_visits();
    return seed;
  }

  void reach_from(Point at, int cost) {
    // A splash climbs the piece's sides, where a swell spreads.
    const bool splashes = length(body_.velocity) > 2 * kSplashSpeed;
    const int climb = kind_ != kLiquidClass ? 3 : splashes ? 2 : 8;
    for (const Point step : kSidesOfCell) {
      const Point next = at + step;
      const CellKey key = site_.key(next);
      if (key == kFixedKey || !visit(next)) continue;
      const bool climbs = step.y < 0 && !is_own_kind(key) && kind_ != kGasClass;
      frontier_.add(next, cost + (climbs ? climb : step.y > 0 && is_own_kind(key) ? 3 : 1));
    }
  }

  /// Follows one kind of matter round the piece, and returns the hollows that it would run into,
  /// the deepest last. It notes the top of that matter too.
  std::vector<Point> follow_ring(Point start, int& top) {
    std::vector<Point> hollows;
    visit(start);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
    for (std::size_t i = 0; i < visited_.size(); ++i) {
      const Point at = visited_[i];
      if (is_vacated(at)) hollows.push_back(at);
      if (is_own_kind(site_.key(at))) top = std::min(top, at.y);
      for (const Point step : kSidesOfCell) {
        const Point next = at + step;
        const bool runs_in = is_vacated(next) && (step.y >= 0 || kind_ == kGasClass);
        if (in_ring(next) && (runs_in || is_own_kind(site_.key(next)))) visit(next);
      }
    }
    sort_all(hollows, comes_before);
    return hollows;
  }

  void spread(Point start) {
    int top = INT_MAX;
    std::vector<Point> hollows = follow_ring(start, top);
    std::vector<Evicted> pool;
    std::erase_if(waiting_, [&](const Evicted& particle) {
      if (site_.seen.contains(world_, particle.seed)) pool.push_back(particle);
      return site_.seen.contains(world_, particle.seed);
    });
    for (; !pool.empty() && !hollows.empty(); pool.pop_back(), hollows.pop_back()) {
      put(pool.back(), hollows.back(), {});
    }
    std::erase_if(hollows, [&](Point at) { return kind_ != kLiquidClass || at.y <= top; });
    if (!pool.empty() || !hollows.empty()) {
      frontier_ = {};
      for (const Point at : visited_) frontier_.add(at, 0);
      if (pool.empty()) draw_down(hollows);
      heap_up(pool);
    }
    // Seams may have shut in a few cells.
    constexpr std::size_t kLargestPocket = 24;
    while (!pool.empty() && visited_.size() < kLargestPocket) {
      const std::optional<Point> next = follow_crack();
      if (!next) break;
      frontier_.add(*next, 0);
      heap_up(pool);
    }
    homeless_.insert(homeless_.end(), pool.begin(), pool.end());
    forget_visits();
  }

  void heap_up(std::vector<Evicted>& pool) {
    const std::size_t furthest = visited_.size() + 2000 + 40 * pool.size();
    while (!pool.empty() && !frontier_.empty() && visited_.size() < furthest) {
      const auto [at, cost] = frontier_.take();
      if (has_room(at)) {
        put(pool.back(), at, splash(at, speed_at(pool.back().seed)));
        pool.pop_back();
      }
      if (is_own_kind(site_.key(at)) || cost == 0) reach_from(at, cost);
    }
  }

  [[nodiscard]] Vec splash(Point at, Vec speed) const {
    const double force = length(speed) * (kind_ == kLiquidClass ? 1 : 0.55);
    if (force < kSplashSpeed || kind_ == kGasClass) return {};
    const double side = at.x < body_.place.x ? -1 : 1;
    return Vec{side * (0.1 + 0.4 * luck(at, 1)), -0.4 - 0.7 * luck(at, 2)} * force +
           Vec{speed.x * 0.4, 0};
  }

  /// Fills hollows from the nearest surface that is higher. Left to the flow, each would collapse.
  void draw_down(std::vector<Point>& hollows) {
    const std::size_t furthest = visited_.size() + 500 + 40 * hollows.size();
    while (!hollows.empty() && !frontier_.empty() && visited_.size() < furthest) {
      const auto [at, cost] = frontier_.take();
      const CellKey key = site_.key(at);
      if (!is_liquid(key)) continue;
      reach_from(at, cost);
      const Point above = at - Point{0, 1};
      if (!is_air(site_.key(above)) || is_vacated(above) || at.y >= hollows.back().y ||
          world_.has_moved(at))
        continue;
      world_.planes.keys[world_.index(at)] = kEmptyKey;
      world_.mark_changed(world_.segment_at(at), bit(Strip::cell_of(at)));
      put({at, key, at}, hollows.back(), {});
      hollows.pop_back();
    }
  }

  void flood_hollows() {
    constexpr int kMostTries = 4;
    int tries = 0;
    for (const Point at : vacated_) {
      if (site_.key(at) != kEmptyKey) continue;
      const auto wet = [&](Point step) { return is_liquid(site_.key(at + step)); };
      if ((wet({-1, 0}) || wet({1, 0}) || wet({0, -1})) && tries++ < kMostTries) spread(at);
    }
  }

  const Site& site_;
  Strip& world_;
  const Body& body_;
  Raster raster_{site_.pieces.find(body_.id)->placement};
  Shuffle& shuffle_;
  CellKey kind_ = kPowderClass;
  std::vector<Point> ring_;  ///< Those in `known`: beside the piece, or just left by it.
  std::vector<Point> vacated_;
  std::vector<Point> visited_;  ///< Those in `seen`.
  std::vector<Evicted> waiting_;
  std::vector<Evicted> others_;
  std::vector<Evicted> homeless_;
  Frontier frontier_;
};

}  // namespace

std::vector<Evicted> displace(const Site& site, const Body& body, std::span<const Point> left,
                              std::vector<Evicted> evicted, Shuffle& shuffle) {
  return Displacement(site, body, left, shuffle).run(std::move(evicted));
}

}  // namespace scree::detail::rigid
