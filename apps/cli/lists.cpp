// The commands that list things: elements and scenes.
#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "commands.h"
#include "pack/source.h"
#include "pack/tables.h"
#include "report.h"
#include "terminal.h"
#include "words/element_page.h"

namespace scree::cli {
namespace {

void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += fmt::format("{:{}}", row[i], widths[i] + 2);
    say(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

void print_elements(const Pack& pack, const std::vector<ElementId>& elements) {
  std::vector<std::vector<std::string>> rows{
      {"id", "category", "movement", "density", "description"}};
  for (const ElementId element : elements) {
    const ElementInfo& info = pack.info(element);
    if (info.hidden) continue;
    rows.push_back({info.id, info.category, std::string(detail::movement_name(info.movement)),
                    std::to_string(pack.tables().elements[element].density), info.description});
  }
  print_table(rows);
}

void print_page(const Pack& pack, ElementId element) {
  const ElementInfo& info = pack.info(element);
  say(info.description.empty() ? info.name : info.name + ": " + info.description);
  std::string group;
  for (const detail::Fact& fact : detail::element_page(pack, element)) {
    if (fact.group != group) say("  " + fact.heading);
    group = fact.group;
    say("    " + fact.sentence);
  }
}

}  // namespace

ExitStatus list_elements(const Arguments& arguments) {
  const Result<Pack> pack = Pack::load(arguments.pack.value_or(std::string(detail::kDefaultPack)));
  if (!pack) return fail(pack.error());
  std::vector<ElementId> elements(arguments.names.empty() ? pack->size() - 1 : 0);
  std::iota(elements.begin(), elements.end(), 1);
  for (const std::string& id : arguments.names) {
    const std::optional<ElementId> element = detail::find_named(pack->tables(), id);
    if (!element) return fail({detail::unknown_element(pack->tables(), id)});
    if (*element == kEmpty) return fail({"the empty cell has no properties"});
    elements.push_back(*element);
  }
  if (arguments.json) {
    print_json(*pack, elements);
  } else if (arguments.names.empty()) {
    print_elements(*pack, elements);
  } else {
    for (const ElementId element : elements) print_page(*pack, element);
  }
  return kDone;
}

ExitStatus list_scenes(const Arguments& arguments) {
  const std::vector<BuiltInScene> scenes = built_in_scenes();
  if (arguments.json) {
    print_json(scenes);
    return kDone;
  }
  std::vector<std::vector<std::string>> rows{{"name", "description"}};
  for (const BuiltInScene& scene : scenes) rows.push_back({scene.name, scene.caption.description});
  print_table(rows);
  return kDone;
}

}  // namespace scree::cli
