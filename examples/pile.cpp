// Drops sand into a pool, waits until all is still, and prints the result.
#include <scree/world.h>

#include <iostream>

int main() {
  const auto pack = scree::Pack::load("standard");
  if (!pack) {
    std::cerr << pack.error().describe() << '\n';
    return 1;
  }
  auto world = scree::World::create(*pack, {.size = {60, 16}, .seed = 7});
  if (!world) {
    std::cerr << world.error().describe() << '\n';
    return 1;
  }
  const scree::ElementId sand = *pack->find("sand");
  world->fill({0, 12, 60, 4}, {*pack->find("water")});
  world->fill({24, 0, 12, 10}, {sand});
  while (!world->at_rest()) world->step();

  for (int y = 0; y < world->size().height; ++y) {
    for (int x = 0; x < world->size().width; ++x) {
      const scree::ElementId element = world->element_at({x, y});
      std::cout << (element == scree::kEmpty ? ' ' : element == sand ? '#' : '~');
    }
    std::cout << '\n';
  }
  std::cout << world->counts()[sand] << " grains at rest after " << world->steps() << " steps\n";
}
