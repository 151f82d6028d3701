// Whatever is done to a world can be recorded, kept as bytes and replayed.
#include <cfloat>
#include <cmath>
#include <random>
#include <set>

#include "io/operation_log.h"
#include "io/save/save_file.h"
#include "support/survey.h"

namespace scree::test {
namespace {

constexpr Size kWorldSize{70, 24};

/// Small, so that a log is mostly operations.
const Pack& small_pack() {
  static const Pack pack = value_of(Pack::parse(R"([elements]
    sand = { movement = "powder", max_speed = 4, drag = 0.3, conductivity = 2 }
    water = { movement = "liquid", levels = true })"));
  return pack;
}

/// Does things of every kind to a world, through the public API where it has them.
class Meddler {
 public:
  Meddler(std::uint64_t seed, std::vector<Pack> packs) : random_(seed), packs_(std::move(packs)) {}

  static constexpr int kKinds = std::variant_size_v<OperationVariant>;

  void meddle(World& world, int kind) {
    const auto element = static_cast<ElementId>(below(world.pack().size()));
    const Rect area{below(80) - 10, below(30) - 6, below(40), below(15)};
    const Point at{below(kWorldSize.width), below(kWorldSize.height)};
    if (!snapshot_ || below(9) == 0) snapshot_ = world.snapshot();
    switch (kind) {
      case 0:
        return world.step(below(6));
      case 1:
        return world.fill(area, {element,
                                 below(2) == 0 ? 1 : 0.6,
                                 maybe(below(900) * 0.7),
                                 {at.x % 3 - 1.0, at.y % 2 * -1.5},
                                 at.x % 2 == 0});
      case 2:
        return world.set_temperature(at, below(2000) - 300.5);
      case 3:
        return world.set_tint(at, maybe(Color{1, 200, 3}));
      case 4:
        return world.blow(area, {below(9) / 2.0 - 2, -0.3});
      case 5:
        return done(world.set_pack(packs_[below(static_cast<int>(packs_.size()))]));
      case 6:
        return done(world.restore(*snapshot_));
      case 7:
        return done(
            world.apply(op::Brush{{{area.x, at.y, 30, 1}, {at.x, at.y + 1, 9, 1}}, ink(element)}));
      case 8:
        return done(world.apply(op::Flood{at, element}));
      case 9: {
        const Rect copied = intersect({at.x, at.y, 6, 4}, bounds_of(world));
        const auto stamp = std::make_shared<const Stamp>(Stamp::copy(world, copied));
        return done(world.apply(op::Paste{stamp, {area.x, area.y}}));
      }
      case 10:
        return done(world.apply(op::SetSetting{"tide", below(11) - 5}));
      case 12:
        return world.set_pin(at, static_cast<Pin>(below(3)));
      case 13:
        return done(world.apply(op::Grab{static_cast<op::Grab::Phase>(below(4)), at}));
      case 14:
        return done(world.apply(op::Settle{}));
      case 15:
        return world.set_dissolved(at, world.pack().find("salt").value_or(element),
                                   below(9) / 50.0);
      case 16:
        return done(
            world.apply(op::Adjust{at, below(2) == 0, maybe<detail::Facing>(1), maybe(below(90))}));
      case 17:
        return world.steer({below(3) - 1, below(3) - 1});
      case 18:
        return world.swap_cells(at, {below(kWorldSize.width), below(kWorldSize.height)});
      case 19:
        return world.set_velocity(area, {below(7) - 3.0, below(7) - 3.0});
      case 20:
        return world.push_body(world.body_at(at).value_or(1), {0.5, -1}, below(3) / 20.0);
      case 21: {
        const Rect copied = intersect({at.x, at.y, 3, 2}, bounds_of(world));
        return done(world.paste(value_of(world.copy(copied)), {area.x, area.y}));
      }
      default:
        return done(world.apply(op::SetRecords::to<Raft>({{-7, std::vector(below(4), element)}})));
    }
  }

  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

 private:
  static void done(Status status) { value_of(std::move(status)); }

  template <typename T>
  std::optional<T> maybe(T value) {
    return below(2) == 0 ? std::optional(value) : std::nullopt;
  }

  Ink ink(ElementId element) {
    return {static_cast<Ink::Kind>(below(4)),     element,      maybe(kEmpty),
            static_cast<std::uint32_t>(below(3)), below(3) - 1, maybe(Color{9, 8, 7}),
            {below(7) - 3, below(7) - 3}};
  }

  std::mt19937_64 random_;
  std::vector<Pack> packs_;
  std::optional<Snapshot> snapshot_;
};

/// One operation of each kind, as bytes.
std::string short_log() {
  World world = empty_world(kWorldSize, {small_pack()});
  std::vector<Operation> recorded;
  world.record([&](const Operation& operation) { recorded.push_back(operation); });
  Meddler meddler(1, {small_pack()});
  for (int kind = Meddler::kKinds - 1; kind >= 0; --kind) meddler.meddle(world, kind);
  return io::write_operations(recorded);
}

TEST(OperationLog, ReplaysEveryKindToTheSameHash) {
  std::set<std::size_t> kinds;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    World world = empty_world(kWorldSize, {standard(), seed});
    std::vector<Operation> recorded;
    std::vector<std::uint64_t> hashes;
    world.record([&](const Operation& operation) { recorded.push_back(operation); });
    Meddler meddler(seed, {classic(), standard(), small_pack()});
    for (int i = 0; i < 90; ++i) {
      // Steps and fills come oftener, or there would be little in the world.
      meddler.meddle(world, meddler.below(i % 3 == 0 ? 2 : Meddler::kKinds));
      hashes.push_back(world.hash());
    }

    World replayed = empty_world(kWorldSize, {standard(), seed});
    std::vector<std::uint64_t> replayed_hashes;
    for (const Operation& operation :
         value_of(io::read_operations(io::write_operations(recorded)))) {
      value_of(replayed.apply(operation));
      replayed_hashes.push_back(replayed.hash());
      kinds.insert(operation.index());
    }
    EXPECT_EQ(replayed_hashes, hashes) << "seed " << seed;
  }
  EXPECT_EQ(kinds.size(), Meddler::kKinds) << "give the meddler the new operation";
}

TEST(OperationLog, IsRefusedWhereverItIsCutOrChanged) {
  const std::string bytes = short_log();
  ASSERT_EQ(value_of(io::read_operations(bytes)).size(), Meddler::kKinds);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] ^= 4;
    ASSERT_THAT(error_of(io::read_operations(changed)), testing::HasSubstr("damaged")) << at;
    ASSERT_THAT(error_of(io::read_operations(bytes.substr(0, at))), testing::HasSubstr("cut"))
        << at;
  }
}

TEST(OperationLog, IsRefusedBeyondItsLimitOfSteps) {
  const auto outcome = [](const std::vector<Operation>& operations, auto... limit) {
    return error_of(io::read_operations(io::write_operations(operations), limit...));
  };
  EXPECT_EQ(outcome({op::Step{60}, op::Step{40}}, 100), "no error");
  EXPECT_EQ(outcome({op::Step{60}, op::Step{-60}, op::Step{41}}, 100),
            "the log is longer than the limit of 100 steps");
  EXPECT_THAT(outcome({op::Step{INT_MAX}}), testing::HasSubstr("limit of 5184000 steps"));
}

/// The world must then still be one that the rules could have made, which a save keeps exactly.
void expect_harmless(const std::vector<Operation>& operations) {
  World world = empty_world(kWorldSize, {small_pack()});
  fill(world, {0, 10, 70, 14}, "sand");
  for (const Operation& operation : operations) static_cast<void>(world.apply(operation));
  world.step();
  World copy = empty_world({1, 1});
  const std::vector<Operation> restore{op::Restore{world.snapshot()}};
  value_of(copy.apply(value_of(io::read_operations(io::write_operations(restore))).at(0)));
  EXPECT_EQ(copy.hash(), world.hash());
}

TEST(OperationLog, IsRefusedOrHarmlessWithAGoodChecksum) {
  const std::string content(*io::without_checksum(short_log()));
  std::mt19937 random(1);
  int accepted = 0;
  constexpr int kTrials = 600;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::string bytes = content;
    const std::size_t at = random() % bytes.size();
    if (trial % 3 == 0) bytes[at] = static_cast<char>(random());
    if (trial % 3 == 1) bytes.replace(at, 1, "\xFF\xFF\xFF\xFF\x07");
    if (trial % 3 == 2) bytes.resize(at);
    io::append_checksum(bytes);
    const auto operations = io::read_operations(bytes, 100);
    if (!operations) continue;
    ++accepted;
    expect_harmless(*operations);
  }
  EXPECT_GT(accepted, 20);
  EXPECT_LT(accepted, kTrials);
}

TEST(Operations, AreHarmlessWithExtremeValues) {
  constexpr std::array kInts{INT_MIN, -1, 0, 12, INT_MAX};
  const std::array doubles{-HUGE_VAL, -DBL_MAX, std::nan(""), 0.5, DBL_MAX, HUGE_VAL};
  constexpr std::array<ElementId, 3> kElements{kEmpty, 2, UINT16_MAX};
  std::mt19937 random(2);
  const auto any = [&](const auto& values) { return values[random() % values.size()]; };
  const auto point = [&] { return Point{any(kInts), any(kInts)}; };
  const auto rect = [&] { return Rect{any(kInts), any(kInts), any(kInts), any(kInts)}; };
  const auto stamp = std::make_shared<const Stamp>(Stamp::copy(draw({"sw", "ws"}), {0, 0, 2, 2}));
  for (int trial = 0; trial < 100; ++trial) {
    const Ink ink{static_cast<Ink::Kind>(trial % 4), any(kElements), {}, 0, any(kInts), {}, point(),
                  {any(doubles), any(doubles)}};
    expect_harmless(value_of(io::read_operations(io::write_operations(std::vector<Operation>{
        op::Step{INT_MIN},
        op::Fill{rect(),
                 {any(kElements), any(doubles), any(doubles), {any(doubles), any(doubles)}}},
        op::SetTemperature{point(), any(doubles)}, op::SetTint{point(), Color{}},
        op::Blow{rect(), {any(doubles), any(doubles)}}, op::Brush{{rect(), rect()}, ink},
        op::Flood{point(), any(kElements)}, op::Paste{stamp, point()},
        op::SetPack{small_pack(), any(kElements)}, op::SetSetting{"tide", any(kInts)}}))));
  }
}

}  // namespace
}  // namespace scree::test
