// An instrument's readings as a graph.
#pragma once

#include <span>

#include "editor/ui/form.h"
#include "io/logbook.h"
#include "words/local_words.h"

namespace scree::editor {

/// Of a probe, a region or a flow meter. A region's counts have a line for each of its chief
/// elements.
Control graph_of(const detail::Instrument& instrument, std::span<const io::Reading> readings,
                 Degrees degrees);

}  // namespace scree::editor
