// What holds of any heap of pieces: nothing is lost, no energy comes from nowhere, and it ends.
#include "physics/masonry.h"
#include "rules/solids/motion/solver.h"
#include "rules/step.h"
#include "scree/save.h"
#include "support/soup.h"

namespace scree::test {
namespace {

/// Nothing in it breaks or changes.
const Pack& unbreakable() {
  static const Pack pack = value_of(Pack::parse(R"(
    [elements]
    rock = {}
    cork = { rigid = true, density = 30, friction = 0.8 }
    slick = { rigid = true, density = 200, friction = 0.02, bounce = 0.3 }
    lively = { rigid = true, density = 110, friction = 1, bounce = 0.85 }
    heavy = { rigid = true, density = 1500 }
    thin = { movement = "liquid", flows = true, max_speed = 6 }
    grit = { movement = "powder", density = 150, max_speed = 5, repose = 34 })"));
  return pack;
}

/// Bars, discs and hooks, thrown about among some crags.
World heap(std::uint64_t seed) {
  constexpr std::array kKinds{"cork", "slick", "lively", "heavy"};
  std::mt19937_64 random(seed);
  const auto below = [&](int bound) {
    return static_cast<int>(random() % static_cast<unsigned>(bound));
  };
  World world = empty_world({120, 130}, {unbreakable(), seed});
  slope(world, {0, 100 + below(30)}, {60, 129}, "rock");
  ball(world, {70 + below(40), 120}, 3 + below(14), "rock");
  for (int i = 0; i < 9; ++i) {
    const Point corner{4 + i % 3 * 40, 2 + i / 3 * 32};
    const std::string id = kKinds[below(4)];
    const Paint paint = thrown(below(7) - 3, below(5) - 2);
    const int shape = below(3);
    const Size size{2 + below(28), 2 + below(12)};
    if (shape == 0) ball(world, {corner.x + 14, corner.y + 14}, size.height, id, paint);
    if (shape > 0) fill(world, {corner.x, corner.y, size.width, size.height}, id, paint);
    if (shape > 1) fill(world, {corner.x, corner.y, size.height / 2, 26}, id, paint);
  }
  value_of(world.apply(op::Settle{}));
  return world;
}

World wet_heap(std::uint64_t seed) {
  World world = heap(seed);
  top_up(world, {0, 105, 120, 25}, "thin");
  top_up(world, {30, 0, 12, 60}, "grit");
  return world;
}

/// Their energy, as the height in cells to which it would lift them all. It goes by where they
/// truly are, which is between cells.
double head_of(const World& world) {
  using namespace detail::rigid;
  const auto pose = [](std::int64_t x, std::int64_t y) {
    return Vec{from_units(x, detail::kPoseUnit), from_units(y, detail::kPoseUnit)};
  };
  double energy = 0;
  double mass = 0;
  for (const detail::Piece& piece : pieces(world)) {
    const Raster raster(piece.placement);
    for (Point at{0, piece.area.y}; at.y < piece.area.bottom(); ++at.y) {
      for (at.x = piece.area.x; at.x < piece.area.right(); ++at.x) {
        if (detail::owner_of(world.grid().bond(at)) != piece.id) continue;
        Vec own = vec(raster.to_own(at));
        for (const detail::Stray& stray : piece.strays) {
          if (stray.at == at) own += vec(stray.shift);
        }
        const Vec arm = turned(own, pose(piece.cosine, piece.sine));
        const Vec speed = pose(piece.right, piece.down) + beside(arm) * spin_of(piece);
        const double density = unbreakable().tables().elements[world.element_at(at)].density;
        energy += density * (dot(speed, speed) / (2 * kGravity) - pose(0, piece.y).y - arm.y);
        mass += density;
      }
    }
  }
  return energy / mass;
}

TEST(AnyHeap, NeverGainsEnergyAndComesToRest) {
  // Pieces that have sunk into each other are lifted apart.
  constexpr double kOverlap = 0.4;
  for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
    World world = heap(seed);
    double least = head_of(world);
    while (!world.at_rest() && world.steps() < 4000) {
      world.step(world.steps() < 300 ? 3 : 30);
      const double energy = head_of(world);
      ASSERT_LT(energy, least + kOverlap) << "seed " << seed << ", step " << world.steps();
      least = std::min(least, energy);
    }
    EXPECT_TRUE(world.at_rest()) << "seed " << seed;
  }
}

TEST(AnyHeap, KeepsEveryCellAmongLiquidAndGrainsAndComesToRest) {
  for (std::uint64_t seed = 1; seed <= seeds() / 2; ++seed) {
    World world = wet_heap(seed);
    const std::vector<std::int64_t> before = world.counts();
    EXPECT_TRUE(comes_to_rest(world, 5000)) << "seed " << seed;
    EXPECT_EQ(world.counts(), before) << "seed " << seed;
  }
}

TEST(AnyHeap, HasOneHashAsleepOrAwake) {
  for (std::uint64_t seed = 1; seed <= seeds() / 7; ++seed) {
    World asleep = wet_heap(seed);
    World awake = wet_heap(seed);
    detail::Stepper stepper;
    for (int step = 0; step < 800; ++step) {
      asleep.step();
      stepper.step(awake.grid(), {.sleep = false});
      if (step % 20 != 0) continue;
      ASSERT_EQ(asleep.hash(), awake.hash()) << "seed " << seed << ", step " << step;
    }
  }
}

TEST(AnyHeap, GoesOnAlikeFromASaveOrASnapshotInMidFall) {
  for (std::uint64_t seed = 1; seed <= seeds() / 7; ++seed) {
    World world = wet_heap(seed);
    for (const int wait : {0, 7, 3, 60}) {
      world.step(wait);
      const Snapshot before = world.snapshot();
      World loaded = value_of(open_scene(save(world))).world;
      loaded.step(20);
      world.step(20);
      EXPECT_EQ(world.hash(), loaded.hash()) << "seed " << seed << ", step " << world.steps();
      value_of(world.restore(before));
      world.step(20);
      EXPECT_EQ(world.hash(), loaded.hash()) << "seed " << seed << ", step " << world.steps();
    }
  }
}

TEST(TooManyPieces, TheSmallestWaitAndThenFall) {
  constexpr int kPieces = detail::rigid::kMostMoving + 20;
  World world = empty_world({4 * kPieces + 10, 20}, {unbreakable()});
  for (int i = 0; i < kPieces; ++i) fill(world, {4 * i, 0, 2, 3}, "cork", kLoose);
  fill(world, {4 * kPieces, 0, 5, 5}, "heavy", kLoose);
  world.step(15);
  EXPECT_GT(extent(world, "heavy").y, 5);
  EXPECT_EQ(count(world, "cork", {0, 0, kMaxWorldSide, 3}), 21 * 6);
  ASSERT_TRUE(comes_to_rest(world, 300));
  EXPECT_EQ(extent(world, "cork").y, 17);
}

}  // namespace
}  // namespace scree::test
