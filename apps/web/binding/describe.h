// The editor's output as JSON. tools/generate-types.js writes these functions, and the page's
// types for what they give, from the structs themselves.
#pragma once

#include "describe_world.h"
#include "editor/ui/form.h"
#include "editor/ui/output.h"
#include "editor/ui/panels.h"

namespace scree::web {

Json json(const editor::Frame& value);
Json json(const editor::Readout& value);
Json json(const editor::Form& value);
Json json(const editor::Token& value);
Json json(const editor::Advice& value);
Json json(const editor::Item& value);
Json json(const editor::Request& value);
Json json(const editor::PanelInfo& value);

}  // namespace scree::web
