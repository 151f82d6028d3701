#include "editor/ui/lists.h"

#include <algorithm>

#include "base/text.h"
#include "editor/input/bindings.h"
#include "editor/session.h"
#include "editor/text.h"
#include "io/built_in_scenes.h"

namespace scree::editor {
namespace {

struct Words {
  const char* label;
  const char* text;
};

constexpr Words kMouseHelp[] = {
    {"Paint", "Left button"},
    {"Erase", "Right button"},
    {"Size the brush", "Wheel"},
    {"Draw a line", "Shift+drag"},
    {"Draw a box", "Ctrl+drag"},
    {"Flood fill", "Ctrl+Shift+click"},
    {"Pick an element", "Middle click"},
    {"Move the view", "Middle drag"},
    {"Zoom", "Ctrl+wheel"},
};
constexpr Words kTouchHelp[] = {
    {"Use the tool", "One finger"}, {"Move the view", "Two fingers"}, {"Zoom", "Pinch"}};

constexpr Words kTintColors[] = {
    {"Red", "#e5484d"},   {"Orange", "#f08a30"}, {"Yellow", "#f5d547"}, {"Green", "#52b95f"},
    {"Teal", "#2fbfb0"},  {"Blue", "#4583ee"},   {"Violet", "#9a66e8"}, {"Pink", "#f08cc4"},
    {"Brown", "#8a5a38"}, {"White", "#f2f2f0"},  {"Grey", "#8b9098"},   {"Black", "#23242a"},
};

struct WorldSize {
  Size size;
  const char* name;
};
constexpr WorldSize kWorldSizes[] = {
    {{320, 180}, "Classic"},   {{640, 360}, "Roomy"}, {{1280, 720}, "Large"},
    {{1920, 1080}, "Full HD"}, {{3840, 2160}, "4K"},  {{8192, 8192}, "Vast"},
};

Item command_item(const Session& session, const CommandGroup& group, const Command& command) {
  Item item{.id = command.id,
            .label = command.label,
            .group = group.id,
            .heading = group.label,
            .keys = first_key(session, command.id),
            .command = command.id};
  if (command.checked != nullptr) item.checked = command.checked(session, command.value);
  item.enabled = command.enabled == nullptr || command.enabled(session);
  if (&group == command_groups().data()) item.detail = kToolTable[command.value].help;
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
  const auto add_gestures = [&](const char* group, std::span<const Words> gestures) {
    for (const Words& gesture : gestures) {
      items.push_back({.id = gesture.text,
                       .label = gesture.label,
                       .group = lower_case(group),
                       .heading = group,
                       .keys = gesture.text});
    }
  };
  add_gestures("Mouse", kMouseHelp);
  add_gestures("Touch", kTouchHelp);
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      Item item = choice("rebind", command.id, command.label);
      item.group = group.id;
      item.heading = group.label;
      for (std::string_view keys = keys_of(session, command); !keys.empty();) {
        item.keys += join({item.keys.empty() ? "" : " or ", take_until(keys, ' ')});
      }
      if (item.id.starts_with("slot_") && command.value < session.pack.size()) {
        item.label = session.pack.info(static_cast<ElementId>(command.value)).name;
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
    items.back().checked = place == session.speed;
  }
  return items;
}

std::vector<Item> tints(const Session& session) {
  std::vector<Item> items;
  for (const Words& tint : kTintColors) {
    items.push_back(choice("tint", tint.text, tint.label));
    items.back().color = parse_hex_color(tint.text);
    items.back().checked = items.back().color == session.hand.tint;
  }
  return items;
}

std::vector<Item> tool_options(const Session& session) {
  if (session.hand.tool == Tool::kTint) return tints(session);
  std::vector<Item> items;
  if (session.hand.tool != Tool::kSelect) return items;
  const std::vector<Item> all = command_items(session, command_groups());
  for (const std::string_view id :
       {"copy", "cut", "paste", "flip_horizontal", "flip_vertical", "rotate", "delete"}) {
    items.push_back(
        *std::find_if(all.begin(), all.end(), [&](const Item& item) { return item.id == id; }));
  }
  return items;
}

std::vector<Item> view_switches(const Session& session) {
  std::vector<Item> items = command_items(session, command_groups());
  std::erase_if(items, [](const Item& item) {
    return std::none_of(kViewTable.begin(), kViewTable.end(),
                        [&](const ViewInfo& view) { return item.id == view.id; });
  });
  return items;
}

std::vector<Item> gallery() {
  // Listing them reads every scene.
  static const std::vector<BuiltInScene> scenes = built_in_scenes();
  std::vector<Item> items;
  for (const BuiltInScene& scene : scenes) {
    if (io::is_benchmark_scene(scene.name)) continue;
    items.push_back(choice("scene", scene.name,
                           scene.caption.title.empty() ? scene.name : scene.caption.title));
    items.back().detail = scene.caption.description;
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
  const auto offer = [&](Size size, const char* name) {
    Item item =
        choice("new_world", join({std::to_string(size.width), "x", std::to_string(size.height)}),
               size_label(size.width, size.height));
    item.detail = name;
    const bool listed = std::any_of(items.begin(), items.end(),
                                    [&](const Item& other) { return other.id == item.id; });
    if (!listed && std::int64_t{size.width} * size.height <= session.options.max_cells)
      items.push_back(std::move(item));
  };
  for (const WorldSize& each : kWorldSizes) offer(each.size, each.name);
  offer(size_to_fill(session.camera.free_area()), "The shape of this screen");
  return items;
}

}  // namespace

Item choice(std::string_view command, std::string_view argument, std::string_view label) {
  return {.id = std::string(argument),
          .label = std::string(label),
          .command = std::string(command),
          .argument = std::string(argument)};
}

std::vector<Item> list_of(const Session& session, List which) {
  switch (which) {
    case List::kCommands:
      return command_items(session, command_groups());
    case List::kTools:
      return command_items(session, command_groups().first(1));
    case List::kInHand:
      return element_in_hand(session);
    case List::kQuickPalette:
      return quick_elements(session);
    case List::kFound:
      return found_elements(session);
    case List::kCategories:
      return categories(session);
    case List::kRecentElements:
      return recent_elements(session);
    case List::kElementPage:
      return element_facts(session);
    case List::kSpeeds:
      return speeds(session);
    case List::kToolOptions:
      return tool_options(session);
    case List::kLegend:
      return session.view != nullptr ? session.view->legend() : std::vector<Item>{};
    case List::kGallery:
      return gallery();
    case List::kWorldSizes:
      return world_sizes(session);
    case List::kKeptWorlds:
      return kept_worlds(session);
    case List::kHelp:
      return help_sheet(session);
    case List::kViews:
      return view_switches(session);
    case List::kReport:
      return report_lines(session);
    case List::kPictureChoices:
      return picture_choices(session);
  }
  return {};
}

}  // namespace scree::editor
