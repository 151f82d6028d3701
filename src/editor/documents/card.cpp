#include "editor/documents/card.h"

#include <algorithm>

#include "base/bytes.h"
#include "base/text.h"
#include "editor/view/thumbnail.h"
#include "render/pixel.h"

namespace scree::editor {
namespace {

constexpr std::string_view kFirstHeading = "scree card 1";
constexpr std::string_view kCardHeading = "scree card 2";
constexpr std::int64_t kMostEffort = 1'000'000;
constexpr std::int64_t kLatestTime = std::int64_t{1} << 50;
/// With the thumbnail and the rest, a card stays under 60 KB.
constexpr std::size_t kMaxReportCharacters = 5000;

std::size_t bytes_of(Size size) { return std::size_t{2} * size.width * size.height; }

std::optional<Card> parse_first_format(std::string_view bytes) {
  const auto number = [&](std::int64_t most) {
    return std::clamp<std::int64_t>(parse_integer(take_until(bytes, '\n')).value_or(0), 0, most);
  };
  Card card{.title = tidy_title(take_until(bytes, '\n'))};
  card.milliseconds = number(kLatestTime);
  card.effort = static_cast<int>(number(kMostEffort));
  card.unsaved = number(1) != 0;
  card.thumbnail.size = {static_cast<int>(number(kThumbnailSize.width)),
                         static_cast<int>(number(kThumbnailSize.height))};
  const std::size_t length = bytes_of(card.thumbnail.size);
  if (bytes.size() < length) return {};
  card.thumbnail.bytes = bytes.substr(0, length);
  card.file.location = bytes.substr(length);
  return card;
}

std::optional<Card> parse_second_format(std::string_view bytes) {
  ByteReader in(bytes);
  Card card{.identity = std::string(in.string())};
  for (auto left = in.number(); left > 0 && !in.failed(); --left)
    card.ancestors.emplace_back(in.string());
  card.title = tidy_title(in.string());
  card.file = {std::string(in.string()), std::string(in.string())};
  card.report = in.string();
  card.effort = static_cast<int>(in.number(kMostEffort));
  card.unsaved = in.number(1) != 0;
  card.pinned = in.number(1) != 0;
  card.thumbnail.size = {static_cast<int>(in.number(kThumbnailSize.width)),
                         static_cast<int>(in.number(kThumbnailSize.height))};
  card.thumbnail.bytes = in.bytes(bytes_of(card.thumbnail.size));
  card.milliseconds = static_cast<std::int64_t>(std::min<std::uint64_t>(in.fixed(), kLatestTime));
  if (in.failed()) return {};
  return card;
}

}  // namespace

PackedImage PackedImage::pack(const Image& image) {
  PackedImage packed{image.size};
  for (const std::uint32_t pixel : image.pixels) {
    const Color color = detail::color_of(pixel);
    packed.bytes += static_cast<char>((color.red & 0xF8) | color.green >> 5);
    packed.bytes += static_cast<char>((color.blue & 0xF8) | (color.green >> 2 & 7));
  }
  return packed;
}

Image PackedImage::unpack() const {
  Image image{size};
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto first = static_cast<std::uint8_t>(bytes[at]);
    const auto second = static_cast<std::uint8_t>(bytes[at + 1]);
    image.pixels.push_back(detail::pixel_of(
        (first & 0xF8) + 4, ((first & 7) << 5 | (second & 7) << 2) + 2, (second & 0xF8) + 4));
  }
  return image;
}

std::string Card::stamp() const { return join({key, "@", std::to_string(milliseconds)}); }

Lineage Card::successor() const {
  Lineage lineage{.identity = identity, .ancestors = ancestors};
  lineage.ancestors.push_back(stamp());
  return lineage;
}

std::string Card::bytes() const {
  std::string out = join({kCardHeading, "\n"});
  put_string(out, identity);
  put_number(out, ancestors.size());
  for (const std::string& ancestor : ancestors) put_string(out, ancestor);
  put_string(out, title);
  put_string(out, file.location);
  put_string(out, file.ending);
  put_string(out, first_characters(report, kMaxReportCharacters));
  put_number(out, std::min<std::int64_t>(effort, kMostEffort));
  put_number(out, unsaved ? 1 : 0);
  put_number(out, pinned ? 1 : 0);
  put_number(out, thumbnail.size.width);
  put_number(out, thumbnail.size.height);
  out += thumbnail.bytes;
  // Last, so that a shell can tell by a card's ending whether another window has rewritten it.
  put_fixed(out, milliseconds);
  return out;
}

Card Card::parse(std::string_view key, std::string_view bytes) {
  const std::string_view heading = take_until(bytes, '\n');
  std::optional<Card> parsed;
  if (heading == kFirstHeading) parsed = parse_first_format(bytes);
  if (heading == kCardHeading) parsed = parse_second_format(bytes);
  Card card = parsed.value_or(Card{.unsaved = true});
  card.key = key;
  if (card.identity.empty()) card.identity = key;
  return card;
}

}  // namespace scree::editor
