#include "editor/ui/lists.h"

#include <algorithm>

#include "base/annex.h"
#include "base/text.h"
#include "editor/documents/report.h"
#include "editor/documents/world_settings.h"
#include "editor/session.h"
#include "editor/ui/tints.h"
#include "grid/grid.h"
#include "io/built_in_scenes.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

struct GestureHelp {
  Message does;
  Message gesture;
};

constexpr GestureHelp kMouseHelp[] = {
    {msg("Paint"), msg("Left button")},
    {msg("Erase"), msg("Right button")},
    {msg("Size the brush"), msg("Wheel")},
    {msg("Draw a line"), msg("Shift+drag")},
    {msg("Draw a box"), msg("Ctrl+drag")},
    {msg("Flood fill"), msg("Ctrl+Shift+click")},
    {msg("Pick an element"), msg("Middle click")},
    {msg("Move the view"), msg("Middle drag")},
    {msg("Zoom"), msg("Ctrl+wheel")},
};
constexpr GestureHelp kTouchHelp[] = {{msg("Use the tool"), msg("One finger")},
                                      {msg("Move the view"), msg("Two fingers")},
                                      {msg("Zoom"), msg("Pinch")}};

struct WorldSize {
  Size size;
  Message name;
};
constexpr WorldSize kWorldSizes[] = {
    {{320, 180}, msg("Classic")},   {{640, 360}, msg("Roomy")}, {{1280, 720}, msg("Large")},
    {{1920, 1080}, msg("Full HD")}, {{3840, 2160}, msg("4K")},  {{8192, 8192}, msg("Vast")},
};

Item command_item(const Session& session, const CommandGroup& group, const Command& command) {
  Item item{.id = command.id,
            .label = tr(command.label_now != nullptr ? command.label_now(session) : command.label),
            .group = group.id,
            .heading = tr(group.label),
            .keys = session.bindings.first_key(command.id),
            .command = command.id};
  if (command.checked != nullptr) item.checked = command.checked(session, command.value);
  item.enabled = is_enabled(session, command);
  if (&group == command_groups().data()) item.detail = tr(kToolTable[command.value].help);
  return item;
}

std::vector<Item> command_items(const Session& session, std::span<const CommandGroup> groups) {
  std::vector<Item> items;
  for (const CommandGroup& group : groups) {
    if (!group.in_menus) continue;
    for (const Command& command : group.commands)
      items.push_back(command_item(session, group, command));
  }
  return items;
}

std::vector<Item> help_sheet(const Session& session) {
  std::vector<Item> items;
  const auto add_gestures = [&](const char* group, Message heading,
                                std::span<const GestureHelp> all) {
    for (const GestureHelp& help : all) {
      items.push_back({.id = join({group, "_", std::to_string(items.size())}),
                       .label = tr(help.does),
                       .group = group,
                       .heading = tr(heading),
                       .keys = tr(help.gesture)});
    }
  };
  add_gestures("mouse", msg("Mouse"), kMouseHelp);
  add_gestures("touch", msg("Touch"), kTouchHelp);
  const std::vector<ElementId> numbered = session.palette.numbered();
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      Item item = choice("rebind", command.id, tr(command.label));
      item.group = group.id;
      item.heading = tr(group.label);
      for (std::string_view keys = session.bindings.keys_of(command); !keys.empty();) {
        const std::string_view key = take_until(keys, ' ');
        item.keys = item.keys.empty() ? std::string(key) : tr("{key} or {other}", item.keys, key);
      }
      if (item.id.starts_with("slot_") && command.value <= static_cast<int>(numbered.size())) {
        item.label = local_name(session.workspace.pack(), numbered[command.value - 1]);
      }
      items.push_back(std::move(item));
    }
  }
  return items;
}

std::vector<Item> speeds(const Session& session) {
  std::vector<Item> items;
  for (int place = 0; place < int{kSpeedTable.size()}; ++place) {
    items.push_back(choice("speed", std::to_string(place), kSpeedTable[place].label));
    items.back().checked = place == session.playback.speed;
  }
  return items;
}

std::vector<Item> tints(const Session& session) {
  std::vector<Item> items;
  for (const Tint& tint : kTints) {
    items.push_back(choice("tint", tint.color, tr(tint.name)));
    items.back().color = parse_hex_color(tint.color);
    items.back().checked = items.back().color == session.hand.tint;
  }
  return items;
}

std::vector<Item> tool_options(const Session& session) {
  if (session.hand.tool() == Tool::kTint) return tints(session);
  std::vector<std::string_view> ids;
  if (session.hand.selection.floating) {
    ids = {"put_down", "flip_horizontal", "flip_vertical", "rotate", "cancel"};
  } else if (session.hand.tool() == Tool::kSelect) {
    ids = {"copy",          "cut",    "paste",  "flip_horizontal",
           "flip_vertical", "rotate", "delete", "shelve"};
  } else if (session.hand.tool() == Tool::kAdjust) {
    ids = {"setting_down", "setting_up", "rotate"};
  } else if (session.hand.could_turn(session.workspace.pack())) {
    ids = {"rotate"};
  }
  // These change what the tool does, so they show for as long as they are on.
  if (session.hand.spares_matter()) ids.emplace_back("spare_matter");
  if (session.hand.paints_loose(session.workspace.world())) ids.emplace_back("loose");
  std::vector<Item> items;
  if (ids.empty()) return items;
  const std::vector<Item> all = command_items(session, command_groups());
  for (const std::string_view id : ids) {
    items.push_back(
        *std::find_if(all.begin(), all.end(), [&](const Item& item) { return item.id == id; }));
  }
  return items;
}

std::vector<Item> brush_switches(const Session& session) {
  std::vector<Item> items = command_items(session, command_groups());
  const bool loose = session.hand.could_paint_loose(session.workspace.world());
  std::erase_if(items, [&](const Item& item) {
    return item.group != "brush" || !item.checked || (item.id == "loose" && !loose);
  });
  return items;
}

std::vector<Item> view_switches(const Session& session) {
  std::vector<Item> items = command_items(session, command_groups());
  // The first screen has no use for it.
  const bool has_circuit = session.workspace.world().grid().present().any(detail::kTerminal);
  std::erase_if(items, [&](const Item& item) {
    return (item.id == "view_circuit" && !has_circuit && item.checked == false) ||
           std::none_of(kViewTable.begin(), kViewTable.end(),
                        [&](const ViewInfo& view) { return item.id == view.id; });
  });
  return items;
}

std::vector<Item> scenes(bool lessons) {
  std::vector<Item> items;
  for (const BuiltInScene& scene : io::listed_scenes()) {
    const std::string_view folder = io::scene_folder(scene.name);
    if (folder == "benchmark" || folder.empty() == lessons) continue;
    Item& item = items.emplace_back(
        choice("scene", scene.name,
               scene.caption.title.empty() ? scene.name : tr_content(scene.caption.title)));
    item.detail = tr_content(scene.caption.description);
    if (!lessons) continue;
    item.group = folder == "puzzles" ? "puzzles" : "lessons";
    item.heading = folder == "puzzles" ? tr("Puzzles") : tr("Lessons");
  }
  return items;
}

/// About as many cells as the classic world, in the shape of the view.
Size size_to_fill(Rect view) {
  int scale = 1;
  while (std::int64_t{view.width / (scale + 1)} * (view.height / (scale + 1)) >= 320 * 180 * 3 / 4)
    ++scale;
  return {view.width / scale, view.height / scale};
}

std::vector<Item> world_sizes(const Session& session) {
  std::vector<Item> items;
  const auto offer = [&](Size size, Message name) {
    Item item =
        choice("new_world", join({std::to_string(size.width), "x", std::to_string(size.height)}),
               size_label(size));
    item.detail = tr(name);
    const bool listed = std::any_of(items.begin(), items.end(),
                                    [&](const Item& other) { return other.id == item.id; });
    if (!listed && std::int64_t{size.width} * size.height <= session.options.max_cells)
      items.push_back(std::move(item));
  };
  for (const WorldSize& each : kWorldSizes) offer(each.size, each.name);
  offer(size_to_fill(session.camera.free_area()), msg("The shape of this screen"));
  return items;
}

}  // namespace

SCREE_ANNEX(panel_list) std::vector<Item> list_for_panel(const Session& session, List which) {
  switch (which) {
    case List::kFound:
      return session.palette.found();
    case List::kCategories:
      return session.palette.categories();
    case List::kRecentElements:
      return session.palette.recent();
    case List::kFavourites:
      return session.palette.favourites();
    case List::kFavouriteSwitch:
      return {session.palette.favourite_switch()};
    case List::kElementPage:
      return session.palette.facts();
    case List::kGallery:
    case List::kLessons:
      return scenes(which == List::kLessons);
    case List::kWorldSizes:
      return world_sizes(session);
    case List::kKeptWorlds:
      return session.recent.cards();
    case List::kKeptActions:
      return session.recent.actions();
    case List::kKeptVersions:
      return session.recent.versions();
    case List::kNewPacks:
      return session.files.pack_choices();
    case List::kWorldSettings:
      return world_settings(session.workspace.world());
    case List::kBrushSwitches:
      return brush_switches(session);
    case List::kHelp:
      return help_sheet(session);
    case List::kReport:
      return report_lines(session.workspace.document().report);
    case List::kPictureChoices:
      return session.picture.choices();
    default:
      return {};
  }
}

std::vector<Item> list_of(const Session& session, List which) {
  switch (which) {
    case List::kCommands:
      return command_items(session, command_groups());
    case List::kQuickPalette:
      return session.palette.quick();
    case List::kSpeeds:
      return speeds(session);
    case List::kToolOptions:
      return tool_options(session);
    case List::kLegend:
      return session.appearance.view != nullptr
                 ? session.appearance.view->legend(session.appearance)
                 : std::vector<Item>{};
    case List::kViews:
      return view_switches(session);
    case List::kTools: {
      std::vector<Item> tools = command_items(session, command_groups().first(1));
      std::erase_if(tools, [](const Item& tool) { return !tool.enabled; });
      return tools;
    }
    case List::kLessonActions:
      return session.workspace.lesson() != nullptr ? session.tutor.actions() : std::vector<Item>{};
    case List::kInHand:
      return session.palette.in_hand();
    default:
      return list_for_panel(session, which);
  }
}

}  // namespace scree::editor
