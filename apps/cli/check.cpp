#include <fmt/core.h>

#include "commands.h"
#include "io/built_in_scenes.h"
#include "io/native/link.h"
#include "io/open.h"
#include "pack/cycles.h"
#include "pack/source.h"
#include "pack/warnings.h"
#include "scree/save.h"
#include "terminal.h"

namespace scree::cli {
namespace {

bool is_file_of(io::Format format, const std::string& name) {
  if (io::is_built_in_scene(name) || io::is_link(name)) return false;
  const Result<std::string> bytes = io::read_world_file(name);
  return bytes && io::identify(*bytes) == format;
}

/// What the file holds, in a few words.
Result<std::string> check_one(const std::string& name, const Arguments& arguments) {
  if (detail::is_built_in_pack(name) || is_file_of(io::Format::kPack, name)) {
    const Result<Pack> pack = Pack::load(name);
    if (!pack) return pack.error();
    warn(detail::find_warnings(*pack));
    warn(detail::find_cycles(pack->tables()));
    return fmt::format("a pack of {} element{}", pack->size() - 1, pack->size() == 2 ? "" : "s");
  }
  const Result<Opened> opened = open_world(name, arguments);
  if (!opened) return opened.error();
  const Scene& scene = opened->scene;
  // Those of a scene include its pack's, but a save comes with none.
  warn(scene.warnings.empty() ? detail::find_warnings(scene.world.pack()) : scene.warnings);
  // The pack in a save is past mending.
  if (is_file_of(io::Format::kScene, name)) warn(detail::find_cycles(scene.world.pack().tables()));
  const Size size = scene.world.size();
  const std::string& title = scene.caption.title;
  return fmt::format("a world of {}x{}{}{}", size.width, size.height,
                     title.empty() ? "" : " called \"" + title + '"',
                     opened->report ? ", from " + opened->report->game : "");
}

}  // namespace

ExitStatus check(const Arguments& arguments) {
  ExitStatus status = kDone;
  for (const std::string& name : arguments.names) {
    if (const Result<std::string> summary = check_one(name, arguments)) {
      say((io::is_link(name) ? "the link" : name) + ": ok, " + *summary);
    } else {
      status = fail(summary.error());
    }
  }
  return status;
}

}  // namespace scree::cli
