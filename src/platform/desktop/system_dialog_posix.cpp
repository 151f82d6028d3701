#include "platform/desktop/system_dialog.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace scree {
namespace {

using CommandLine = std::vector<std::string>;

// Best first. `start` is absolute, so it cannot be taken for an option.
std::array<CommandLine, 2> dialog_commands(const std::string& title, const Path& start,
                                           bool saving) {
  CommandLine zenity{"zenity", "--file-selection", "--title=" + title,
                     "--filename=" + (saving ? start : start / "").string()};
  if (saving) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
  const CommandLine kdialog{"kdialog", "--title", title,
                            saving ? "--getsavefilename" : "--getopenfilename", start.string()};
  const char* desktop = std::getenv("XDG_CURRENT_DESKTOP");
  if (desktop != nullptr && std::string_view(desktop).find("KDE") != std::string_view::npos) {
    return {kdialog, zenity};
  }
  return {zenity, kdialog};
}

// Returns the process, or 0 if the program is not there.
pid_t spawn(CommandLine& command, int output) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? process : 0;
}

}  // namespace

std::unique_ptr<SystemDialog> SystemDialog::open(const std::string& title, const Path& start,
                                                 bool saving) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return nullptr;
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  pid_t process = 0;
  for (CommandLine& command : dialog_commands(title, start, saving)) {
    if (process == 0) process = spawn(command, ends[1]);
  }
  close(ends[1]);
  std::unique_ptr<SystemDialog> dialog(new SystemDialog(process, ends[0]));
  return process != 0 ? std::move(dialog) : nullptr;
}

SystemDialog::~SystemDialog() {
  if (process_ != 0) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  close(pipe_);
}

SystemDialog::State SystemDialog::poll() {
  int status = 0;
  const pid_t ended = waitpid(process_, &status, WNOHANG);
  if (ended == 0) return State::kOpen;
  process_ = 0;

  // A path is far shorter than what a pipe holds, so it is all there by now.
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(pipe_, block.data(), block.size())) > 0;) {
    output_.append(block.data(), static_cast<std::size_t>(count));
  }
  if (ended < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1) return State::kFailed;
  return WEXITSTATUS(status) == 0 && !chosen().empty() ? State::kChosen : State::kCancelled;
}

Path SystemDialog::chosen() const {
  return output_.substr(0, output_.size() - (output_.ends_with('\n') ? 1 : 0));
}

}  // namespace scree
