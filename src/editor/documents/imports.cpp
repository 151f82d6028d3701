#include "editor/documents/imports.h"

#include <utility>

#include "base/text.h"
#include "editor/documents/documents.h"
#include "editor/session.h"
#include "editor/text.h"
#include "editor/tools/selection.h"
#include "editor/ui/lists.h"
#include "io/picture_world.h"

namespace scree::editor {
namespace {

struct PictureUse {
  std::string_view id;
  const char* label;
  bool as_stamp;
  bool tinted;
};

constexpr PictureUse kPictureUses[] = {
    {"world", "A new world", false, false},
    {"world_tinted", "A new world, tinted", false, true},
    {"stamp", "A stamp", true, false},
    {"stamp_tinted", "A stamp, tinted", true, true},
};

const PictureUse* find_use(const Session& session, std::string_view id) {
  for (const PictureUse& use : kPictureUses) {
    if (use.id == id && !session.picture.image.pixels.empty()) return &use;
  }
  return nullptr;
}

Result<World> convert(const Session& session, const PictureUse& use, io::PictureOptions options) {
  if (use.tinted) options.tinted = session.hand.element;
  return io::world_from_picture(session.picture.image, session.pack, options);
}

/// A stamp fits in the world that it is for. A small picture's own world has room to play in.
io::PictureOptions bounds_for(const Session& session, const PictureUse& use) {
  if (use.as_stamp) return {.fit_within = session.world.size()};
  constexpr Size kLeast = WorldOptions{}.size;
  const Size size = session.picture.image.size;
  if (size.width <= kLeast.width && size.height <= kLeast.height) {
    return {.fit_within = kLeast, .pad = true};
  }
  Size most = kMaxPictureSize;
  while (std::int64_t{most.width} * most.height > session.options.max_cells) {
    most = {most.width / 2, most.height / 2};
  }
  return {.fit_within = most};
}

}  // namespace

void offer_picture(Session& session, Image image, std::string_view file_name) {
  session.picture = {std::move(image), std::string(stem_of(file_name))};
  session.request(Request::Kind::kShowPanel, "picture");
  ++session.lists_revision;
}

std::vector<Item> picture_choices(const Session& session) {
  std::vector<Item> items;
  if (session.picture.image.pixels.empty()) return items;
  const std::string& in_hand = session.pack.info(session.hand.element).name;
  for (const PictureUse& use : kPictureUses) {
    items.push_back(choice("picture", use.id, use.label));
    items.back().detail = use.tinted ? join({in_hand, " throughout, in the picture's colours."})
                                     : "Each pixel is the element nearest in colour.";
  }
  return items;
}

Image preview_picture(const Session& session, std::string_view choice) {
  const PictureUse* use = find_use(session, choice);
  if (use == nullptr) return {};
  // A stamp is shown over the world that it is for.
  Image preview = use->as_stamp ? thumbnail_of(session.world) : Image{kThumbnailSize};
  const Size room = preview.size;
  const Result<World> small = convert(
      session, *use,
      {.fit_within = use->as_stamp ? Size{(room.width + 1) / 2, (room.height + 1) / 2} : room});
  if (!small) return {};
  Image drawn = render(*small, {.look = Look::kFlat});
  if (!use->as_stamp) return drawn;

  const Size size = drawn.size;
  const Point corner{(room.width - size.width) / 2, (room.height - size.height) / 2};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (small->element_at({x, y}) == kEmpty) continue;
      preview.pixels[(corner.y + y) * room.width + corner.x + x] = drawn.pixels[y * size.width + x];
    }
  }
  return preview;
}

void use_picture(Session& session, std::string_view choice) {
  const PictureUse* use = find_use(session, choice);
  if (use == nullptr) return;
  Result<World> world = convert(session, *use, bounds_for(session, *use));
  if (!world) return session.complain(world.error().describe());
  Picture picture = std::exchange(session.picture, {});
  if (use->as_stamp) {
    session.hand.clipboard = std::make_shared<Stamp>(Stamp::copy(*world, bounds_of(*world)));
    ++session.hand.clipboard_revision;
    return start_pasting(session);
  }
  open_file(session,
            {{*std::move(world), {.title = std::move(picture.title)}}, Opening::Origin::kForeign});
  session.tell("Paused: press play to let it go");
}

std::vector<Item> report_lines(const Session& session) {
  std::vector<Item> items;
  for (std::string_view rest = session.document.report; !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    if (line.empty()) continue;
    const std::string_view label = take_until(line, '\t');
    items.push_back(
        {.id = std::to_string(items.size()), .label = printable(label), .detail = printable(line)});
  }
  return items;
}

}  // namespace scree::editor
