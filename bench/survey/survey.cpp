// Looks for cliffs: fills a world with noise of each element, and of a seeded sample of pairs, and
// prints those that cost more than the goal. Each is stopped once it is sure to.
#include <cstdio>
#include <random>

#include "bench/suite.h"

namespace scree::bench {
namespace {

/// In steps of the reference's dam-break.
constexpr double kGoal = 3;
constexpr int kPairs = 100;

using Noise = std::vector<Paint>;

std::vector<Noise> noises_of(const Pack& pack) {
  std::vector<Noise> noises;
  for (int id = 1; id < pack.size(); ++id) {
    const auto element = static_cast<ElementId>(id);
    if (!pack.info(element).hidden) noises.push_back({{element, 0.75}});
  }
  const std::size_t alone = noises.size();
  std::mt19937 random(
      1);  // NOLINT(*-msc32-c, *-msc51-cpp, *-random-generator-seed): a fixed sample.
  for (int pair = 0; pair < kPairs; ++pair) {
    const Paint first = noises[random() % alone][0];
    noises.push_back({first, {noises[random() % alone][0].element, 0.35}});
  }
  return noises;
}

Status survey() {
  const Result<Pack> pack = Pack::load("standard");
  if (!pack) return pack.error();
  const Trial dam{"dam-break", *pack, kYard};
  const Result<Timing> reference = time_reference(dam);
  if (!reference) return reference.error();
  const std::vector<Noise> noises = noises_of(*pack);
  const double allowed = kGoal * reference->mean_ms * dam.steps;
  std::printf("In steps of the reference's dam-break, which takes %.2f ms:\n", reference->mean_ms);
  int cliffs = 0;
  for (const Noise& noise : noises) {
    Result<World> world = empty_world(*pack, kYard);
    if (!world) return world.error();
    std::string name;
    for (const Paint& paint : noise) {
      world->fill({0, 0, kYard.width, kYard.height}, paint);
      name += (name.empty() ? "" : " + ") + pack->info(paint.element).id;
    }
    double ms = 0;
    int steps = 0;
    for (; steps < dam.steps && ms <= allowed; ++steps) ms += milliseconds([&] { world->step(); });
    if (ms <= allowed) continue;
    ++cliffs;
    std::printf("%6.1f  %s, over %d steps\n", ms / steps / reference->mean_ms, name.c_str(), steps);
    std::fflush(stdout);
  }
  std::printf("%d of %zu, of which %d are pairs, cost more than %.0f\n", cliffs, noises.size(),
              kPairs, kGoal);
  return Done{};
}

}  // namespace
}  // namespace scree::bench

int main() {
  const scree::Status status = scree::bench::survey();
  if (!status) std::puts(status.error().message.c_str());
  return status ? 0 : 1;
}
