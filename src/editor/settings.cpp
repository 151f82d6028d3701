#include "editor/settings.h"

#include <algorithm>

#include "base/text.h"
#include "editor/ui/output.h"

namespace scree::editor {
namespace {

constexpr std::size_t kMaxRecentElements = 8;
constexpr std::size_t kMaxFavourites = 100;
constexpr std::size_t kMaxSettingsBytes = 16384;
/// By `Degrees`.
constexpr std::string_view kDegreeLetters = "cfk";

std::string switch_line(std::string_view name, bool on) {
  return join({name, on ? " on\n" : " off\n"});
}

}  // namespace

int number_in(std::string_view text, int least, int most, int otherwise) {
  return static_cast<int>(
      std::clamp<std::int64_t>(parse_integer(text).value_or(otherwise), least, most));
}

Settings Settings::parse(std::string_view text) {
  Settings settings;
  text = text.substr(0, kMaxSettingsBytes);
  // Of a damaged file, the lines that are whole still count.
  const Result<std::string> decoded = decode_text(text, {});
  if (decoded) text = *decoded;

  while (!text.empty()) {
    std::string_view line = trimmed(take_until(text, '\n'));
    const std::string name = lower_case(take_until(line, ' '));
    line = trimmed(line);
    const bool on = lower_case(line) == "on";
    if (name == "flat") settings.flat = on;
    if (name == "reduced_motion") settings.reduced_motion = on;
    if (name == "outline_shapes") settings.outline_shapes = on;
    if (name == "spare_matter") settings.spare_matter = on;
    if (name == "loose") settings.loose = on;
    if (name == "muted") settings.muted = on;
    const std::size_t scale = kDegreeLetters.find(lower_case(line));
    if (name == "degrees" && line.size() == 1 && scale != std::string_view::npos)
      settings.degrees = static_cast<Degrees>(scale);
    if (name == "language") settings.language = printable(line);
    if (name == "volume") settings.volume = number_in(line, 0, kMaxVolume, settings.volume);
    if (name == "recent") settings.note_element(line);
    if (name == "favourite" && !settings.is_favourite(line)) settings.toggle_favourite(line);
    if (name == "key") {
      const std::string_view command = take_until(line, ' ');
      settings.bind(command, line);
    }
  }
  return settings;
}

std::string Settings::text() const {
  std::string text = switch_line("flat", flat);
  if (reduced_motion) text += switch_line("reduced_motion", *reduced_motion);
  text += switch_line("outline_shapes", outline_shapes);
  text += switch_line("spare_matter", spare_matter);
  text += switch_line("loose", loose);
  text += switch_line("muted", muted);
  if (degrees != Degrees::kCelsius)
    text += join({"degrees ", kDegreeLetters.substr(static_cast<int>(degrees), 1), "\n"});
  if (!language.empty()) text += join({"language ", language, "\n"});
  text += join({"volume ", std::to_string(volume), "\n"});
  for (auto id = recent_elements.rbegin(); id != recent_elements.rend(); ++id) {
    text += join({"recent ", *id, "\n"});
  }
  for (const std::string& id : favourites) text += join({"favourite ", id, "\n"});
  for (const Binding& binding : bindings) {
    text += join({"key ", binding.command, " ", binding.chords, "\n"});
  }
  return text;
}

void Settings::bind(std::string_view command, std::string_view chords) {
  for (Binding& binding : bindings) {
    if (binding.command != command) continue;
    binding.chords = chords;
    return;
  }
  bindings.push_back({std::string(command), std::string(chords)});
}

bool Settings::is_favourite(std::string_view id) const {
  return std::find(favourites.begin(), favourites.end(), id) != favourites.end();
}

void Settings::toggle_favourite(std::string_view id) {
  if (std::erase(favourites, id) > 0 || id.empty() || printable(id) != id) return;
  if (favourites.size() == kMaxFavourites) favourites.erase(favourites.begin());
  favourites.emplace_back(id);
}

void Settings::note_element(std::string_view id) {
  std::vector<std::string> latest{std::string(id)};
  for (const std::string& other : recent_elements) {
    if (other != id && latest.size() < kMaxRecentElements) latest.push_back(other);
  }
  recent_elements = std::move(latest);
}

}  // namespace scree::editor
