#pragma once
#include <cstdlib>
#define TUNE(type, name, value) inline const type name = std::getenv(#name) ? static_cast<type>(std::atof(std::getenv(#name))) : static_cast<type>(value)
