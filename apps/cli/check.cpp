#include <fmt/core.h>

#include "base/catalogue.h"
#include "commands.h"
#include "io/built_in_scenes.h"
#include "io/native/link.h"
#include "io/open.h"
#include "pack/source.h"
#include "pack/warnings.h"
#include "scree/save.h"
#include "terminal.h"

namespace scree::cli {
namespace {

void warn_about(const Pack& pack) {
  for (Error warning : detail::find_warnings(pack)) {
    warning.message = tr("warning: {message}", warning.message);
    tell(warning.describe());
  }
}

bool is_pack(const std::string& name) {
  if (detail::is_built_in_pack(name)) return true;
  if (io::is_built_in_scene(name) || io::is_link(name)) return false;
  const Result<std::string> bytes = io::read_world_file(name);
  return bytes && io::identify(*bytes) == io::Format::kPack;
}

/// What the file holds, in a few words.
Result<std::string> check_one(const std::string& name, const Arguments& arguments) {
  if (is_pack(name)) {
    const Result<Pack> pack = Pack::load(name);
    if (!pack) return pack.error();
    warn_about(*pack);
    return fmt::format("a pack of {} element{}", pack->size() - 1, pack->size() == 2 ? "" : "s");
  }
  const Result<Opened> opened = open_world(name, arguments);
  if (!opened) return opened.error();
  const Scene& scene = opened->scene;
  warn_about(scene.world.pack());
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
