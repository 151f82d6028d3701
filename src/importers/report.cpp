// An import in words.
#include <algorithm>
#include <tuple>
#include <utility>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/importers.h"

namespace scree::importers {
namespace {

constexpr std::size_t kMostRows = 100;

std::int64_t total(const Counts& counts) {
  std::int64_t sum = 0;
  for (const auto& entry : counts) sum += entry.second;
  return sum;
}

/// The most numerous first.
std::string rows(const Counts& counts) {
  std::vector<std::pair<std::string, std::int64_t>> sorted(counts.begin(), counts.end());
  std::sort(sorted.begin(), sorted.end(), [](const auto& a, const auto& b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  std::string text;
  std::int64_t rest = 0;
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    if (i < kMostRows) {
      text += sorted[i].first + '\t' + std::to_string(sorted[i].second) + '\n';
    } else {
      rest += sorted[i].second;
    }
  }
  if (rest == 0) return text;
  return text + tr_plural("{count} other", "{count} others", sorted.size() - kMostRows) + '\t' +
         std::to_string(rest) + '\n';
}

}  // namespace

std::string describe(const Report& report) {
  const std::int64_t particles = total(report.source_counts);
  std::string text = tr_plural(
                         "Imported {count} particle from {game}. Scree has its own physics: "
                         "machines built on that game's rules will not run.",
                         "Imported {count} particles from {game}. Scree has its own physics: "
                         "machines built on that game's rules will not run.",
                         particles, report.game) +
                     '\n';
  if (!report.unmapped.empty()) {
    text += tr("These have no counterpart here, and became stand-ins that do nothing:") + '\n' +
            rows(report.unmapped);
  }
  if (!report.stacked.empty()) {
    text += tr("These shared a cell with another particle, and are left out:") + '\n' +
            rows(report.stacked);
  }
  for (const std::string& note : report.notes) text += note + '\n';
  text.pop_back();
  return text;
}

std::string title_from(std::string_view file) {
  file = stem_of(file);
  if (file.ends_with(".data")) file.remove_suffix(5);
  return printable(file);
}

}  // namespace scree::importers
