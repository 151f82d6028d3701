// The editor's output as JSON. src/engine/types.ts declares the same shapes for the page.
// Pixels and files are given by address, so they must outlive the page's reading of the answer.
#pragma once

#include "editor/output.h"
#include "json.h"
#include "scree/world.h"

namespace scree::web {

Json json(Point point);
Json json(const Image& image);
Json json(const editor::Frame& frame);
Json json(const editor::Readout& readout);
Json json(const std::vector<editor::Item>& items);
Json json(const std::vector<editor::Request>& requests);

/// With the keys of `scree run --json`.
Json report(const World& world);
Json probe(const World& world, Point at);

}  // namespace scree::web
