// Rows that only this test's build of the engine has. It comes before every one of its sources.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scree/geometry.h"
#include "scree/pack.h"

// They go ahead of the product's own, which therefore all change their places in the table.
// clang-format off
#define SCREE_TEST_PLANES                                                                        \
  {.plane = Plane{200}, .name = "sixth", .bytes = 1, .travels = true, .cleared = true,           \
   .group = PlaneGroup{9}, .repair = Repair::kZeroIfEmpty},                                      \
  {.plane = Plane{201}, .name = "short", .bytes = 2, .travels = true,                            \
   .range = ValueRange{-30000, 30000}},                                                          \
  {.plane = Plane{202}, .name = "long", .bytes = 8, .travels = true, .cleared = true,            \
   .group = PlaneGroup{9}},                                                                      \
  {.plane = Plane{203}, .name = "coarse", .bytes = 8, .scale = 2, .needs = Plane{201},           \
   .range = ValueRange{0, std::int64_t{1} << 50}},                                               \
  {.plane = Plane{204}, .name = "stain", .bytes = 4, .cleared = true}
// clang-format on

#define SCREE_TEST_SETTINGS \
  SettingInfo{"tide", 2, -5, 5}, SettingInfo { "mode", 0, 0, 1 }

#define SCREE_TEST_RECORDS scree::test::Note, scree::test::Raft

namespace scree::test {

struct Note {
  static constexpr std::string_view kListName = "notes";
  static constexpr std::size_t kMaxCount = 3;

  Point at{};
  std::string text{};

  bool operator==(const Note&) const = default;
  static void fields(auto& self, auto& field) {
    field.place(self.at);
    field.text(self.text, 8);
  }
};

struct Raft {
  static constexpr std::string_view kListName = "rafts";
  static constexpr std::size_t kMaxCount = 10;

  std::int16_t spin = 0;
  std::vector<ElementId> cells{};

  bool operator==(const Raft&) const = default;
  static void fields(auto& self, auto& field) {
    field.number(self.spin, -100, 100);
    field.list(self.cells, 5000, [&](auto& cell) { field.element(cell); });
  }
};

}  // namespace scree::test
