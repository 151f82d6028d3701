// The engine's own types as JSON.
// Pixels and files are given by address, so they must outlive the page's reading of the answer.
#pragma once

#include "json.h"
#include "scree/render.h"
#include "scree/world.h"

namespace scree::web {

Json json(Point point);
Json json(Size size);
Json json(Color color);
Json json(const Image& image);

template <typename Rectangle>
Json rectangle(const Rectangle& r) {
  JsonGroup sides = JsonGroup::array();
  for (const auto number : {r.x, r.y, r.width, r.height}) sides.add(json(number));
  return sides.done();
}

template <typename Value, typename Write>
Json each(const std::vector<Value>& values, Write write) {
  JsonGroup array = JsonGroup::array();
  for (const Value& value : values) array.add(write(value));
  return array.done();
}

/// With the keys of `scree run --json`.
Json report(const World& world);
Json probe(const World& world, Point at);

}  // namespace scree::web
