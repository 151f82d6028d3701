// Looks for cliffs: fills a world with noise of each element, and of a seeded sample of pairs, and
// prints those that cost more than the goal.
#include <cstdio>
#include <map>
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
  std::multimap<double, std::string, std::greater<>> cliffs;
  for (const Noise& noise : noises) {
    Result<World> world = empty_world(*pack, kYard);
    if (!world) return world.error();
    std::string name;
    for (const Paint& paint : noise) {
      world->fill({0, 0, kYard.width, kYard.height}, paint);
      name += (name.empty() ? "" : " + ") + pack->info(paint.element).id;
    }
    const double ms = milliseconds([&] { world->step(dam.steps); }) / dam.steps;
    if (ms > kGoal * reference->mean_ms) cliffs.emplace(ms / reference->mean_ms, name);
  }
  std::printf(
      "%zu of %zu, with %d pairs, cost more than %.0f steps of the reference, at %.2f ms:\n",
      cliffs.size(), noises.size(), kPairs, kGoal, reference->mean_ms);
  for (const auto& [cost, name] : cliffs) std::printf("%6.1f  %s\n", cost, name.c_str());
  return Done{};
}

}  // namespace
}  // namespace scree::bench

int main() {
  const scree::Status status = scree::bench::survey();
  if (!status) std::puts(status.error().message.c_str());
  return status ? 0 : 1;
}
