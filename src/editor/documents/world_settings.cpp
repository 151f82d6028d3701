#include "editor/documents/world_settings.h"

#include "base/catalogue.h"
#include "world/liquids.h"
#include "world/solids.h"

namespace scree::editor {
namespace {

struct WorldChoice {
  std::string_view name;
  Message label;
  Message effect;
};

struct WorldSetting {
  std::string_view id;  ///< Its command's too.
  Message heading;
  bool (*matters)(const detail::PackTables& pack);
  Message otherwise;
  int (*chosen)(const World& world);
  op::SetSetting (*change_to)(int choice);
  std::array<WorldChoice, 2> choices;  ///< In the order of its enum.
};

constexpr WorldSetting kWorldSettings[] = {
    {"liquids",
     msg("Liquids in this world"),
     detail::has_liquid_that_flows,
     msg("None of this world's elements can splash or make waves, so there is nothing to choose."),
     [](const World& world) { return static_cast<int>(world.liquids()); },
     [](int choice) { return op::SetSetting::to(static_cast<Liquids>(choice)); },
     {{{detail::name_of(Liquids::kFlowing), msg("Flowing"),
        msg("Liquids splash, make waves and carry things along, which can slow a very large "
            "world.")},
       {detail::name_of(Liquids::kQuick), msg("Quick"),
        msg("Liquids find their level without splashes or waves, which keeps a very large world "
            "fast.")}}}},
    {"solids",
     msg("Solids in this world"),
     detail::has_rigid_solid,
     msg("None of this world's solids can fall, so there is nothing to choose."),
     [](const World& world) { return static_cast<int>(world.solids()); },
     [](int choice) { return op::SetSetting::to(static_cast<Solids>(choice)); },
     {{{detail::name_of(Solids::kFall), msg("Fall"),
        msg("Solids that nothing holds fall, float and break. What you paint in mid-air is "
            "pinned there.")},
       {detail::name_of(Solids::kStay), msg("Stay"),
        msg("Solids stay where they are put, and have no pins or axles.")}}}},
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
      item.checked = matters && &each == &setting.choices[setting.chosen(world)];
      item.enabled = matters;
    }
  }
  return items;
}

void choose_world_setting(Workspace& workspace, std::string_view id, std::string_view name) {
  for (const WorldSetting& setting : kWorldSettings) {
    if (setting.id != id || !setting.matters(workspace.pack().tables())) continue;
    const int other = 1 - setting.chosen(workspace.world());
    if (setting.choices[other].name != name) continue;
    workspace.begin_edit();
    workspace.apply(setting.change_to(other));
  }
}

}  // namespace scree::editor
