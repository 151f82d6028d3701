#include "terminal.h"

#include <algorithm>
#include <cstdio>
#include <string>

#include "base/catalogue.h"
#include "base/text.h"
#include "platform/native/terminal.h"

namespace scree::cli {
namespace {

constexpr std::chrono::milliseconds kFirstBar{400};
constexpr std::chrono::milliseconds kNextBar{100};
constexpr int kBarWidth = 24;

std::string time_left(double seconds) {
  const auto whole = [](double number) {
    return std::to_string(static_cast<std::int64_t>(std::min(number, 1e9)) + 1);
  };
  if (seconds < 120) return whole(seconds) + " s";
  return seconds < 7200 ? whole(seconds / 60) + " min" : whole(seconds / 3600) + " h";
}

}  // namespace

void say(std::string_view line) { std::puts(printable(line).c_str()); }

void tell(std::string_view line) {
  std::fflush(stdout);  // Keeps the order where both streams go to one place.
  std::fprintf(stderr, "%s\n", printable(line).c_str());
}

ExitStatus fail(const Error& error) {
  tell(error.file.empty() ? "scree: " + error.describe() : error.describe());
  return kBadInput;
}

void warn(const std::vector<Error>& warnings) {
  for (Error warning : warnings) {
    warning.message = tr("warning: {message}", warning.message);
    tell(warning.describe());
  }
}

ProgressBar::ProgressBar(std::uint64_t total)
    : total_(total), terminal_(has_terminal()), start_(Clock::now()), next_(start_ + kFirstBar) {}

ProgressBar::~ProgressBar() {
  if (drawn_ > 0) std::fprintf(stderr, "\r%s\r", std::string(drawn_, ' ').c_str());
}

void ProgressBar::show(std::uint64_t done) {
  if (!terminal_ || Clock::now() < next_) return;
  next_ = Clock::now() + kNextBar;
  const double share = static_cast<double>(done) / static_cast<double>(total_);
  const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
  const auto filled = static_cast<std::size_t>(share * kBarWidth);
  std::string line = '[' + std::string(filled, '#') + std::string(kBarWidth - filled, '.') + "] " +
                     std::to_string(static_cast<int>(share * 100)) + "%  step " +
                     std::to_string(done) + " of " + std::to_string(total_) + "  " +
                     time_left(elapsed / share - elapsed) + " left";
  // A line that wrapped could not be written over.
  drawn_ = std::min(std::max(drawn_, line.size()), terminal_columns() - 1);
  line.resize(drawn_, ' ');
  std::fprintf(stderr, "\r%s", line.c_str());
}

}  // namespace scree::cli
