#include "desktop/ui/theme.h"

#include <cmath>
#include <initializer_list>
#include <string_view>

#include "base/languages.h"
#include "base/text.h"
#include "desktop/language.h"
#include "desktop/ui/fonts.h"

namespace scree::desktop {
namespace {

float display_scale = 1;

/// Those of the languages' own names, and of the catalogue in use. With Chinese, also the common
/// ones, for what players type. A whole font would take seconds to draw.
ImVector<ImWchar> chinese_characters() {
  ImFontGlyphRangesBuilder builder;
  const auto add = [&](std::string_view text) {
    while (!text.empty()) {
      const char32_t character = take_code_point(text).value_or(0);
      if (character >= 0x3000 && character <= 0xFFEF)
        builder.AddChar(static_cast<ImWchar>(character));
    }
  };
  for (const Language& language : kLanguages) add(language.name);
  if (current_language().code == "zh_CN") {
    add(catalogue_in_use());
    builder.AddRanges(ImGui::GetIO().Fonts->GetGlyphRangesChineseSimplifiedCommon());
  }
  ImVector<ImWchar> ranges;
  builder.BuildRanges(&ranges);
  return ranges;
}

/// The atlas reads it when it is built.
ImVector<ImWchar> fallback_ranges;

void add_font(std::string_view file, float points) {
  static constexpr ImWchar kRanges[] = {0x0020, 0x017f,  // Latin
                                        0x0370, 0x03ce,  // Greek
                                        0x0400, 0x045f,  // Cyrillic
                                        0x2010, 0x203a,  // punctuation
                                        0x2080, 0x2089,  // subscripts, for formulas
                                        0x2190, 0x2193,  // arrows
                                        0x2212, 0x2212,  // minus
                                        0xfffd, 0xfffd, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = px(points);
  if (file.empty()) {
    atlas.AddFontDefault(&config);
    return;
  }
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;  // Light text on a dark ground looks thin without it.
  atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                             config.SizePixels, &config, kRanges);
  const std::string_view fallback = fallback_font();
  if (fallback.empty()) return;
  config.MergeMode = true;
  config.OversampleH = 1;
  atlas.AddFontFromMemoryTTF(const_cast<char*>(fallback.data()), static_cast<int>(fallback.size()),
                             config.SizePixels * 1.1F, &config, fallback_ranges.Data);
}

void set_color(ImU32 color, std::initializer_list<ImGuiCol> uses) {
  for (const ImGuiCol use : uses) ImGui::GetStyle().Colors[use] = ImColor(color);
}

}  // namespace

void apply_theme(float scale) {
  display_scale = scale;

  // In the order of `Font`.
  ImGui::GetIO().Fonts->Clear();
  fallback_ranges = chinese_characters();
  add_font(kRegularFontFile, 17);
  add_font(kRegularFontFile, 15);
  add_font(kStrongFontFile, 17);
  add_font(kStrongFontFile, 24);

  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.WindowRounding = style.FrameRounding = px(8);
  style.FramePadding = {px(12), std::floor((px(kControlHeight) - px(17)) / 2)};
  style.ItemSpacing = {px(kGap), px(kGap)};
  style.ScrollbarSize = px(12);
  style.GrabMinSize = px(16);

  set_color(kInk, {ImGuiCol_Text});
  set_color(kMuted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set_color(kGround, {ImGuiCol_FrameBg, ImGuiCol_PopupBg});
  set_color(kHovered, {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set_color(kFaint, {ImGuiCol_ScrollbarGrabHovered});
  set_color(with_alpha(kAccent, 0x50), {ImGuiCol_TextSelectedBg});
  // The widgets draw these themselves.
  set_color(
      0, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight, ImGuiCol_FrameBgHovered,
          ImGuiCol_FrameBgActive, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
}

float px(float points) { return std::round(points * display_scale); }

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

}  // namespace scree::desktop
