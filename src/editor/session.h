// All the state of one game. The files of this folder each work on a part of it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/autosave.h"
#include "editor/documents/imports.h"
#include "editor/editor.h"
#include "editor/input/pointer.h"
#include "editor/tools/drag.h"
#include "editor/tools/tools.h"
#include "editor/ui/palette.h"
#include "editor/ui/settings.h"
#include "editor/view/camera.h"
#include "editor/view/pace.h"
#include "editor/view/pictures.h"
#include "editor/view/screen.h"
#include "editor/view/views.h"
#include "editor/workshop/workshop.h"
#include "history/history.h"

namespace scree::editor {

/// What a world is called and where it is saved. Undoing New or Open brings this back too.
struct Document {
  int serial = 0;  ///< Tells the worlds of one session apart.
  Caption caption{};
  std::string location{};
  std::string hint{};  ///< Shown over the world until the player begins.
  double seconds_played = 0;
  std::string report{};  ///< The importer's, if it came from another game.
};

struct Notice {
  std::string text{};
  bool is_error = false;
  double seconds_left = 0;
};

struct Session {
  Session(Options given, World first);

  /// Starts an edit by the player: what follows, up to the next call, is one step of Undo.
  void begin_edit();
  /// Counts a change by the player as work that is not yet saved.
  void note_work();
  void apply(Operation operation);
  /// Brings all that depends on the world's size or pack in line with them.
  void follow_world();
  /// The player has gone to another moment of the world, unless `status` says why not.
  void arrive(const Status& status);

  void tell(std::string_view text);
  void complain(std::string_view text);
  void request(Request::Kind kind, std::string name = {}, std::string data = {});

  [[nodiscard]] double now() const { return options.clock ? options.clock() : 0; }
  [[nodiscard]] bool calm() const {
    return settings.reduced_motion.value_or(options.reduced_motion);
  }
  /// The whole world, as the player has chosen to see it.
  [[nodiscard]] View look() const;

  Options options;
  Settings settings;
  std::string stored_settings;

  World world;
  Pack pack;  ///< The world's, as of the last `follow_world`.
  History history;
  Document document;
  std::map<WorldId, Document> others;
  int documents = 0;  ///< How many have been opened.
  int edits = 0;
  int saved_edits = 0;  ///< The count at which the world was as its file has it.
  /// The document's serial and the count of edits when a shell was last asked to save.
  std::pair<int, int> saving{};

  bool paused = false;
  int speed = kNormalSpeed;
  Pace pace;
  bool was_idle = false;

  Hand hand;
  Drag drag;
  Pointers pointers;
  Camera camera;
  Screen screen;
  const ViewInfo* view = nullptr;  ///< Null while matter shows as itself.
  bool show_awake = false;

  Palette palette;
  Workshop workshop;
  Autosave autosave;
  Recording recording;
  Picture picture;
  Notice notice;
  std::string rebinding;  ///< The id of the command that takes the next key.

  std::uint32_t lists_revision = 1;
  std::vector<Request> requests;
};

}  // namespace scree::editor
