#include "describe.h"

namespace scree::web {
namespace {

Json overlay_json(const editor::Overlay& overlay) {
  return JsonGroup::object()
      .add("shape", static_cast<int>(overlay.shape))
      .add("box", rectangle(overlay.box))
      .add("color", css_color(overlay.color))
      .done();
}

Json item_json(const editor::Item& item) {
  return JsonGroup::object()
      .add("id", item.id)
      .add("label", item.label)
      .add("detail", item.detail)
      .add("group", item.group)
      .add("heading", item.heading)
      .add("keys", item.keys)
      .add("command", item.command)
      .add("argument", item.argument)
      .add("color", item.color ? json(*item.color) : Json{})
      .add("checked", item.checked ? json(*item.checked) : Json{})
      .add("enabled", item.enabled)
      .done();
}

Json request_json(const editor::Request& request) {
  return JsonGroup::object()
      .add("kind", static_cast<int>(request.kind))
      .add("name", request.name)
      .add("location", request.location)
      .add("data", json_bytes(request.data.data(), request.data.size()))
      .add("card", json_bytes(request.card.data(), request.card.size()))
      .add("image", json(request.image))
      .add("scale", request.scale)
      .done();
}

}  // namespace

Json json(const editor::Frame& frame) {
  return JsonGroup::object()
      .add("image", json(frame.image))
      .add("dirty", each(frame.dirty, rectangle<Rect>))
      .add("placement", rectangle(frame.placement))
      .add("overlays", each(frame.overlays, overlay_json))
      .done();
}

Json json(const editor::Readout& readout) {
  return JsonGroup::object()
      .add("title", readout.title)
      .add("unsaved", readout.unsaved)
      .add("worldSize", json(readout.world_size))
      .add("paused", readout.paused)
      .add("pace", readout.pace)
      .add("zoomPercent", readout.zoom_percent)
      .add("tool", readout.tool)
      .add("search", readout.search)
      .add("brushSize", readout.brush_size)
      .add("maxBrushSize", editor::kMaxBrushSize)
      .add("hover", readout.hover)
      .add("help", readout.help)
      .add("hint", readout.hint)
      .add("notice", readout.notice)
      .add("noticeIsError", readout.notice_is_error)
      .add("offer", readout.offer)
      .add("timelineLength", readout.timeline_length)
      .add("timelinePosition", readout.timeline_position)
      .add("moment", readout.moment)
      .add("recording", readout.recording)
      .add("recordingDelayMs", editor::kRecordingDelay * 10)
      .add("reducedMotion", readout.reduced_motion)
      .add("rebinding", readout.rebinding)
      .add("workshopError", readout.workshop_error)
      .add("workshopErrorLine", readout.workshop_error_line)
      .done();
}

Json json(const std::vector<editor::Item>& items) { return each(items, item_json); }

Json json(const std::vector<editor::Request>& requests) { return each(requests, request_json); }

}  // namespace scree::web
