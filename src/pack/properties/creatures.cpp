#include <algorithm>

#include "base/text.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr std::string_view kGaitNames[] = {"walk", "hop", "crawl", "fly", "swim", "burrow"};

constexpr Property kCreatureRows[] = {
    {.key = "gait",
     .domain = domain::choice(kGaitNames),
     .field = kField<&Creature::gait>,
     .by_default = "walk",
     .meaning = msg("How it [gets about](life.md#creatures)")},
    {.key = "speed",
     .domain = domain::integer(1, kStepsPerSecond, msg("cells a second")),
     .field = kField<&Creature::speed>,
     .by_default = 10,
     .meaning = msg("In alarm it goes twice as fast")},
    {.key = "height",
     .domain = domain::integer(1, kMaxFigureSide, msg("cells")),
     .field = kField<&Creature::height>,
     .by_default = 1,
     .meaning = msg("The headroom that it needs, and the depth that it can wade")},
    {.key = "climbs",
     .domain = domain::integer(0, 32, msg("cells")),
     .field = kField<&Creature::climbs>,
     .by_default = 2,
     .meaning = msg("The highest wall that it gets up, and drop that it will go down")},
    {.key = "through",
     .domain = kSomeElements,
     .field = kField<&Creature::through>,
     .by_default = kNoValue,
     .meaning = msg("What it swims or burrows in, or else slips through")},
    {.key = "steered",
     .domain = domain::kFlag,
     .field = kField<&Creature::steered>,
     .meaning = msg("It goes only where the player steers it")},
    {.key = "sight",
     .domain = domain::integer(0, kMaxSight, msg("cells")),
     .field = kField<&Creature::sight>,
     .by_default = 20,
     .meaning = msg("How far away it senses food, danger and its own kind")},
    {.key = "fears",
     .domain = kSomeElements,
     .field = kField<&Creature::fears>,
     .by_default = kNoValue,
     .meaning = msg("What it flees from")},
    {.key = "shelters_from",
     .domain = kSomeElements,
     .field = kField<&Creature::shelters_from>,
     .by_default = kNoValue,
     .meaning = msg("What it seeks a roof from, when that is falling")},
    {.key = "eats",
     .domain = kSomeElements,
     .field = kField<&Creature::eats>,
     .by_default = kNoValue,
     .meaning = msg("Its food, which may be other creatures")},
    {.key = "starves",
     .domain = kLongTime,
     .field = kField<&Creature::starves>,
     .by_default = msg("never"),
     .meaning = msg("How long it lasts without any")},
    {.key = "bites",
     .domain = domain::integer(1, 16),
     .field = kField<&Creature::bites>,
     .by_default = 2,
     .meaning = msg("How many make up for that time")},
    {.key = "catches",
     .domain = domain::kChance,
     .field = kField<&Creature::catches>,
     .by_default = 1,
     .meaning = msg("The chance that a bite at another creature lands")},
    {.key = "chews",
     .domain = domain::kChance,
     .field = kField<&Creature::chews>,
     .by_default = 1,
     .meaning = msg("The chance that a bite uses up the cell")},
    {.key = "home",
     .domain = kSomeElements,
     .field = kField<&Creature::home>,
     .by_default = kNoValue,
     .meaning = msg("Where it goes when it is full")},
    {.key = "gives",
     .domain = domain::kElement,
     .field = kField<&Creature::gives>,
     .by_default = kNoValue,
     .meaning = msg("What it puts down when it is full, at its `home` if it has one")},
    {.key = "digs",
     .domain = kSomeElements,
     .field = kField<&Creature::digs>,
     .by_default = kNoValue,
     .meaning =
         msg("A crawler tunnels in these, and carries each grain out. Up to seven can be powders")},
    {.key = "lining",
     .domain = domain::kElement,
     .field = kField<&Creature::lining>,
     .by_default = kNoValue,
     .meaning = msg("What it turns the sides of a tunnel into")},
    {.key = "lifespan",
     .domain = kLongTime,
     .field = kField<&Creature::lifespan>,
     .by_default = msg("never"),
     .meaning = msg("When it dies of age")},
    {.key = "breeds",
     .domain = domain::kChance,
     .field = kField<&Creature::breeds>,
     .meaning = msg("The chance of a birth, four times a second, while it is grown and full")},
    {.key = "crowd",
     .domain = domain::integer(1, 255),
     .field = kField<&Creature::crowd>,
     .by_default = 4,
     .meaning = msg("It does not breed with so many of its kind in sight")},
    {.key = "amphibious",
     .domain = domain::kFlag,
     .field = kField<&Creature::amphibious>,
     .meaning = msg("It breathes in air and under any liquid, and can swim")},
    {.key = "endures",
     .domain = domain::integer(4, 10000, msg("steps")),
     .field = kField<&Creature::endures>,
     .by_default = 480,
     .meaning = msg("How long it lasts out of breath, or too hot or cold")},
    {.key = "coldest",
     .domain = domain::kTemperature,
     .field = kField<&Creature::coldest>,
     .by_default = -5,
     .meaning = msg("The least that it can bear")},
    {.key = "hottest",
     .domain = domain::kTemperature,
     .field = kField<&Creature::hottest>,
     .by_default = 55,
     .meaning = msg("The most that it can bear")},
    {.key = "remains",
     .domain = domain::kElement,
     .field = kField<&Creature::remains>,
     .by_default = "empty",
     .meaning = msg("What it becomes when it dies")},
};

constexpr Property kFigureRows[] = {
    {.key = "frames",
     .domain = {Domain::Kind::kNames, 0, 4},
     .field = kField<&Figure::frames>,
     .required = true,
     .meaning = msg("Pictures of it facing right, each as up to nine rows of up to nine marks, "
                    "with spaces between the rows. `#` is its own colour, a digit one of `colors`, "
                    "`*` what it carries, and `.` nothing")},
    {.key = "colors",
     .domain = {Domain::Kind::kColors},
     .field = kField<&Figure::colors>,
     .by_default = kNoValue,
     .meaning = msg("Numbered from 1")},
};

void store_creature(Value value, const Domain& domain, Destination destination) {
  store_member<&Element::creature>(value, domain, destination);
  std::get<Element*>(destination)->travels.reset();
}

bool can_be_drawn(const Element& e) {
  const auto is_mark = [&](char mark) {
    return mark == '#' || mark == '*' || mark == '.' ||
           (mark >= '1' && mark <= '9' && mark - '0' <= std::ssize(e.figure->colors));
  };
  for (std::string_view frame : e.figure->frames) {
    for (int rows = 1; !frame.empty(); ++rows) {
      const std::string_view row = take_until(frame, ' ');
      if (rows > kMaxFigureSide || row.size() > kMaxFigureSide ||
          !std::all_of(row.begin(), row.end(), is_mark))
        return false;
    }
  }
  return !e.figure->frames.empty();
}

std::string gait_sentence(const Creature& own, const Page& page) {
  const std::string through = page.names_in(own.through);
  switch (own.gait) {
    case Gait::kSwim:
      return tr("Swims in {elements}, and cannot breathe anywhere else.", through);
    case Gait::kBurrow:
      return tr("Burrows through {elements}.", through);
    case Gait::kFly:
      return tr("Flies, and perches when it is full.");
    case Gait::kCrawl:
      return tr("Crawls over floors, walls and ceilings.");
    case Gait::kHop:
      return tr("Hops about.");
    case Gait::kWalk:
      break;
  }
  return tr_plural("Walks, and climbs up to {count} cell.",
                   "Walks, and climbs up to {count} cells.", own.climbs);
}

void describe_creature(const Element& e, Page& page) {
  if (!e.creature) return;
  const Creature& own = *e.creature;
  const auto name = [&](const Selection& which, Message sentence) {
    if (const std::string names = page.names_in(which); !names.empty())
      page.does_first(tr(sentence, names));
  };
  if (own.breeds > 0) page.does_first(tr("Breeds when it is full and has room."));
  if (own.gives) page.does_first(tr("Gives {element} when it is full.", page.name(*own.gives)));
  name(own.home, msg("Goes home to {elements}."));
  name(own.shelters_from, msg("Shelters from falling {elements}."));
  name(own.fears, msg("Flees from {elements}."));
  name(own.eats, msg("Eats {elements}."));
  name(own.digs, msg("Digs in {elements}, and carries each grain out."));
  if (own.amphibious) page.does_first(tr("Lives in water as well as on land."));
  if (own.steered) page.does_first(tr("Goes where you steer it."));
  page.does_first(gait_sentence(own, page));
  page.turns_into(own.remains, msg("{element} out of breath, below {least} or above {most}."),
                  page.degrees(own.coldest), page.degrees(own.hottest));
  if (own.starves > 0) {
    page.turns_into(own.remains, msg("{element} after {seconds} s without food."),
                    own.starves / kStepsPerSecond);
  }
  if (own.lifespan > 0) {
    page.turns_into(own.remains, msg("{element} at an age of {seconds} s."),
                    own.lifespan / kStepsPerSecond);
  }
}

constexpr Property kAnimalRows[] = {
    {.key = "creature",
     .domain = domain::table([] { return Properties(kCreatureRows); }),
     .field = {store_creature, member_differs<&Element::creature>},
     .by_default = kNoValue,
     .meaning = msg("The powder is an animal. This takes the place of `travels`"),
     .scope = {kPowders, msg("a creature must be a powder")},
     .uses_cell_state = [](auto& e) { return e.creature.has_value(); },
     .describe = describe_creature,
     .origin = {[](auto& e, ElementId id) {
                  return e.creature && (e.creature->remains == id || e.creature->gives == id ||
                                        e.creature->lining == id);
                },
                msg("Left by {elements}.")}},
    {.key = "figure",
     .domain = domain::table([] { return Properties(kFigureRows); }),
     .field = kField<&Element::figure>,
     .by_default = msg("one cell"),
     .meaning = msg("How a creature is drawn. It stands on its one cell"),
     .needs = {[](auto& e, auto&) { return e.creature.has_value(); },
               msg(R"(it is no "creature")")},
     .constraint = {can_be_drawn,
                    msg("a figure needs frames of up to 9 rows, each of up to 9 of the marks "
                        "#, *, . and the numbers of its colors")}},
};

}  // namespace

Properties creature_properties() { return kAnimalRows; }

}  // namespace scree::detail
