#include <cmath>

#include "editor/player.h"
#include "io/native/link.h"

namespace scree::editor {
namespace {

/// A wavering stroke, with the world running as it is drawn.
void scribble(Player& player, std::string_view element, Point from, Point to, int waver) {
  constexpr int kMoves = 40;
  player.take(element, 8);
  player.point(PointerAction::kDown, from);
  for (int move = 1; move <= kMoves; ++move) {
    const auto off = [&](double pace) { return static_cast<int>(waver * std::sin(move * pace)); };
    player.point(move == kMoves ? PointerAction::kUp : PointerAction::kMove,
                 {from.x + (to.x - from.x) * move / kMoves + off(0.21),
                  from.y + (to.y - from.y) * move / kMoves + off(0.33)});
    player.frames(1);
  }
}

std::size_t link_length(Player& player) {
  player.run("share");
  const std::string save = player.asked(Request::Kind::kShare).back().data;
  return ("https://example.github.io/scree/" + value_of(io::link_fragment(save))).size();
}

TEST(Sharing, ASimpleDrawingFitsInAMessage) {
  for (const Size size : {Size{320, 180}, Size{480, 270}, Size{195, 350}, Size{640, 360}}) {
    Player player;
    player.editor.open(
        {{value_of(World::create(value_of(Pack::load("standard")), {.size = size}))}});
    const std::size_t empty = link_length(player);
    const auto at = [&](int x, int y) {
      return Point{size.width * x / 100, size.height * y / 100};
    };
    player.box("stone", at(5, 90), at(95, 95));
    player.box("wood", at(10, 60), at(25, 89));
    player.box("stone", at(55, 65), at(57, 89));
    player.box("stone", at(88, 65), at(90, 89));
    scribble(player, "wood", at(5, 55), at(30, 40), 6);
    scribble(player, "stone", at(35, 20), at(45, 60), 9);
    scribble(player, "sand", at(10, 10), at(45, 10), 4);
    scribble(player, "water", at(62, 20), at(84, 25), 4);
    player.frames(600);
    EXPECT_LE(link_length(player), 2000)
        << "An empty world takes " << empty << ". If that is much, freeze the packs: docs/saves.md";
  }
}

}  // namespace
}  // namespace scree::editor
