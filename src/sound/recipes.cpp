#include "sound/recipes.h"

#include <iterator>

namespace scree::sound {
namespace {

using enum Wave;

/// A bubble rings for about a dozen cycles, and its pitch rises as it nears the surface.
constexpr Note bubble(float lowest, float highest, float gain, float bend = 1.8F) {
  return {kTone, lowest, highest, 11 / lowest, gain, 0.0008F, bend};
}

constexpr Note click(float lowest, float highest, float decay, float gain, float sharpness) {
  return {kHiss, lowest, highest, decay, gain, 0.0001F, 1, sharpness};
}

/// The modes of a plate or a bar are no whole multiples of each other.
constexpr Note ring(float lowest, float highest, float decay, float gain,
                    std::array<float, 3> overtones) {
  return {kTone, lowest, highest, decay, gain, 0.0002F, 1, 1, overtones};
}

constexpr Note thump(float lowest, float highest, float decay, float gain) {
  return {kTone, lowest, highest, decay, gain, 0.002F, 0.55F};
}

/// In the order of `Sound`.
constexpr Texture kTextures[] = {
    // Sand: a soft hiss, rough with the ticks of single grains.
    {1.5F,
     600,
     {kHiss, 3800, 1.4F, 0.11F, 0.012F, 0.35F},
     {{{click(2200, 7500, 0.0014F, 0.24F, 3), 1.5F, 700},
       {click(500, 1400, 0.004F, 0.09F, 2), 0.1F, 120}}}},
    // Water: a slow wash, in which bubbles gurgle.
    {20,
     400,
     {kHiss, 620, 0.9F, 0.12F, 0.25F, 0.75F},
     {{{bubble(350, 1300, 0.36F), 0.03F, 70}, {bubble(1200, 3200, 0.14F), 0.03F, 110}}}},
    // A splash: spray, and the plinks of drops.
    {4,
     300,
     {kHiss, 2100, 0.9F, 0.11F, 0.05F, 0.5F},
     {{{bubble(700, 2800, 0.32F), 0.6F, 160},
       {click(1800, 6000, 0.003F, 0.12F, 1.5F), 0.5F, 200}}}},
    // Ooze: slow, deep glops.
    {12,
     400,
     {kRumble, 140, 0.8F, 0.08F, 0.3F, 0.6F},
     {{{{kTone, 110, 300, 0.06F, 0.5F, 0.012F, 2.2F}, 0.01F, 10}}}},
    // Flame: a roar that flutters, with a breath above it.
    {80,
     6000,
     {kRumble, 240, 0.8F, 0.15F, 0.06F, 0.65F},
     {{{{kHiss, 500, 1500, 0.09F, 0.07F, 0.04F, 0.7F, 1.2F}, 0.002F, 14},
       {click(1500, 5000, 0.002F, 0.2F, 2), 0.0005F, 8}}}},
    // Embers: sparse snaps, and now and then a pop.
    {60,
     1500,
     {kHiss, 4000, 0.9F, 0.006F, 0.08F, 0.8F},
     {{{click(1400, 6500, 0.002F, 0.5F, 2), 0.006F, 40},
       {click(450, 1300, 0.006F, 0.45F, 5), 0.0008F, 5}}}},
    // Boiling: large bubbles in quick succession, and the hiss of steam.
    {1.5F,
     60,
     {kHiss, 5200, 1.3F, 0.07F, 0.15F, 0.4F},
     {{{bubble(180, 620, 0.5F, 2.3F), 1.5F, 45}, {bubble(600, 1700, 0.2F), 1.5F, 70}}}},
    // Fizz: the smallest bubbles.
    {2, 100, {kHiss, 6800, 2, 0.05F, 0.03F, 0.5F}, {{{bubble(3000, 7500, 0.2F, 1.3F), 3, 300}}}},
};
static_assert(std::size(kTextures) == kLastingSounds);

constexpr Layer kBlastLayers[] = {
    {click(1100, 1500, 0.03F, 0.4F, 0.6F)},
    {{kRumble, 700, 900, 0.26F, 0.55F, 0.002F, 0.08F, 0.8F}},
    {thump(70, 85, 0.2F, 0.7F)},
    {{kRumble, 100, 150, 0.6F, 0.3F, 0.08F, 0.6F}, 2, 0.1F},
};
constexpr Layer kThudLayers[] = {
    {thump(75, 100, 0.06F, 0.5F)},
    // A small speaker gives only this.
    {{kRumble, 380, 520, 0.035F, 0.32F, 0.001F, 0.5F}},
    {click(900, 1400, 0.006F, 0.07F, 1)},
};
constexpr Layer kKnockLayers[] = {
    {ring(150, 210, 0.04F, 0.5F, {2.3F, 3.9F})},
    {click(700, 1100, 0.008F, 0.18F, 2)},
};
constexpr Layer kClangLayers[] = {
    {ring(230, 310, 0.32F, 0.22F, {2.76F, 5.4F, 8.93F})},
    {ring(370, 460, 0.2F, 0.1F, {2.31F, 4.17F})},
    {click(1500, 2500, 0.004F, 0.14F, 1)},
};
constexpr Layer kClinkLayers[] = {
    {ring(1400, 2000, 0.12F, 0.2F, {2.32F, 4.25F})},
    {click(3500, 5000, 0.0015F, 0.1F, 1)},
};
constexpr Layer kShatterLayers[] = {
    {click(3500, 4800, 0.05F, 0.2F, 1.2F)},
    {ring(1700, 3400, 0.16F, 0.2F, {1.59F, 2.65F}), 5, 0.03F},
    // The shards tinkle as they come down.
    {ring(2800, 7000, 0.1F, 0.24F, {1.71F}), 20, 0.8F},
};
constexpr Layer kCrumbleLayers[] = {
    {click(900, 1400, 0.012F, 0.28F, 0.8F)},
    {{kRumble, 200, 280, 0.13F, 0.2F, 0.006F, 0.6F}},
    {click(350, 1900, 0.012F, 0.3F, 3), 16, 0.4F},
};

/// In the order of `Sound`.
constexpr Strike kStrikes[] = {
    {30000, 2.4F, kBlastLayers}, {30000, 2.6F, kThudLayers}, {10000, 2.8F, kKnockLayers},
    {30000, 3, kClangLayers},    {6000, 1.9F, kClinkLayers}, {300, 1.3F, kShatterLayers},
    {800, 1.8F, kCrumbleLayers},
};
static_assert(std::size(kStrikes) == kSounds - kLastingSounds);

}  // namespace

const Texture& texture_of(Sound sound) { return kTextures[static_cast<std::size_t>(sound)]; }

const Strike& strike_of(Sound sound) {
  return kStrikes[static_cast<std::size_t>(sound) - kLastingSounds];
}

}  // namespace scree::sound
