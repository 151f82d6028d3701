// The colours that are one click away.
#pragma once

#include "base/catalogue.h"

namespace scree::editor {

struct Tint {
  Message name;
  const char* color;
};

inline constexpr Tint kTints[] = {
    {msg("Red"), "#e5484d"},    {msg("Orange"), "#f08a30"}, {msg("Yellow"), "#f5d547"},
    {msg("Green"), "#52b95f"},  {msg("Teal"), "#2fbfb0"},   {msg("Blue"), "#4583ee"},
    {msg("Purple"), "#9a66e8"}, {msg("Pink"), "#f08cc4"},   {msg("Brown"), "#8a5a38"},
    {msg("White"), "#f2f2f0"},  {msg("Grey"), "#8b9098"},   {msg("Black"), "#23242a"},
};

}  // namespace scree::editor
