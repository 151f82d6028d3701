// Rays of light, against geometrical optics.
#include <cmath>
#include <map>
#include <numbers>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

using detail::Ray;

constexpr double kDegreesInRadian = 180 / std::numbers::pi;

World table(Size size = {240, 200}) {
  World world = room(size);
  world.set_solids(Solids::kStay);
  return world;
}

void aim(World& world, Point at, int degrees, const std::string& id = "laser") {
  fill(world, {at.x, at.y, 1, 1}, id);
  world.set_setting(at, degrees);
}

double degrees_of(const Ray& ray) { return std::atan2(-ray.down, ray.right) * kDegreesInRadian; }
double height_of(const Ray& ray) { return ray.at.y + 1.0 * ray.y / Ray::kUnit; }
std::span<const Ray> rays_in(const World& world) { return world.grid().records().get<Ray>(); }

/// Fills all that lies below a line through a point, which rises to the right by so many degrees.
void fill_below(World& world, Point through, double degrees, const std::string& id) {
  for (int x = 0; x < world.size().width; ++x) {
    const auto top =
        std::lround(through.y - (x - through.x) * std::tan(degrees / kDegreesInRadian));
    fill(world, {x, static_cast<int>(top), 1, 1000}, id);
  }
}

TEST(Light, GoesStraightAtAnyAngleAndFillsNoCell) {
  for (int degrees = 0; degrees < 360; degrees += 13) {
    World world = table();
    aim(world, {120, 100}, degrees);
    world.step(15);
    ASSERT_EQ(world.rays().light, 15);
    const Ray& first = rays_in(world).front();
    const double across = first.at.x - 120;
    const double up = 100 - first.at.y;
    EXPECT_NEAR(std::remainder(std::atan2(up, across) * kDegreesInRadian - degrees, 360), 0, 1);
    EXPECT_NEAR(std::hypot(across, up), 85, 1.5);
    EXPECT_EQ(count(world, "empty"), 240 * 200 - 1);
  }
}

TEST(Light, IsReflectedAtTheAngleAtWhichItCame) {
  for (const int slope : {0, 7, 18, 30, 45, -24}) {
    for (const int incidence : {0, 25, 50, 70}) {
      World world = table();
      fill_below(world, {120, 110}, slope, "mirror");
      const int heading = slope - 90 + incidence;
      const double radians = heading / kDegreesInRadian;
      aim(world,
          {120 - static_cast<int>(50 * std::cos(radians)),
           110 + static_cast<int>(50 * std::sin(radians))},
          heading);
      world.step(13);
      EXPECT_NEAR(degrees_of(rays_in(world).front()), slope + 90 - incidence, 2.5)
          << slope << " " << incidence;
    }
  }
}

TEST(Light, IsTurnedByAMirrorOneCellThickAndStoppedByAWallAsThin) {
  for (const std::string id : {"mirror", "wall"}) {
    World world = table({100, 100});
    for (int i = 0; i < 100; ++i) fill(world, {i, 99 - i, 1, 1}, id);
    for (int degrees = -100; degrees < 20; degrees += 7)
      aim(world, {10 + (degrees + 100) / 3, 10}, degrees);
    for (int step = 0; step < 60; ++step) {
      world.step();
      for (const Ray& ray : rays_in(world)) ASSERT_LE(ray.at.x + ray.at.y, 99) << id;
    }
  }
}

TEST(Light, BendsBySnellsLaw) {
  for (const std::string id : {"glass", "diamond"}) {
    for (const int slope : {0, 12, 37}) {
      for (const int incidence : {10, 30, 50, 70}) {
        World world = table();
        fill_below(world, {120, 100}, slope, id);
        const double radians = (slope - 90 + incidence) / kDegreesInRadian;
        aim(world,
            {120 - static_cast<int>(40 * std::cos(radians)),
             100 + static_cast<int>(40 * std::sin(radians))},
            slope - 90 + incidence);
        world.step(14);
        const double index = properties(id).refractive_index / 1000.0;
        const double refracted =
            std::asin(std::sin(incidence / kDegreesInRadian) / index) * kDegreesInRadian;
        EXPECT_NEAR(degrees_of(rays_in(world).front()), slope - 90 + refracted, 1)
            << id << slope << " " << incidence;
      }
    }
  }
}

TEST(Light, GoesStraightThroughABlockRightUpToItsCorners) {
  World world = table();
  fill(world, {50, 50, 12, 12}, "glass");
  fill(world, {10, 48, 1, 16}, "laser");
  world.step(20);
  for (const Ray& ray : rays_in(world)) ASSERT_EQ(ray.down, 0);
}

TEST(Light, LeavesGlassOnlyWithinTheCriticalAngle) {
  for (const int incidence : {38, 46}) {
    World world = table();
    fill_below(world, {0, 100}, 0, "glass");
    aim(world, {60, 130}, 90 - incidence);
    world.step(20);
    EXPECT_EQ(rays_in(world).front().at.y < 100, incidence < 42);
  }
}

TEST(Light, IsFocusedByALensWhereTheLensmakerSays) {
  // A ball's focus lies n r / 2 (n - 1) from its middle.
  for (const int radius : {30, 50}) {
    World world = table();
    for (int i = 0; i < 4 * radius * radius; ++i) {
      const Point at{i % (2 * radius) - radius, i / (2 * radius) - radius};
      if (std::hypot(at.x + 0.5, at.y + 0.5) < radius)
        fill(world, {70 + at.x, 100 + at.y, 1, 1}, "glass");
    }
    fill(world, {2, 100 - radius / 3, 1, radius / 3 * 2}, "laser");
    world.step(60);
    const auto spread_at = [&](double x) {
      double sum = 0;
      int rays = 0;
      for (const Ray& ray : rays_in(world)) {
        if (ray.at.x < 70 + radius) continue;
        sum += std::abs(height_of(ray) + (x - ray.at.x) * ray.down / ray.right - 100);
        ++rays;
      }
      return sum / rays;
    };
    EXPECT_LT(spread_at(70 + 1.5 * radius), 1) << radius;
    EXPECT_GT(spread_at(70 + 3 * radius), radius / 8.0);
  }
}

TEST(Light, IsSpreadByAPrismWithVioletBentMost) {
  World world = scene("prism-and-lens");
  world.step(90);
  std::map<int, double> angles;
  for (const Ray& ray : rays_in(world)) {
    if (ray.at.x > 120 && ray.at.y < 70) angles[ray.wavelength] = degrees_of(ray);
  }
  ASSERT_EQ(angles.size(), 7);
  EXPECT_TRUE(std::is_sorted(angles.begin(), angles.end(),
                             [](auto a, auto b) { return a.second < b.second; }));
  EXPECT_GT(angles.rbegin()->second - angles.begin()->second, 5);
  EXPECT_GT(count(world, "lamp_on"), 0);
}

TEST(Light, LightsWoodAtTheFocusOfTheScenesLensAndNotBeforeIt) {
  for (const int x : {30, 124}) {
    World world = scene("prism-and-lens");
    fill(world, {x, 100, 6, 24}, "wood");
    EXPECT_EQ(appears(world, "ember", 500), x > 100) << x;
  }
}

TEST(Light, AFilterPassesOneColourAndASensorSeesIt) {
  for (const auto& [source, wavelength, passes] :
       {std::tuple{"white_lamp", 450, true}, {"laser", 450, false}, {"laser", 650, true}}) {
    World world = table({100, 20});
    aim(world, {2, 10}, 0, source);
    aim(world, {30, 10}, wavelength, "filter");
    fill(world, {80, 5, 3, 10}, "light_sensor");
    fill(world, {83, 5, 3, 3}, "lamp");
    world.step(30);
    EXPECT_EQ(count(world, "lamp_on") > 0, passes) << source << wavelength;
    for (const Ray& ray : rays_in(world))
      EXPECT_TRUE(ray.at.x < 30 || std::abs(ray.wavelength - wavelength) <= 30);
    fill(world, {2, 10, 1, 1}, "empty");
    world.step(30);
    EXPECT_EQ(count(world, "lamp_on") + world.rays().light, 0);
  }
}

TEST(Light, GivesAllItsHeatToWhatAbsorbsIt) {
  World world = table({40, 9});
  fill(world, {20, 0, 20, 9}, "insulator");
  aim(world, {2, 4}, 0);
  world.step(10);
  const double before = world.temperature_at({20, 4});
  world.step(10);
  const double capacity = 1.0 * properties("insulator").heat_capacity / detail::kUnitCapacity;
  EXPECT_NEAR((world.temperature_at({20, 4}) - before) * capacity, 200, 1);
}

TEST(Light, AtTheLimitSourcesWaitAndNoRayIsLost) {
  World world = table({2000, 400});
  fill(world, {0, 0, 1, 400}, "laser");
  world.step(249);
  EXPECT_EQ(world.rays().light, 249 * 400);
  world.step(20);
  EXPECT_EQ(world.rays().light, kMaxRays);
  EXPECT_EQ(rays_in(world).front().at.x, 1 + 268 * 6);
}

}  // namespace
}  // namespace scree::test
