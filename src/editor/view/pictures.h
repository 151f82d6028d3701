// Pictures of the whole world: thumbnails, screenshots and recordings.
#pragma once

#include <string>

#include "scree/render.h"

namespace scree::editor {

struct Session;

inline constexpr Size kThumbnailSize{160, 90};

struct Recording {
  bool running = false;
  Size world_size{};
  double seconds_owed = 0;
  int frames = 0;
};

/// In the world's proportions, and no larger than `kThumbnailSize`.
Image thumbnail_of(const World& world);

void take_screenshot(Session& session);
void start_recording(Session& session);
void stop_recording(Session& session);
void advance_recording(Session& session, double seconds);

}  // namespace scree::editor
