#include "desktop/sdl/window.h"

#include <backends/imgui_impl_sdl.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "base/catalogue.h"
#include "desktop/ui/theme.h"
#include "platform/desktop/preferences.h"

namespace scree::desktop {
namespace {

// In points. It shows the default world at four points a cell, between the two bars.
constexpr SDL_FPoint kWindowSize{1280, 720 + kTopBarHeight + kBottomBarHeight};
constexpr SDL_FPoint kLeastWindowSize{640, 360};
// Left free at each edge for a title bar and borders, whose size is not known until the window is
// on screen. Some window managers put the bar above the place asked for, and some move the window
// down.
constexpr SDL_FPoint kScreenMargin{8, 40};

bool start_video() {
  // In the plain C locale, X11 is never told a title that goes beyond ASCII.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  // Without it Windows reports 96 dots an inch, and blurs the window to scale it.
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  // With no display SDL falls back on a driver that shows nothing, which only a test asks for.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver != "offscreen" && driver != "dummy") || std::getenv("SDL_VIDEODRIVER") != nullptr;
}

// X11 and Windows measure windows in device pixels, and leave it to a program to scale itself.
float desktop_scale(const SDL_Rect& screen) {
  if (const char* chosen = std::getenv("SCREE_SCALE"); chosen != nullptr && SDL_atof(chosen) > 0) {
    return std::clamp(static_cast<float>(SDL_atof(chosen)), 1.0F, 4.0F);
  }
  const float fitting = std::min(static_cast<float>(screen.w) / kWindowSize.x,
                                 static_cast<float>(screen.h) / kWindowSize.y);
  // In quarters, a cell is a whole number of pixels.
  return std::max(1.0F, std::floor(std::min(preferred_scale() + 0.05F, fitting) * 4) / 4);
}

// A heap of sand under its stream, drawn in cells.
void set_icon(SDL_Window* window) {
  constexpr int kCell = 8;
  constexpr int kSide = 9;
  constexpr std::array<int, kSide> kHeap{1, 2, 3, 4, 5, 4, 3, 2, 1};
  SDL_Surface* icon =
      SDL_CreateRGBSurfaceWithFormat(0, kSide * kCell, kSide * kCell, 32, SDL_PIXELFORMAT_ABGR8888);
  if (icon == nullptr) return;
  const auto fill = [&](int x, int y, int height) {
    const SDL_Rect cells{x * kCell, y * kCell, kCell, height * kCell};
    SDL_FillRect(icon, &cells, kAccent);
  };
  SDL_FillRect(icon, nullptr, kGround);
  for (int x = 0; x < kSide; ++x) fill(x, kSide - kHeap[x], kHeap[x]);
  fill(kSide / 2, 0, 1);
  fill(kSide / 2, 2, 1);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open() {
  std::unique_ptr<Window> self(new Window);
  if (!start_video()) {
    return Error{tr("there is no display to open a window on; `scree run` simulates without one")};
  }

  SDL_Rect screen{0, 0, 1920, 1080};
  SDL_GetDisplayUsableBounds(0, &screen);
  const float scale = self->desktop_scale_ = desktop_scale(screen);
  const auto scaled = [&](float points) { return static_cast<int>(std::lround(points * scale)); };
  const Size size{std::min(scaled(kWindowSize.x), screen.w - scaled(kScreenMargin.x * 2)),
                  std::min(scaled(kWindowSize.y), screen.h - scaled(kScreenMargin.y * 2))};
  self->window_ = SDL_CreateWindow("Scree", screen.x + (screen.w - size.width) / 2,
                                   screen.y + (screen.h - size.height) / 2, size.width, size.height,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (self->window_ != nullptr) {
    self->renderer_ = SDL_CreateRenderer(self->window_, -1, SDL_RENDERER_PRESENTVSYNC);
  }
  if (self->renderer_ == nullptr) {
    return Error{tr("cannot open a window: {why}", SDL_GetError())};
  }
  SDL_SetWindowMinimumSize(self->window_, std::min(scaled(kLeastWindowSize.x), size.width),
                           std::min(scaled(kLeastWindowSize.y), size.height));
  set_icon(self->window_);

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // A blinking cursor would keep an idle game drawing.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  ImGui_ImplSDL2_InitForSDLRenderer(self->window_);
  self->set_scale(scale * self->pixel_ratio());
  return self;
}

Window::~Window() {
  font_atlas_.reset();
  if (renderer_ != nullptr) {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_DestroyRenderer(renderer_);
  }
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  SDL_Quit();
}

Size Window::size() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_, &size.width, &size.height);
  return size;
}

float Window::pixel_ratio() const {
  int units = 0;
  int pixels = 0;
  SDL_GetWindowSize(window_, &units, nullptr);
  SDL_GetWindowSizeInPixels(window_, &pixels, nullptr);
  return units > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

bool Window::minimized() const { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0; }

double Window::frame_seconds() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
  return 1.0 / std::max(mode.refresh_rate, 60);
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_)) SDL_SetWindowTitle(window_, title.c_str());
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::set_scale(float scale) {
  if (language_ == &current_language() && std::abs(scale - scale_) < 0.05F) return;
  language_ = &current_language();
  scale_ = scale;
  apply_theme(scale);

  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  unsigned char* bytes = nullptr;
  Image atlas;
  fonts.GetTexDataAsRGBA32(&bytes, &atlas.size.width, &atlas.size.height);
  atlas.pixels.resize(static_cast<std::size_t>(atlas.size.width) * atlas.size.height);
  std::memcpy(atlas.pixels.data(), bytes, atlas.pixels.size() * sizeof atlas.pixels[0]);
  fonts.ClearTexData();

  font_atlas_.emplace(renderer_, SDL_ScaleModeLinear).update(atlas);
  SDL_SetTextureBlendMode(font_atlas_->get(), SDL_BLENDMODE_BLEND);
  fonts.SetTexID(font_atlas_->get());
}

void Window::begin_frame() {
  set_scale(desktop_scale_ * pixel_ratio());
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  const Size pixels = size();
  io.DisplaySize = {static_cast<float>(pixels.width), static_cast<float>(pixels.height)};
  io.DisplayFramebufferScale = {1, 1};
}

// Debian's ImGui library lacks the backend for SDL's renderer, whose source it ships only among
// the docs that slim systems strip.
void Window::draw(const ImDrawList& list) {
  constexpr int kStride = sizeof(ImDrawVert);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4& box = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                        static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
    if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) continue;
    SDL_RenderSetClipRect(renderer_, &clip);
    const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
    SDL_RenderGeometryRaw(
        renderer_, static_cast<SDL_Texture*>(command.GetTexID()), &vertices->pos.x, kStride,
        reinterpret_cast<const SDL_Color*>(&vertices->col), kStride, &vertices->uv.x, kStride,
        list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
        list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
        sizeof(ImDrawIdx));
  }
}

void Window::present() {
  ImGui::Render();
  const auto channel = [](int shift) { return static_cast<Uint8>(kGround >> shift); };
  SDL_SetRenderDrawColor(renderer_, channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                         channel(IM_COL32_B_SHIFT), 0xff);
  SDL_RenderSetClipRect(renderer_, nullptr);
  SDL_RenderClear(renderer_);
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int index = 0; index < data.CmdListsCount; ++index) draw(*data.CmdLists[index]);
  SDL_RenderPresent(renderer_);
}

}  // namespace scree::desktop
