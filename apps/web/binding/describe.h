// The editor's output as JSON. src/engine/types.ts declares the same shapes for the page.
#pragma once

#include "describe_world.h"
#include "editor/ui/output.h"

namespace scree::web {

Json json(const editor::Frame& frame);
Json json(const editor::Readout& readout);
Json json(const std::vector<editor::Item>& items);
Json json(const std::vector<editor::Request>& requests);

}  // namespace scree::web
