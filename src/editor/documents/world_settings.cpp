#include "editor/documents/world_settings.h"

#include "base/catalogue.h"
#include "world/liquids.h"

namespace scree::editor {
namespace {

struct LiquidsChoice {
  Liquids liquids;
  Message label;
  Message effect;
};

constexpr LiquidsChoice kLiquidsChoices[] = {
    {Liquids::kFlowing, msg("Flowing"),
     msg("Liquids splash, make waves and carry things along, which can slow a very large world.")},
    {Liquids::kQuick, msg("Quick"),
     msg("Liquids find their level without splashes or waves, which keeps a very large world "
         "fast.")},
};

}  // namespace

std::vector<Item> world_settings(const World& world) {
  const bool matters = detail::has_liquid_that_flows(world.pack().tables());
  std::vector<Item> items;
  for (const LiquidsChoice& each : kLiquidsChoices) {
    Item& item =
        items.emplace_back(choice("liquids", detail::name_of(each.liquids), tr(each.label)));
    item.group = "liquids";
    item.heading = tr("Liquids in this world");
    item.detail =
        matters ? tr(each.effect)
                : tr("None of this world's elements can splash or make waves, so there is nothing "
                     "to choose.");
    item.checked = matters && world.liquids() == each.liquids;
    item.enabled = matters;
  }
  return items;
}

void choose_liquids(Workspace& workspace, std::string_view name) {
  if (!detail::has_liquid_that_flows(workspace.pack().tables())) return;
  for (const LiquidsChoice& each : kLiquidsChoices) {
    if (detail::name_of(each.liquids) != name || each.liquids == workspace.world().liquids())
      continue;
    workspace.begin_edit();
    workspace.apply(op::SetSetting::to(each.liquids));
  }
}

}  // namespace scree::editor
