// The page on which a teacher writes the world's lesson.
#pragma once

#include "editor/lab/lab.h"
#include "editor/lessons/tutor.h"
#include "editor/ui/form_builder.h"

namespace scree::editor {

struct LessonDesk {
  Workspace& workspace;
  Lab& lab;
  Tutor& tutor;
  Hand& hand;
  Outbox& outbox;
  std::string_view control;  ///< The one that is being used.
};

void lesson_rows(FormBuilder& out, const LessonDesk& desk);

}  // namespace scree::editor
