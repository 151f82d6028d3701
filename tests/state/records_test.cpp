// Settings and lists of records, by the rows of extra_rows.h.
#include "grid/grid.h"
#include "io/save/save_file.h"
#include "scree/save.h"
#include "support/survey.h"
#include "world/operations.h"

namespace scree::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const detail::SettingInfo& kTide = *detail::find_named(detail::kSettings, "tide");

template <typename Record>
std::vector<Record> records_of(const World& world) {
  const std::span<const Record> records = world.grid().records().get<Record>();
  return {records.begin(), records.end()};
}

Operation notes(const std::vector<Note>& records) { return op::SetRecords::to(records); }
Operation rafts(const std::vector<Raft>& records) { return op::SetRecords::to(records); }

World furnished_world() {
  World world = empty_world({100, 70});
  value_of(world.apply(op::SetSetting{"tide", -4}));
  value_of(world.apply(notes({{{3, 4}, "Né <b>"}, {{99, 69}, ""}})));
  value_of(world.apply(rafts({{-100, {id_of(classic(), "wood"), id_of(classic(), "sand")}}})));
  return world;
}

/// A save with `from` replaced, and a good checksum.
std::string altered(std::string bytes, const std::string& from, const std::string& to) {
  bytes.resize(bytes.size() - 8);
  bytes.replace(bytes.rfind(from), from.size(), to);
  io::seal_save(bytes);
  return bytes;
}

TEST(SettingsAndRecords, CountInTheHashAndTheSaveUntilTheyArePutBack) {
  const std::vector<std::pair<Operation, Operation>> changes{
      {op::SetSetting{"tide", 0}, op::SetSetting{"tide", 2}},
      {op::SetSetting{"tide", 1}, op::SetSetting{"tide", 2}},
      {op::SetSetting{"mode", 1}, op::SetSetting{"mode", 0}},
      {notes({{{0, 0}, "a"}}), notes({})},
      {notes({{{0, 0}, "b"}}), notes({})},
      {rafts({{}}), rafts({})}};
  World world = draw({"#."});
  const std::string plain = save(world);
  std::vector<std::uint64_t> hashes{world.hash()};
  for (const auto& [change, undo] : changes) {
    value_of(world.apply(change));
    EXPECT_THAT(hashes, testing::Not(testing::Contains(world.hash())));
    hashes.push_back(world.hash());
    EXPECT_EQ(value_of(open_scene(save(world))).world.hash(), world.hash());
    value_of(world.apply(undo));
    EXPECT_EQ(world.hash(), hashes.front());
    EXPECT_TRUE(save(world) == plain);
  }
}

TEST(SettingsAndRecords, ComeBackFromASaveAndFromASnapshot) {
  World world = furnished_world();
  const Snapshot snapshot = world.snapshot();
  World loaded = value_of(open_scene(save(world))).world;
  World other = empty_world({1, 1});
  value_of(other.restore(snapshot));
  value_of(world.apply(op::SetSetting{"tide", 5}));
  value_of(world.apply(notes({})));
  value_of(world.restore(snapshot));
  for (const World* each : {&loaded, &other, &world}) {
    EXPECT_EQ(each->grid().settings()[kTide], -4);
    EXPECT_THAT(records_of<Note>(*each), ElementsAre(Note{{3, 4}, "Né <b>"}, Note{{99, 69}, ""}));
    EXPECT_EQ(records_of<Raft>(*each), records_of<Raft>(furnished_world()));
  }
}

TEST(SettingsAndRecords, CountAsAChangeBothWays) {
  for (const Operation& change : {Operation(op::SetSetting{"mode", 1}), notes({{}})}) {
    World world = empty_world({100, 70});
    const Snapshot before = world.snapshot();
    std::uint64_t revision = world.revision();
    value_of(world.apply(change));
    EXPECT_FALSE(world.changed_since(revision).empty());
    revision = world.revision();
    value_of(world.restore(before));
    EXPECT_FALSE(world.changed_since(revision).empty());
  }
}

TEST(Records, CountAsAChangeEvenWhereTheyBearOnNoCell) {
  World world = empty_world({100, 70});
  const std::uint64_t revision = world.revision();
  detail::Records records;
  records.set<Raft>({{}});
  world.grid().set_records(records, {});
  EXPECT_FALSE(world.changed_since(revision).empty());
}

TEST(Records, AreSharedBetweenSnapshotsWhileUnchanged) {
  World world = empty_world({8, 8});
  constexpr std::size_t kCells = 5000;
  value_of(world.apply(rafts({{0, std::vector<ElementId>(kCells, 1)}})));
  const Snapshot first = world.snapshot();
  EXPECT_GT(first.bytes_beyond(nullptr), kCells * sizeof(ElementId));
  value_of(world.apply(notes({{}})));
  world.step();
  EXPECT_LT(world.snapshot(&first).bytes_beyond(&first), kCells / 4);
  value_of(world.apply(rafts({{1, std::vector<ElementId>(kCells, 1)}})));
  EXPECT_GT(world.snapshot(&first).bytes_beyond(&first), kCells * sizeof(ElementId));
}

TEST(Records, KeepTheirElementsByIdUnderAnotherPack) {
  World world = furnished_world();
  const Pack pack = value_of(Pack::parse("[elements.tar]\n[elements.wood]"));
  value_of(world.set_pack(pack));
  EXPECT_THAT(records_of<Raft>(world), ElementsAre(Raft{-100, {id_of(pack, "wood"), kEmpty}}));
  EXPECT_EQ(records_of<Note>(world).size(), 2);
  EXPECT_EQ(world.grid().settings()[kTide], -4);
}

TEST(Records, AreCutOffWithTheirCells) {
  const World cut = value_of(open_scene(save(furnished_world()), {.size = Size{50, 80}})).world;
  EXPECT_THAT(records_of<Note>(cut), ElementsAre(Note{{3, 4}, "Né <b>"}));
}

TEST(SettingsAndRecords, RefuseAnOperationBeyondTheirLimits) {
  const std::vector<std::pair<Operation, std::string>> cases{
      {op::SetSetting{"tide", 6}, R"("tide" goes from -5 to 5, and cannot be 6)"},
      {op::SetSetting{"tide", -6}, "cannot be -6"},
      {op::SetSetting{"moon", 0}, R"(no setting "moon")"},
      {op::SetRecords{"moons", ""}, R"(no list "moons")"},
      {op::SetRecords{"notes", ""}, "beyond its limits"},
      {op::SetRecords{"notes", std::string(2, '\0')}, "beyond its limits"},
      {notes({{}, {}, {}, {}}), "beyond its limits"},
      {notes({{{100, 0}}}), "beyond its limits"},
      {notes({{{0, -1}}}), "beyond its limits"},
      {notes({{{}, "123456789"}}), "beyond its limits"},
      {notes({{{}, "\x1B[2J"}}), "beyond its limits"},
      {notes({{{}, "\xFF"}}), "beyond its limits"},
      {rafts({{101}}), "beyond its limits"},
      {rafts({{0, {static_cast<ElementId>(classic().size())}}}), "beyond its limits"},
      {rafts({{0, std::vector<ElementId>(5001)}}), "beyond its limits"}};
  World world = furnished_world();
  const std::uint64_t hash = world.hash();
  const std::uint64_t revision = world.revision();
  for (const auto& [operation, cause] : cases) {
    EXPECT_THAT(error_of(world.apply(operation)), HasSubstr(cause));
  }
  EXPECT_EQ(world.hash(), hash);
  EXPECT_THAT(world.changed_since(revision), IsEmpty());
}

TEST(SettingsAndRecords, AreCheckedInASaveWithAGoodChecksum) {
  const std::string bytes = save(furnished_world());
  const auto outcome = [&](const std::string& from, const std::string& to) {
    return error_of(open_scene(altered(bytes, from, to)));
  };
  EXPECT_EQ(outcome("tide\x07", "tide\x09"), "no error");
  EXPECT_THAT(outcome("tide\x07", "tide\x0C"),
              HasSubstr(R"(newer Scree: its setting "tide" is 6)"));
  EXPECT_THAT(outcome("tide", "moon"), HasSubstr(R"(newer Scree: it holds "moon")"));
  EXPECT_THAT(outcome("notes", "moons"), HasSubstr(R"(newer Scree: it holds "moons")"));
  EXPECT_THAT(outcome("<b>", "<\x1B>"), HasSubstr(R"(damaged: its list "notes")"));
  EXPECT_THAT(outcome("\5rafts", std::string("\5rafts\1\0\5rafts", 14)),
              HasSubstr(R"(damaged: its list "rafts")"));
}

}  // namespace
}  // namespace scree::test
