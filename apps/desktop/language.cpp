#include "desktop/language.h"

#include <SDL.h>

#include <string>

#include "base/catalogue.h"
#include "base/embedded.h"
#include "base/languages.h"
#include "base/text.h"
#include "platform/disk.h"

namespace scree::desktop {
namespace {

std::string system_languages() {
  std::string list;
  SDL_Locale* const locales = SDL_GetPreferredLocales();
  for (const SDL_Locale* one = locales; one != nullptr && one->language != nullptr; ++one)
    list += join({one->language, "_", one->country != nullptr ? one->country : "", ","});
  SDL_free(locales);
  return list;
}

std::string_view catalogue_of(const Language& language) {
  for (const detail::EmbeddedFile& file : detail::embedded_catalogues()) {
    if (file.name == language.code) return file.text;
  }
  return {};
}

}  // namespace

Status speak(std::string_view code) {
  const Language& language = best_language(code.empty() ? system_languages() : code);
  if (language.code == "zh_CN" && fallback_font().empty())
    return Error{tr("it needs a font with Chinese characters, such as fonts-droid-fallback")};
  return use_language(language, catalogue_of(language));
}

std::string_view catalogue_in_use() { return catalogue_of(current_language()); }

std::string_view fallback_font() {
  constexpr std::size_t kLargestFont = std::size_t{32} << 20;
  static const std::string kFont = [] {
    for (const char* path :
         {"/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
          "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "C:/Windows/Fonts/msyh.ttc"}) {
      if (Result<std::string> bytes = read_file(path, kLargestFont)) return *std::move(bytes);
    }
    return std::string();
  }();
  return kFont;
}

}  // namespace scree::desktop
