#include "words/property_reference.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

/// "-20000" is "−20,000".
std::string typeset(double number) {
  std::string text = decimal(number < 0 ? -number : number);
  for (std::size_t at = std::min(text.find('.'), text.size()); at > 3;) text.insert(at -= 3, ",");
  return number < 0 ? "−" + text : text;
}

std::string literal(std::string_view text) { return join({"`\"", text, "\"`"}); }

std::string value_column(const Domain& domain) {
  const std::string_view unit = domain.unit.english;
  std::string range = join({typeset(domain.least), domain.least < 0 ? " to " : "–",
                            typeset(domain.most), unit.empty() ? "" : " ", unit});
  const std::string up_to = "up to " + typeset(domain.most);
  std::string choices;
  switch (domain.kind) {
    case Domain::Kind::kFlag:
      return "`true` or `false`";
    case Domain::Kind::kInteger:
    case Domain::Kind::kNumber:
      return range;
    case Domain::Kind::kChance:
      return "chance";
    case Domain::Kind::kTemperature:
      return std::string(unit);
    case Domain::Kind::kText:
      return up_to + " characters";
    case Domain::Kind::kColor:
      return R"(`"#rrggbb"`, `"#rgb"` or `[r, g, b]`)";
    case Domain::Kind::kChoice:
      for (const std::string_view word : domain.choices) {
        choices += (choices.empty() ? "" : ", ") + literal(word);
      }
      return choices;
    case Domain::Kind::kElement:
      return "element";
    case Domain::Kind::kRange:
      return "`[shortest, longest]`, each " + range;
    case Domain::Kind::kIntegerOrRange:
      return join({up_to, " ", unit, ", or `[shortest, longest]`"});
    case Domain::Kind::kVector:
      return "`[right, down]`, each " + range;
    case Domain::Kind::kNumbers:
      return join({"up to ", typeset(kLongestSeries), " figures, each ", range});
    case Domain::Kind::kColors:
      return join({"up to ", typeset(kLongestSeries), " colours"});
    case Domain::Kind::kTags:
      return up_to + " words";
    case Domain::Kind::kNames:
      return up_to + " names";
    case Domain::Kind::kSelectors:
      return up_to + R"( elements or `"tag:NAME"`)";
    case Domain::Kind::kReactants:
      return R"(two elements, or `"tag:NAME"`)";
    case Domain::Kind::kProducts:
      return R"(two elements, or `"same"`)";
    case Domain::Kind::kCounts:
      return range + ", or a list of those";
    case Domain::Kind::kPicture:
      return "up to 3 rows of up to 3 marks";
    case Domain::Kind::kLegend:
      return R"(a table from a mark to elements or `"tag:NAME"`)";
    case Domain::Kind::kTranslations:
      return "a table for each of up to 64 languages";
    case Domain::Kind::kTable:
      break;
  }
  return "a table";
}

std::string default_column(const Property& row) {
  const Default& value = row.by_default;
  if (row.required) return "required";
  if (value.text != nullptr) return literal(value.text);
  if (*value.words.english != '\0') return value.words.english;
  return row.domain.kind == Domain::Kind::kFlag ? "`false`" : typeset(value.number);
}

std::string markdown_table(Properties rows) {
  std::string table = "| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
  for (const Property& row : rows) {
    table += join({"| `", row.key, "` | ", value_column(row.domain), " | ", default_column(row),
                   " | ", row.meaning.english, " |\n"});
  }
  return table;
}

/// Keys that share their members, as the two changes of phase do, go by the first one's name.
std::vector<Subject> reference_tables() {
  std::vector<Subject> tables(std::begin(kSubjects), std::end(kSubjects));
  tables.push_back({"solutions", solution_properties});
  tables.push_back({"reactions", reaction_properties});
  for (std::size_t i = 0; i < tables.size(); ++i) {
    for (const Property& row : tables[i].rows()) {
      const auto same = [&](const Subject& table) { return table.rows == row.domain.members; };
      if (row.domain.members == nullptr || std::any_of(tables.begin(), tables.end(), same))
        continue;
      tables.push_back({row.key, row.domain.members});
    }
  }
  return tables;
}

std::string marker(const Subject& table) { return join({"<!-- keys: ", table.id, " -->"}); }

}  // namespace

Result<std::string> with_property_tables(std::string_view markdown) {
  std::vector<Subject> unplaced = reference_tables();
  std::string text;
  while (!markdown.empty()) {
    const std::string_view line = take_until(markdown, '\n');
    text.append(line).append("\n");
    if (!line.starts_with("<!-- keys:")) continue;
    const auto table = std::find_if(unplaced.begin(), unplaced.end(),
                                    [&](const Subject& other) { return marker(other) == line; });
    if (table == unplaced.end()) return Error{join({"no table is left for ", line})};
    if (markdown.starts_with("\n|")) markdown.remove_prefix(1);
    while (markdown.starts_with('|')) take_until(markdown, '\n');
    text += '\n' + markdown_table(table->rows());
    unplaced.erase(table);
  }
  if (!unplaced.empty()) return Error{"the page needs the line " + marker(unplaced.front())};
  return text;
}

}  // namespace scree::detail
