// The controls under the world, and the strips that open above them.

import { type Item, List, MAX_BRUSH_SIZE } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { tr, trPlural } from '../engine/tr';
import type { Model } from '../model';
import {
  button,
  choose,
  command,
  type Controls,
  disclosure,
  dot,
  panelButton,
  type Part,
  swatch,
  valueOf,
} from './controls';

/** As many swatches as fit across the narrowest phone. */
const SLOTS = 7;
/** The brush's slider is a square law, which gives small sizes most of its length. */
const SLIDER_LENGTH = 100;

/** The first few, with the one in hand taking the last place if it is not among them. */
function quickPalette(model: Model): Item[] {
  const all = model.list(List.QuickPalette);
  const extra = all.slice(SLOTS).filter((item) => item.checked);
  return [...all.slice(0, SLOTS - extra.length), ...extra];
}

function brushSlider(model: Model): TemplateResult {
  const { brushSize } = model.readout;
  const position = Math.round(Math.sqrt((brushSize - 1) / (MAX_BRUSH_SIZE - 1)) * SLIDER_LENGTH);
  const change = (event: Event): void => {
    const wanted = Number(valueOf(event));
    let size = 1 + Math.round((wanted / SLIDER_LENGTH) ** 2 * (MAX_BRUSH_SIZE - 1));
    // Near the small end several positions give one size, where an arrow key would stick.
    if (size === brushSize && Math.abs(wanted - position) === 1) size += wanted - position;
    model.run('brush_size', String(size));
  };
  return html`<label class="brush" title=${tr('Brush size')}>
    <input
      type="range"
      aria-label=${tr('Brush size')}
      aria-valuetext=${trPlural('{count} cell', '{count} cells', brushSize)}
      max=${SLIDER_LENGTH}
      style=${styleMap({ '--filled': `${position}%` })}
      .value=${live(String(position))}
      @input=${change}
    />
    <span aria-hidden="true">${brushSize}</span>
  </label>`;
}

export function dock(controls: Controls): TemplateResult {
  const { model, panels } = controls;
  const { tool, paused } = model.readout;
  const erasing = tool === 'tool_erase';
  return html`<div class="hand" role="group" aria-label=${tr('Brush')}>
      ${panelButton(controls, 'tools', erasing ? 'tool_round' : tool)}
      ${command(model, 'tool_erase')} ${brushSlider(model)}
    </div>
    <div class="palette" role="group" aria-label=${tr('Elements')}>
      ${quickPalette(model).map((item) => swatch(model, item))}
      ${panelButton(controls, 'palette', 'show_palette')}
    </div>
    <div class="time" role="group" aria-label=${tr('Time')}>
      ${command(model, 'undo')}
      ${disclosure(tr('Timeline'), 'rewind', panels.timeline, () => panels.toggleTimeline())}
      ${button(model, model.command('pause'), { style: 'round', icon: paused ? 'play' : 'pause' })}
    </div>`;
}

function timeline(model: Model): TemplateResult {
  const { timelineLength: length, timelinePosition: position, moment } = model.readout;
  return html`<div class="strip" role="group" aria-label=${tr('Timeline')}>
    <div class="track">
      ${command(model, 'step_back')}
      <input
        type="range"
        aria-label=${tr('Moment')}
        aria-valuetext=${moment}
        max=${length}
        style=${styleMap({ '--filled': `${length ? (100 * position) / length : 0}%` })}
        .value=${live(String(position))}
        @input=${(event: Event) => model.run('seek', valueOf(event))}
      />
      <span class="ago" aria-hidden="true">${moment}</span>
      ${command(model, 'step')}
    </div>
    <div class="speeds" role="group" aria-label=${tr('Speed')}>
      ${model.list(List.Speeds).map((item) => button(model, item, { style: 'chip' }))}
    </div>
  </div>`;
}

function tints(model: Model, colours: Item[]): TemplateResult {
  const tint = (item: Item): Part =>
    html`<button
      class="round"
      title=${item.label}
      aria-label=${item.label}
      aria-pressed=${item.checked ?? false}
      @click=${() => choose(model, item)}
    >
      ${dot(item)}
    </button>`;
  return html`<div class="strip" role="group" aria-label=${tr('Tint')}>
    ${colours.map(tint)}
    <input
      type="color"
      title=${tr('Another colour')}
      aria-label=${tr('Another colour')}
      value="#e8b85c"
      @input=${(event: Event) => model.run('tint', valueOf(event))}
    />
  </div>`;
}

function toolOptions(model: Model): Part {
  const options = model.list(List.ToolOptions);
  if (!options[0]) return nothing;
  if (options[0].color) return tints(model, options);
  return html`<div
    class="strip"
    role="group"
    aria-label=${model.command(model.readout.tool)?.label}
  >
    ${options.map((item) => button(model, item, { style: 'round' }))}
  </div>`;
}

export function strips({ model, panels }: Controls): Part[] {
  return [toolOptions(model), panels.timeline ? timeline(model) : nothing];
}
