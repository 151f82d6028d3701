// Selecting, and the clipboard.
#pragma once

#include "world/stamp.h"

namespace scree::editor {

struct Session;

void select(Session& session, Rect area);
/// With nothing selected, these wait for the player to drag a box.
void copy_selection(Session& session);
void cut_selection(Session& session);
void delete_selection(Session& session);

void start_pasting(Session& session);
void paste_at(Session& session, Point middle);
/// Turns what is being pasted, or else the selection where it lies.
void turn_selection(Session& session, Turn how);

}  // namespace scree::editor
