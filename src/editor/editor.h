// The game, without a window. Each frame a shell forwards its input, calls `advance`, draws `frame`
// and carries out `take_requests`.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/opening.h"
#include "editor/input/input.h"
#include "editor/options.h"
#include "editor/ui/form.h"
#include "editor/ui/output.h"
#include "scree/scene.h"
#include "scree/world.h"
#include "sound/cue.h"

namespace scree::editor {

struct Session;

class Editor {
 public:
  Editor(Options options, Opening first);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor();

  /// `density` is the number of view pixels to a point, by which marks and fingertips are sized.
  void resize(Size view, Insets insets = {}, double density = 1);
  void pointer(const PointerEvent& event);
  void wheel(const WheelEvent& event);
  /// Returns whether the key means anything. Hold keys back while the player types in a field.
  bool key(const KeyEvent& event);
  /// Only its `code` and `text` count.
  void key_up(const KeyEvent& event);
  /// Ends whatever is held down.
  void lose_focus();
  /// Tells of a click, a tap or a key, on the world or on a control. Sound waits for the first.
  void note_gesture();
  /// Whether a shell should have a device ready for sound.
  [[nodiscard]] bool wants_sound() const;

  /// Runs the command of an `Item`, or one of these, and returns whether it is known:
  ///   "element" ID       "search" TEXT      "take_found"       "brush_size" CELLS
  ///   "tint" #RRGGBB     "seek" POSITION    "new_world" WxH    "scene" NAME
  ///   "workshop_text" TOML (send every change)                 "workshop_add"
  ///   "form", "lab", "world" or "preferences" ID\nVALUE (see `Control`)
  ///   "rename" TITLE     "notice" TEXT      "resume"           "dismiss"       "share_failed"
  ///   "kept" KEY         "kept_rename" TITLE                   "export_save"
  ///   "liquids" flowing|quick               "solids" fall|stay
  ///   "time_of_day" day|dusk|night          "favourite" ID
  ///   "volume" PERCENT   "quiet" on|off (in another's page: muted, whatever the settings say)
  ///   "panel_changed" (send it whenever a panel opens or closes)
  bool run(std::string_view command, std::string_view argument = {});

  /// Lets `seconds` of real time pass. Time that a frame cannot make up is dropped. A shell that
  /// has a device gives a `cue`, to be filled with what was heard, and passes it to its mixer.
  void advance(double seconds, sound::Cue* cue = nullptr);
  /// Whether `advance` has nothing to do until the next input, so that a shell may sleep.
  [[nodiscard]] bool idle() const;
  /// Brings the picture up to date. Call it once for each frame shown.
  const Frame& frame();

  [[nodiscard]] Readout readout() const;
  [[nodiscard]] std::vector<Item> list(List which) const;
  /// Changes whenever any list or the workshop's text may have.
  [[nodiscard]] std::uint32_t lists_revision() const;
  /// The picture of an item of a list whose items have one, at most 160×90. It may take some
  /// milliseconds. Those of `kElementPage` and `kChamber` move: ask for them in each frame, unless
  /// motion is reduced.
  [[nodiscard]] Image thumbnail(List which, std::string_view id);
  /// The tables of the elements that the player is changing or adding.
  [[nodiscard]] const std::string& workshop_text() const;
  /// It changes with `lists_revision`.
  [[nodiscard]] Form form(FormId which) const;
  /// For a caret in the workshop's text, between all that is before it and the rest of its line.
  [[nodiscard]] Advice workshop_advice(std::string_view before, std::string_view after) const;
  [[nodiscard]] static std::vector<Token> highlight(std::string_view line);
  [[nodiscard]] std::vector<Request> take_requests();

  /// Opens a save, a scene or a pack, told apart by content. A refusal becomes a notice and leaves
  /// the world untouched. `location` is the shell's own name for where to save it again, if any.
  bool open(std::string_view bytes, std::string_view file_name, std::string_view location = {});
  /// The code that `Options::settings` names, or nothing for the system's.
  [[nodiscard]] static std::string language_in(std::string_view settings);
  /// Whether a pack is the file of one element, which `open` adds to the world's.
  [[nodiscard]] static bool is_one_element(std::string_view bytes);
  /// Opens a world that the shell has loaded itself.
  void open(Opening opening);
  /// Asks the player, in the "picture" panel, what a picture that the shell has decoded is to be.
  void open_picture(Image image, std::string_view file_name);
  /// Gives the world a pack that the shell has loaded itself, or shows why it could not.
  void use_pack(const Result<Pack>& pack);
  /// Answers `kSave`, unless the player cancelled or the write failed.
  /// A ticket of 0 stands for the latest.
  void saved(std::string_view file_name, std::string_view location, int ticket = 0);
  /// Answers `kFetch`.
  bool open_kept(std::string_view key, std::string_view bytes);
  /// Tells of what any session has stored. Call it for each key at the start, whenever the
  /// "recent" or the "workshop" panel opens, and after each `kKeep` that succeeded.
  void list_kept(std::string_view key, std::string_view card);
  /// Tells that the store no longer has a key that was listed: another window has deleted it.
  void unlist_kept(std::string_view key);
  /// Requests a `kKeep` now if anything changed: on exit, and when a tab is hidden.
  void flush();
  /// Shows why a request failed, after words that say which. After a failed `kKeep` the editor
  /// tries again later.
  void report_failure(Request::Kind kind, std::string_view why);

  [[nodiscard]] const World& world() const;
  /// The middle of a cell, in view pixels.
  [[nodiscard]] Point view_position(Point cell) const;

 private:
  std::unique_ptr<Session> session_;
};

}  // namespace scree::editor
