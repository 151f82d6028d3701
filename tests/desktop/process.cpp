#include "desktop/process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <utility>

namespace scree::desktop_test {

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  return true;
}

Process::Process(Words command) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("no process");
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(ends[1], STDOUT_FILENO);
    execvp(arguments[0], arguments.data());
    _exit(127);
  }
  close(ends[1]);
  output_ = ends[0];
}

Process::~Process() {
  end(SIGTERM);
  close(output_);
}

std::string Process::read(char delimiter) const {
  std::string text;
  for (char next = 0; ::read(output_, &next, 1) == 1 && next != delimiter;) text += next;
  return text;
}

int Process::end(int signal) {
  const int id = std::exchange(id_, 0);
  if (id == 0) return -1;
  kill(id, signal);
  int status = 0;
  if (!eventually([&] { return waitpid(id, &status, WNOHANG) != 0; })) {
    kill(id, SIGKILL);
    waitpid(id, &status, 0);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::string output_of(Words command) { return Process(std::move(command)).read(); }

}  // namespace scree::desktop_test
