#include "commands.h"
#include "terminal.h"

namespace scree::cli {

ExitStatus bench(const Arguments& /*arguments*/) { return fail({"this build has no benchmark"}); }

}  // namespace scree::cli
