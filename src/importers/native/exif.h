// Cameras store a picture as the sensor saw it, and note in Exif how to turn it.
#pragma once

#include <string_view>

#include "scree/render.h"

namespace scree::importers {

/// What makes a picture upright: first its rows become columns, then it is mirrored.
struct Orientation {
  bool transpose = false;
  bool mirror_x = false;
  bool mirror_y = false;
};

/// From the content of a JPEG's APP1 segment, which must start with "Exif".
Orientation read_orientation(std::string_view segment);

Image upright(const Image& image, Orientation orientation);

}  // namespace scree::importers
