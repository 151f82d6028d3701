#include "reference/reference.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "pack/tables.h"

namespace scree::reference {

Sandbox::Sandbox(const World& world)
    : pack_(world.pack()),
      size_(world.size()),
      cells_(index(0, size_.height)),
      random_(world.seed()) {
  assert(pack_.size() <= 256);
  const auto byte = [](int value) { return static_cast<std::uint8_t>(std::min(value, 255)); };
  for (const detail::Element& e : pack_.tables().elements) {
    const bool still = e.info.movement == Movement::kNone;
    kinds_.push_back({.movement = e.info.movement,
                      .inert = still && e.max_lifetime == 0 && !e.burning && e.emit_chance == 0,
                      .burning = e.burning,
                      .extinguishes = e.extinguishes,
                      .dispersion = byte(e.dispersion),
                      .min_life = byte(e.min_lifetime),
                      .max_life = byte(e.max_lifetime),
                      .decays_into = byte(e.decays_into),
                      .burns_into = byte(e.burns_into),
                      .emits = byte(e.emits),
                      .density = e.density,
                      .flammability = e.flammability,
                      .emit_chance = e.emit_chance});
  }
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) paint({x, y}, world.element_at({x, y}));
  }
}

void Sandbox::paint(Point at, ElementId element) {
  create(at.x, at.y, static_cast<std::uint8_t>(element));
}

void Sandbox::step(int count) {
  for (int i = 0; i < count; ++i) {
    ++now_;
    // From the bottom up, what falls makes room for what is above it.
    for (int y = size_.height - 1; y >= 0; --y) {
      // Any fixed direction would make piles lean and liquids drift.
      if (happens(detail::kCertain / 2)) {
        for (int x = 0; x < size_.width; ++x) update(x, y);
      } else {
        for (int x = size_.width - 1; x >= 0; --x) update(x, y);
      }
    }
  }
}

inline void Sandbox::update(int x, int y) {
  const Cell& cell = cells_[index(x, y)];
  const Kind& kind = kinds_[cell.element];
  if (kind.inert || cell.moved_at == now_) return;
  if (live(x, y, kind) && kind.movement != Movement::kNone) move(x, y, kind);
}

/// Returns false if the cell has turned into something else.
inline bool Sandbox::live(int x, int y, const Kind& kind) {
  const bool expired = kind.max_life > 0 && --cells_[index(x, y)].life == 0;
  if (expired || (kind.burning && !burn(x, y))) {
    create(x, y, kind.decays_into);
    return false;
  }
  if (kind.emit_chance > 0 && y > 0 && cells_[index(x, y - 1)].element == kEmpty &&
      happens(kind.emit_chance)) {
    create(x, y - 1, kind.emits);
  }
  return true;
}

/// Returns false if the cell is put out.
bool Sandbox::burn(int x, int y) {
  const int left = std::max(x - 1, 0);
  const int right = std::min(x + 1, size_.width - 1);
  const int top = std::max(y - 1, 0);
  const int bottom = std::min(y + 1, size_.height - 1);
  bool fuel = false;
  for (int ny = top; ny <= bottom; ++ny) {
    for (int nx = left; nx <= right; ++nx) {
      const Kind& other = kinds_[cells_[index(nx, ny)].element];
      if (other.extinguishes && (nx != x || ny != y)) return false;
      fuel |= other.flammability > 0;
    }
  }
  for (int ny = top; fuel && ny <= bottom; ++ny) {
    for (int nx = left; nx <= right; ++nx) {
      const Kind& other = kinds_[cells_[index(nx, ny)].element];
      if (other.flammability > 0 && (nx != x || ny != y) && happens(other.flammability)) {
        create(nx, ny, other.burns_into);
      }
    }
  }
  return true;
}

inline void Sandbox::move(int x, int y, const Kind& kind) {
  const bool gas = kind.movement == Movement::kGas;
  const int next_y = gas ? y - 1 : y + 1;
  if (gas && try_move(x, y, x + static_cast<int>(random() % 3) - 1, next_y, kind)) return;
  if (try_move(x, y, x, next_y, kind)) return;

  const int side = happens(detail::kCertain / 2) ? 1 : -1;
  if (try_move(x, y, x + side, next_y, kind) || try_move(x, y, x - side, next_y, kind)) return;
  if (kind.movement != Movement::kPowder && !try_slide(x, y, side, kind)) {
    try_slide(x, y, -side, kind);
  }
}

inline bool Sandbox::try_slide(int x, int y, int direction, const Kind& kind) {
  int to_x = x;
  for (int i = 0; i < kind.dispersion && can_enter(to_x + direction, y, kind); ++i) {
    to_x += direction;
  }
  return to_x != x && try_move(x, y, to_x, y, kind);
}

inline bool Sandbox::try_move(int x, int y, int to_x, int to_y, const Kind& kind) {
  if (!can_enter(to_x, to_y, kind)) return false;
  Cell& from = cells_[index(x, y)];
  Cell& to = cells_[index(to_x, to_y)];
  std::swap(from, to);
  to.moved_at = from.moved_at = from.pushed_at = now_;
  // Pushed up after it has risen, a gas would climb two rows in a step.
  if (kind.movement == Movement::kGas) to.pushed_at = now_;
  return true;
}

inline bool Sandbox::can_enter(int x, int y, const Kind& mover) const {
  if (!inside(x, y)) return false;
  const Cell& cell = cells_[index(x, y)];
  if (cell.element == kEmpty) return true;
  const Kind& other = kinds_[cell.element];
  const bool fluid = other.movement == Movement::kLiquid || other.movement == Movement::kGas;
  return fluid && mover.movement != Movement::kGas && other.density < mover.density &&
         cell.pushed_at != now_;
}

void Sandbox::create(int x, int y, std::uint8_t element) {
  const Kind& kind = kinds_[element];
  const std::uint32_t life = kind.min_life + random() % (kind.max_life - kind.min_life + 1);
  cells_[index(x, y)] = {.element = element,
                         .shade = static_cast<std::uint8_t>(random()),
                         .life = static_cast<std::uint8_t>(life),
                         .moved_at = now_,
                         .pushed_at = static_cast<std::uint8_t>(now_ - 1)};
}

/// The high half of a 64-bit linear congruential generator.
inline std::uint32_t Sandbox::random() {
  random_ = random_ * 6364136223846793005U + 1442695040888963407U;
  return static_cast<std::uint32_t>(random_ >> 32);
}

}  // namespace scree::reference
