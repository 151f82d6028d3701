#include "importers/import_builder.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/catalogue.h"
#include "base/text.h"
#include "grid/grid.h"
#include "importers/stand_ins.h"
#include "io/scene/scene_file.h"
#include "world/operations.h"

namespace scree::importers {
namespace {

constexpr std::size_t kMostSpecies = 10'000;
constexpr std::size_t kLongestIdentifier = 100;

/// What a stack shows is its walls and wires, not the gas or the rays that pass through them.
int solidity_of(const Counterpart& counterpart, const Pack& pack) {
  if (!counterpart.element) return 1;
  return pack.info(*counterpart.element).movement == Movement::kGas ? 0 : 2;
}

/// Whether a solid would melt or catch fire at once.
bool gives_way(const Pack& pack, ElementId id, double celsius) {
  const detail::Element& element = pack.tables().elements[id];
  const auto is_past = [&](detail::Temperature limit) {
    return celsius >= detail::to_celsius(limit);
  };
  const bool melts =
      element.when_hot && pack.info(element.when_hot->into).movement != Movement::kNone;
  return element.info.movement == Movement::kNone &&
         ((melts && celsius > detail::to_celsius(element.when_hot->at)) ||
          (element.ignites_at && is_past(*element.ignites_at)));
}

/// Whatever is not held by an edge gets a pin.
void pin_all_that_stands(World& world) {
  static_cast<void>(world.apply(op::Settle{}));
  std::vector<bool> is_pinned(detail::kOwnerBits + 1);
  for (Point at; at.y < world.size().height; ++at.y) {
    for (at.x = 0; at.x < world.size().width; ++at.x) {
      const detail::Owner owner = detail::owner_of(world.grid().bond(at));
      if (!detail::is_piece(owner) || is_pinned[owner]) continue;
      is_pinned[owner] = true;
      world.set_pin(at, Pin::kPin);
    }
  }
  static_cast<void>(world.apply(op::Settle{}));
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
      report_{.game = mapping_.game} {
  for (auto id = mapping_.heatproof.rbegin(); id != mapping_.heatproof.rend(); ++id)
    heatproof_ = pack_.find(*id).value_or(heatproof_);
}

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

void ImportBuilder::add_label(Point at, std::string_view text) {
  text = first_characters(trimmed(text), detail::Sign::kMaxCharacters);
  if (!text.empty() && labels_.size() < detail::Sign::kMaxCount)
    labels_.push_back({at, printable(text)});
}

void ImportBuilder::count() {
  for (const Tally& tally : tallies_) {
    if (tally.particles > 0) report_.source_counts[tally.identifier] += tally.particles;
    if (tally.stacked > 0) report_.stacked[tally.identifier] += tally.stacked;
    const std::int64_t cells = tally.particles + tally.scenery_cells;
    if (cells == 0) continue;
    if (!tally.counterpart.element) report_.unmapped[tally.identifier] += cells;
    if (tally.counterpart.element == kEmpty && tally.particles > 0) {
      note(tr_plural("{count} cell of {identifier} is drawn as part of another.",
                     "{count} cells of {identifier} are drawn as part of others.", cells,
                     tally.identifier));
    } else if (tally.counterpart.element == kEmpty) {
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

void ImportBuilder::draw(World& world, const Particle& particle, bool loose) {
  const Counterpart& counterpart = tallies_[particle.species].counterpart;
  const Pack& pack = world.pack();
  const ElementId element = *counterpart.element;
  const bool is_proofed = heatproof_ != kEmpty && particle.celsius && !particle.is_burning &&
                          gives_way(pack, element, *particle.celsius);
  proofed_ += is_proofed ? 1 : 0;
  world.paint(
      particle.at,
      {.element = is_proofed ? heatproof_ : element,
       .temperature = particle.celsius,
       .velocity = pack.info(element).movement != Movement::kNone ? particle.velocity : Velocity{},
       .loose = loose});
  if (particle.makes &&
      detail::dial_of(pack.tables().elements[element]).kind == detail::Dial::Kind::kElement) {
    const ElementId model = tallies_[*particle.makes].counterpart.element.value_or(kEmpty);
    world.set_setting(particle.at, model);
    unset_makers_ += model == kEmpty ? 1 : 0;
  }
  if (!counterpart.color && particle.paint_alpha == 0 && !is_proofed) return;
  const Color own = counterpart.color.value_or(pack.info(element).color);
  world.set_tint(particle.at, blend(own, particle.paint, particle.paint_alpha));
}

/// Only these come loose. Groups that touch stay apart, up to a limit that keeps this quick.
void ImportBuilder::draw_groups(World& world, std::vector<const Particle*> members) {
  constexpr int kMostKeptApart = 500;
  if (!options_.overrides.solids) pin_all_that_stands(world);
  std::sort(members.begin(), members.end(), [](const Particle* a, const Particle* b) {
    return std::pair(a->group, a) < std::pair(b->group, b);
  });
  int groups = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    draw(world, *members[i], true);
    if (i + 1 == members.size() ||
        (members[i + 1]->group != members[i]->group && ++groups < kMostKeptApart))
      static_cast<void>(world.apply(op::Settle{}));
  }
}

void ImportBuilder::note_what_was_lost() {
  if (proofed_ > 0) {
    note(tr_plural(
        "{count} solid cell is too hot for its counterpart, and is {element} instead.",
        "{count} solid cells are too hot for their counterparts, and are {element} instead.",
        proofed_, pack_.info(heatproof_).name));
  }
  if (unset_makers_ > 0) {
    note(tr_plural("{count} cell makes something that has no counterpart, and is not set.",
                   "{count} cells make something that has no counterpart, and are not set.",
                   unset_makers_));
  }
  if (loose_members_ > 0) {
    note(tr_plural("{count} cell of a group is no rigid solid here, and does not move with it.",
                   "{count} cells of groups are no rigid solids here, and do not move with them.",
                   loose_members_));
  }
}

void ImportBuilder::draw(World& world) {
  const auto is_member = [&](const Particle& particle) {
    return particle.group != 0 &&
           (world.grid().materials().traits(*tallies_[particle.species].counterpart.element) &
            detail::kRigid) != 0;
  };
  const bool has_groups = std::any_of(particles_.begin(), particles_.end(), is_member);
  world.set_solids(options_.overrides.solids.value_or(has_groups ? Solids::kFall : Solids::kStay));
  std::vector<const Particle*> members;
  for (const auto& [area, species] : scenery_) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) draw(world, {{x, y}, species});
    }
  }
  const Rect bounds{0, 0, world.size().width, world.size().height};
  std::int64_t outside = 0;
  for (const Particle& particle : particles_) {
    if (!bounds.contains(particle.at)) ++outside;
    if (is_member(particle)) {
      members.push_back(&particle);
    } else {
      draw(world, particle);
      loose_members_ += particle.group != 0 ? 1 : 0;
    }
  }
  if (has_groups) draw_groups(world, std::move(members));
  for (detail::Sign& label : labels_) label.at = detail::clamped(label.at, bounds);
  if (!labels_.empty()) static_cast<void>(world.apply(op::SetRecords::to(labels_)));
  note_what_was_lost();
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
  for (const Side edge : {Side::kUp, Side::kRight, Side::kDown, Side::kLeft})
    world->set_open(edge, (open_edges >> static_cast<int>(edge) & 1) != 0);
  world->set_air_temperature(
      static_cast<int>(std::lround(std::clamp(air_celsius, kMinTemperature, kMaxTemperature))));
  draw(*world);
  if (caption.title.empty()) caption.title = title_from(options_.file);
  return Import{{*std::move(world), io::tidy(caption)}, std::move(report_)};
}

Result<Import> blame_file(Result<Import> result, const Options& options) {
  if (result) return result;
  return Error{result.error().message, options.file, result.error().line};
}

}  // namespace scree::importers
