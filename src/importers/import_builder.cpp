#include "importers/import_builder.h"

#include <algorithm>
#include <tuple>

#include "base/catalogue.h"
#include "base/text.h"
#include "importers/stand_ins.h"
#include "io/scene_file.h"

namespace scree::importers {
namespace {

constexpr std::size_t kMostSpecies = 10'000;
constexpr std::size_t kLongestIdentifier = 100;

/// What a stack shows is its walls and wires, not the gas or the rays that pass through them.
int solidity_of(const Counterpart& counterpart, const Pack& pack) {
  if (!counterpart.element) return 1;
  return pack.info(*counterpart.element).movement == Movement::kGas ? 0 : 2;
}

Color blend(Color under, Color over, int alpha) {
  const auto channel = [&](int from, int to) {
    return static_cast<std::uint8_t>((from * (255 - alpha) + to * alpha + 127) / 255);
  };
  return {channel(under.red, over.red), channel(under.green, over.green),
          channel(under.blue, over.blue)};
}

}  // namespace

Result<ImportBuilder> ImportBuilder::create(std::string_view mapping, const Options& options) {
  Result<Mapping> rules = load_mapping(mapping);
  if (!rules) return rules.error();
  Result<Pack> pack = options.overrides.pack ? *options.overrides.pack
                                             : Pack::load(std::string(detail::kDefaultPack));
  if (!pack) return pack.error();
  return ImportBuilder(*std::move(rules), *std::move(pack), options);
}

ImportBuilder::ImportBuilder(Mapping mapping, Pack pack, Options options)
    : mapping_(std::move(mapping)),
      pack_(std::move(pack)),
      options_(std::move(options)),
      report_{.game = mapping_.game} {}

ImportBuilder::Species ImportBuilder::species(std::string_view identifier,
                                              std::string_view mapped_as) {
  identifier = first_characters(identifier, kLongestIdentifier);
  mapped_as = first_characters(mapped_as, kLongestIdentifier);
  std::pair<std::string, std::string> key(identifier, mapped_as);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  if (tallies_.size() == kMostSpecies) {
    too_many_species_ = true;
    return 0;
  }
  const Counterpart counterpart =
      find_counterpart(mapping_, pack_, mapped_as.empty() ? identifier : mapped_as);
  tallies_.push_back({printable(identifier), counterpart, solidity_of(counterpart, pack_)});
  return known_[std::move(key)] = static_cast<Species>(tallies_.size() - 1);
}

void ImportBuilder::add(const Particle& particle) {
  Tally& tally = tallies_[particle.species];
  ++tally.particles;
  if (particles_.empty() || particles_.back().at != particle.at) {
    particles_.push_back(particle);
  } else if (Tally& rival = tallies_[particles_.back().species]; rival.solidity > tally.solidity) {
    ++tally.stacked;
  } else {
    ++rival.stacked;
    particles_.back() = particle;
  }
}

void ImportBuilder::add_carried(Species species) { ++tallies_[species].stacked; }

void ImportBuilder::add_scenery(Rect area, Species species) {
  tallies_[species].scenery_cells += std::int64_t{area.width} * area.height;
  if (tallies_[species].counterpart.element == kEmpty) return;
  tallies_[species].in_world = true;
  scenery_.emplace_back(area, species);
}

void ImportBuilder::count() {
  for (const Tally& tally : tallies_) {
    if (tally.particles > 0) report_.source_counts[tally.identifier] += tally.particles;
    if (tally.stacked > 0) report_.stacked[tally.identifier] += tally.stacked;
    const std::int64_t cells = tally.particles + tally.scenery_cells;
    if (cells == 0) continue;
    if (!tally.counterpart.element) report_.unmapped[tally.identifier] += cells;
    if (tally.counterpart.element == kEmpty) {
      note(tr_plural("{count} cell of {identifier} is left open, since matter passes through it.",
                     "{count} cells of {identifier} are left open, since matter passes through it.",
                     cells, tally.identifier));
    }
  }
}

Result<Pack> ImportBuilder::give_every_species_an_element() {
  for (const Particle& particle : particles_) tallies_[particle.species].in_world = true;
  std::vector<Tally*> lacking;
  for (Tally& tally : tallies_) {
    if (tally.in_world && !tally.counterpart.element) lacking.push_back(&tally);
  }
  std::sort(lacking.begin(), lacking.end(), [](const Tally* a, const Tally* b) {
    return std::tie(b->particles, a) < std::tie(a->particles, b);
  });
  std::vector<StandIn> stand_ins;
  stand_ins.reserve(lacking.size());
  for (const Tally* tally : lacking) {
    stand_ins.push_back({tally->identifier, tally->counterpart.color});
  }
  Result<Pack> pack = add_stand_ins(pack_, mapping_.game, stand_ins);
  for (std::size_t i = 0; pack && i < lacking.size(); ++i) {
    lacking[i]->counterpart = {pack->find(stand_ins[i].id)};
  }
  return pack;
}

void ImportBuilder::draw(World& world, const Particle& particle) const {
  const Counterpart& counterpart = tallies_[particle.species].counterpart;
  const ElementId element = *counterpart.element;
  world.paint(particle.at, {.element = element, .temperature = particle.celsius});
  if (!counterpart.color && particle.paint_alpha == 0) return;
  const Color own = counterpart.color.value_or(world.pack().info(element).color);
  world.set_tint(particle.at, blend(own, particle.paint, particle.paint_alpha));
}

void ImportBuilder::draw(World& world) {
  for (const auto& [area, species] : scenery_) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) draw(world, {{x, y}, species});
    }
  }
  const Rect bounds{0, 0, world.size().width, world.size().height};
  std::int64_t outside = 0;
  for (const Particle& particle : particles_) {
    draw(world, particle);
    if (!bounds.contains(particle.at)) ++outside;
  }
  if (outside > 0) {
    note(tr_plural("{count} cell lies beyond the size asked for, and is left out.",
                   "{count} cells lie beyond the size asked for, and are left out.", outside));
  }
}

Result<Import> ImportBuilder::finish(Size size, Caption caption) {
  if (too_many_species_) {
    return Error{tr("the save names too many elements: the limit is {limit}", kMostSpecies)};
  }
  if (const Status fits = check_world_size(size); !fits) return fits.error();
  count();
  const Result<Pack> pack = give_every_species_an_element();
  if (!pack) return pack.error();
  const Overrides& overrides = options_.overrides;
  Result<World> world =
      World::create(*pack, {.size = overrides.size.value_or(size),
                            .seed = overrides.seed.value_or(WorldOptions{}.seed)});
  if (!world) return world.error();
  if (overrides.liquids) world->set_liquids(*overrides.liquids);
  world->set_solids(overrides.solids.value_or(Solids::kStay));
  draw(*world);
  if (caption.title.empty()) caption.title = title_from(options_.file);
  return Import{{*std::move(world), io::tidy(caption)}, std::move(report_)};
}

Result<Import> blame_file(Result<Import> result, const Options& options) {
  if (result) return result;
  return Error{result.error().message, options.file, result.error().line};
}

}  // namespace scree::importers
