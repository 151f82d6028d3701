// Time: running, pausing and rewinding.
#pragma once

namespace scree::editor {

struct Session;

/// Takes the steps that fall due in `seconds`, as far as the frame has time for them.
void play(Session& session, double seconds);
/// Each of these pauses the game.
void step_once(Session& session);
void seek_to(Session& session, int position);
void seek_by(Session& session, int ticks);

}  // namespace scree::editor
