// A cave without a bottom. The world is a window on it, which moves a band at a time.
#pragma once

#include <scree/world.h>

#include <cstdint>
#include <map>
#include <string>

namespace digger {

class Cave {
 public:
  static constexpr int kWidth = 256;
  static constexpr int kBandHeight = 64;
  static constexpr int kBands = 6;
  /// The row at which the ground starts.
  static constexpr int kSurface = 60;

  explicit Cave(std::uint64_t seed);

  /// Moves the window if a row of the world is near its edge. Returns by how many rows that has
  /// moved what is in it.
  int follow(int row);
  /// The row of the cave that is the world's first.
  [[nodiscard]] int top() const { return first_band_ * kBandHeight; }
  [[nodiscard]] scree::ElementId find(const char* id) const { return *world.pack().find(id); }

  scree::World world;

 private:
  void lay_band(int place);
  [[nodiscard]] const char* matter_at(int x, int y) const;

  int first_band_ = 0;
  std::string blank_;
  std::map<int, std::string> left_behind_;
};

}  // namespace digger
