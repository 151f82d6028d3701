#include "scree/replay.h"

#include <utility>

#include "io/operation_log.h"

namespace scree {

Recording::Recording(World& world) : operations_(std::make_shared<std::vector<Operation>>()) {
  world.record([list = std::weak_ptr(operations_)](const Operation& operation) {
    if (const auto living = list.lock()) living->push_back(operation);
  });
}

std::string Recording::take() {
  return io::write_operations(operations_ ? std::exchange(*operations_, {})
                                          : std::vector<Operation>());
}

Status replay(World& world, std::string_view operations) {
  const Result<std::vector<Operation>> all = io::read_operations(operations);
  if (!all) return all.error();
  for (const Operation& operation : *all) {
    if (Status applied = world.apply(operation); !applied) return applied;
  }
  return Done{};
}

}  // namespace scree
