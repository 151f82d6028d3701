// The plain falling-sand algorithm: one thread visits every cell of every row.
// It is a teaching text, a second opinion in tests, and the baseline of the benchmark.
#pragma once

#include <cstdint>
#include <vector>

#include "scree/world.h"

namespace scree::reference {

class Sandbox {
 public:
  /// Copies the elements of a world, whose pack must have at most 256. Only the classic
  /// properties count, and a lifetime stops at 255 steps.
  explicit Sandbox(const World& world);

  void step(int count = 1);
  void paint(Point at, ElementId element);

  [[nodiscard]] const Pack& pack() const { return pack_; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] ElementId element_at(Point at) const { return cells_[index(at.x, at.y)].element; }

 private:
  struct Cell {
    std::uint8_t element = 0;
    std::uint8_t shade = 0;
    std::uint8_t life = 0;
    std::uint8_t moved_at = 0;  ///< The step in which it last moved, or was created.
    std::uint8_t pushed_at = 0;
  };

  /// An element's properties, small enough for the whole table to stay in the cache.
  struct Kind {
    Movement movement;
    bool inert;  ///< Neither moves nor ages, burns or emits.
    bool burning;
    bool extinguishes;
    std::uint8_t dispersion;
    std::uint8_t min_life;
    std::uint8_t max_life;
    std::uint8_t decays_into;
    std::uint8_t burns_into;
    std::uint8_t emits;
    int density;
    std::uint32_t flammability;
    std::uint32_t emit_chance;
  };

  void update(int x, int y);
  bool live(int x, int y, const Kind& kind);
  bool burn(int x, int y);
  void move(int x, int y, const Kind& kind);
  bool try_move(int x, int y, int to_x, int to_y, const Kind& kind);
  bool try_slide(int x, int y, int direction, const Kind& kind);
  [[nodiscard]] bool can_enter(int x, int y, const Kind& mover) const;
  void create(int x, int y, std::uint8_t element);

  std::uint32_t random();
  bool happens(std::uint32_t chance) { return random() >> 16 < chance; }
  [[nodiscard]] bool inside(int x, int y) const {
    return x >= 0 && x < size_.width && y >= 0 && y < size_.height;
  }
  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * size_.width + x;
  }

  Pack pack_;
  Size size_;
  std::vector<Kind> kinds_;
  std::vector<Cell> cells_;
  std::uint64_t random_;
  std::uint8_t now_ = 0;
};

}  // namespace scree::reference
