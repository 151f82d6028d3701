#include "editor/documents/report.h"

#include "base/text.h"

namespace scree::editor {
namespace {

/// The first line of a report of warnings. It is an id, so it holds in any language.
constexpr std::string_view kWarningsMark = "\twarnings\n";

}  // namespace

std::string report_of(const Opening& opening) {
  if (opening.scene.warnings.empty()) return opening.report;
  std::string report =
      join({kWarningsMark, tr("The world is open, but these lines may not do what was meant.")});
  for (const Error& warning : opening.scene.warnings)
    report += '\n' + printable(warning.describe());
  return report;
}

Message report_title(std::string_view report) {
  return report.starts_with(kWarningsMark) ? msg("Warnings") : msg("What was imported");
}

std::vector<Item> report_lines(std::string_view report) {
  if (report.starts_with(kWarningsMark)) report.remove_prefix(kWarningsMark.size());
  std::vector<Item> items;
  for (std::string_view rest = report; !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    if (line.empty()) continue;
    const std::string_view label = take_until(line, '\t');
    items.push_back(
        {.id = std::to_string(items.size()), .label = printable(label), .detail = printable(line)});
  }
  return items;
}

}  // namespace scree::editor
