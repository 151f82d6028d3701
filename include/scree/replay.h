// All that is done to a world, as bytes that do the same to another. Like a hash, they hold for one
// release.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "scree/world.h"

namespace scree {

/// Notes each step and each edit of a world, for as long as it lives. A world has one at a time.
class Recording {
 public:
  explicit Recording(World& world);

  /// Hands over what has been done since the last call.
  [[nodiscard]] std::string take();

 private:
  std::shared_ptr<std::vector<detail::Operation>> operations_;
};

/// Applies what a `Recording` gave. From the same state, that gives the same `hash`. Bytes that are
/// damaged, or that take more than a day's steps, change nothing. It stops at an edit that fails.
Status replay(World& world, std::string_view operations);

}  // namespace scree
