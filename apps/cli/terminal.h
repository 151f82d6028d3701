// All that the program prints. Text from files and arguments cannot control the terminal.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>
#include <vector>

#include "arguments.h"
#include "scree/result.h"

namespace scree::cli {

/// One line on standard output.
void say(std::string_view line);
/// One line on standard error.
void tell(std::string_view line);

ExitStatus fail(const Error& error);
void warn(const std::vector<Error>& warnings);

/// A bar on standard error, if that is a terminal and the work lasts long enough to need one.
class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  /// Wipes the bar.
  ~ProgressBar();

  void show(std::uint64_t done);

 private:
  using Clock = std::chrono::steady_clock;

  std::uint64_t total_;
  bool terminal_;
  std::size_t drawn_ = 0;  ///< The length of what is on the line.
  Clock::time_point start_;
  Clock::time_point next_;
};

}  // namespace scree::cli
