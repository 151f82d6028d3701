// What the user has told their desktop.
#pragma once

namespace scree {

bool prefers_reduced_motion();
/// How many times their usual size controls should be, where windows are measured in device pixels.
/// SDL's video must have started.
float preferred_scale();

}  // namespace scree
