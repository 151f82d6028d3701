// The controls under the world, and the strips that open above them.

import { type Item, List } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { brushSizes } from '../engine/catalogue';
import { tr, trPlural } from '../engine/tr';
import type { Model } from '../model';
import {
  button,
  choose,
  command,
  type Controls,
  disclosure,
  DOCK_WITH_REDO,
  dot,
  panelButton,
  type Part,
  redo,
  swatch,
  toggle,
  valueOf,
} from './controls';

/** How many swatches leave room for the rest of a dock this wide. The widths are dock.css's. */
function slotsIn(width: number): number {
  if (width < 360) return 6;
  return width >= 640 && width < 760 ? 5 : 7;
}

/** The first few, and then the one in hand if it is not among them. */
function quickPalette(model: Model, width: number): Item[] {
  const all = model.list(List.QuickPalette);
  const slots = slotsIn(width);
  const extra = all.slice(slots).find((item) => item.checked);
  if (!extra) return all.slice(0, slots);
  // Where swatches are narrow, it takes the room of two, since its name may be long.
  return [...all.slice(0, slots - (width < 1240 ? 2 : 1)), extra];
}

function brushSlider(model: Model): TemplateResult {
  const { brushSize } = model.readout;
  const stops = brushSizes();
  const position = stops.findIndex((size) => size >= brushSize);
  const last = stops.length - 1;
  const change = (event: Event): boolean =>
    model.run('brush_size', String(stops[Number(valueOf(event))]));
  return html`<label class="brush" title=${tr('Brush size')}>
    <input
      type="range"
      aria-label=${tr('Brush size')}
      aria-valuetext=${trPlural('{count} cell', '{count} cells', brushSize)}
      max=${last}
      style=${styleMap({ '--filled': `${(100 * position) / last}%` })}
      .value=${live(String(position))}
      @input=${change}
    />
    <span aria-hidden="true">${brushSize}</span>
  </label>`;
}

export function dock(controls: Controls, width: number): TemplateResult {
  const { model, panels } = controls;
  const { tool, paused } = model.readout;
  const swatches = quickPalette(model, width);
  const erasing = tool === 'tool_erase';
  return html`<div class="hand" role="group" aria-label=${tr('Brush')}>
      ${panelButton(controls, 'tools', erasing ? 'tool_round' : tool)}
      ${command(model, 'tool_erase')} ${brushSlider(model)}
    </div>
    <div
      class="palette ${swatches.length === slotsIn(width) - 1 ? 'spare' : ''}"
      role="group"
      aria-label=${tr('Elements')}
      ?hidden=${swatches.length === 0}
    >
      ${swatches.map((item) => swatch(model, item))}
      ${panelButton(controls, 'palette', 'show_palette')}
    </div>
    <div class="time" role="group" aria-label=${tr('Time')}>
      ${command(model, 'undo')} ${width >= DOCK_WITH_REDO ? redo(model) : nothing}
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

/** The options that an icon would not explain. */
const WORDED = ['put_down', 'cancel'];

function toolOptions(model: Model): Part {
  const options = model.list(List.ToolOptions);
  if (!options[0]) return nothing;
  if (options[0].color) return tints(model, options);
  const option = (item: Item): Part => {
    if (item.checked !== null) return toggle(model, item);
    return button(model, item, { style: WORDED.includes(item.id) ? 'chip' : 'round' });
  };
  return html`<div
    class="strip options"
    role="group"
    aria-label=${model.command(model.readout.tool)?.label}
  >
    ${options.map(option)}
  </div>`;
}

function lesson(model: Model): Part {
  const { lessonText, lessonStatus } = model.readout;
  if (!lessonStatus) return nothing;
  return html`<div class="strip lesson">
    <p aria-live="polite">${lessonText}</p>
    <small>${lessonStatus}</small>
    ${model.list(List.LessonActions).map((item) => button(model, item, { style: item.id === 'next' ? 'chip primary' : 'chip' }))}
  </div>`;
}

export function strips({ model, panels }: Controls): Part[] {
  return [lesson(model), toolOptions(model), panels.timeline ? timeline(model) : nothing];
}
