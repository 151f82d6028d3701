#include <windows.h>

#include "platform/native/terminal.h"

namespace scree {

bool has_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::size_t terminal_columns() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console) != 0
             ? console.dwSize.X
             : 80;
}

void prepare_output() { SetConsoleOutputCP(CP_UTF8); }

}  // namespace scree
