// Gathers what a reader finds in another game's terms, and makes the world and the report.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grid/records/sign.h"
#include "importers/importers.h"
#include "importers/mapping.h"

namespace scree::importers {

class ImportBuilder {
 public:
  /// Stands for one of the other game's identifiers.
  using Species = std::uint16_t;

  struct Particle {
    Point at;
    Species species = 0;
    std::optional<float> celsius{};  ///< The element's own if absent.
    Color paint{};
    std::uint8_t paint_alpha = 0;  ///< How much of the element's colour the paint covers, of 255.
    Velocity velocity{};
    std::optional<Species> makes{};  ///< Of a cloner or a converter.
    int group = 0;                   ///< Unless 0, it moves as one with the others that have this.
    bool is_burning = false;
  };

  static Result<ImportBuilder> create(std::string_view mapping, const Options& options);

  /// It is counted as `identifier`, and mapped as `mapped_as` if that is given.
  Species species(std::string_view identifier, std::string_view mapped_as = {});

  /// Particles on one cell must come one after the other. The most solid stays, or else the last.
  void add(const Particle& particle);
  /// Something inside another particle, which the other game does not count.
  void add_carried(Species species);
  /// A wall that is no particle. It fills the cells that none has.
  void add_scenery(Rect area, Species species);

  void note(std::string sentence) { report_.notes.push_back(std::move(sentence)); }

  void add_label(Point at, std::string_view text);

  /// A bit for each `Side`.
  int open_edges = 0;
  double air_celsius = kAirTemperature;

  Result<Import> finish(Size size, Caption caption);

 private:
  struct Tally {
    std::string identifier;
    Counterpart counterpart;
    int solidity = 0;
    std::int64_t particles = 0;
    std::int64_t stacked = 0;
    std::int64_t scenery_cells = 0;
    bool in_world = false;
  };

  ImportBuilder(Mapping mapping, Pack pack, Options options);

  void count();
  Result<Pack> give_every_species_an_element();
  void draw(World& world);
  void draw(World& world, const Particle& particle, bool loose = false);
  void draw_groups(World& world, std::vector<const Particle*> members);
  void note_what_was_lost();

  Mapping mapping_;
  Pack pack_;
  Options options_;
  Report report_;
  std::map<std::pair<std::string, std::string>, Species> known_;
  std::vector<Tally> tallies_;  ///< By `Species`.
  bool too_many_species_ = false;
  ElementId heatproof_ = kEmpty;
  std::int64_t proofed_ = 0;
  std::int64_t unset_makers_ = 0;
  std::int64_t loose_members_ = 0;
  std::vector<detail::Sign> labels_;
  std::vector<Particle> particles_;
  std::vector<std::pair<Rect, Species>> scenery_;
};

/// Puts the file's name on an error.
Result<Import> blame_file(Result<Import> result, const Options& options);

}  // namespace scree::importers
