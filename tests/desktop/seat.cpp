#include "desktop/seat.h"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace scree::desktop_test {
namespace {

SDL_Event key_event(Uint32 type, SDL_Keycode key, Uint16 modifiers) {
  SDL_Event event{.type = type};
  event.key.keysym = {SDL_GetScancodeFromKey(key), key, modifiers, 0};
  return event;
}

void push(SDL_Event event) { SDL_PushEvent(&event); }

void push_button(Uint32 type, Point where) {
  SDL_Event event{.type = type};
  event.button.button = SDL_BUTTON_LEFT;
  event.button.state = type == SDL_MOUSEBUTTONDOWN ? SDL_PRESSED : SDL_RELEASED;
  event.button.x = where.x;
  event.button.y = where.y;
  push(event);
}

}  // namespace

void Seat::SetUp() {
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
  const char* inherited = std::getenv("PATH");
  search_path_ = inherited != nullptr ? inherited : "";
  setenv("PATH", data.path().c_str(), 1);  // So that no dialog of the desktop's is found.
  data.write("folder.txt", data.path());
  start();
}

void Seat::TearDown() { setenv("PATH", search_path_.c_str(), 1); }

void Seat::start() {
  window_ = value_of(desktop::Window::open());
  game_.emplace(*window_,
                desktop::PlayOptions{.opening = {{*World::create(*Pack::load("classic"))},
                                                 editor::Opening::Origin::kUnasked},
                                     .execution = {.threads = 1}},
                desktop::Store(data.path(), data.path()));
  press(SDLK_3);
}

void Seat::restart() {
  push({.type = SDL_QUIT});
  while (game_->tick()) {
  }
  EXPECT_TRUE(game_->finish());
  game_.reset();
  window_.reset();
  start();
}

void Seat::resize(Size size) {
  SDL_SetWindowSize(SDL_RenderGetWindow(window_->renderer()), size.width, size.height);
  catch_up();
  ASSERT_EQ(window_size(), size);
}

void Seat::catch_up() {
  // A control's command is run in one frame, and what that asks of the shell in the next.
  for (int quiet = 0; quiet < 3; quiet = game_->caught_up() ? quiet + 1 : 0) game_->tick();
}

bool Seat::comes(const std::function<bool()>& condition) {
  return eventually([&] {
    catch_up();
    return condition();
  });
}

void Seat::send(SDL_Event event) {
  push(event);
  catch_up();
}

void Seat::press(SDL_Keycode key, Uint16 modifiers) {
  if ((modifiers & KMOD_CTRL) != 0) push(key_event(SDL_KEYDOWN, SDLK_LCTRL, modifiers));
  push(key_event(SDL_KEYDOWN, key, modifiers));
  push(key_event(SDL_KEYUP, key, modifiers));
  send(key_event(SDL_KEYUP, SDLK_LCTRL, 0));
}

void Seat::type(std::string_view text) {
  for (const char letter : text) {
    SDL_Event typed{.type = SDL_TEXTINPUT};
    typed.text.text[0] = letter;
    typed.text.text[1] = '\0';
    push(key_event(SDL_KEYDOWN, SDL_tolower(letter), 0));
    push(typed);
    push(key_event(SDL_KEYUP, SDL_tolower(letter), 0));
  }
}

void Seat::enter(std::string_view text) {
  type(text);
  press(SDLK_RETURN);
}

void Seat::move_to(Point where) {
  SDL_Event event{.type = SDL_MOUSEMOTION};
  event.motion.x = where.x;
  event.motion.y = where.y;
  send(event);
}

void Seat::hold(Point where) {
  move_to(where);
  push_button(SDL_MOUSEBUTTONDOWN, where);
}

void Seat::drag(Point from, Point to) {
  hold(from);
  move_to(to);
  push_button(SDL_MOUSEBUTTONUP, to);
  catch_up();
}

void Seat::click(const std::string& id, std::optional<List> among) {
  const std::optional<ImRect> box = find(id, among);
  if (!box) throw std::runtime_error("no control in sight is called " + id);
  click(Point{static_cast<int>(box->GetCenter().x), static_cast<int>(box->GetCenter().y)});
}

// ImGui notes the place of one control only: the one with the keyboard's focus.
std::optional<ImRect> Seat::find(const std::string& id, std::optional<List> among) {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  ImGuiWindow* const focused = context.NavWindow;
  const ImGuiID focus = context.NavId;
  std::optional<ImRect> found;
  const ImVector<ImGuiWindow*> windows = context.Windows;
  for (int index = windows.size() - 1; index >= 0 && !found; --index) {
    ImGuiWindow* window = windows[index];
    if (!window->Active) continue;
    const auto list = static_cast<int>(among.value_or(List{}));
    const ImGuiID seed = among ? ImHashData(&list, sizeof list, window->ID) : window->ID;
    context.NavWindow = window;
    context.NavId = ImHashStr(id.c_str(), 0, seed);
    push({.type = SDL_USEREVENT});
    game_->tick();
    if (!context.NavIdIsAlive) continue;
    const ImRect box =
        ImGui::WindowRectRelToAbs(context.NavWindow, context.NavWindow->NavRectRel[0]);
    if (context.NavWindow->Rect().Contains(box)) found = box;
  }
  context.NavWindow = focused;
  context.NavId = focus;
  return found;
}

void Seat::drop(const std::string& file) {
  SDL_Event event{.type = SDL_DROPFILE};
  event.drop.file = SDL_strdup(file.c_str());
  send(event);
}

int Seat::pixels_of(ImU32 color, ImRect area) const {
  const SDL_Rect box{static_cast<int>(area.Min.x), static_cast<int>(area.Min.y),
                     static_cast<int>(area.GetWidth()), static_cast<int>(area.GetHeight())};
  std::vector<ImU32> pixels(static_cast<std::size_t>(box.w) * box.h);
  EXPECT_EQ(SDL_RenderReadPixels(window_->renderer(), &box, SDL_PIXELFORMAT_ABGR8888, pixels.data(),
                                 box.w * 4),
            0);
  return static_cast<int>(std::ranges::count(pixels, color));
}

Words Seat::labels(List which) const {
  Words found;
  for (const editor::Item& item : editor().list(which)) found.push_back(item.label);
  return found;
}

}  // namespace scree::desktop_test
