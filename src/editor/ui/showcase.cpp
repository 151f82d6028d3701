#include "editor/ui/showcase.h"

#include <algorithm>

#include "grid/grid.h"
#include "render/pixel.h"

namespace scree::editor {
namespace {

using detail::Element;

constexpr Size kStage = Showcase::kSize;
constexpr Rect kBlock{30, kStage.height - 12, 20, 12};
constexpr Rect kCharge{kBlock.x, kStage.height - 4, 8, 4};
constexpr Rect kBed{0, kStage.height - 6, kStage.width, 6};
constexpr Rect kPool{0, kStage.height / 3, kStage.width, kStage.height};
constexpr int kStepsOfStill = 150;
/// The steps at which a match arrives, and a heater or a cooler sets out.
constexpr int kMatchTurn = 60;
constexpr int kSweepTurn = 30;
constexpr int kSweepWidth = 12;

/// The first in the palette that passes a test, or `kEmpty`.
template <typename Test>
ElementId first_such(const Pack& pack, const Test& test) {
  const std::vector<Element>& all = pack.tables().elements;
  for (ElementId id = 1; id < static_cast<ElementId>(all.size()); ++id) {
    if (!all[id].info.hidden && test(id, all[id])) return id;
  }
  return kEmpty;
}

ElementId first_among(const Pack& pack, const detail::Selection& some) {
  return first_such(pack,
                    [&](ElementId id, const Element&) { return detail::is_selected(some, id); });
}

/// In °C: far enough past a change of phase to pay its latent heat, and little more.
double past(const detail::PhaseChange& change, const Element& element, int way) {
  const double latent = 1.0 * change.latent_heat / element.heat_capacity / detail::kDegree;
  return std::clamp(detail::to_celsius(change.at) + way * (latent + 15), kMinTemperature,
                    kMaxTemperature);
}

void draw_box(Image& image, Rect box, Color color) {
  box = intersect(box, {0, 0, image.size.width, image.size.height});
  for (int y = box.y; y < box.bottom(); ++y) {
    std::fill_n(&image.pixels[y * image.size.width + box.x], box.width,
                detail::pixel_of(color.red, color.green, color.blue));
  }
}

ElementId first_powder(const Pack& pack) {
  return first_such(
      pack, [](ElementId, const Element& e) { return e.info.movement == Movement::kPowder; });
}

}  // namespace

void Showcase::put(ElementId element, Rect area, double chance) {
  if (element != kEmpty) world_->fill(area, {element, chance});
}

void Showcase::set_up_trial(Trial trial) {
  const Pack& pack = world_->pack();
  const Element& own = pack.tables().elements[element_];
  const Movement movement = own.info.movement;
  const double chance = own.creature ? 0.02 : 1;
  if (trial == Trial::kLiquid) {
    put(first_such(pack,
                   [&](ElementId id, const Element& e) {
                     return id != element_ && e.info.movement == Movement::kLiquid;
                   }),
        {0, kStage.height / 2, kStage.width, kStage.height});
    const bool is_poured = movement == Movement::kPowder || movement == Movement::kLiquid;
    if (is_poured && !own.creature) {
      poured_ = element_;
    } else {
      const Rect block{kBlock.x, movement == Movement::kGas ? kBlock.y : 8, kBlock.width, 8};
      world_->fill(block, {.element = element_, .chance = chance, .loose = true});
    }
    return;
  }
  // Shut in, so that a gas stays for its test.
  world_->set_open(Side::kUp, movement != Movement::kGas);
  // A whole block of explosive would blind the chamber.
  const bool is_charge = trial == Trial::kFlame && pack.tables().elements[own.burns_into].blast > 0;
  if (movement == Movement::kGas) {
    put(element_, {0, 0, kStage.width, kStage.height}, is_charge ? 0.15 : 1);
  } else if (is_charge) {
    const auto is_wall = [](ElementId, const Element& e) { return e.rigid && e.flammability == 0; };
    if (movement == Movement::kLiquid)
      put(first_such(pack, is_wall), {kCharge.x - 2, kCharge.y, kCharge.width + 4, kCharge.height});
    put(element_, kCharge, chance);
  } else {
    put(element_, kBlock, chance);
  }
  if (trial == Trial::kFlame)
    flame_ = first_such(pack, [](ElementId, const Element& e) { return e.burning; });
  if (trial == Trial::kHeat) {
    celsius_ = own.ignites_at ? detail::to_celsius(*own.ignites_at) + 20 : 1000;
    if (own.when_hot) celsius_ = past(*own.when_hot, own, 1);
  }
  if (trial == Trial::kCold) celsius_ = own.when_cold ? past(*own.when_cold, own, -1) : -100;
}

void Showcase::set_up_habitat() {
  const Pack& pack = world_->pack();
  const detail::Creature& own = *pack.tables().elements[element_].creature;
  const ElementId medium =
      first_among(pack, own.gait >= detail::Gait::kSwim ? own.through : own.digs);
  put(medium, kPool);
  const int ground = medium != kEmpty ? kPool.y : kStage.height;
  const ElementId food = first_among(pack, own.eats);
  for (int x = 4; x < kStage.width; x += 14) put(food, {x, ground - 2, 1, 2});
  const int level = own.gait >= detail::Gait::kFly ? kStage.height / 2 : ground - 1;
  for (int x = 12; x < kStage.width; x += own.steered ? kStage.width : 26)
    put(element_, {x, level, 1, 1});
  if (!own.digs.empty()) pace_ = 6;
}

void Showcase::set_up_bed(ElementId soil) {
  const auto& grows = world_->pack().tables().elements[element_].grows;
  put(grows ? grows->in : kEmpty, kPool);
  put(soil, kBed);
  for (int x = 12; x < kStage.width; x += 27) put(element_, {x, kBed.y - 1, 1, 1});
  pace_ = 3;
}

/// A source, a wire, the element, and a wire to something that shows current.
void Showcase::set_up_device() {
  const Pack& pack = world_->pack();
  const Element& own = pack.tables().elements[element_];
  const ElementId wire = first_such(pack, [](ElementId, const Element& e) {
    return e.conducts_current && e.joins_corners && !e.supplies_current && !e.potential &&
           e.resistance < detail::kOhm / 100;
  });
  constexpr int kLevel = 22;
  world_->set_solids(Solids::kStay);
  put(wire, {8, kLevel + 2, own.shines ? 26 : 58, 1});
  if (!own.supplies_current)
    put(first_such(
            pack,
            [](ElementId, const Element& e) { return e.supplies_current && e.max_lifetime == 0; }),
        {4, kLevel, 5, 5});
  if (!own.shines)
    put(first_such(pack,
                   [](ElementId, const Element& e) { return e.rated_power > 0 && e.when_powered; }),
        {66, kLevel, 5, 5});
  put(element_, {34, kLevel, 12, 5});
  poured_ = own.attracts ? first_such(pack,
                                      [&](ElementId id, const Element& e) {
                                        return e.info.movement == Movement::kPowder &&
                                               detail::is_selected(own.attracts->what, id);
                                      })
                         : first_powder(pack);
}

bool Showcase::set_up_reaction() {
  const Pack& pack = world_->pack();
  const std::vector<detail::Reaction>& all = pack.tables().reactions;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const detail::Reaction& reaction = all[trial_ == Trial::kReaction ? all.size() - 1 - i : i];
    // One that names it comes before those of its families, which would all look alike.
    const std::size_t side = reaction.sides[0].element == element_ ? 0 : 1;
    if (reaction.live || reaction.sides[side].element != element_ ||
        reaction.chance < detail::kCertain / 500)
      continue;
    const ElementId other = first_such(pack, [&](ElementId id, const Element&) {
      return id != element_ && takes_part(pack.tables(), id, reaction.sides[1 - side]);
    });
    if (other == kEmpty) continue;
    if (reaction.lit) {
      set_up_bed(other);
      return side == 0;
    }
    const auto firmness = [&](ElementId id) { return -static_cast<int>(pack.info(id).movement); };
    const bool is_below = firmness(element_) > firmness(other);
    put(is_below ? element_ : other, kBlock);
    // A solid cannot be poured.
    if (firmness(element_) == 0 && firmness(other) == 0)
      put(element_, {kBlock.x, kBlock.y, 3, kBlock.height});
    poured_ = is_below ? other : element_;
    has_partner_ = true;
    if (reaction.above) celsius_ = detail::to_celsius(*reaction.above) + 10;
    return true;
  }
  return false;
}

void Showcase::set_up_alone() {
  const Pack& pack = world_->pack();
  const Element& own = pack.tables().elements[element_];
  const bool is_loose = own.info.movement != Movement::kNone;
  const bool is_airy = own.travels || (own.info.movement == Movement::kGas && !own.burning);
  if (is_loose && !is_airy && !own.burning) poured_ = element_;
  put(element_,
      own.travels ? Rect{20, 2, 40, 1}
      : is_airy   ? Rect{25, 4, 30, 8}
                  : kBlock,
      own.travels ? 0.1 : 1);
  if (own.when_hot) {
    celsius_ = past(*own.when_hot, own, 1);
  } else if (own.flammability > 0) {
    flame_ = first_such(pack, [](ElementId, const Element& e) { return e.burning; });
  } else if (!is_loose && !own.travels) {
    poured_ = first_powder(pack);
  }
}

void Showcase::set_up(const Pack& pack) {
  Result<World> world = World::create(pack, {kStage});
  world_.reset();
  if (!world) return;
  world_ = *std::move(world);
  world_->set_execution({.threads = 1});
  world_->set_open(Side::kUp, true);
  poured_ = flame_ = kEmpty;
  celsius_.reset();
  has_partner_ = false;
  pace_ = 1;
  const Element& own = pack.tables().elements[element_];
  const bool is_device = (world_->grid().materials().traits(element_) &
                          (detail::kDevice | detail::kGates | detail::kSupplies | detail::kCrosses |
                           detail::kCopies)) != 0 ||
                         own.when_powered || own.toggles_into || own.shines;
  if (trial_ == Trial::kReaction && set_up_reaction()) return;
  if (trial_ > Trial::kReaction) return set_up_trial(trial_);
  if (!own.rules.empty()) return put(element_, {25, 8, 30, 16}, 0.4);
  if (own.flammability > 0 && pack.tables().elements[own.burns_into].blast > 0)
    return set_up_trial(Trial::kFlame);
  if (own.creature) return set_up_habitat();
  if (own.grows && own.grows->bears) return set_up_bed(first_among(pack, own.grows->soil));
  if (is_device && own.info.movement == Movement::kNone && own.flammability == 0)
    return set_up_device();
  if (own.burning || own.travels || own.flammability > detail::kCertain / 10 || !set_up_reaction())
    set_up_alone();
}

int Showcase::sweep_column() const {
  return (static_cast<int>(world_->steps()) / pace_ - kSweepTurn) / 3;
}

/// Whatever is done to the element should be seen to be done.
void Showcase::draw_tools(Image& picture) const {
  constexpr Color kHot{0xff, 0x70, 0x30};
  if (celsius_) {
    const Color color = trial_ == Trial::kCold ? Color{0x90, 0xe0, 0xff} : kHot;
    const int left = sweep_column() - kSweepWidth;
    draw_box(picture, {left, kStage.height - 1, kSweepWidth, 1}, color);
    for (int y = kStage.height - 3; y > 0; y -= 4) {
      for (const int x : {left, left + kSweepWidth - 1}) draw_box(picture, {x, y, 1, 2}, color);
    }
  }
  const int turn = static_cast<int>(world_->steps()) / pace_;
  if (flame_ == kEmpty || turn >= kMatchTurn + 10) return;
  const int head = std::min(turn, kMatchTurn) * kBlock.x / kMatchTurn;
  draw_box(picture, {head - 11, kBlock.y + 8, 9, 1}, Color{0xd8, 0xb0, 0x78});
  draw_box(picture, {head - 2, kBlock.y + 5 + turn / 5 % 2, 2, 4 - turn / 5 % 2}, kHot);
}

void Showcase::step() {
  World& world = *world_;
  const auto steps = static_cast<int>(world.steps());
  const int turn = steps / pace_;
  if (turn < kSteps / 3 && poured_ != kEmpty) {
    const Movement movement = world.pack().info(poured_).movement;
    if (movement != Movement::kNone)
      put(poured_, {37, movement == Movement::kGas ? kBlock.y - 2 : 1, 5, 1}, 0.6);
  }
  if (turn >= kMatchTurn && turn < kMatchTurn + 20) put(flame_, {kBlock.x - 2, kBlock.y + 8, 3, 4});
  // It goes across from the left, and leaves alone what the element has already turned into.
  const int column = sweep_column();
  for (int y = 0; celsius_ && y < kStage.height; ++y) {
    for (int x = std::max(0, column - kSweepWidth); x < std::min(column, kStage.width); ++x) {
      const ElementId there = world.element_at({x, y});
      if ((there == element_ || (there != kEmpty && has_partner_)) &&
          (world.temperature_at({x, y}) < *celsius_) != (trial_ == Trial::kCold))
        world.set_temperature({x, y}, *celsius_);
    }
  }
  if (steps % 50 == 0) world.steer({steps / 200 % 2 == 0 ? 1 : -1, steps % 150 == 100 ? -1 : 0});
  world.step();
}

Image Showcase::picture(const Pack& pack, ElementId element, std::optional<double> now,
                        Trial trial) {
  constexpr int kMostStepsAtOnce = 4;
  const bool is_other = !world_ || element != element_ || trial != trial_ ||
                        &world_->pack().tables() != &pack.tables();
  if (is_other || static_cast<int>(world_->steps()) >= kSteps * pace_) {
    element_ = element;
    trial_ = trial;
    set_up(pack);
    shown_at_ = now.value_or(0);
  }
  if (!world_) return {};
  int due = kStepsOfStill - static_cast<int>(world_->steps()) / pace_;
  if (now) {
    due = static_cast<int>(
        std::clamp((*now - shown_at_) * kStepsPerSecond, 0.0, 1.0 * kMostStepsAtOnce));
    shown_at_ = due == kMostStepsAtOnce ? *now : shown_at_ + 1.0 * due / kStepsPerSecond;
  }
  for (int left = due * pace_; left > 0; --left) step();
  Image picture = render(*world_);
  draw_tools(picture);
  return picture;
}

}  // namespace scree::editor
