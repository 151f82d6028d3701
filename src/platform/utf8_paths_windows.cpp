// Our paths are UTF-8. Debian 12's MinGW widens a string to a `std::filesystem::path` by `mbrtowc`,
// which takes it for Latin-1, though it narrows one to UTF-8. The linker puts this in its place.
#ifdef SCREE_WRAPS_MBRTOWC
#include <windows.h>

#include <cwchar>

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name for it.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* bytes, std::size_t count,
                                      std::mbstate_t* state) {
  if (out == nullptr || bytes == nullptr || state == nullptr || count == 0) return 0;
  // A character of two units is handed out in two calls, and the last of its bytes with the second.
  if (*state != 0) {
    *out = static_cast<wchar_t>(*state);
    *state = 0;
    return 1;
  }
  for (int length = 1; length <= 4 && static_cast<std::size_t>(length) <= count; ++length) {
    wchar_t units[2] = {};
    const int made = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units, 2);
    if (made == 0) continue;
    *out = units[0];
    *state = units[1];
    return units[0] == 0 ? 0 : length - (made - 1);
  }
  *out = 0xFFFD;
  return 1;
}
#endif
