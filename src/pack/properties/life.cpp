#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr std::string_view kTravelSides[] = {"anywhere", "up", "right", "down", "left"};

void store_heading(Value value, const Domain& domain, Destination destination) {
  const int choice = read_scalar(value, domain);
  if (choice > 0) std::get<Travel*>(destination)->toward = 2 * (choice - 1);
}

void store_distance(Value value, const Domain& domain, Destination destination) {
  Travel& travel = *std::get<Travel*>(destination);
  read_range(value, domain, travel.min_distance, travel.max_distance);
}

constexpr Property kTravelRows[] = {
    {.key = "through",
     .domain = {Domain::Kind::kSelectors, 0, 16},
     .field = kField<&Travel::through>,
     .required = true,
     .meaning = msg("What it can enter")},
    {.key = "toward",
     .domain = domain::choice(kTravelSides),
     .field = {store_heading},
     .by_default = "anywhere",
     .meaning = msg("The way that it heads")},
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&Travel::chance>,
     .by_default = 1,
     .meaning = msg("The chance of moving in a step")},
    {.key = "pace",
     .domain = domain::integer(1, kMaxDispersion - 1, msg("cells")),
     .field = kField<&Travel::pace>,
     .by_default = 1,
     .meaning = msg("How far it then goes")},
    {.key = "wander",
     .domain = domain::kChance,
     .field = kField<&Travel::wander>,
     .meaning = msg("The chance of turning, at each cell")},
    {.key = "distance",
     .domain = {Domain::Kind::kRange, 1, kMaxDistance, msg("cells")},
     .field = {store_distance},
     .by_default = msg("no end"),
     .meaning = msg("After so many cells, or when it is stuck, it becomes `ends_as`")},
    {.key = "branching",
     .domain = domain::kChance,
     .field = kField<&Travel::branching>,
     .meaning = msg("The chance of starting a shorter copy of itself, at each cell")},
    {.key = "ends_as",
     .domain = domain::kElement,
     .field = kField<&Travel::ends_as>,
     .by_default = "empty",
     .meaning = msg("What it becomes at the end of its way")},
};

Message heading_sentence(const Travel& travel) {
  if (!travel.toward) return msg("Makes its way through {elements}.");
  return by_side(kHeadings[*travel.toward], {msg("Makes its way upward through {elements}."),
                                             msg("Makes its way to the right through {elements}."),
                                             msg("Makes its way downward through {elements}."),
                                             msg("Makes its way to the left through {elements}.")});
}

void describe_travel(const Element& e, Page& page) {
  if (!e.travels) return;
  const Travel& travel = *e.travels;
  const int distance = travel.max_distance;
  if (distance > 0) page.turns_into(travel.ends_as, msg("{element} at the end of its way."));
  const std::string media =
      page.names_where([&](ElementId id, const Element&) -> bool { return travel.through[id]; });
  if (media.empty()) return;
  if (distance > 0 && travel.branching > 0) {
    page.does_first(tr_plural("Goes for up to {count} cell, and branches.",
                              "Goes for up to {count} cells, and branches.", distance));
  } else if (distance > 0) {
    page.does_first(
        tr_plural("Goes for up to {count} cell.", "Goes for up to {count} cells.", distance));
  } else if (travel.branching > 0) {
    page.does_first(tr("Branches as it goes."));
  }
  page.does_first(tr(heading_sentence(travel), media));
}

bool ends_as(const Element& e, ElementId id) {
  return e.travels && e.travels->max_distance > 0 && e.travels->ends_as == id;
}

void describe_copying(const Element& e, Page& page) {
  if (e.copies > 0) page.does(tr("Makes copies of the first powder, liquid or gas to touch it."));
}

constexpr Property kLifeRows[] = {
    {.key = "travels",
     .domain = domain::table([] { return Properties(kTravelRows); }),
     .field = kField<&Element::travels>,
     .by_default = kNoValue,
     .meaning = msg("It makes its own way, trading places with what it enters, or using that up if "
                    "it `leaves` a trail"),
     .uses_cell_state = [](auto& e) { return e.travels.has_value(); },
     .describe = describe_travel,
     .origin = {ends_as, msg("The end of the way of {elements}.")}},
    {.key = "copies",
     .domain = domain::kChance,
     .field = kField<&Element::copies>,
     .meaning = msg("A cloner: it learns the first powder, liquid or gas to touch it, and fills "
                    "each empty cell beside it with that"),
     .uses_cell_state = [](auto& e) { return e.copies > 0; },
     .describe = describe_copying},
};

}  // namespace

Properties life_properties() { return kLifeRows; }

}  // namespace scree::detail
