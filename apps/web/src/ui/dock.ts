// The controls under the world, and the strips that open above them.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { type Item, List } from '../engine/types';
import type { Game } from '../game';
import {
  button,
  choose,
  command,
  dot,
  opener,
  panelOpener,
  type Part,
  swatch,
  valueOf,
} from './controls';

/** As many swatches as fit across the narrowest phone. */
const SLOTS = 7;
/** The brush's slider is a square law, which gives small sizes most of its length. */
const SLIDER_LENGTH = 100;

/** The first few, with the one in hand taking the last place if it is not among them. */
function quickPalette(game: Game): Item[] {
  const all = game.list(List.QuickPalette);
  const extra = all.slice(SLOTS).filter((item) => item.checked);
  return [...all.slice(0, SLOTS - extra.length), ...extra];
}

function brushSlider(game: Game): TemplateResult {
  const { brushSize, maxBrushSize } = game.readout;
  const position = Math.round(Math.sqrt((brushSize - 1) / (maxBrushSize - 1)) * SLIDER_LENGTH);
  const change = (event: Event): void => {
    const wanted = Number(valueOf(event));
    let size = 1 + Math.round((wanted / SLIDER_LENGTH) ** 2 * (maxBrushSize - 1));
    // Near the small end several positions give one size, where an arrow key would stick.
    if (size === brushSize && Math.abs(wanted - position) === 1) size += wanted - position;
    game.run('brush_size', String(size));
  };
  return html`<label class="brush" title="Brush size">
    <input
      type="range"
      aria-label="Brush size"
      aria-valuetext="${brushSize} cells"
      max=${SLIDER_LENGTH}
      style=${styleMap({ '--filled': `${position}%` })}
      .value=${live(String(position))}
      @input=${change}
    />
    <span aria-hidden="true">${brushSize}</span>
  </label>`;
}

export function dock(game: Game): TemplateResult {
  const { tool, paused } = game.readout;
  const erasing = tool === 'tool_erase';
  return html`<div class="hand" role="group" aria-label="Brush">
      ${panelOpener(game, 'tools', 'Tools', erasing ? 'tool_round' : tool)}
      ${command(game, 'tool_erase')} ${brushSlider(game)}
    </div>
    <div class="palette" role="group" aria-label="Elements">
      ${quickPalette(game).map((item) => swatch(game, item))}
      ${panelOpener(game, 'palette', 'All elements', 'show_palette')}
    </div>
    <div class="time" role="group" aria-label="Time">
      ${command(game, 'undo')}
      ${opener('Timeline', 'rewind', game.timelineOpen, () => game.toggleTimeline())}
      ${button(game, game.command('pause'), { style: 'round', icon: paused ? 'play' : 'pause' })}
    </div>`;
}

function timeline(game: Game): TemplateResult {
  const { timelineLength: length, timelinePosition: position, moment } = game.readout;
  return html`<div class="strip" role="group" aria-label="Timeline">
    <div class="track">
      ${command(game, 'step_back')}
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext=${moment}
        max=${length}
        style=${styleMap({ '--filled': `${length ? (100 * position) / length : 0}%` })}
        .value=${live(String(position))}
        @input=${(event: Event) => game.run('seek', valueOf(event))}
      />
      <span class="ago" aria-hidden="true">${moment}</span>
      ${command(game, 'step')}
    </div>
    <div class="speeds" role="group" aria-label="Speed">
      ${game.list(List.Speeds).map((item) => button(game, item, { style: 'chip' }))}
    </div>
  </div>`;
}

function tints(game: Game, colours: Item[]): TemplateResult {
  const tint = (item: Item): Part =>
    html`<button
      class="round"
      title=${item.label}
      aria-label=${item.label}
      aria-pressed=${item.checked ?? false}
      @click=${() => choose(game, item)}
    >
      ${dot(item)}
    </button>`;
  return html`<div class="strip" role="group" aria-label="Tint">
    ${colours.map(tint)}
    <input
      type="color"
      title="Another colour"
      aria-label="Another colour"
      value="#e8b85c"
      @input=${(event: Event) => game.run('tint', valueOf(event))}
    />
  </div>`;
}

function toolOptions(game: Game): Part {
  const options = game.list(List.ToolOptions);
  if (!options[0]) return nothing;
  if (options[0].color) return tints(game, options);
  return html`<div class="strip" role="group" aria-label=${game.command(game.readout.tool)?.label}>
    ${options.map((item) => button(game, item, { style: 'round' }))}
  </div>`;
}

export function strips(game: Game): Part[] {
  return [toolOptions(game), game.timelineOpen ? timeline(game) : nothing];
}
