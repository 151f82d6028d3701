// Sleep may only ever skip what would do nothing.
#pragma once

#include "rules/step.h"
#include "support/survey.h"

namespace scree::test {

inline World yard_of(Size size) { return empty_world(size, {standard()}); }

/// Steps a world beside a copy that never sleeps.
inline void expect_sleep_to_change_nothing(World& world, int steps) {
  World awake = yard_of({1, 1});
  value_of(awake.restore(world.snapshot()));
  detail::Stepper stepper;
  const detail::StepOptions options{.kernels = &detail::widest_kernels(), .sleep = false};
  for (int step = 0; step < steps; ++step) {
    world.step();
    stepper.step(awake.grid(), options);
  }
  EXPECT_EQ(world.hash(), awake.hash());
}

}  // namespace scree::test
