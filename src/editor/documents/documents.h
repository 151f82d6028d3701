// Opening, saving and sharing worlds.
#pragma once

#include <string>
#include <string_view>

#include "editor/editor.h"
#include "scree/scene.h"

namespace scree::editor {

/// Gives the world that is now on screen its name, its words and its place.
void introduce(Session& session, const Opening& opening);

/// Each of these leaves the world on screen among the kept ones, and can be undone.
void open_world(Session& session, Opening opening);
/// One that the player chose, and so will look for among the recent ones.
void open_file(Session& session, Opening opening);
void open_built_in(Session& session, std::string_view name);
void new_world(Session& session, std::string_view size);
void clear_world(Session& session);
bool open_bytes(Session& session, std::string_view bytes, std::string_view file_name,
                std::string_view location);
bool open_kept_world(Session& session, std::string_view key, std::string_view bytes);
void fetch_world(Session& session, std::string_view key);

void undo_edit(Session& session);
void redo_edit(Session& session);

void save_world(Session& session, bool ask_where);
void world_saved(Session& session, std::string_view file_name, std::string_view location);
void rename_world(Session& session, std::string_view title);
void share_world(Session& session);
void export_scene(Session& session);
void export_pack(Session& session);

}  // namespace scree::editor
