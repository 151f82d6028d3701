#include "bench/suite.h"

#include "base/text.h"
#include "world/liquids.h"
#include "world/solids.h"

namespace scree::bench {

void Suite::report(Figure figure) const {
  figure.section = section_;
  listener_(figure);
}

Result<double> Suite::reference_ms(const Trial& trial) {
  const std::string key = trial.scene + ' ' + size_text(trial.size);
  if (const auto known = reference_ms_.find(key); known != reference_ms_.end()) {
    return known->second;
  }
  const Result<Timing> timing = time_reference(trial);
  if (!timing) return timing.error();
  return reference_ms_[key] = timing->mean_ms;
}

std::string size_text(Size size) {
  return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

std::string heading(const std::string& pack_name, const Trial& trial) {
  const int threads = trial.execution.threads;
  const std::string liquids =
      trial.liquids ? join({", ", detail::name_of(*trial.liquids), " liquids"}) : "";
  const std::string solids =
      trial.solids ? join({", solids that ", detail::name_of(*trial.solids)}) : "";
  return pack_name + liquids + solids + ", " + size_text(trial.size) + ", " +
         std::to_string(threads) + (threads == 1 ? " thread" : " threads") +
         (trial.execution.simd ? "" : ", no vectors");
}

}  // namespace scree::bench
