// What the command line asks for.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scree/render.h"
#include "scree/world.h"

namespace scree::cli {

enum ExitStatus : int { kDone = 0, kBadInput = 1, kBadUsage = 2 };

enum class Command : std::uint8_t { kPlay, kRun, kBench, kElements, kScenes, kCheck };

struct Output {
  enum class Kind : std::uint8_t { kScene, kSave, kPng, kGif, kCsv };
  std::string path;
  Kind kind = Kind::kScene;
};

struct Arguments {
  Command command = Command::kPlay;
  std::string world{};
  std::vector<std::string> names{};  ///< Files to check, elements to show or scenes to time.

  std::optional<std::string> pack{};
  std::optional<Size> size{};
  std::optional<std::uint64_t> seed{};
  std::optional<Liquids> liquids{};
  std::optional<Solids> solids{};
  std::optional<TimeOfDay> time_of_day{};
  std::optional<std::string> picture{};  ///< "nearest", or the id of an element to tint.
  std::optional<std::string> language{};
  Execution execution{};

  std::optional<std::uint64_t> steps{};
  bool until_rest = false;
  std::vector<Output> outputs{};
  std::vector<Point> probes{};
  std::vector<std::uint64_t> film{};  ///< The steps that a PNG shows, rising.
  int scale = 1;
  std::optional<std::uint64_t> frame_steps{};
  Look look = Look::kNormal;
  bool json = false;

  [[nodiscard]] bool wants(Output::Kind kind) const {
    return std::any_of(outputs.begin(), outputs.end(),
                       [&](const Output& output) { return output.kind == kind; });
  }
};

/// Gives a status to exit with if it has printed help, the version or a usage error.
std::variant<Arguments, ExitStatus> parse_arguments(std::vector<std::string> words);

}  // namespace scree::cli
