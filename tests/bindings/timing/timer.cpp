// The C library beside C++, on equal worlds that take turns.
#include <scree/scene.h>
#include <scree/scree.h>

#include <chrono>
#include <cstdio>

namespace {

double seconds(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

int main() {
  scree::World own = (*scree::built_in_scene("volcano")).world;
  scree_world* const foreign = scree_load("volcano");
  own.set_execution({.threads = 1});
  scree_set_threads(foreign, 1);
  double in_cpp = 0;
  double in_c = 0;
  for (int step = 0; step < 1000; ++step) {
    in_cpp += seconds([&] { own.step(); });
    in_c += seconds([&] { scree_step(foreign, 1); });
  }
  scree_destroy(foreign);
  std::printf("C: a step takes %.3f times that in C++\n", in_c / in_cpp);
}
