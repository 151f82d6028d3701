#include "editor/view/hearing.h"

namespace scree::editor {

void Hearing::toggle_mute() {
  set_muted(!muted());
  if (settings_.volume == 0) settings_.volume = kDefaultVolume;
}

void Hearing::set_volume(int percent) {
  settings_.volume = percent;
  set_muted(false);
}

float Hearing::volume() const {
  return wanted() && !workspace_.paused ? static_cast<float>(settings_.volume) / kMaxVolume : 0;
}

}  // namespace scree::editor
