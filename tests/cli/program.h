// Runs the real program, as a script would.
#pragma once

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "importers/native/codecs.h"
#include "support/scratch.h"

namespace scree::test {

using nlohmann::json;

inline constexpr const char* kCup = R"(pack = "classic"
legend = { s = "sand", "#" = "stone" }
map = '''
..s..
.....
.#.#.
.###.
'''
)";

class Program : public testing::Test {
 protected:
  Program() { folder_.write("cup.toml", kCup); }

  /// Starts it in the test's folder, with standard error going to `error_file`.
  pid_t start(std::vector<std::string> words, const std::string& error_file = "err.txt") {
    words.insert(words.begin(), SCREE_PROGRAM);
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start a process");
    if (child > 0) return child;
    const auto redirect = [](const char* file, int stream) {
      const int opened = open(file, O_WRONLY | O_CREAT | O_TRUNC, 0666);
      return opened >= 0 && dup2(opened, stream) == stream;
    };
    if (chdir(folder_.path().c_str()) == 0 && redirect("out.txt", STDOUT_FILENO) &&
        redirect(error_file.c_str(), STDERR_FILENO)) {
      execv(argv[0], argv.data());
    }
    _exit(127);
  }

  int scree(const std::vector<std::string>& words) {
    int status = 0;
    waitpid(start(words), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  json report(std::vector<std::string> words) {
    words.emplace_back("--json");
    EXPECT_EQ(scree(words), 0) << err();
    return json::parse(out());
  }

  [[nodiscard]] std::string out() const { return folder_.read("out.txt"); }
  [[nodiscard]] std::string err() const { return folder_.read("err.txt"); }

  [[nodiscard]] Image image(const std::string& file) const {
    return value_of(importers::decode_png(folder_.read(file), {4000, 4000}));
  }

  Scratch folder_;
};

}  // namespace scree::test
