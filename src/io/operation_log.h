// A list of operations as bytes. Like a hash, it holds for one release only.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/operations.h"

namespace scree::io {

/// A day of play.
inline constexpr std::int64_t kMaxLoggedSteps = std::int64_t{24} * 60 * 60 * kStepsPerSecond;

std::string write_operations(std::span<const Operation> operations);

/// Refuses a log that is cut or damaged, or that takes more than `most_steps` in all. Whatever else
/// its values are, an operation that this returns does no harm to any world: it is applied or it is
/// refused. A replay still takes as long as its steps and edits did, on the worlds that it
/// restores.
Result<std::vector<Operation>> read_operations(std::string_view bytes,
                                               std::int64_t most_steps = kMaxLoggedSteps);

}  // namespace scree::io
