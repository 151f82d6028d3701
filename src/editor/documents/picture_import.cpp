#include "editor/documents/picture_import.h"

#include <utility>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/text.h"
#include "editor/view/thumbnail.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

struct PictureUse {
  std::string_view id;
  Message label;
  bool as_stamp;
  bool tinted;
};

constexpr PictureUse kPictureUses[] = {
    {"world", msg("A new world"), false, false},
    {"world_tinted", msg("A new world, tinted"), false, true},
    {"stamp", msg("A stamp"), true, false},
    {"stamp_tinted", msg("A stamp, tinted"), true, true},
};

const PictureUse* find_use(const Image& picture, std::string_view id) {
  for (const PictureUse& use : kPictureUses) {
    if (use.id == id && !picture.pixels.empty()) return &use;
  }
  return nullptr;
}

/// A stamp fits in the world that it is for. A small picture's own world has room to play in.
io::PictureOptions bounds_for(const PictureUse& use, Size picture, Size world,
                              std::int64_t max_cells) {
  if (use.as_stamp) return {.fit_within = world};
  constexpr Size kLeast = WorldOptions{}.size;
  if (picture.width <= kLeast.width && picture.height <= kLeast.height) {
    return {.fit_within = kLeast, .pad = true};
  }
  Size most = kMaxPictureSize;
  while (std::int64_t{most.width} * most.height > max_cells) {
    most = {most.width / 2, most.height / 2};
  }
  return {.fit_within = most};
}

}  // namespace

SCREE_ANNEX(offer_picture)
void PictureImport::offer(Image image, std::string_view file_name) {
  image_ = std::move(image);
  title_ = stem_of(file_name);
  outbox_.show_panel("picture");
  outbox_.invalidate_lists();
}

std::vector<Item> PictureImport::choices() const {
  std::vector<Item> items;
  if (image_.pixels.empty()) return items;
  const std::string in_hand = local_name(workspace_.pack(), hand_.element);
  for (const PictureUse& use : kPictureUses) {
    items.push_back(choice("picture", use.id, tr(use.label)));
    items.back().detail = use.tinted
                              ? tr("{element} throughout, in the picture's colours.", in_hand)
                              : tr("Each pixel is the element nearest in colour.");
  }
  return items;
}

Image PictureImport::preview(std::string_view choice) const {
  const PictureUse* use = find_use(image_, choice);
  if (use == nullptr) return {};
  // A stamp is shown over the world that it is for.
  Image preview = use->as_stamp ? thumbnail_of(workspace_.world()) : Image{kThumbnailSize};
  const Size room = preview.size;
  const Result<World> small = convert(
      use->tinted,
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

SCREE_ANNEX(use_picture)
void PictureImport::use(std::string_view choice) {
  const PictureUse* use = find_use(image_, choice);
  if (use == nullptr) return;
  Result<World> world = convert(
      use->tinted, bounds_for(*use, image_.size, workspace_.world().size(), options_.max_cells));
  if (!world) return outbox_.complain(world.error());
  image_ = {};
  if (use->as_stamp) {
    selection_.hold(Stamp::copy(*world, bounds_of(*world)));
    return selection_.start_pasting();
  }
  files_.open_file({{*std::move(world), {.title = title_}}, Opening::Origin::kForeign});
  outbox_.tell(tr("Paused: press play to let it go"));
}

Result<World> PictureImport::convert(bool tinted, io::PictureOptions options) const {
  if (tinted) options.tinted = hand_.element;
  return io::world_from_picture(image_, workspace_.pack(), options);
}

}  // namespace scree::editor
