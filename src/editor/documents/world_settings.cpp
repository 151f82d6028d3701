#include "editor/documents/world_settings.h"

#include <span>

#include "base/annex.h"
#include "base/catalogue.h"
#include "world/liquids.h"
#include "world/solids.h"
#include "world/time_of_day.h"

namespace scree::editor {
namespace {

struct WorldChoice {
  int value;  ///< Of its enum.
  std::string_view name;
  Message label;
  Message effect;
};

template <typename Enum>
constexpr WorldChoice option(Enum value, Message label, Message effect) {
  return {static_cast<int>(value), detail::name_of(value), label, effect};
}

struct WorldSetting {
  std::string_view id;  ///< Its command's too.
  Message heading;
  bool (*matters)(const detail::PackTables& pack);
  Message otherwise;
  int (*chosen)(const World& world);
  op::SetSetting (*change_to)(int choice);
  std::span<const WorldChoice> choices;
};

constexpr WorldChoice kTimeOfDayChoices[] = {
    option(TimeOfDay::kDay, msg("Day"), msg("A blue sky, with all in full light.")),
    option(TimeOfDay::kDusk, msg("Dusk"),
           msg("A dark sky against which fire shows, with all still in sight.")),
    option(TimeOfDay::kNight, msg("Night"),
           msg("All is dark, except where fire, lava or a lamp shines.")),
};
constexpr WorldChoice kLiquidsChoices[] = {
    option(Liquids::kFlowing, msg("Flowing"),
           msg("Liquids splash, make waves and carry things along, which can slow a very large "
               "world.")),
    option(Liquids::kQuick, msg("Quick"),
           msg("Liquids find their level without splashes or waves, which keeps a very large world "
               "fast.")),
};
constexpr WorldChoice kSolidsChoices[] = {
    option(Solids::kFall, msg("Fall"),
           msg("Solids that nothing holds fall, float and break. What you paint in mid-air is "
               "pinned there.")),
    option(Solids::kStay, msg("Stay"),
           msg("Solids stay where they are put, and have no pins or axles.")),
};

constexpr WorldSetting kWorldSettings[] = {
    {"time_of_day",
     msg("Time of day in this world"),
     [](const detail::PackTables&) { return true; },
     {},
     [](const World& world) { return static_cast<int>(world.time_of_day()); },
     [](int choice) { return op::SetSetting::to(static_cast<TimeOfDay>(choice)); },
     kTimeOfDayChoices},
    {"liquids", msg("Liquids in this world"), detail::has_liquid_that_flows,
     msg("None of this world's elements can splash or make waves, so there is nothing to choose."),
     [](const World& world) { return static_cast<int>(world.liquids()); },
     [](int choice) { return op::SetSetting::to(static_cast<Liquids>(choice)); }, kLiquidsChoices},
    {"solids", msg("Solids in this world"), detail::has_rigid_solid,
     msg("None of this world's solids can fall, so there is nothing to choose."),
     [](const World& world) { return static_cast<int>(world.solids()); },
     [](int choice) { return op::SetSetting::to(static_cast<Solids>(choice)); }, kSolidsChoices},
};

}  // namespace

std::vector<Item> world_settings(const World& world) {
  std::vector<Item> items;
  for (const WorldSetting& setting : kWorldSettings) {
    const bool matters = setting.matters(world.pack().tables());
    for (const WorldChoice& each : setting.choices) {
      Item& item = items.emplace_back(choice(setting.id, each.name, tr(each.label)));
      item.group = setting.id;
      item.heading = tr(setting.heading);
      item.detail = tr(matters ? each.effect : setting.otherwise);
      item.checked = matters && each.value == setting.chosen(world);
      item.enabled = matters;
    }
  }
  return items;
}

SCREE_ANNEX(choose_world_setting)
void choose_world_setting(Workspace& workspace, std::string_view id, std::string_view name) {
  for (const WorldSetting& setting : kWorldSettings) {
    if (setting.id != id || !setting.matters(workspace.pack().tables())) continue;
    for (const WorldChoice& each : setting.choices) {
      if (each.name != name || each.value == setting.chosen(workspace.world())) continue;
      workspace.begin_edit();
      workspace.apply(setting.change_to(each.value));
    }
  }
}

}  // namespace scree::editor
