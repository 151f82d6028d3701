// The headers from which tools/generate-types.js takes what the page must know.
#pragma once

#include "editor/input/input.h"
#include "editor/ui/form.h"
#include "editor/ui/output.h"
#include "editor/ui/panels.h"
#include "importers/importers.h"
