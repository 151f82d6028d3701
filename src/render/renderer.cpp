// Keeps track of which patches of a picture are out of date, and redraws those.
#include <algorithm>
#include <optional>
#include <string>

#include "render/flow.h"
#include "render/lighting.h"
#include "render/painter.h"
#include "render/pressure.h"
#include "scree/render.h"

namespace scree {
namespace {

using detail::kNode;
using detail::kNodesInPatch;
using detail::kPatch;
using detail::Pixel;
using detail::Presence;

struct Patch {
  bool stale = true;
  Presence contents = 0;  ///< All the bits of its nodes.
  bool glows = false;
  /// The rows of the mesh above and below the pixels being drawn, by the parity of their number.
  std::array<std::array<Pixel, kPatch>, 2> glow{};
  std::array<std::array<Pixel, kPatch>, 2> depth{};

  [[nodiscard]] bool has(Presence one) const { return (contents & detail::field(one)) != 0; }
};

/// The view, cut to the world and moved onto whole pixels.
View settled(View view, Size world) {
  const Rect whole{0, 0, world.width, world.height};
  view.stride = std::clamp(view.stride, 1, kMaxWorldSide);
  const Rect area = view.area.empty() ? whole : intersect(view.area, whole);
  const int x = area.x / view.stride * view.stride;
  const int y = area.y / view.stride * view.stride;
  view.area = {x, y, area.right() - x, area.bottom() - y};
  return view;
}

/// The patches that hold any of some pixels.
Rect patches_of(Rect pixels) {
  if (pixels.empty()) return {};
  const int x = pixels.x / kPatch;
  const int y = pixels.y / kPatch;
  return {x, y, (pixels.right() - 1) / kPatch + 1 - x, (pixels.bottom() - 1) / kPatch + 1 - y};
}

/// Night above, and a hint of dusk below.
Pixel sky_at(Color air, int y, int height) {
  return detail::mix(detail::pixel_of(air.red - 4, air.green - 4, air.blue),
                     detail::pixel_of(air.red + 16, air.green + 18, air.blue + 32),
                     y * 256 / height);
}

}  // namespace

struct Renderer::Impl {
  std::optional<Pack> pack;
  std::optional<detail::Styles> styles;
  View view;
  Size world_size;
  Canvas canvas;
  std::uint64_t revision = 0;
  std::uint64_t steps = 0;

  Rect shown;    ///< The view's pixels, counted from the world's corner.
  Rect tracked;  ///< The patches that show, and those whose light can reach them.
  std::vector<Patch> patches;
  detail::Lighting lighting;

  [[nodiscard]] bool lit() const { return view.look == Look::kNormal; }
  Patch& patch(int x, int y) { return patches[(y - tracked.y) * tracked.width + x - tracked.x]; }
  void start(const World& world, const View& wanted, const detail::Sampler& sampler);
  void find_stale(const World& world, const detail::Sampler& sampler);
  bool survey(detail::Sampler& sampler, const detail::Painter& painter);
  void survey_run(Rect run, detail::Sampler& sampler, const detail::Painter& painter);
  void draw_run(Rect run, detail::Sampler& sampler, const detail::Painter& painter);
  void light_row(Patch& each, Point at, bool first, const Pixel* absorbs, Pixel* pixels) const;
  std::vector<Rect> stale_runs(Rect among);
};

void Renderer::Impl::start(const World& world, const View& wanted, const detail::Sampler& sampler) {
  const bool same_pack = pack && &pack->tables() == &world.pack().tables();
  if (same_pack && wanted == view && world.size() == world_size) return;
  if (!same_pack || wanted.look != view.look || wanted.calm != view.calm) {
    styles.emplace(world.grid().materials(), wanted.look, wanted.calm);
  }
  pack = world.pack();
  view = wanted;
  world_size = world.size();
  shown = sampler.pixels_of(view.area);
  tracked = patches_of(shown);
  if (lit()) {
    tracked = intersect({tracked.x - 1, tracked.y - 1, tracked.width + 2, tracked.height + 2},
                        patches_of(sampler.bounds()));
  }
  patches.assign(static_cast<std::size_t>(tracked.width) * tracked.height, {});
  const Rect covered = intersect(
      {tracked.x * kPatch, tracked.y * kPatch, tracked.width * kPatch, tracked.height * kPatch},
      sampler.bounds());
  lighting.resize({tracked.width, tracked.height}, {covered.width, covered.height});
}

void Renderer::Impl::find_stale(const World& world, const detail::Sampler& sampler) {
  for (const Rect& cells : world.changed_since(revision)) {
    Rect pixels = sampler.pixels_of(cells);
    // A surface is lit by what lies above it.
    if (lit()) ++pixels.height;
    // Pressure is felt far from what changes it.
    if (view.look == Look::kPressure) pixels = shown;
    // The wind in a cell depends on the air to its left and above it.
    if (view.look == Look::kFlow)
      pixels = {pixels.x, pixels.y, pixels.width + 1, pixels.height + 1};
    const Rect area = intersect(patches_of(pixels), tracked);
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) patch(x, y).stale = true;
    }
  }
  if (world.steps() != steps) {
    for (Patch& each : patches) each.stale = each.stale || each.has(detail::kFlickers);
  }
  revision = world.revision();
  steps = world.steps();
}

// Patches side by side are worked on together, row by row, which is the order that memory likes.
std::vector<Rect> Renderer::Impl::stale_runs(Rect among) {
  std::vector<Rect> runs;
  for (int y = among.y; y < among.bottom(); ++y) {
    for (int x = among.x; x < among.right(); ++x) {
      const int first = x;
      while (x < among.right() && patch(x, y).stale) ++x;
      if (x > first) runs.push_back({first * kPatch, y * kPatch, (x - first) * kPatch, kPatch});
    }
  }
  return runs;
}

bool Renderer::Impl::survey(detail::Sampler& sampler, const detail::Painter& painter) {
  const std::vector<Rect> runs = stale_runs(tracked);
  for (const Rect& run : runs) survey_run(intersect(run, sampler.bounds()), sampler, painter);
  return !runs.empty();
}

void Renderer::Impl::survey_run(Rect run, detail::Sampler& sampler,
                                const detail::Painter& painter) {
  for (int y = run.y; y < run.bottom(); ++y) {
    for (int x = run.x; x < run.right(); x += kPatch) {
      Patch& each = patch(x / kPatch, y / kPatch);
      Presence* const nodes = lighting.presences(y / kNode - tracked.y * kNodesInPatch) +
                              (x / kNode - tracked.x * kNodesInPatch);
      if (y == run.y) each.contents = 0;
      if (y % kNode == 0) std::fill_n(nodes, kNodesInPatch, 0);
      painter.survey(sampler.row({x, y}, std::min(kPatch, run.right() - x)), nodes);
      if (y % kNode == kNode - 1 || y == run.bottom() - 1) {
        for (int i = 0; i < kNodesInPatch; ++i) each.contents |= nodes[i];
      }
    }
  }
}

void Renderer::Impl::light_row(Patch& each, Point at, bool first, const Pixel* absorbs,
                               Pixel* pixels) const {
  // Pixels lie 5, 7, 1 and 3 eighths of the way down from the node above their middle.
  const int from_middle = at.y - tracked.y * kPatch + kNode / 2;
  const int lower = from_middle / kNode;
  const int eighths = from_middle % kNode * 2 + 1;
  const int column = at.x / kPatch - tracked.x;
  const bool covered = each.has(detail::kCovers);
  for (int row = first ? lower - 1 : lower; row <= lower && (first || eighths == 1); ++row) {
    if (covered) lighting.stretch_depth(column, row, each.depth[row & 1].data());
    if (each.glows) lighting.stretch_glow(column, row, each.glow[row & 1].data());
  }
  if (covered) {
    detail::darken({each.depth[~lower & 1].data(), each.depth[lower & 1].data(), eighths}, absorbs,
                   pixels);
  }
  if (each.glows) {
    detail::illuminate({each.glow[~lower & 1].data(), each.glow[lower & 1].data(), eighths},
                       pixels);
  }
}

void Renderer::Impl::draw_run(Rect run, detail::Sampler& sampler, const detail::Painter& painter) {
  const Rect world = sampler.bounds();
  const Color air = pack->info(kEmpty).color;
  std::array<Pixel, kPatch> pixels{};
  std::array<Pixel, kPatch> absorbs{};
  std::vector<detail::PressurePainter> barometers(
      view.look == Look::kPressure ? patches_of(run).width : 0);
  for (int y = run.y; y < run.bottom(); ++y) {
    const Pixel sky = lit() ? sky_at(air, y, world.height) : detail::pixel_of(air);
    Pixel* const line = &canvas.pixels[static_cast<std::size_t>(y - shown.y) * canvas.pitch];
    for (int x = run.x / kPatch * kPatch; x < run.right(); x += kPatch) {
      Patch& each = patch(x / kPatch, y / kPatch);
      const detail::Samples row = sampler.row({x, y}, std::min(kPatch, world.width - x));
      if (view.look == Look::kThermal) {
        painter.paint_thermal(row, {x, y}, pixels.data());
      } else if (view.look == Look::kPressure) {
        barometers[x / kPatch - run.x / kPatch].paint(sampler, row, {x, y}, pixels.data());
      } else {
        painter.paint(row, {x, y}, sky, each.has(detail::kVaries), pixels.data(), absorbs.data());
      }
      if (view.look == Look::kFlow && sampler.air()) {
        detail::paint_flow(sampler, row, {x, y}, pixels.data());
      }
      if (lit()) {
        light_row(each, {x, y}, y == run.y, absorbs.data(), pixels.data());
        const detail::Cell* const above =
            each.has(detail::kCovers) ? sampler.above({x, y}, row.count) : nullptr;
        if (above != nullptr)
          detail::light_surfaces(above, absorbs.data(), row.count, pixels.data());
      }
      const int left = std::max(x, run.x);
      std::copy_n(&pixels[left - x], std::min(x + kPatch, run.right()) - left,
                  line + (left - shown.x));
    }
  }
}

Renderer::Renderer() : impl_(std::make_unique<Impl>()) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::reset() { impl_->pack.reset(); }

Size picture_size(const World& world, const View& view) {
  const View wanted = settled(view, world.size());
  const Rect shown = detail::Sampler(world.grid(), wanted.stride).pixels_of(wanted.area);
  return {shown.width, shown.height};
}

std::vector<Rect> Renderer::draw(const World& world, const View& view, Image& image) {
  const Size size = picture_size(world, view);
  const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
  if (image.size != size || image.pixels.size() != count) {
    image.size = size;
    image.pixels.resize(count);
    reset();
  }
  return *draw(world, view, Canvas{image.pixels});
}

Result<std::vector<Rect>> Renderer::draw(const World& world, const View& view, Canvas canvas) {
  Impl& impl = *impl_;
  const View wanted = settled(view, world.size());
  detail::Sampler sampler(world.grid(), wanted.stride);
  const Rect shown = sampler.pixels_of(wanted.area);
  if (shown.empty()) return std::vector<Rect>{};

  if (canvas.pitch == 0) canvas.pitch = shown.width;
  const std::int64_t needed = std::int64_t{shown.height - 1} * canvas.pitch + shown.width;
  if (canvas.pitch < shown.width || static_cast<std::uint64_t>(needed) > canvas.pixels.size()) {
    return Error{"the canvas is too small for a picture of " + std::to_string(shown.width) + "x" +
                 std::to_string(shown.height)};
  }
  if (canvas.pixels.data() != impl.canvas.pixels.data() || canvas.pitch != impl.canvas.pitch)
    reset();
  impl.canvas = canvas;

  impl.start(world, wanted, sampler);
  impl.find_stale(world, sampler);
  const detail::Painter painter(sampler, *impl.styles);
  if (!impl.survey(sampler, painter)) return std::vector<Rect>{};

  const Rect visible = patches_of(shown);
  if (impl.lit()) {
    impl.lighting.spread();
    for (int y = visible.y; y < visible.bottom(); ++y) {
      for (int x = visible.x; x < visible.right(); ++x) {
        const Point on_mesh{x - impl.tracked.x, y - impl.tracked.y};
        Patch& each = impl.patch(x, y);
        each.stale = each.stale || impl.lighting.changed(on_mesh);
        if (each.stale) each.glows = impl.lighting.glows(on_mesh);
      }
    }
  }

  std::vector<Rect> runs = impl.stale_runs(visible);
  for (Rect& run : runs) {
    run = intersect(run, shown);
    impl.draw_run(run, sampler, painter);
    run.x -= shown.x;
    run.y -= shown.y;
  }
  for (Patch& each : impl.patches) each.stale = false;
  return runs;
}

Image render(const World& world, const View& view) {
  Image image;
  Renderer().draw(world, view, image);
  return image;
}

}  // namespace scree
