#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "commands.h"
#include "report.h"
#include "terminal.h"

namespace scree::cli {
namespace {

std::string figure_text(double value) {
  if (value > 0 && value < 0.01) return fmt::format("{:.2g}", value);
  return fmt::format("{:.{}f}", value, value < 10 ? 2 : value < 100 ? 1 : 0);
}

std::string figure_line(const bench::Figure& figure) {
  std::string verdict;
  if (const auto& target = figure.target) {
    verdict = fmt::format("{:<6} {} {}", figure.met() ? "met" : "MISSED",
                          target->ceiling ? "<=" : ">=", target->bound);
  }
  std::string line = fmt::format("  {:<30}{:>8} {:<3}{:<15}", figure.name,
                                 figure_text(figure.value), figure.unit, verdict);
  for (const bench::Reading& reading : figure.readings) {
    line += fmt::format(" {} {} ms,", reading.name, figure_text(reading.ms));
  }
  return line.erase(line.find_last_not_of(" ,") + 1);
}

bool asks_for_one_table(const Arguments& a) {
  return !a.names.empty() || a.pack || a.size || a.seed || a.liquids || a.solids || a.steps ||
         a.execution.threads != 0 || !a.execution.simd;
}

}  // namespace

ExitStatus bench(const Arguments& arguments) {
  const Result<Overrides> overrides = read_overrides(arguments);
  if (!overrides) return fail(overrides.error());

  // With --json the table is progress, and goes to standard error.
  const auto print = arguments.json ? tell : say;
  std::vector<bench::Figure> figures;
  const auto listener = [&](const bench::Figure& figure) {
    if (figures.empty() || figures.back().section != figure.section) print(figure.section);
    print(figure_line(figure));
    std::fflush(stdout);
    figures.push_back(figure);
  };

  Status status = Done{};
  if (asks_for_one_table(arguments)) {
    const Result<Pack> pack = overrides->pack ? *overrides->pack : Pack::load("classic");
    if (pack) warn_of_idle_flags(arguments, *pack);
    status = bench::measure_selection({.scenes = arguments.names,
                                       .overrides = *overrides,
                                       .steps = arguments.steps,
                                       .execution = arguments.execution,
                                       .pack_name = arguments.pack.value_or("classic")},
                                      listener);
  } else {
    tell("Measuring every target takes a few minutes. Name a scene or a --size for one table.");
    status = bench::measure_targets(listener);
  }
  if (!status) return fail(status.error());

  const auto missed =
      std::count_if(figures.begin(), figures.end(), [](auto& figure) { return !figure.met(); });
  if (!asks_for_one_table(arguments)) print(fmt::format("Targets missed: {}", missed));
  if (arguments.json) print_json(figures);
  return kDone;
}

}  // namespace scree::cli
