// SDL's keys in the editor's terms.
#pragma once

#include <SDL.h>

#include <string>

#include "editor/input/input.h"

namespace scree::desktop {

editor::Modifiers modifiers_of(Uint16 held);
/// The W3C's name for a key's place on the keyboard.
std::string code_of(SDL_Scancode place);
/// What a key types by itself in the player's layout; empty if nothing.
std::string character_of(SDL_Keycode key);

}  // namespace scree::desktop
