#include "render/flames.h"

#include <utility>

#include "render/turbulence.h"

namespace scree::detail {
namespace {

/// The strength of each dab of a flame, from its tip, in 16ths. The third is on its cell.
constexpr std::array<unsigned, 5> kDabs{6, 13, 16, 14, 8};
constexpr int kDabsAhead = 2;
/// No flame shows further from its cell, in pixels.
constexpr int kReach = 7;
/// A flame any thicker goes toward white.
constexpr int kWhiteHot = 84;

Rect patches_around(const PatchSurvey& survey, Point patch) {
  return intersect({patch.x - 1, patch.y - 1, 3, 3}, survey.area());
}

bool is_near_wall(const PatchSurvey& survey, Point pixel) {
  const Point node = survey.node_of(pixel);
  const Size size = survey.tallies.size();
  Tally around = 0;
  for (int y = std::max(node.y - 2, 0); y < std::min(node.y + 3, size.height); ++y) {
    for (int x = std::max(node.x - 2, 0); x < std::min(node.x + 3, size.width); ++x)
      around |= survey.tally_at({x, y});
  }
  return (around & field(kStopsFlames)) != 0;
}

}  // namespace

bool is_near_new_flames(const PatchSurvey& survey, Point patch) {
  const Rect near = patches_around(survey, patch);
  for (int y = near.y; y < near.bottom(); ++y) {
    for (int x = near.x; x < near.right(); ++x) {
      if (survey.patch({x, y}).has_new_flames) return true;
    }
  }
  return false;
}

bool Flames::is_wall(Point pixel) const {
  const Point at = sampler_.cell_of(pixel);
  return sampler_.grid().bounds().contains(at) &&
         (styles_.tallies[element_of(sampler_.grid().cells(at.y)[at.x])] & kStopsFlames) != 0;
}

void Flames::gather(Point patch) {
  if (rows_ != 0) dabs_.front() = dabs_.back() = {};
  for_each_cell(std::exchange(rows_, 0), [&](int y) { dabs_[y + 1].fill(0); });
  const Point corner{patch.x * kPatch, patch.y * kPatch};
  const Rect reached = grown({corner.x, corner.y, kPatch, kPatch}, kReach);
  const Rect near = patches_around(survey_, patch);
  const int count = near.width * near.height;
  const auto other = [&](int i) -> const Patch& {
    return survey_.patch({near.x + i % near.width, near.y + i / near.width});
  };
  walled_ = false;
  for (int i = 0; i < count; ++i) walled_ = walled_ || other(i).has(kStopsFlames);
  for (int i = 0; i < count; ++i) {
    // They are in order of their rows.
    const std::vector<Flame>& flames = other(i).flames;
    auto flame = std::partition_point(flames.begin(), flames.end(),
                                      [&](const Flame& each) { return each.at.y < reached.y; });
    for (; flame != flames.end() && flame->at.y < reached.bottom(); ++flame) {
      if (reached.contains(flame->at)) draw_out(*flame, corner);
    }
  }
}

void Flames::draw_out(const Flame& flame, Point corner) {
  const auto place = [&](int halves) {
    return flame.at + Point{(flame.trail.x * halves + 16) >> 5, (flame.trail.y * halves + 16) >> 5};
  };
  const bool is_free = !walled_ || !is_near_wall(survey_, flame.at);
  const auto reach = [&](int way) {
    int halves = is_free ? 2 * kDabsAhead : 0;
    while (halves < 2 * kDabsAhead && !is_wall(place(way * (halves + 1)))) ++halves;
    return way * halves / 2;
  };
  const WidePixel color = widened(flame.color);
  for (int part = reach(-1), last = reach(1); part <= last; ++part) {
    const Point at = place(2 * part) + Point{-corner.x, -corner.y};
    if (!Rect{-kSpread, -1, kPatch + 2 * kSpread, kPatch + 2}.contains(at)) continue;
    // Cut to 8 bits each, so that no heap of dabs spills into the next channel.
    dabs_[at.y + 1][at.x + kSpread + 1] +=
        color * kDabs[part + kDabsAhead] >> 4 & 0x00FF'00FF'00FF'00FF;
    rows_ |= span_of(std::max(at.y - 1, 0), std::min(at.y + 1, kPatch - 1));
  }
}

// A pixel a pass, and what lands on a wall is lost, so nothing gets through.
void Flames::spread(Point at, Row& sums) const {
  constexpr Index kChannels = 4;
  std::array<Dabs, 2> rows;  // NOLINT(*-member-init): filled at once.
  Dabs open;                 // NOLINT(*-member-init): filled at once.
  open.fill(~WidePixel{0});
  for (int x = 0; x < kWidth && walled_; ++x) {
    if (is_wall({at.x + x - kSpread - 1, at.y})) open[x] = 0;
  }
  const int y = at.y % kPatch;
  for_each_lane(0, kWidth, [&](Index x) {
    const WidePixel beside = (dabs_[y][x] + dabs_[y + 2][x]) >> 1 & 0x7FFF'7FFF'7FFF'7FFF;
    rows[0][x] = rows[1][x] = (dabs_[y + 1][x] + beside) & open[x];
  });
  for (int pass = 0; pass < kSpread; ++pass) {
    const Channel* const from = channels_of(rows[pass % 2].data());
    const Channel* const kept = channels_of(open.data());
    Channel* const to = channels_of(rows[1 - pass % 2].data());
    for_each_lane(kChannels, (kWidth - 1) * kChannels, [&](Index i) {
      to[i] = static_cast<Word>(from[i - kChannels] + 2 * from[i] + from[i + kChannels] + 2) >> 2 &
              kept[i];
    });
  }
  const Channel* const spread = channels_of(&rows[kSpread % 2][kSpread + 1]);
  Byte* const bytes = reinterpret_cast<Byte*>(sums.data());
  for_each_lane(0, kPatch * kChannels,
                [&](Index i) { bytes[i] = static_cast<Byte>(least<Word>(spread[i], 255)); });
}

void Flames::paint(Point at, unsigned time, Row& pixels) const {
  Row sums;  // NOLINT(*-member-init): filled at once.
  spread(at, sums);
  const Byte* const tongues = Turbulence::row(turbulence().tongues, at, time * 3 / 2);
  Row gaps;   // NOLINT(*-member-init): filled at once.
  Row cores;  // NOLINT(*-member-init): filled at once.
  for_each_lane(0, kPatch, [&](Index x) {
    const Pixel sum = scaled(sums[x], 130 + tongues[x] / 2);
    pixels[x] = with_alpha(sum, least(2 * alpha_of(sum), 255));
    cores[x] = grey(least(most(alpha_of(sum) - kWhiteHot, 0) * 5 / 2, 225));
    gaps[x] = (14U + (255U - tongues[x]) / 8) * 0x01010101U;
  });
  for_each_channel(pixels, gaps, cores, [](Byte sum, Byte gap, Byte core) {
    const Byte left = excess_of(sum, gap);
    const Byte twice = sum_of(left, left);
    return sum_of(sum_of(twice, left), core);
  });
}

}  // namespace scree::detail
