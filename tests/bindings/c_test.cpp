// No argument brings the library down. CI runs this under the sanitizers too.
#include <gmock/gmock.h>
#include <scree/scree.h>

#include <array>
#include <climits>
#include <cmath>
#include <functional>
#include <memory>
#include <random>

namespace {

// Programs that were built against an older header depend on these.
static_assert(sizeof(scree_paint) == 40 && sizeof(scree_status) == 32 && sizeof(scree_cell) == 80);
static_assert(sizeof(scree_body) == 88 && sizeof(scree_event) == 32 && sizeof(scree_hit) == 40);
static_assert(sizeof(scree_box_move) == 28);

using Owned = std::unique_ptr<scree_world, decltype(&scree_destroy)>;

TEST(C, AFailureNamesItsCause) {
  EXPECT_EQ(scree_create(-1, 5, 1, nullptr), nullptr);
  EXPECT_THAT(scree_error(), testing::HasSubstr("beyond the limits"));
  EXPECT_FALSE(scree_step(nullptr, 1));
  EXPECT_STREQ(scree_error(), "the world is null");
  const Owned world(scree_create(8, 8, 1, "classic"), scree_destroy);
  EXPECT_FALSE(scree_fill(world.get(), {0, 0, 1, 1}, 99, nullptr));
  EXPECT_THAT(scree_error(), testing::HasSubstr("not 99"));
  EXPECT_FALSE(scree_explode(world.get(), {1, 1}, 5, 0));
  EXPECT_FALSE(scree_read_cells(world.get(), {0, 0, 8, 8}, nullptr, 64));
  EXPECT_FALSE(scree_hash(world.get(), nullptr));
}

class Vandal {
 public:
  explicit Vandal(unsigned seed) : random_(seed) {}

  /// Returns whether the call was taken.
  bool act(scree_world* world) {
    std::array<std::uint16_t, 6> cells{1, 2, 3, 4, 0, static_cast<std::uint16_t>(whole())};
    std::array<float, 6> degrees{static_cast<float>(real()), 20, -1e30F, INFINITY, NAN, 900};
    const scree_paint paint{real(), real(), vector(), whole(), whole()};
    const scree_rect six{whole(), whole(), 3, 2};
    scree_list list{};
    scree_cell cell{};
    scree_hit hit{};
    scree_box_move move{};
    std::int32_t id = 0;
    double number = 0;
    const std::function<bool()> calls[] = {
        [&] { return scree_step(world, 2); },
        [&] { return scree_fill(world, rect(), whole(), &paint); },
        [&] { return scree_probe(world, point(), &cell); },
        [&] { return scree_dissolved_at(world, point(), whole(), &number); },
        [&] { return scree_read_cells(world, six, cells.data(), 6); },
        [&] { return scree_write_cells(world, six, cells.data(), 6); },
        [&] { return scree_read_temperatures(world, rect(), degrees.data(), 6); },
        [&] { return scree_write_temperatures(world, six, degrees.data(), 6); },
        [&] { return scree_set_tint(world, point(), whole()); },
        [&] { return scree_swap_cells(world, point(), point()); },
        [&] { return scree_set_velocity(world, rect(), vector()); },
        [&] { return scree_blow(world, rect(), vector()); },
        [&] { return scree_explode(world, point(), whole(), whole()); },
        [&] { return scree_cast_ray(world, vector(), vector(), whole() % 4, &hit); },
        [&] { return scree_move_box(world, rect(), point(), whole(), whole() % 4, &move); },
        [&] { return scree_outlines(world, rect(), real(), whole() % 4, &list); },
        [&] { return scree_create_body(world, rect(), 4, &paint, &id); },
        [&] { return scree_push_body(world, whole() % 8, vector(), real()); },
        [&] { return scree_bodies(world, &list) && scree_render(world, whole(), &list); },
        [&] { return scree_element_number(world, whole(), "lifetime.9.x", &number); },
        [&] { return scree_changed_since(world, static_cast<std::uint64_t>(whole()), &list); },
        [&] { return copy_and_paste(world); },
        [&] { return copy_and_paste(world); },
    };
    return calls[random_() % std::size(calls)]();
  }

 private:
  bool copy_and_paste(scree_world* world) {
    const auto below = [&](int limit) { return static_cast<int>(random_() % limit); };
    scree_list list{};
    if (!scree_copy(world, {below(30), below(20), 1 + below(34), 1 + below(28)}, &list))
      return false;
    std::string bytes(static_cast<const char*>(list.data), list.count);
    // Its records come last.
    for (int left = below(3) * below(4); left > 0; --left)
      bytes[bytes.size() - 1 - below(below(2) == 0 ? 40 : INT_MAX) % bytes.size()] =
          static_cast<char>(random_());
    return scree_paste(world, bytes.data(), bytes.size(), point());
  }
  std::int32_t whole() {
    constexpr std::int32_t kOdd[] = {INT32_MIN, INT32_MAX, INT32_MAX - 3, -1, 65536, 4095};
    return random_() % 8 == 0 ? kOdd[random_() % 6] : static_cast<std::int32_t>(random_() % 50) - 2;
  }
  double real() {
    constexpr double kOdd[] = {NAN, HUGE_VAL, -HUGE_VAL, 1e308, -1e308, 1e-320};
    return random_() % 5 == 0 ? kOdd[random_() % 6] : whole() * 0.7;
  }
  scree_point point() { return {whole(), whole()}; }
  scree_rect rect() { return {whole(), whole(), whole(), whole()}; }
  scree_vector vector() { return {real(), real()}; }

  std::mt19937 random_;
};

TEST(C, AnyArgumentsLeaveAWorldThatSavesAndReplays) {
  for (unsigned seed = 0; seed < 4; ++seed) {
    const Owned world(scree_create(64, 48, seed, nullptr), scree_destroy);
    const Owned twin(scree_create(64, 48, seed, nullptr), scree_destroy);
    scree_record(world.get(), true);
    Vandal vandal(seed);
    int taken = 0;
    for (int i = 0; i < 1000; ++i) taken += vandal.act(world.get()) ? 1 : 0;
    EXPECT_GT(taken, 500);
    scree_list bytes{};
    std::uint64_t hashes[2] = {};
    ASSERT_TRUE(scree_take_recording(world.get(), &bytes) &&
                scree_replay(twin.get(), bytes.data, bytes.count))
        << scree_error();
    EXPECT_TRUE(scree_hash(world.get(), &hashes[0]) && scree_hash(twin.get(), &hashes[1]));
    EXPECT_EQ(hashes[0], hashes[1]);
    ASSERT_TRUE(scree_save(world.get(), &bytes));
    EXPECT_TRUE(Owned(scree_open(bytes.data, bytes.count), scree_destroy)) << scree_error();
  }
}

}  // namespace
