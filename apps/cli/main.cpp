#include <cstdio>
#include <exception>

#include "commands.h"
#include "platform/native/terminal.h"
#include "terminal.h"

namespace scree::cli {
namespace {

ExitStatus dispatch(std::vector<std::string> words) {
  const std::variant<Arguments, ExitStatus> parsed = parse_arguments(std::move(words));
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  const auto& arguments = std::get<Arguments>(parsed);
  switch (arguments.command) {
    case Command::kPlay:
      return play(arguments);
    case Command::kRun:
      return run(arguments);
    case Command::kBench:
      return bench(arguments);
    case Command::kElements:
      return list_elements(arguments);
    case Command::kScenes:
      return list_scenes(arguments);
    case Command::kCheck:
      return check(arguments);
  }
  return kBadUsage;
}

}  // namespace
}  // namespace scree::cli

int main(int argc, char** argv) {
  using namespace scree::cli;
  scree::prepare_output();
  try {
    const ExitStatus status = dispatch({argv + 1, argv + argc});
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      return fail({"cannot write to standard output"});
    }
    return status;
  } catch (const std::bad_alloc&) {
    std::fputs("scree: there is not enough memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "scree: %s\n", error.what());
  }
  return kBadInput;
}
