#include "commands.h"
#include "terminal.h"

#ifdef SCREE_HAS_DESKTOP
#include "desktop/play.h"
#include "io/built_in_scenes.h"
#include "io/native/link.h"
#endif

namespace scree::cli {

#ifdef SCREE_HAS_DESKTOP

ExitStatus play(const Arguments& arguments) {
  const std::string name =
      arguments.world.empty() ? std::string(io::kWelcomeScene) : arguments.world;
  Result<Opened> opened = open_world(name, arguments);
  if (!opened) return fail(opened.error());
  const Caption& caption = opened->scene.caption;
  const bool from_file = !opened->foreign && !io::is_built_in_scene(name) && !io::is_link(name);
  const bool pack_file = arguments.pack && !detail::is_built_in_pack(*arguments.pack);
  const Status played = desktop::play({
      .world = std::move(opened->scene.world),
      .title = caption.title,
      .description = caption.hint.empty() ? caption.description : caption.hint,
      .world_file = from_file ? name : "",
      .pack_file = pack_file ? *arguments.pack : "",
      .execution = arguments.execution,
      .offer_resume = arguments.world.empty(),
      .paused = opened->foreign,
      .report = opened->report ? importers::describe(*opened->report) : "",
  });
  return played ? kDone : fail(played.error());
}

#else

ExitStatus play(const Arguments& /*arguments*/) {
  return fail({"this build has no window; `scree run` simulates without one"});
}

#endif

}  // namespace scree::cli
