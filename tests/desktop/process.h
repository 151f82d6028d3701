// Other programs, as the window tests need them.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace scree::desktop_test {

using Words = std::vector<std::string>;

/// Polls until `condition` holds. It gives up only after far longer than a busy machine needs.
bool eventually(const std::function<bool()>& condition);

/// A running program, which is ended with this object or with the test.
class Process {
 public:
  explicit Process(Words command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] int id() const { return id_; }
  /// Its standard output, up to the end or to `delimiter`.
  [[nodiscard]] std::string read(char delimiter = '\0') const;
  /// Sends a signal, or none if 0, and returns the exit status; -1 if the program was killed.
  int end(int signal);

 private:
  int id_ = 0;
  int output_ = -1;
};

/// Runs a program to its end, and returns its standard output.
std::string output_of(Words command);

}  // namespace scree::desktop_test
