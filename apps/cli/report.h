// The result of a run, for people or as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/report.h"
#include "importers/importers.h"
#include "scree/scene.h"

namespace scree::cli {

struct RunReport {
  const World& world;
  std::uint64_t steps = 0;  ///< In this run.
  double ms_per_step = 0;
  std::vector<Point> probes{};
  std::optional<importers::Report> import{};
};

/// Sixteen hexadecimal digits.
std::string hash_text(const World& world);

/// The JSON that scripts rely on, on standard output.
void print_json(const RunReport& report);
void print_json(const Pack& pack, const std::vector<ElementId>& elements);
void print_json(const std::vector<BuiltInScene>& scenes);
void print_json(const std::vector<bench::Figure>& figures);

}  // namespace scree::cli
