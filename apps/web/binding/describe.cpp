#include "describe.h"

namespace scree::web {
namespace {

std::string hex(std::uint64_t number, int digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[(number >> (4 * digits)) % 16];
  return text;
}

Json css_color(std::uint32_t red, std::uint32_t green, std::uint32_t blue, std::uint32_t alpha) {
  return json("#" + hex(red, 2) + hex(green, 2) + hex(blue, 2) + hex(alpha, 2));
}

Json pair(Size size) {
  return JsonGroup::array().add(json(size.width)).add(json(size.height)).done();
}

template <typename Rectangle>
Json rectangle(const Rectangle& r) {
  JsonGroup sides = JsonGroup::array();
  for (const auto number : {r.x, r.y, r.width, r.height}) sides.add(json(number));
  return sides.done();
}

Json overlay_json(const editor::Overlay& overlay) {
  const std::uint32_t color = overlay.color;
  return JsonGroup::object()
      .add("shape", static_cast<int>(overlay.shape))
      .add("box", rectangle(overlay.box))
      .add("color", css_color(color, color >> 8, color >> 16, color >> 24))
      .done();
}

Json item_json(const editor::Item& item) {
  const std::optional<Color>& color = item.color;
  return JsonGroup::object()
      .add("id", item.id)
      .add("label", item.label)
      .add("detail", item.detail)
      .add("group", item.group)
      .add("keys", item.keys)
      .add("command", item.command)
      .add("argument", item.argument)
      .add("color", color ? css_color(color->red, color->green, color->blue, 255) : Json{})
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

template <typename Value, typename Write>
Json each(const std::vector<Value>& values, Write write) {
  JsonGroup array = JsonGroup::array();
  for (const Value& value : values) array.add(write(value));
  return array.done();
}

}  // namespace

Json json(Point point) { return JsonGroup::object().add("x", point.x).add("y", point.y).done(); }

Json json(const Image& image) {
  return JsonGroup::object()
      .add("width", image.size.width)
      .add("height", image.size.height)
      .add("pixels", json_bytes(image.pixels.data(), image.pixels.size() * sizeof(std::uint32_t)))
      .done();
}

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
      .add("worldSize", pair(readout.world_size))
      .add("paused", readout.paused)
      .add("speed", readout.speed)
      .add("stepsPerSecond", readout.steps_per_second)
      .add("zoomPercent", readout.zoom_percent)
      .add("tool", readout.tool)
      .add("element", readout.element)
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

Json report(const World& world) {
  JsonGroup present = JsonGroup::object();
  const std::vector<std::int64_t> counts = world.counts();
  for (std::size_t element = kEmpty + 1; element < counts.size(); ++element) {
    if (counts[element] == 0) continue;
    present.add(world.pack().info(static_cast<ElementId>(element)).id, counts[element]);
  }
  return JsonGroup::object()
      .add("size", pair(world.size()))
      .add("steps", world.steps())
      .add("hash", hex(world.hash(), 16))
      .add("at_rest", world.at_rest())
      .add("counts", present.done())
      .done();
}

Json probe(const World& world, Point at) {
  return JsonGroup::object()
      .add("element", world.pack().info(world.element_at(at)).id)
      .add("temperature", world.temperature_at(at))
      .done();
}

}  // namespace scree::web
