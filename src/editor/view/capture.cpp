#include "editor/view/capture.h"

#include <algorithm>
#include <utility>

#include "editor/view/thumbnail.h"

namespace scree::editor {
namespace {

/// Small worlds are enlarged up to these sizes, and large ones thinned out to the limits.
constexpr Size kScreenshotSize{1280, 720};
constexpr Size kScreenshotLimit{4096, 4096};
constexpr Size kRecordingSize{640, 360};
constexpr Size kRecordingLimit{640, 640};

constexpr double kRecordingFrameSeconds = kRecordingDelay / 100.0;
constexpr int kMaxRecordingFrames = 30 * 100 / kRecordingDelay;

}  // namespace

void Capture::take_screenshot() {
  Request request = picture(Request::Kind::kScreenshot, kScreenshotSize, kScreenshotLimit);
  request.name = workspace_.document().file_name(".png");
  outbox_.request(std::move(request));
}

void Capture::toggle_recording() {
  if (recording_) return stop_recording();
  recording_ = true;
  recorded_size_ = workspace_.world().size();
  seconds_owed_ = kRecordingFrameSeconds;
  frames_ = 0;
  advance(0);
  outbox_.tell(tr("Recording, for up to 30 seconds"));
}

void Capture::advance(double seconds) {
  if (!recording_) return;
  if (recorded_size_ != workspace_.world().size()) return stop_recording();
  seconds_owed_ += std::min(seconds, kRecordingFrameSeconds);
  if (seconds_owed_ < kRecordingFrameSeconds) return;
  seconds_owed_ -= kRecordingFrameSeconds;
  outbox_.request(picture(Request::Kind::kRecordFrame, kRecordingSize, kRecordingLimit));
  if (++frames_ == kMaxRecordingFrames) stop_recording();
}

Request Capture::picture(Request::Kind kind, Size wanted, Size limit) const {
  const World& world = workspace_.world();
  Request request{
      .kind = kind,
      .image = render(world, appearance_.of({.stride = stride_to_fit(world.size(), limit)}))};
  const Size size = request.image.size;
  request.scale = std::max(1, std::min(wanted.width / size.width, wanted.height / size.height));
  return request;
}

void Capture::stop_recording() {
  recording_ = false;
  outbox_.request(
      {.kind = Request::Kind::kRecordEnd, .name = workspace_.document().file_name(".gif")});
  outbox_.invalidate_lists();
}

}  // namespace scree::editor
