// What the editor gives a shell: a frame to draw, lists and a status to show, and requests.
// Any string may come from a stranger's file. Show it as plain text.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scree/geometry.h"
#include "scree/render.h"

namespace scree::editor {

/// A rectangle in view pixels.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
  bool operator==(const Box&) const = default;
};

/// A thin outline over the world. Give it a dark edge, so that it shows on anything.
struct Overlay {
  /// A line runs from (x, y) to (x + width, y + height). An area is filled, and has no edge.
  enum class Shape : std::uint32_t { kBox, kEllipse, kLine, kArea };
  Shape shape = Shape::kBox;
  Box box{};
  std::uint32_t color = 0;  ///< 0xAABBGGRR, not premultiplied.
  bool operator==(const Overlay&) const = default;
};

/// A label of the world's. Show it in the size of small text, light on dark.
struct Placard {
  std::string text{};
  Point at{};  ///< Its middle, in view pixels.
  bool operator==(const Placard&) const = default;
};

struct Frame {
  Image image{};              ///< The cells in view. When its size changes, all of it is dirty.
  std::vector<Rect> dirty{};  ///< The pixels that changed since the last frame.
  Box placement{};            ///< Where `image` goes, scaled by nearest neighbour.
  std::vector<Overlay> overlays{};
  std::vector<Placard> placards{};
  bool changed = false;  ///< False if all of this is as it was in the last frame.
};

enum class List : std::uint8_t {
  kCommands,  ///< All that needs no argument, in groups: menus, and the keys to rebind.
  kTools,     ///< The group "Tools" of the commands.
  kInHand,  ///< That one element. For any, the group is the category and `detail` the description.
  kQuickPalette,  ///< For the first screen: the elements with a number key, and the one in hand.
  kFound,  ///< The matches of the search, best first; without one, the category or all, in groups.
  kCategories,      ///< "All" comes first. Empty during a search, or with fewer than two.
  kRecentElements,  ///< Empty during a search.
  kElementPage,     ///< Of the one in hand: first the element, then a `label` for each fact.
  kSpeeds,
  kToolOptions,  ///< What goes with the tool in hand, if anything: colours, or else commands.
  kLegend,  ///< The colours of one of `kViews`, as evenly spaced stops, the lowest first; or empty.
  kGallery,     ///< Built-in scenes; `detail` says what to try. Each has a thumbnail.
  kWorldSizes,  ///< For the "new world" dialog.
  kKeptWorlds,  ///< One for each world, with a thumbnail. "kept" with its id shows more of it.
  kHelp,        ///< Every shortcut and gesture, in groups. `command` rebinds it, if it can be.
  kViews,       ///< The switches of the views that have a legend. Each `id` names an icon.
  kReport,  ///< Warnings, or what an import lost: sentences, and names with a count as `detail`.
  kPictureChoices,  ///< What the picture just opened can become. Each has a thumbnail.
  kKeptActions,     ///< For the world in the "kept" panel: its pin, and deleting it.
  kKeptVersions,    ///< That world's versions, newest first. Each has a thumbnail.
  kNewPacks,        ///< For the "new world" dialog: which elements it is to have. Often empty.
  /// The choices of each of the world's own settings, as a group. Show the `detail` of the one that
  /// is checked, or else of the first.
  kWorldSettings,
  kBrushSwitches,    ///< Of the group "Brush". "loose" is among them only if it bears on the hand.
  kFavourites,       ///< Empty during a search.
  kFavouriteSwitch,  ///< One item, for the element in hand.
  // The workshop's form has the items of these two, which are here for their thumbnails.
  kChamber,
  kShelf,
  kLessons,        ///< Like `kGallery`, in groups.
  kLessonActions,  ///< The buttons beside `Readout::lesson_text`.
};

/// One entry of a list. To choose it, call `Editor::run(command, argument)`.
struct Item {
  std::string id{};  ///< Unique in its list, and stable.
  std::string label{};
  std::string detail{};
  std::string group{};    ///< An id. The items of a group are adjacent, except in a palette.
  std::string heading{};  ///< The group's label.
  std::string keys{};     ///< Such as "Ctrl+Z"; may be empty.
  std::string command{};
  std::string argument{};
  std::optional<Color> color{};
  std::optional<bool> checked{};  ///< Absent unless it is a switch, or one choice of several.
  bool enabled = true;
};

/// What may change in any frame.
struct Readout {
  std::string title{};  ///< The world's name.
  bool unsaved = false;
  Size world_size{};
  bool paused = false;
  std::string speed{};     ///< Such as "2×".
  std::string pace{};      ///< "Paused", "At rest", or the steps a second as measured.
  int zoom_percent = 100;  ///< 100 is one pixel a cell.

  std::string tool{};    ///< The id of its command.
  std::string search{};  ///< What the palette is narrowed to.
  int brush_size = 0;    ///< Its width in cells, from 1 to `kMaxBrushSize`.
  std::string hover{};   ///< "Water · 20 °C"; empty off the world.
  std::string help{};    ///< One line on the controls of the tool in hand.
  std::string
      hint{};  ///< What to try in this scene. Empty once the player has begun, or watched a while.

  std::string notice{};  ///< A passing message; the editor clears it.
  bool notice_is_error = false;
  std::string offer{};       ///< "Go on with …?" Answer with "resume" or "dismiss".
  std::string kept_title{};  ///< Of the world in the "kept" panel. Change it with "kept_rename".

  /// The timeline, in steps from its oldest moment: a slider from 0 to `timeline_length`.
  int timeline_length = 0;
  int timeline_position = 0;
  std::string moment{};  ///< That position in words: "now", or "−1.5 s".

  bool recording = false;
  bool reduced_motion = false;
  int volume = 0;           ///< From 0 to `kMaxVolume`, muted or not.
  std::string rebinding{};  ///< The id of the command that waits for its new key: send any key.

  std::string workshop_error{};  ///< With its line. Empty while the text is the running pack.
  int workshop_error_line = 0;   ///< From 1; 0 if unknown.
  int workshop_line = 0;         ///< Where the table of its element was, as the text came up.

  std::string lesson_text{};    ///< What the pupil is to do. Show it clear of the world.
  std::string lesson_status{};  ///< How far they are.
  int lesson_done = 0;
  int lesson_steps = 0;  ///< 0 unless a lesson is under way, or has just been finished.

  bool operator==(const Readout&) const = default;
};

inline constexpr int kMaxVolume = 100;
inline constexpr int kMaxBrushSize = 200;
/// The stops of the wheel, the bracket keys and a slider.
inline constexpr std::array kBrushSizes{1,  2,  3,  5,  7,  9,   13,  17,
                                        23, 31, 41, 55, 75, 100, 140, kMaxBrushSize};
/// The largest world that a picture becomes. A shell need decode no more than this.
inline constexpr Size kMaxPictureSize{1920, 1080};

/// Bytes that need not be text. A browser is given them as they are, and not as a string.
using Binary = std::string;

/// Something that only a shell can do. If it fails, say why through `Editor::report_failure`.
struct Request {
  enum class Kind : std::uint8_t {
    /// Show panel `name`: "palette", "element", "gallery", "new", "recent", "workshop", "help",
    /// "settings", "report" or "picture". An empty name closes whichever is open.
    kShowPanel,
    kFullScreen,    ///< Enter it, or leave it.
    kChooseFile,    ///< Let the player choose a file, and pass it to `Editor::open`.
    kSave,          ///< Write the save `data` to `location`, or if that is empty ask where,
                    ///< suggesting `name`. Then call `Editor::saved`.
    kExport,        ///< Write `data` to a file, suggesting `name`.
    kScreenshot,    ///< Write `image` as a PNG, `scale` times as large, suggesting `name`.
    kRecordFrame,   ///< Add `image` to a GIF, for `kRecordingDelay`. All have one size and `scale`.
    kRecordEnd,     ///< Write that GIF, suggesting `name`.
    kShare,         ///< Offer a link that holds the save `data`. If it is too long: "share_failed".
    kShareElement,  ///< The same for the file of one element.
    kSpeak,         ///< Change to the language `name`, or if that is empty the system's.
    kStoreSettings,  ///< Keep the text `data` for `Options::settings`.
    kKeep,           ///< Store the save `data` and its `card` under the key `name`, atomically.
                     ///< Then pass the card to `Editor::list_kept`.
    kFetch,          ///< Pass the save under the key `name` to `Editor::open_kept`.
    kForget,         ///< Delete what is under the key `name`, if its card is as `expected`.
    kRelabel,  ///< Replace the card under the key `name`. It fails unless that is as `expected`.
  };
  Kind kind = Kind::kShowPanel;
  std::string name{};  ///< A key holds only ASCII letters, digits and "-".
  std::string location{};
  Binary data{};
  Binary card{};  ///< At most 60 KB, for `Editor::list_kept`.
  /// What the card, or for `kSave` the file at `location`, ends with unless something else has
  /// written it since. Such a file is not overwritten: ask where to save instead.
  Binary expected{};
  int ticket = 0;  ///< For `Editor::saved`.
  Image image{};
  int scale = 1;
};

/// How long each frame of a recording lasts, in hundredths of a second.
inline constexpr int kRecordingDelay = 5;

}  // namespace scree::editor
