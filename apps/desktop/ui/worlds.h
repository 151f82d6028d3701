// The dialogs in which a world is chosen: from the gallery, from the kept ones, or a new one.
#pragma once

#include <string>

#include "desktop/ui/model.h"

namespace scree::desktop {

/// A card with a thumbnail for each item.
void draw_cards(Model& model, List which);
void draw_recent_worlds(Model& model);
/// `title` is the world's name while it is being typed.
void draw_kept_world(Model& model, std::string& title);
void draw_new_world(Model& model, std::string& custom_size);
void draw_picture_choices(Model& model);

}  // namespace scree::desktop
