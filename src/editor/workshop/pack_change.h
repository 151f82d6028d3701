// Giving the living world another pack.
#pragma once

#include "editor/documents/workspace.h"

namespace scree::editor {

bool same_rules(const Pack& a, const Pack& b);

/// A world matches elements by id, so retyping one would empty its cells with the first letter.
/// This keeps them, if that id is all that sets the packs' lists apart.
op::SetPack pack_change(const Pack& before, const Pack& after);

/// A pack that is about to take another's place, with the player's text laid over it too. It tells
/// them so, or why not.
Pack with_own_work(const Pack& before, const Pack& after, Outbox& outbox);

/// As one step of Undo, or else it says why not.
void change_pack(const Result<Pack>& pack, Workspace& workspace, Outbox& outbox);

/// A notice of the first warning that points at a line, or nothing if the pack has none.
std::string warning_notice(const Pack& pack);

}  // namespace scree::editor
