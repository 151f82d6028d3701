// What comes from outside Scree: pictures, and the report on another game's save.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/output.h"

namespace scree::editor {

struct Session;

/// A picture that waits for the player to say what it is to become.
struct Picture {
  Image image{};
  std::string title{};
};

void offer_picture(Session& session, Image image, std::string_view file_name);
std::vector<Item> picture_choices(const Session& session);
Image preview_picture(const Session& session, std::string_view choice);
void use_picture(Session& session, std::string_view choice);

std::vector<Item> report_lines(const Session& session);

}  // namespace scree::editor
