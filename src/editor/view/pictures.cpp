#include "editor/view/pictures.h"

#include <algorithm>

#include "editor/session.h"
#include "editor/text.h"
#include "render/pixel.h"

namespace scree::editor {
namespace {

/// Small worlds are enlarged up to these sizes, and large ones thinned out to the limits.
constexpr Size kScreenshotSize{1280, 720};
constexpr Size kScreenshotLimit{4096, 4096};
constexpr Size kRecordingSize{640, 360};
constexpr Size kRecordingLimit{640, 640};

constexpr double kRecordingFrameSeconds = kRecordingDelay / 100.0;
constexpr int kMaxRecordingFrames = 30 * 100 / kRecordingDelay;

int stride_to_fit(Size size, Size limit) {
  return std::max((size.width - 1) / limit.width, (size.height - 1) / limit.height) + 1;
}

Request picture(const Session& session, Request::Kind kind, Size wanted, Size limit) {
  View view = session.look();
  view.stride = stride_to_fit(session.world.size(), limit);
  Request request{.kind = kind, .image = render(session.world, view)};
  const Size size = request.image.size;
  request.scale = std::max(1, std::min(wanted.width / size.width, wanted.height / size.height));
  return request;
}

}  // namespace

Image thumbnail_of(const World& world) {
  const int stride = stride_to_fit(world.size(), kThumbnailSize);
  if (stride == 1) return render(world);

  // Drawn twice as large and averaged, so that thin walls still show.
  const Image large = render(world, {.stride = (stride + 1) / 2});
  const auto at = [&](int x, int y) {
    return large.pixels[std::min(y, large.size.height - 1) * large.size.width +
                        std::min(x, large.size.width - 1)];
  };
  Image small{{(large.size.width + 1) / 2, (large.size.height + 1) / 2}};
  for (int y = 0; y < large.size.height; y += 2) {
    for (int x = 0; x < large.size.width; x += 2) {
      small.pixels.push_back(detail::mix(detail::mix(at(x, y), at(x + 1, y), 128),
                                         detail::mix(at(x, y + 1), at(x + 1, y + 1), 128), 128));
    }
  }
  return small;
}

void take_screenshot(Session& session) {
  session.requests.push_back(
      picture(session, Request::Kind::kScreenshot, kScreenshotSize, kScreenshotLimit));
  session.requests.back().name = file_name_for(session.document.caption.title, ".png");
}

void start_recording(Session& session) {
  session.recording = {
      .running = true, .world_size = session.world.size(), .seconds_owed = kRecordingFrameSeconds};
  advance_recording(session, 0);
  session.tell("Recording, for up to 30 seconds");
}

void stop_recording(Session& session) {
  session.recording = {};
  session.request(Request::Kind::kRecordEnd, file_name_for(session.document.caption.title, ".gif"));
  ++session.lists_revision;
}

void advance_recording(Session& session, double seconds) {
  Recording& recording = session.recording;
  if (!recording.running) return;
  if (recording.world_size != session.world.size()) return stop_recording(session);
  recording.seconds_owed += std::min(seconds, kRecordingFrameSeconds);
  if (recording.seconds_owed < kRecordingFrameSeconds) return;
  recording.seconds_owed -= kRecordingFrameSeconds;
  session.requests.push_back(
      picture(session, Request::Kind::kRecordFrame, kRecordingSize, kRecordingLimit));
  if (++recording.frames == kMaxRecordingFrames) stop_recording(session);
}

}  // namespace scree::editor
