#include "editor/documents/card.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "editor/documents/titles.h"
#include "editor/view/thumbnail.h"
#include "render/pixel.h"

namespace scree::editor {
namespace {

constexpr std::string_view kCardHeading = "scree card 1";
constexpr std::int64_t kMostEffort = 1'000'000;

}  // namespace

std::string Card::bytes() const {
  std::string bytes = join({kCardHeading, "\n", tidy_title(title), "\n"});
  for (const std::int64_t number : std::array<std::int64_t, 5>{
           milliseconds, effort, unsaved ? 1 : 0, thumbnail.size.width, thumbnail.size.height}) {
    bytes += std::to_string(number) + "\n";
  }
  for (const std::uint32_t pixel : thumbnail.pixels) {
    const Color color = detail::color_of(pixel);
    bytes += static_cast<char>((color.red & 0xF8) | color.green >> 5);
    bytes += static_cast<char>((color.blue & 0xF8) | (color.green >> 2 & 7));
  }
  return bytes + location;
}

std::optional<Card> Card::parse(std::string_view key, std::string_view bytes) {
  if (take_until(bytes, '\n') != kCardHeading) return {};
  const auto number = [&](std::int64_t most) {
    return std::clamp<std::int64_t>(parse_integer(take_until(bytes, '\n')).value_or(0), 0, most);
  };
  Card card{.key = std::string(key), .title = tidy_title(take_until(bytes, '\n'))};
  card.milliseconds = number(INT64_MAX);
  card.effort = static_cast<int>(number(kMostEffort));
  card.unsaved = number(1) != 0;
  card.thumbnail.size = {static_cast<int>(number(kThumbnailSize.width)),
                         static_cast<int>(number(kThumbnailSize.height))};

  card.thumbnail.pixels.resize(static_cast<std::size_t>(card.thumbnail.size.width) *
                               card.thumbnail.size.height);
  if (bytes.size() < 2 * card.thumbnail.pixels.size()) return {};
  for (std::uint32_t& pixel : card.thumbnail.pixels) {
    const auto first = static_cast<std::uint8_t>(bytes[0]);
    const auto second = static_cast<std::uint8_t>(bytes[1]);
    pixel = detail::pixel_of((first & 0xF8) + 4, ((first & 7) << 5 | (second & 7) << 2) + 2,
                             (second & 0xF8) + 4);
    bytes.remove_prefix(2);
  }
  card.location = bytes;
  return card;
}

}  // namespace scree::editor
