// The mixer as a module of its own, for src/sound/mixer.ts to call. It allocates nothing.

#include <array>
#include <optional>

#include "linkage.h"
#include "sound/mixer.h"

namespace scree::web {
namespace {

std::optional<sound::Mixer> mixer;
sound::Cue next_cue;
std::array<sound::Stereo, 2048> samples;

}  // namespace

/// Returns where the page is to write each cue.
SCREE_EXPORT(start) sound::Cue* scree_start_mixer(int sample_rate, std::uint32_t seed) {
  mixer.emplace(sample_rate, seed);
  return &next_cue;
}

SCREE_EXPORT(hear) void scree_hear() {
  if (mixer) mixer->hear(next_cue);
}

SCREE_EXPORT(render) sound::Stereo* scree_render_samples(std::size_t count) {
  if (mixer) mixer->render({samples.data(), std::min(count, samples.size())});
  return samples.data();
}

}  // namespace scree::web
