// What a lesson lets its pupil do.
#pragma once

#include <string_view>

#include "editor/outbox.h"
#include "grid/records/lesson.h"
#include "world/operations.h"

namespace scree::editor {

/// Cuts a stroke down to what is not locked. Returns false, saying why, if nothing may be done.
bool keep_to_limits(const detail::Lesson& lesson, const World& world, Operation& operation,
                    Outbox& outbox);

/// What no lock covers of some areas, each of one row or of one column.
Spans unlocked(Spans lines, const detail::Lesson& lesson);
bool is_locked(const detail::Lesson& lesson, Rect area);
bool allows_command(const detail::Lesson& lesson, std::string_view id);

}  // namespace scree::editor
