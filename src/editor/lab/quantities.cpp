#include "editor/lab/quantities.h"

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/languages.h"

namespace scree::editor {
namespace {

struct QuantityWords {
  Message label;
  Message amount;
  double parts;
};

/// By `Quantity`.
SCREE_ANNEX_TABLE constexpr QuantityWords kQuantityWords[] = {
    {msg("Temperature"), {}, 10},
    {msg("Pressure"), msg("{pressure} kPa"), 10},
    {msg("Speed"), msg("{speed} cells/s"), 10},
    {msg("Voltage"), msg("{volts} V"), 100},
    {msg("Current"), msg("{amperes} A"), 100},
    {msg("pH"), msg("pH {number}"), 10},
    {msg("Cells"), msg("{number} cells"), 1},
    {msg("Cells afloat"), msg("{number} cells afloat"), 1},
};

/// By `Instrument::Kind`.
SCREE_ANNEX_TABLE constexpr Message kKindLabels[] = {msg("Probe"), msg("Region"), msg("Flow meter"),
                                                     msg("Ruler"), msg("Stopwatch")};

}  // namespace

std::string quantity_label(detail::Quantity quantity) {
  return tr(kQuantityWords[static_cast<int>(quantity)].label);
}

std::string amount_text(detail::Quantity quantity, std::optional<double> amount, Degrees degrees) {
  const QuantityWords& words = kQuantityWords[static_cast<int>(quantity)];
  if (!amount) return tr("no reading");
  if (quantity == detail::Quantity::kTemperature)
    return temperature_text(*amount, degrees, words.parts);
  return tr(words.amount, local_number(*amount, words.parts));
}

std::string kind_label(detail::Instrument::Kind kind) {
  return tr(kKindLabels[static_cast<int>(kind)]);
}

}  // namespace scree::editor
