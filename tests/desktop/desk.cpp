#include "desktop/desk.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "io/native/pictures.h"
#include "platform/native/write_file.h"
#include "scree/save.h"

namespace scree::desktop_test {
namespace {

constexpr Size kWindow{1280, 852};
constexpr int kWorldTop = 52;

void require(bool condition, const std::string& otherwise) {
  if (!condition) throw std::runtime_error(otherwise);
}

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

Words move_to(Point where) {
  return {"mousemove", std::to_string(where.x), std::to_string(where.y)};
}

int distance(Color a, Color b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

}  // namespace

Point at(int x, int y) { return {x * 4 + 2, kWorldTop + y * 4 + 2}; }

std::string element_at(const World& world, Point cell) {
  return world.pack().info(world.element_at(cell)).id;
}

int count(const World& world, const std::string& element, Rect area) {
  const std::optional<ElementId> id = world.pack().find(element);
  int found = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) found += world.element_at({x, y}) == id ? 1 : 0;
  }
  return found;
}

Desk::Desk(Size screen)
    : screen_(screen),
      server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-r", "-dpi",
               "96", "-fbdir", home.path(), "-screen", "0",
               std::to_string(screen.width) + "x" + std::to_string(screen.height) + "x24"}),
      display_("DISPLAY=:" + server_.read('\n')) {
  require(!display_.ends_with(':'), "Xvfb did not start");
  // In the flat look a pixel tells its element, however deep or well lit it is.
  std::filesystem::create_directories(home.path(".local/share/scree"));
  home.write(".local/share/scree/settings.txt", "flat on\n");
}

std::unique_ptr<Process> Desk::start(const Words& arguments, const Words& settings) {
  // The game gets nothing of the real desktop, and finds no dialog program that a test has not
  // put there. OpenGL in software is slow to start, and leaks.
  Words command{"env",
                "-i",
                display_,
                "HOME=" + home.path(),
                "PATH=" + home.path(),
                "LANG=C.UTF-8",
                "DBUS_SESSION_BUS_ADDRESS=disabled:",
                "SDL_AUDIODRIVER=dummy",
                "SDL_RENDER_DRIVER=software",
                "SDL_FRAMEBUFFER_ACCELERATION=0"};
  append(command, settings);
  append(command, {SCREE_PROGRAM, "play", "--threads", "1"});
  append(command, arguments);
  auto game = std::make_unique<Process>(command);
  focus(*game);
  return game;
}

std::unique_ptr<Process> Desk::start_paused(const std::string& scene, const Words& arguments,
                                            const Words& settings) {
  const std::string text = "pack = 'classic'\n" + scene;
  Words all{home.write("world.scree", save(value_of(open_scene(text)).world))};
  append(all, arguments);
  auto game = start(all, settings);
  press("space");
  return game;
}

void Desk::focus(const Process& game) {
  // The title gains the world's name with the first frame.
  require(
      eventually([&] {
        window_ = run({"xdotool", "search", "--onlyvisible", "--pid", std::to_string(game.id())});
        if (window_.empty()) return false;
        window_.pop_back();
        return title().ends_with(" Scree\n");
      }),
      "the game opened no window");
  run({"xdotool", "windowmove", window_, "0", "0", "windowraise", window_, "windowfocus", "--sync",
       window_});
  // SDL ignores a click that comes within ten milliseconds of the focus.
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

std::string Desk::title() const { return run({"xdotool", "getwindowname", window_}); }

Size Desk::window_size() const {
  const std::string geometry = run({"xdotool", "getwindowgeometry", window_});
  Size size;
  char times = 0;
  std::istringstream(geometry.substr(geometry.rfind(' '))) >> size.width >> times >> size.height;
  return size;
}

std::string Desk::run(Words command) const {
  command.insert(command.begin(), {"env", display_, "LC_ALL=C.UTF-8"});
  return output_of(command);
}

void Desk::press(const std::string& keys) const {
  Words command{"xdotool", "key"};
  std::istringstream stream(keys);
  for (std::string key; stream >> key;) command.push_back(key);
  run(command);
}

void Desk::type(const std::string& text) const { run({"xdotool", "type", "--", text}); }

void Desk::enter(const std::string& text) const {
  type(text);
  press("Return");
}

void Desk::point(Point where) const {
  Words command{"xdotool"};
  append(command, move_to(where));
  run(command);
}

void Desk::click(Point where, MouseButton button, const std::string& held) const {
  drag(where, where, button, held);
}

void Desk::drag(Point from, Point to, MouseButton button, const std::string& held) const {
  Words command{"xdotool"};
  append(command, move_to(from));
  if (!held.empty()) append(command, {"keydown", held});
  append(command, {"mousedown", std::string(1, button)});
  append(command, move_to(to));
  append(command, {"mouseup", std::string(1, button)});
  if (!held.empty()) append(command, {"keyup", held});
  run(command);
}

World Desk::world() const {
  const Path file = home.path("world.scree");
  remove(file);
  press("ctrl+s");
  require(eventually([&] { return exists(file); }), "Ctrl+S wrote nothing");
  return value_of(load_scene(file)).world;
}

// Xvfb keeps its screen in a file, which ends with the pixels as blue, green, red and padding.
std::vector<Color> Desk::read_screen(Rect area) const {
  std::ifstream file(home.path("Xvfb_screen0"), std::ios::binary);
  std::vector<Color> colors;
  for (int y = area.y; y < area.bottom(); ++y) {
    file.seekg((std::streamoff{y - screen_.height} * screen_.width + area.x) * 4, std::ios::end);
    for (int x = 0; x < area.width; ++x) {
      std::array<std::uint8_t, 4> bytes{};
      require(file.read(reinterpret_cast<char*>(bytes.data()), 4).good(), "cannot read the screen");
      colors.push_back({bytes[2], bytes[1], bytes[0]});
    }
  }
  return colors;
}

Color Desk::pixel(Point where) const { return read_screen({where.x, where.y, 1, 1}).front(); }

bool Desk::shows(Point where, const std::string& element) const {
  const Pack pack = value_of(Pack::load("classic"));

  const Color wanted = pack.info(pack.find(element).value()).color;
  return eventually([&] { return distance(pixel(where), wanted) < 70; });
}

bool Desk::complains() const {
  const auto is_error_ink = [](Color color) { return distance(color, {0xff, 0x8a, 0x7a}) < 30; };
  constexpr Rect kFoot{0, 640, kWindow.width, 120};
  return eventually([&] { return std::ranges::any_of(read_screen(kFoot), is_error_ink); });
}

void Desk::photograph(const std::string& name) const {
  const char* folder = std::getenv("SCREE_SCREENSHOTS");
  if (folder == nullptr) return;
  std::this_thread::sleep_for(std::chrono::seconds(4));  // For a notice to pass.
  Image image{kWindow};
  for (const Color color : read_screen({0, 0, kWindow.width, kWindow.height})) {
    image.pixels.push_back(0xff000000U | color.blue << 16 | color.green << 8 | color.red);
  }
  value_of(write_file(Path(folder) / (name + ".png"), value_of(io::encode_png(image))));
}

}  // namespace scree::desktop_test
