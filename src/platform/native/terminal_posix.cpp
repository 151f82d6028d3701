#include "platform/native/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

namespace scree {

bool has_terminal() { return isatty(STDERR_FILENO) != 0; }

std::size_t terminal_columns() {
  winsize window{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
}

// A limit on the size of files is then a failed write with a message, like a full disk.
void prepare_output() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace scree
