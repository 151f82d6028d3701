// The program's commands, and what they share.
#pragma once

#include <optional>
#include <string>

#include "arguments.h"
#include "importers/importers.h"
#include "scree/scene.h"

namespace scree::cli {

ExitStatus play(const Arguments& arguments);
ExitStatus run(const Arguments& arguments);
ExitStatus bench(const Arguments& arguments);
ExitStatus list_elements(const Arguments& arguments);
ExitStatus list_scenes(const Arguments& arguments);
ExitStatus check(const Arguments& arguments);

/// What `--pack`, `--size`, `--seed`, `--liquids` and `--solids` ask for, checked.
Result<Overrides> read_overrides(const Arguments& arguments);
/// Warns of `--liquids flowing` or `--solids fall` with a pack that cannot follow it.
void warn_of_idle_flags(const Arguments& arguments, const Pack& pack);

struct Opened {
  Scene scene;
  bool foreign = false;                       ///< The file is a picture or another game's.
  std::optional<importers::Report> report{};  ///< For another game's.
  std::string checksum{};                     ///< If it is a save, whatever it is called.
};

/// A WORLD argument, with the overrides applied.
Result<Opened> open_world(const std::string& world, const Arguments& arguments);

}  // namespace scree::cli
