#include <filesystem>
#include <utility>

#include "commands.h"
#include "terminal.h"

#ifdef SCREE_HAS_DESKTOP
#include "desktop/play.h"
#include "io/built_in_scenes.h"
#include "io/native/link.h"
#include "pack/source.h"
#endif

namespace scree::cli {

#ifdef SCREE_HAS_DESKTOP

namespace {

editor::Opening opening_of(Opened opened, const std::string& world) {
  using Origin = editor::Opening::Origin;
  editor::Opening opening{std::move(opened.scene)};
  if (world.empty() || io::is_built_in_scene(world)) {
    opening.origin = world.empty() ? Origin::kUnasked : Origin::kBuiltIn;
    return opening;
  }
  std::error_code ignored;
  if (opened.foreign) opening.origin = Origin::kForeign;
  if (!io::is_link(world)) opening.file_name = world;
  opening.checksum = opened.checksum;
  if (!opened.checksum.empty())
    opening.location = std::filesystem::absolute(world, ignored).string();
  if (opened.report) opening.report = importers::describe(*opened.report);
  return opening;
}

}  // namespace

ExitStatus play(const Arguments& arguments) {
  const std::string& world = arguments.world;
  Result<Opened> opened =
      open_world(world.empty() ? std::string(io::kWelcomeScene) : world, arguments);
  if (!opened) return fail(opened.error());
  warn_of_idle_flags(arguments, opened->scene.world.pack());
  const bool pack_file = arguments.pack && !detail::is_built_in_pack(*arguments.pack);
  const Status played = desktop::play({.opening = opening_of(*std::move(opened), world),
                                       .pack_file = pack_file ? *arguments.pack : "",
                                       .execution = arguments.execution,
                                       .language = arguments.language.value_or("")});
  return played ? kDone : fail(played.error());
}

#else

ExitStatus play(const Arguments& /*arguments*/) {
  return fail({"this build has no window; `scree run` simulates without one"});
}

#endif

}  // namespace scree::cli
