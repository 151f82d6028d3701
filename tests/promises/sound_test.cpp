// The settings of sound, as they were first written.
#include <gtest/gtest.h>

#include "editor/settings.h"

namespace scree::test {
namespace {

TEST(SoundSettings, KeepTheirNames) {
  const editor::Settings settings = editor::Settings::parse("muted on\nvolume 35\n");
  EXPECT_TRUE(settings.muted);
  EXPECT_EQ(settings.volume, 35);
}

}  // namespace
}  // namespace scree::test
