// Keeps track of which patches of a picture are out of date, and redraws those.
#include <algorithm>
#include <optional>
#include <string>

#include "render/beams.h"
#include "render/compositor.h"
#include "render/devices.h"
#include "render/figures.h"
#include "render/flow.h"
#include "render/pressure.h"
#include "scree/render.h"

namespace scree {
namespace {

using detail::grown;
using detail::kPatch;
using detail::Mask;
using detail::Patch;
using detail::Pixel;
using detail::span_of;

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

template <typename Visit>
void for_each_place(Rect area, const Visit& visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
  }
}

Rect area_of(Point patch) { return {patch.x * kPatch, patch.y * kPatch, kPatch, kPatch}; }

/// Calls `visit(patch, rows)` for the patches that hold some pixels.
template <typename Visit>
void for_each_row_mask(Rect pixels, const Visit& visit) {
  for_each_place(patches_of(pixels), [&](Point at) {
    const Rect part = intersect(pixels, area_of(at));
    visit(at, span_of(part.y % kPatch, (part.bottom() - 1) % kPatch));
  });
}

/// In pixels. Patches side by side are worked on together, row by row, which is the order that
/// memory likes. Each is asked about once.
template <typename IsIn>
std::vector<Rect> runs_of(Rect patches, const IsIn& is_in) {
  std::vector<Rect> runs;
  for_each_place(patches, [&](Point at) {
    if (!is_in(at)) return;
    const Rect area = area_of(at);
    if (!runs.empty() && runs.back().y == area.y && runs.back().right() == area.x) {
      runs.back().width += kPatch;
    } else {
      runs.push_back(area);
    }
  });
  return runs;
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
  unsigned time = 0;
  detail::Sky sky{};

  Rect shown;  ///< The view's pixels, counted from the world's corner.
  /// Of the patches that show, and those whose light can reach them.
  detail::PatchSurvey survey;
  detail::Atmosphere atmosphere;
  detail::Beams beams;
  detail::Figures figures;

  [[nodiscard]] bool lit() const { return view.look == Look::kNormal; }
  [[nodiscard]] Pixel* place_of(Point pixel) const {
    return &canvas.pixels[static_cast<std::size_t>(pixel.y - shown.y) * canvas.pitch + pixel.x -
                          shown.x];
  }
  /// Returns whether it has started afresh.
  bool start(const World& world, const View& wanted, const detail::Sampler& sampler);
  void find_stale(const World& world, const detail::Sampler& sampler);
  std::vector<Rect> redraw(detail::Sampler& sampler);
  /// Makes due what is about to be drawn over, now and again in the next frame.
  void cover(const std::vector<Rect>& areas);
  [[nodiscard]] Pixel darkness_at(Point pixel) const;
  void draw_plainly(Rect run, detail::Sampler& sampler);
};

bool Renderer::Impl::start(const World& world, const View& wanted, const detail::Sampler& sampler) {
  const bool same_pack = pack && &pack->tables() == &world.pack().tables();
  if (same_pack && wanted == view && world.size() == world_size) return false;
  if (!same_pack || wanted.look != view.look || wanted.calm != view.calm ||
      wanted.effects != view.effects || wanted.thermal != view.thermal) {
    styles.emplace(world.grid().materials(), wanted);
  }
  pack = world.pack();
  view = wanted;
  world_size = world.size();
  shown = sampler.pixels_of(view.area);
  const Rect whole = sampler.bounds();
  survey.restart(
      intersect(grown(patches_of(shown), lit() ? detail::kLightReach : 0), patches_of(whole)),
      {whole.width, whole.height});
  atmosphere.restart(lit() ? survey.tallies.size() : Size{});
  return true;
}

void Renderer::Impl::find_stale(const World& world, const detail::Sampler& sampler) {
  for (const Rect& cells : world.changed_since(revision)) {
    Rect pixels = sampler.pixels_of(cells);
    // Pressure and voltage are felt far from what changes it.
    if (view.look == Look::kPressure || view.look == Look::kCircuit) pixels = shown;
    // The wind in a node depends on the air to its left and above it.
    const int drift = sampler.air() ? 1 : 0;
    const Rect blown{pixels.x, pixels.y, pixels.width + drift, pixels.height + drift};
    for_each_place(intersect(patches_of(blown), survey.area()),
                   [&](Point at) { survey.patch(at).stale = true; });
    // A surface depends on its neighbours.
    pixels = intersect(lit() ? grown(pixels, 1) : blown, shown);
    for_each_row_mask(pixels, [&](Point at, Mask rows) { survey.patch(at).touched_rows |= rows; });
  }
  // What is at rest does not churn, and so costs nothing.
  const auto now = static_cast<unsigned>(view.calm || world.at_rest() ? 0 : world.steps());
  const detail::Sky before = std::exchange(sky, detail::sky_of(world, view.effects));
  for (Patch& each : survey.patches) {
    each.has_new_flames = false;
    if (lit() && sky != before) each.due_rows = ~Mask{0};
    if (now != time) each.due_rows |= each.churning_rows;
    if (each.has(detail::kFlickers) && world.steps() != steps) each.touched_rows = ~Mask{0};
  }
  revision = world.revision();
  steps = world.steps();
  time = now;
}

void Renderer::Impl::cover(const std::vector<Rect>& areas) {
  for (const Rect& area : areas) {
    for_each_row_mask(intersect(area, shown), [&](Point at, Mask rows) {
      survey.patch(at).due_rows |= rows;
      survey.patch(at).covered_rows |= rows;
    });
  }
}

Pixel Renderer::Impl::darkness_at(Point pixel) const {
  const Pixel light =
      atmosphere.at(detail::Layer::kLight, survey.node_of(detail::clamped(pixel, shown)));
  return detail::scaled(sky.darkness,
                        std::max(200 - 3 * detail::brightest_of(detail::widened(light)), 0));
}

std::vector<Rect> Renderer::Impl::redraw(detail::Sampler& sampler) {
  const std::vector<Rect> stale = runs_of(
      survey.area(), [&](Point at) { return std::exchange(survey.patch(at).stale, false); });
  for (const Rect& run : stale)
    survey.update(intersect(run, sampler.bounds()), sampler, *styles, view);
  if (lit() && !stale.empty()) atmosphere.update(survey, sky, view.effects, sampler.kernels());

  const detail::Scenery scenery{survey, atmosphere, *styles, sky, time};
  std::optional<detail::Compositor> compositor;
  std::vector<Rect> runs = runs_of(patches_of(shown), [&](Point at) {
    Patch& each = survey.patch(at);
    const Mask touched = std::exchange(each.touched_rows, 0);
    if (!lit()) return (touched | std::exchange(each.due_rows, 0)) != 0;

    const Rect whole = area_of(at);
    each.due_rows |= touched & each.detailed_rows();
    if (!stale.empty())
      each.due_rows |= atmosphere.changed_rows(survey.node_of({whole.x, whole.y}));
    if (each.due_rows == 0 && (stale.empty() || !is_near_new_flames(survey, at))) return false;
    if (!compositor) compositor.emplace(scenery, sampler);
    const Rect area = intersect(whole, shown);
    return compositor->draw(each, area, place_of({area.x, area.y}), canvas.pitch) != 0;
  });
  for (Rect& run : runs) {
    run = intersect(run, shown);
    if (!lit()) draw_plainly(run, sampler);
    run.x -= shown.x;
    run.y -= shown.y;
  }
  return runs;
}

void Renderer::Impl::draw_plainly(Rect run, detail::Sampler& sampler) {
  const int width = sampler.bounds().width;
  detail::Painter painter(sampler, *styles);
  detail::Row pixels{};
  detail::Row absorbs{};
  std::vector<detail::PressurePainter> barometers(
      view.look == Look::kPressure ? patches_of(run).width : 0);
  for (int y = run.y; y < run.bottom(); ++y) {
    for (int x = run.x / kPatch * kPatch; x < run.right(); x += kPatch) {
      const detail::Samples row = sampler.row({x, y}, std::min(kPatch, width - x));
      if (view.look == Look::kThermal) {
        painter.paint_thermal(row, {x, y}, pixels);
      } else if (view.look == Look::kPressure) {
        barometers[x / kPatch - run.x / kPatch].paint(sampler, row, {x, y}, pixels.data());
      } else if (sampler.occupied({x, y}, row.count) == 0) {
        pixels.fill(detail::pixel_of(pack->info(kEmpty).color));
      } else {
        painter.paint(row, {x, y}, survey.patch({x / kPatch, y / kPatch}).contents, pixels,
                      absorbs);
      }
      if (view.look == Look::kFlow && sampler.air())
        detail::paint_flow(sampler, row, {x, y}, pixels.data());
      if (view.look == Look::kCircuit)
        detail::paint_circuit(sampler, row, {x, y}, time, pixels.data());
      const int left = std::max(x, run.x);
      std::copy_n(&pixels[left - x], std::min(x + kPatch, run.right()) - left, place_of({left, y}));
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

  // Otherwise nothing is due, and the beams are there already.
  const bool is_new = impl.start(world, wanted, sampler) || world.revision() != impl.revision ||
                      world.steps() != impl.steps;
  impl.find_stale(world, sampler);
  const detail::Records& records = world.grid().records();
  const bool has_beams =
      is_new && !(records.get<detail::Ray>().empty() && records.get<detail::Doorway>().empty());
  const bool has_figures =
      is_new && impl.lit() && wanted.stride == 1 && world.grid().present().any(detail::kCreature);
  for (Patch& each : impl.survey.patches)
    each.due_rows |= is_new ? std::exchange(each.covered_rows, 0) : 0;
  if (has_beams) impl.cover(impl.beams.trace(sampler));
  if (has_figures) impl.cover(impl.figures.find(sampler, shown));
  std::vector<Rect> drawn = impl.redraw(sampler);
  if (has_figures)
    impl.figures.draw(sampler, shown, canvas, impl.time,
                      [&](Point at) { return impl.darkness_at(at); });
  if (has_beams) impl.beams.draw(sampler, shown, canvas);
  return drawn;
}

Image render(const World& world, const View& view) {
  Image image;
  Renderer().draw(world, view, image);
  return image;
}

}  // namespace scree
