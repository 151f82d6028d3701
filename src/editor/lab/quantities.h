// Quantities in the player's words and units.
#pragma once

#include <optional>
#include <string>

#include "grid/records/instrument.h"
#include "words/local_words.h"

namespace scree::editor {

std::string quantity_label(detail::Quantity quantity);
/// With its unit.
std::string amount_text(detail::Quantity quantity, std::optional<double> amount, Degrees degrees);
std::string kind_label(detail::Instrument::Kind kind);

}  // namespace scree::editor
